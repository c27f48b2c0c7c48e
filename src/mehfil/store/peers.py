"""What a node knows of the others that serve the same database. With SQLite there are none."""

from collections.abc import Callable

from msgspec import Struct


class News(Struct, frozen=True):
    """How a table stands in the database."""

    seq: int
    """Of its last row; 0 if the table is gone."""
    presence: list[bytes]
    """Who is at it, as told by each of the other living nodes."""


class Peers:
    def attend(self, table: str, presence: bytes, on_news: Callable[[News], None]) -> None:
        """Tell the others who is at a table on this node, and from now on hear its news."""

    def leave(self, table: str) -> None:
        """Nobody is at that table on this node any more."""

    async def presence(self, table: str) -> list[bytes]:
        """As `News.presence`, read afresh."""
        return []

    async def refresh(self) -> None:
        """Find out now whether there has been an outage."""

    def slept_since(self, moment: float) -> bool:
        """Whether this process has stood still for seconds on end since a `time.monotonic()`."""
        return False

    @property
    def cut_off(self) -> bool:
        """The database has been out of reach so long that players should try another node."""
        return False
