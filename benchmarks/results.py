"""Figures set beside their yardsticks, and the table that shows them."""

import statistics
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

_ROUNDS = 31


@dataclass(frozen=True)
class Row:
    what: str
    ours: float
    beside: str = ""
    theirs: float | None = None
    at_least: float | None = None
    at_most: float | None = None
    """The bounds are on the ratio where there is a yardstick, and otherwise on our figure."""

    def cells(self) -> list[str]:
        if self.theirs is None:
            return [self.what, _figure(self.ours), "", "", *self._verdict(self.ours, "")]
        ratio, beside = self.ours / self.theirs, f"{self.beside}: {_figure(self.theirs)}"
        return [self.what, _figure(self.ours), beside, f"{ratio:.2f}", *self._verdict(ratio, "×")]

    def _verdict(self, value: float, unit: str) -> tuple[str, str]:
        if self.at_least is not None:
            target, met = f"≥ {self.at_least:,g}{unit}", value >= self.at_least
        elif self.at_most is not None:
            target, met = f"≤ {self.at_most:,g}{unit}", value <= self.at_most
        else:
            return "", ""
        return target, "met" if met else "**missed**"


def markdown(rows: Iterable[Row]) -> str:
    head = ["what", "mehfil", "beside", "ratio", "target", "result"]
    first, *rest = [f"| {' | '.join(cells)} |" for cells in [head, *(r.cells() for r in rows)]]
    return "\n".join([first, "|---|--:|---|--:|---|---|", *rest])


def rates(batches: Mapping[str, Callable[[], int]], seconds: float) -> dict[str, float]:
    """Each one's median work per CPU second, where a batch returns how much it did.

    They take turns, so that a slow spell of the machine falls on all of them alike.
    """
    rounds = [
        {name: _rate(batch, seconds / _ROUNDS) for name, batch in batches.items()}
        for _ in range(1 + _ROUNDS)
    ]
    return medians(rounds[1:])  # The first warms up.


def medians(rounds: list[dict[str, float]]) -> dict[str, float]:
    return {name: statistics.median(figures[name] for figures in rounds) for name in rounds[0]}


def _rate(batch: Callable[[], int], seconds: float) -> float:
    done, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        done += batch()
    return done / spent


def _figure(value: float) -> str:
    """To three significant digits."""
    return f"{float(f'{value:.3g}'):,.10g}"
