"""Random deals in batches, and the error of what is counted in them."""

from collections.abc import Callable, Iterator
from math import sqrt

import numpy as np

from mehfil.engine.numbers import plain_int
from mehfil.errors import BadInputError, quote
from mehfil.odds.arrays import Numbers

Progress = Callable[[int, int], object]
"""Told how much is done, out of how much."""

DEFAULT_SAMPLES = 100_000
# Each deal is played out once for every way to draw.
DISCARD_SAMPLES = 25_000

_MOST_SAMPLES = 10**10
_BATCH = 10_000
_Z95 = 1.96


class Sampler:
    def __init__(self, samples: int, seed: int, progress: Progress | None) -> None:
        samples, seed = plain_int(samples), plain_int(seed)
        if type(samples) is not int or not 1 <= samples <= _MOST_SAMPLES:
            raise BadInputError(
                "bad-samples", f"samples must be from 1 to {_MOST_SAMPLES:,}, not {quote(samples)}"
            )
        if type(seed) is not int:
            raise BadInputError("bad-seed", f"seed must be a whole number, not {quote(seed)}")
        self.samples = samples
        self.rng = np.random.default_rng([abs(seed), seed < 0])
        self.report: Progress = progress or (lambda done, total: None)

    def shuffles(self, cards: Numbers) -> Iterator[Numbers]:
        """Batches of rows, each row `cards` in a random order."""
        for done in range(0, self.samples, _BATCH):
            size = min(_BATCH, self.samples - done)
            yield self.rng.permuted(np.broadcast_to(cards, (size, len(cards))), axis=1)
            self.report(done + size, self.samples)

    def error(self, share: float) -> float:
        """The 95% half-width by Agresti and Coull, which is not 0 for what was never seen."""
        samples = self.samples + _Z95**2
        centre = (share * self.samples + _Z95**2 / 2) / samples
        return _Z95 * sqrt(centre * (1 - centre) / samples)
