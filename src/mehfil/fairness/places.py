"""Who is due which positions of a sealed deck."""

from collections.abc import Mapping
from itertools import islice

from msgspec import Struct

from mehfil.fairness.receipt import SealedDeck
from mehfil.fairness.shuffle import cut

_SERVED_AT_ONCE = 3


class Places(Struct, frozen=True):
    first: list[int]
    """The positions of the cards first dealt."""
    drawn: list[int]
    """Those of the replacements, for as long as the deck lasted."""


def share_out(
    deck: SealedDeck, seeds: Mapping[int, str], hand_size: int, draws: Mapping[int, int]
) -> dict[int | None, Places]:
    """By seat; under None, the card that is turned up in a game that has one."""
    positions, players = cut(deck.commitment, seeds, deck.size), len(deck.order)
    dealt, rest = positions[: hand_size * players], positions[hand_size * players :]
    places: dict[int | None, Places] = {None: Places(rest[:1], [])}
    stock = iter(rest)
    for turn, seat in enumerate(deck.order):
        at_once = min(draws.get(seat, 0), _SERVED_AT_ONCE)
        places[seat] = Places(dealt[turn::players], list(islice(stock, at_once)))
    for seat in deck.order:
        places[seat].drawn.extend(islice(stock, max(0, draws.get(seat, 0) - _SERVED_AT_ONCE)))
    return places
