"""Counting what happens under load."""

from collections import Counter
from math import ceil

from msgspec import Struct

_STEPS_A_SECOND = 10_000


class Report(Struct, frozen=True):
    seconds: float
    moves: int
    """Players' actions that every seat was told of. Deals are not moves."""
    moves_per_second: float
    hands: int
    p50_ms: float | None
    """From a move being sent to the last seat being told."""
    p99_ms: float | None
    max_ms: float | None
    dropped: int
    """Sockets that closed. Each one stops its table."""
    unanswered: int
    """Moves that had still not reached every seat when the wait for them ran out."""
    refusals: dict[str, int]
    own_cpu: float
    """The share of one core that making the load took."""

    @property
    def clean(self) -> bool:
        return bool(self.moves) and not (self.dropped or self.unanswered or self.refusals)


class Tally:
    def __init__(self) -> None:
        self.hands = 0
        self.refusals: Counter[str] = Counter()
        # Counted by the tenth of a millisecond, so that a long run takes no more memory.
        self._waits: Counter[int] = Counter()

    def count_move(self, waited_seconds: float) -> None:
        self._waits[ceil(waited_seconds * _STEPS_A_SECOND)] += 1

    def report(self, seconds: float, cpu_seconds: float, dropped: int, unanswered: int) -> Report:
        moves = self._waits.total()
        return Report(
            seconds=round(seconds, 3),
            moves=moves,
            moves_per_second=round(moves / seconds, 1),
            hands=self.hands,
            p50_ms=self._percentile_ms(50),
            p99_ms=self._percentile_ms(99),
            max_ms=self._percentile_ms(100),
            dropped=dropped,
            unanswered=unanswered,
            refusals=dict(self.refusals),
            own_cpu=round(cpu_seconds / seconds, 2),
        )

    def _percentile_ms(self, percent: int) -> float | None:
        left = ceil(self._waits.total() * percent / 100)
        for steps, count in sorted(self._waits.items()):
            left -= count
            if left <= 0:
                return steps * 1000 / _STEPS_A_SECOND
        return None
