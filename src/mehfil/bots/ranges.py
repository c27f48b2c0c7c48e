"""Weighted ranges. A hand's *standing* is the share of all hands that it beats, and a range
gives a weight to each band of standings. The bands narrow towards the top, where pots are won."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import exp, sqrt
from operator import mul

Weights = Sequence[float]

BANDS = 24
_EDGES = [1 - (1 - band / BANDS) ** 2 for band in range(BANDS + 1)]
CENTRES = [(low + high) / 2 for low, high in pairwise(_EDGES)]
ANY_HAND = [high - low for low, high in pairwise(_EDGES)]


def locate(standing: float) -> tuple[int, float]:
    """A standing's band, and how far up the band it lies."""
    band = min(int(BANDS * (1 - sqrt(1 - standing))), BANDS - 1)
    return band, (standing - _EDGES[band]) / ANY_HAND[band]


def running_totals(weights: Weights) -> list[float]:
    """The weight below each band's lower edge, and last the whole weight."""
    return list(accumulate(weights, initial=0.0))


def weight_below(totals: Weights, place: tuple[int, float]) -> float:
    band, part = place
    return totals[band] + part * (totals[band + 1] - totals[band])


def beaten_by_band(weights: Weights) -> list[float]:
    """For each band, how much of this range its hands beat."""
    return [(low + high) / 2 for low, high in pairwise(running_totals(weights))]


def times(first: Weights, second: Weights) -> list[float]:
    return list(map(mul, first, second))


def dot(first: Weights, second: Weights) -> float:
    total: float = sum(map(mul, first, second))
    return total


def normalised(weights: Weights) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def soft_step(excess: float) -> float:
    """From 0 to 1 as `excess` passes zero. Nobody's thresholds are sharp."""
    return 1 / (1 + exp(-excess))
