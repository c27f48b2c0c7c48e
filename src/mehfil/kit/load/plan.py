"""Where a load goes, and how heavy it is."""

import re
from urllib.parse import urlsplit

from msgspec import Struct

from mehfil.errors import BadInputError

_INVITATION = re.compile(r"/t/[\w-]+/?$")


class Plan(Struct, frozen=True):
    room: str
    """The room's address, ending in a slash."""
    game: str
    tables: int
    seats: int = 4
    pace: float = 0.0
    """Seconds from one move to the next at each table. 0: as soon as every seat has been told."""
    password: str | None = None

    @property
    def sockets(self) -> int:
        return self.tables * self.seats


def read_room(typed: str) -> str:
    """A room's address, from that address or from the link to one of its tables."""
    text = typed.strip()
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable:
        # Not quoted, since it may hold a token.
        raise BadInputError("bad-url", "a room's address looks like http://HOST:PORT/")
    return f"{url.scheme}://{url.netloc}{_INVITATION.sub('', url.path).rstrip('/')}/"
