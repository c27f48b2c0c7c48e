"""A progress bar on standard error, for work that turns out to be long."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

_QUIET_SECONDS = 0.5

Report = Callable[[int, int], None]


@contextmanager
def progress_bar(label: str) -> Iterator[Report]:
    """Gives `report(done, total)`. Nothing is drawn for quick work, or off a terminal."""
    due = monotonic() + _QUIET_SECONDS
    draw: Report | None = None
    with ExitStack() as stack:

        def report(done: int, total: int) -> None:
            nonlocal draw
            if draw is None and monotonic() >= due and sys.stderr.isatty():
                draw = _open_bar(label, stack)
            if draw:
                draw(done, total)

        yield report


def _open_bar(label: str, stack: ExitStack) -> Report:
    # Imported late, so that a quick answer does not wait for it.
    from rich.console import Console
    from rich.progress import Progress

    bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
    task = bar.add_task(label, total=None)
    return lambda done, total: bar.update(task, completed=done, total=total)
