"""What a seat may know of a hand. Built field by field, so a new field is secret until shown."""

from msgspec import Struct

from mehfil.cards import Card, Cards
from mehfil.engine.actions import Amounts
from mehfil.engine.events import Acted, Compared, Ending, Won
from mehfil.engine.ranking import Ranked
from mehfil.engine.settings import Rules


class PlayerView(Struct, frozen=True):
    seat: int
    stack: int
    paid: int
    """In the whole hand, the ante included."""
    bet: int
    """In this betting round of Turkish poker."""
    is_in: bool
    all_in: bool
    blind: bool
    drew: int | None


class Outcome(Struct, frozen=True):
    ending: Ending
    comparisons: tuple[Compared, ...]
    wins: tuple[Won, ...]


class Board(Struct, frozen=True):
    """What everyone at the table knows."""

    game: str
    rules: Rules
    phase: str
    """Teen Patti: `betting`, `sideshow`, `show`. Turkish poker: `opening`, `first-round`, `draw`,
    `second-round`. Both: `showdown` while a person judges real cards, and `finished`."""
    players: list[PlayerView]
    """From the dealer's left round to the dealer."""
    hand_size: int
    pot: int
    stake: int
    """Teen Patti's stake, or the bet to match in Turkish poker."""
    turn: int | None
    opener: int | None
    joker: Card | None
    actions: tuple[Acted, ...]
    contest: tuple[int, ...]
    """With real cards: the seats among which a person must now name the best hand."""
    outcome: Outcome | None


class View(Struct, frozen=True):
    """The board, and what one seat knows besides."""

    board: Board
    seat: int | None
    cards: Cards
    """Empty while blind."""
    discards: Cards
    shown: dict[int, Ranked]
    """Hands shown to this seat, sideshows included."""
    legal: dict[str, Amounts]
