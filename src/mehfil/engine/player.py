"""One player's state in a hand."""

from msgspec import Struct

from mehfil.cards import Cards


class Player(Struct, eq=False, gc=False):
    seat: int
    stack: int
    paid: int
    """In the whole hand, the ante included."""
    cards: Cards = ()
    discards: Cards = ()
    bet: int = 0
    """In this betting round, where a game has rounds."""
    is_in: bool = True
    all_in: bool = False
    blind: bool = False
    drew: int | None = None
    shown_to_all: bool = False
