"""The order of five cards from a stripped deck."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct

from mehfil.cards import RANKS, SUITS, Card, Cards, deck
from mehfil.engine.ranking import Ranked, Ranking, Reason
from mehfil.games.turkish.settings import TurkishSettings

CATEGORIES = (
    "royal-flush",
    "straight-flush",
    "minor-straight-flush",
    "four-of-a-kind",
    "flush",
    "full-house",
    "three-of-a-kind",
    "straight",
    "two-pair",
    "pair",
    "high-card",
)
_BY_GROUP_SIZES = {
    (4, 1): "four-of-a-kind",
    (3, 2): "full-house",
    (3, 1, 1): "three-of-a-kind",
    (2, 2, 1): "two-pair",
    (2, 1, 1, 1): "pair",
}
_SUIT_MAY_COME_FIRST = ("two-pair", "pair", "high-card")

# Summed over a hand, the low bits count its cards of each rank and the high bits list its cards.
_USED_RANKS = "6789TJQKA"
_COUNT_BITS = 3 * len(_USED_RANKS)
_COUNTS = (1 << _COUNT_BITS) - 1
_CODE = {
    card: 1 << 3 * _USED_RANKS.index(card[0]) | 1 << _COUNT_BITS + place
    for place, card in enumerate(deck("6"))
}


@cache
def deck_for(players: int) -> Cards:
    """24 cards for two players, and one more rank for each further player."""
    return deck(_USED_RANKS[5 - players])


def ranking_for(settings: TurkishSettings, players: int) -> "TurkishRanking":
    return _ranking(players, settings.suit_order, settings.suits_decide == "before-kickers")


class _Shape(Struct, frozen=True):
    """All that a hand's ranks say about it, before the suit of its leading group is known."""

    category: str
    ranks: str
    kickers: str
    strength: int
    lead_shift: int
    """Where the leading group's four suit bits lie in the summed codes."""
    suit_unit: int
    suit_value: tuple[int, ...]
    """What each set of suits in the leading group adds to the strength."""


class TurkishRanking(Ranking):
    categories = CATEGORIES

    def __init__(self, players: int, suit_order: str, suit_before_kickers: bool) -> None:
        self._lowest = deck_for(players)[0][0]
        self._suit_order = suit_order
        self._suit_before_kickers = suit_before_kickers
        self._shapes: dict[int, _Shape] = {}

    def strength(self, cards: Sequence[Card]) -> int:
        a, b, c, d, e = cards
        code = _CODE[a] + _CODE[b] + _CODE[c] + _CODE[d] + _CODE[e]
        key = -(code & _COUNTS) if a[1] == b[1] == c[1] == d[1] == e[1] else code & _COUNTS
        shape = self._shapes.get(key) or self._learn(key, cards)
        return shape.strength + shape.suit_value[code >> shape.lead_shift & 15]

    def rank(self, cards: Sequence[Card]) -> Ranked:
        shape, strength = self._shape(cards), self.strength(cards)
        suit = self._suit_order[3 - (strength - shape.strength) // shape.suit_unit]
        return Ranked(tuple(cards), shape.category, strength, shape.ranks, shape.kickers, suit)

    def can_open(self, cards: Sequence[Card], openers: str) -> bool:
        if openers == "any":
            return True
        shape = self._shape(cards)
        if shape.category == "pair":
            return RANKS.index(shape.ranks) >= RANKS.index(openers)
        return shape.category != "high-card"

    def explain(self, winner: Ranked, loser: Ranked) -> Reason:
        reason = super().explain(winner, loser)
        suit_came_first = self._suit_comes_first(winner.category) and winner.suit != loser.suit
        if reason.by == "kicker" and suit_came_first:
            return Reason("suit", winner.suit, loser.suit)
        return reason

    def _suit_comes_first(self, category: str) -> bool:
        return self._suit_before_kickers and category in _SUIT_MAY_COME_FIRST

    def _shape(self, cards: Sequence[Card]) -> _Shape:
        a, b, c, d, e = cards
        counts = (_CODE[a] + _CODE[b] + _CODE[c] + _CODE[d] + _CODE[e]) & _COUNTS
        key = -counts if a[1] == b[1] == c[1] == d[1] == e[1] else counts
        return self._shapes.get(key) or self._learn(key, cards)

    def _learn(self, key: int, cards: Sequence[Card]) -> _Shape:
        """Work out a shape on first meeting it; a deck has at most 1,404."""
        category, ranks, kickers = _classify(cards, self._lowest, one_suit=key < 0)
        # A strength's hexadecimal digits: category, five ranks, and a place for the suit
        # either before the kickers or after them.
        digits = [len(CATEGORIES) - CATEGORIES.index(category), *map(RANKS.index, ranks)]
        early_suit_place = len(digits)
        digits += [0, *map(RANKS.index, kickers)]
        strength = sum(digit << 4 * (7 - place) for place, digit in enumerate(digits))
        suit_unit = 1 << 4 * (7 - early_suit_place) if self._suit_comes_first(category) else 1
        lead_shift = _COUNT_BITS + 4 * _USED_RANKS.index(ranks[0])
        suit_value = _suit_values(self._suit_order, suit_unit)
        shape = _Shape(category, ranks, kickers, strength, lead_shift, suit_unit, suit_value)
        self._shapes[key] = shape
        return shape


_ranking = lru_cache(maxsize=64)(TurkishRanking)


def _classify(cards: Sequence[Card], lowest: str, *, one_suit: bool) -> tuple[str, str, str]:
    """The category, the ranks that name the hand, and its kickers."""
    held = [card[0] for card in cards]
    ranks = "".join(sorted(set(held), key=lambda r: (held.count(r), RANKS.index(r)), reverse=True))
    if category := _BY_GROUP_SIZES.get(tuple(map(held.count, ranks))):
        named = 2 if category in ("full-house", "two-pair") else 1
        return category, ranks[:named], ranks[named:]
    high_first = RANKS[::-1]
    if ranks in high_first:
        suited = "royal-flush" if ranks[0] == "A" else "straight-flush"
        return suited if one_suit else "straight", ranks, ""
    if ranks[0] == "A" and ranks[1:] in high_first and ranks[-1] == lowest:
        return "minor-straight-flush" if one_suit else "straight", ranks[1:] + "A", ""
    return "flush" if one_suit else "high-card", ranks[0], ranks[1:]


@cache
def _suit_values(suit_order: str, unit: int) -> tuple[int, ...]:
    worth = [3 - suit_order.index(suit) for suit in SUITS]
    return tuple(
        unit * max((worth[bit] for bit in range(4) if suits >> bit & 1), default=0)
        for suits in range(16)
    )
