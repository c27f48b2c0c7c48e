"""Five cards' strength in three look-ups, from tables that the engine's ranking fills.

A strength depends on a hand's shape (its ranks, and whether it is of one suit) and on the suits
in its leading group. Adding up a code for each card gives both, with no sorting:

    bits 0-15: the ranks' weights    16-23: the suits' weights    24-59: one bit for each card
"""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement

import numpy as np

from mehfil.cards import SUITS, Card, Cards
from mehfil.engine.ranking import Ranking
from mehfil.odds.arrays import CARDS, Numbers, to_numbers

# No two hands of different ranks add up to the same weight, nor does any mix of suits to a flush's.
_RANK_WEIGHTS = (0, 1, 5, 22, 94, 312, 992, 2422, 5624)
_SUIT_WEIGHTS = (0, 1, 6, 31)
_RANK_SUMS = 5 * _RANK_WEIGHTS[-1]
_SUITS_SHIFT, _CARDS_SHIFT = 16, 24
_SUIT_SETS = 1 << len(SUITS)

_FLUSH_OFFSET = np.zeros(256, dtype=np.int64)
_FLUSH_OFFSET[[5 * weight for weight in _SUIT_WEIGHTS]] = _RANK_SUMS


class StrengthTable:
    def __init__(self, ranking: Ranking, deck: Cards) -> None:
        self._ranks = [card[0] for card in deck[:: len(SUITS)]]
        self._codes = np.zeros(len(CARDS), dtype=np.int64)
        self._codes[to_numbers(deck)] = [_code(place) for place in range(len(deck))]
        self._shapes = np.zeros(2 * _RANK_SUMS, dtype=np.int32)
        """A shape's first place in `_strengths`, above a byte: where its leading group lies."""
        self.best_high_card = 0
        rows: list[list[int]] = []
        for key, example in self._every_shape():
            ranked = ranking.rank(example)
            lead = ranked.ranks[0]
            lead_shift = _CARDS_SHIFT + len(SUITS) * self._ranks.index(lead)
            self._shapes[key] = len(rows) * _SUIT_SETS << 8 | lead_shift
            rows.append(_strength_by_leading_suits(ranking, example, lead))
            if ranked.category == "high-card":
                self.best_high_card = max(self.best_high_card, *rows[-1])
        self._strengths = np.array(rows, dtype=np.int64).ravel()

    def look_up(self, hands: Numbers) -> Numbers:
        first, *others = hands.T
        codes = self._codes.take(first)
        for cards in others:
            codes += self._codes.take(cards)
        keys = (codes & 0xFFFF) + _FLUSH_OFFSET.take(codes >> _SUITS_SHIFT & 0xFF)
        shapes = self._shapes.take(keys)
        leading_suits = codes >> (shapes & 0xFF) & _SUIT_SETS - 1
        strengths: Numbers = self._strengths.take((shapes >> 8) + leading_suits)
        return strengths

    def _every_shape(self) -> Iterator[tuple[int, Cards]]:
        """Each shape's key, and one hand that has it."""
        for places in combinations_with_replacement(range(len(self._ranks)), 5):
            weight = sum(_RANK_WEIGHTS[place] for place in places)
            ranks = [self._ranks[place] for place in places]
            if len(set(ranks)) > 1:
                yield weight, tuple(Card(rank + SUITS[n % 4]) for n, rank in enumerate(ranks))
            if len(set(ranks)) == 5:
                yield weight + _RANK_SUMS, tuple(Card(rank + SUITS[0]) for rank in ranks)


def _code(place_in_deck: int) -> int:
    rank, suit = divmod(place_in_deck, len(SUITS))
    card_bit = 1 << _CARDS_SHIFT + place_in_deck
    return _RANK_WEIGHTS[rank] | _SUIT_WEIGHTS[suit] << _SUITS_SHIFT | card_bit


def _strength_by_leading_suits(ranking: Ranking, example: Cards, lead: str) -> list[int]:
    """The strengths of `example`'s shape, indexed by the set of suits in its leading group."""
    others = [card for card in example if card[0] != lead]
    one_suit = len({card[1] for card in example}) == 1
    strengths = [0] * _SUIT_SETS
    for suits in combinations(range(len(SUITS)), len(example) - len(others)):
        hand = [Card(lead + SUITS[suit]) for suit in suits] + others
        if one_suit:
            hand = [Card(card[0] + SUITS[suits[0]]) for card in hand]
        strengths[sum(1 << suit for suit in suits)] = ranking.strength(hand)
    return strengths
