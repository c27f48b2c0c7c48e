"""Hands before the draw fall into a few dozen kinds, each with its own way to draw."""

from collections.abc import Sequence

from msgspec import Struct

from mehfil.cards import RANKS, Card, Cards, high_first
from mehfil.games.turkish.ranking import TurkishRanking

# How often a player with each shape draws 0 to 4 cards. People keep kickers and disguise trips.
_DRAW_HABITS = {
    "nothing": (0.02, 0.15, 0.2, 0.35, 0.28),
    "four-to-a-straight": (0.02, 0.75, 0.06, 0.1, 0.07),
    "four-to-a-flush": (0.02, 0.85, 0.03, 0.06, 0.04),
    "pair": (0.008, 0.07, 0.12, 0.79, 0.012),
    "two-pair": (0.02, 0.92, 0.015, 0.04, 0.005),
    "three-of-a-kind": (0.02, 0.17, 0.8, 0.007, 0.003),
    "four-of-a-kind": (0.3, 0.69, 0.004, 0.003, 0.003),
}
_MADE_HABIT = (0.97, 0.02, 0.004, 0.003, 0.003)
_LEADING_CARDS = {"pair": 2, "two-pair": 2, "three-of-a-kind": 3}


class Kind(Struct, frozen=True, order=True):
    shape: str
    """A category, or for a hand with none: `four-to-a-flush`, `four-to-a-straight`, `nothing`."""
    rank: str = ""
    """Of the pair, the higher pair or the three."""

    @property
    def leading_cards(self) -> int:
        return _LEADING_CARDS.get(self.shape, 0)

    def chance_of_drawing(self, count: int) -> float:
        return _DRAW_HABITS.get(self.shape, _MADE_HABIT)[count]

    def can_open(self, openers: str) -> bool:
        if openers == "any":
            return True
        if self.shape == "pair":
            return RANKS.index(self.rank) >= RANKS.index(openers)
        return self.shape not in ("nothing", "four-to-a-straight", "four-to-a-flush")


def size_up(cards: Sequence[Card], ranking: TurkishRanking) -> tuple[Kind, Cards]:
    """A hand's kind, and the cards that it usually keeps."""
    hand = ranking.rank(cards)
    if hand.category == "high-card":
        for shape, keep in four_card_draws(cards):
            return Kind(shape), keep
        return Kind("nothing"), high_first(cards)[:2]
    keep = tuple(card for card in cards if card[0] in hand.ranks or hand.category == "flush")
    if hand.category.endswith("flush"):
        return Kind("flush"), keep
    return Kind(hand.category, hand.ranks[0] if hand.category in _LEADING_CARDS else ""), keep


def four_card_draws(cards: Sequence[Card]) -> list[tuple[str, Cards]]:
    """The ways to keep four cards towards a flush or a straight, the likeliest first."""
    draws = []
    ordered = high_first(cards)
    for place in range(len(ordered)):
        keep = ordered[:place] + ordered[place + 1 :]
        span = RANKS.index(keep[0][0]) - RANKS.index(keep[-1][0])
        if keep[0][1] == keep[1][1] == keep[2][1] == keep[3][1]:
            draws.append((0, "four-to-a-flush", keep))
        elif span <= 4 and len({card[0] for card in keep}) == 4:
            draws.append((span, "four-to-a-straight", keep))
    return [(shape, keep) for _, shape, keep in sorted(draws)]


def draw_action(cards: Cards, keep: Cards) -> str:
    return " ".join(["draw", *(card for card in cards if card not in keep)])
