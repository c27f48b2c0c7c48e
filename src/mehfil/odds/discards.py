"""Every way to draw, and its chance to end with the best hand."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

import numpy as np

from mehfil.odds.arrays import Numbers, every_choice, joined, to_cards
from mehfil.odds.results import Discard
from mehfil.odds.sampling import Progress, Sampler
from mehfil.odds.spot import Spot


def exact_discards(spot: Spot, report: Progress) -> list[Discard]:
    """Every draw against every hand that one opponent, who stands pat, could then hold."""
    size, most = len(spot.hand), spot.game.most_discards
    rivals = _Rivals(spot)
    done, work = 0, sum(comb(size, n) * comb(len(spot.unseen), n) for n in range(most + 1))
    found = []
    for count in range(most + 1):
        draws = every_choice(spot.unseen, count)
        pairings = len(draws) * comb(len(spot.unseen) - count, size)
        for kept in _keeps(spot, count):
            wins = rivals.count_beaten(spot.game.strengths(joined(kept, draws)), draws)
            found.append(_describe(spot, kept, wins / pairings, None))
            done += len(draws)
            report(done, work)
    return _best_first(found)


def sampled_discards(spot: Spot, sampler: Sampler, *, others_draw: bool) -> list[Discard]:
    """All ways to draw meet the same deals, so that luck favours none of them."""
    keeps = [_keeps(spot, count) for count in range(spot.game.most_discards + 1)]
    wins = [np.zeros(len(of_count), dtype=np.int64) for of_count in keeps]
    for shuffles in sampler.shuffles(spot.unseen):
        hands, stock = spot.deal(shuffles)
        best = spot.strengths_by_deal(hands).max(axis=1)
        for count, of_count in enumerate(keeps):
            if others_draw:
                drawn = spot.game.draw_for(hands, stock[:, count:], sampler.rng)
                best = spot.strengths_by_deal(drawn).max(axis=1)
            mine = (spot.game.strengths(joined(kept, stock[:, :count])) for kept in of_count)
            wins[count] += [np.count_nonzero(strengths > best) for strengths in mine]
    return _best_first(
        [
            _describe(spot, kept, int(won) / sampler.samples, sampler)
            for of_count, wins_of_count in zip(keeps, wins, strict=True)
            for kept, won in zip(of_count, wins_of_count, strict=True)
        ]
    )


class _Rivals:
    """Counts the weaker hands that avoid some drawn cards, without pairing hands one by one.

    Those are all weaker hands, less those that hold one of the cards, plus those that hold two,
    and so on. So each hand is filed, by strength, under every set of cards that it holds.
    """

    def __init__(self, spot: Spot) -> None:
        hands = every_choice(spot.unseen, len(spot.hand))
        self._levels, levels = np.unique(spot.game.strengths(hands), return_inverse=True)
        # A key is a bit for each card of the set, above the strength's place among all strengths.
        self._card_bits = np.zeros(spot.unseen.max() + 1, dtype=np.int64)
        self._card_bits[spot.unseen] = 1 << np.arange(len(spot.unseen))
        self._card_bits <<= len(self._levels).bit_length()
        self._filed = [
            np.sort(np.concatenate([key + levels for key in self._sets_in(hands, size)]))
            for size in range(spot.game.most_discards + 1)
        ]

    def count_beaten(self, strengths: Numbers, draws: Numbers) -> int:
        levels = self._levels.searchsorted(strengths)
        beaten = 0
        for size in range(draws.shape[1] + 1):
            filed = self._filed[size]
            for keys in self._sets_in(draws, size):
                weaker = filed.searchsorted(keys + levels) - filed.searchsorted(keys)
                beaten += (-1) ** size * int(weaker.sum())
        return beaten

    def _sets_in(self, hands: Numbers, size: int) -> Iterator[Numbers]:
        """For each way to pick `size` of a row's cards, every row's key for them."""
        for picked in combinations(self._card_bits[hands.T], size):
            yield sum(picked, np.zeros(len(hands), dtype=np.int64))


def _keeps(spot: Spot, discards: int) -> Numbers:
    return every_choice(spot.hand, len(spot.hand) - discards)


def _describe(spot: Spot, kept: Numbers, win: float, sampler: Sampler | None) -> Discard:
    keep = to_cards(kept)
    discard = tuple(card for card in to_cards(spot.hand) if card not in keep)
    return Discard(discard, keep, win, not sampler, sampler.error(win) if sampler else 0.0)


def _best_first(discards: list[Discard]) -> list[Discard]:
    return sorted(discards, key=lambda discard: -discard.win)
