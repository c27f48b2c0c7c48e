"""How long a command and a server take to start, by the wall clock, with bytecode cached."""

import http.client
import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from time import perf_counter
from urllib.parse import urlsplit

from benchmarks.disk import fill
from benchmarks.processes import MEHFIL, mehfil_server, scratch_folder
from benchmarks.results import Row, medians

_LARGE_BYTES = 200_000_000
# Two timings of the very same start can differ by this much.
_NOISE = 1.2


def measure(scale: float) -> Iterator[Row]:
    with scratch_folder() as folder:
        env = {**os.environ, "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        commands = {
            "rank": lambda: _run([str(MEHFIL), "rank", "As Kd Qh"], env),
            "bare": lambda: _run([sys.executable, "-c", "pass"], env),
        }
        ms = _take_turns(commands, rounds=21)
        yield Row("`mehfil rank`, ms", ms["rank"], "`python -c pass`", ms["bare"], at_most=12)

        large = folder / "large.db"
        fill(large, "turkish", 100)
        _multiply_tables(large, int(_LARGE_BYTES * scale))
        servers = {
            "empty": lambda: _first_answer(folder / "empty.db", env),
            "large": lambda: _first_answer(large, env),
        }
        ms = _take_turns(servers, rounds=7)
        what = f"First answer with a database of {large.stat().st_size / 1e6:.0f} MB, ms"
        yield Row(what, ms["large"], "an empty one", ms["empty"], at_most=_NOISE)


def _take_turns(timers: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    taken = [{name: 1000 * timer() for name, timer in timers.items()} for _ in range(1 + rounds)]
    return medians(taken[1:])  # The first writes the bytecode.


def _run(command: list[str], env: Mapping[str, str]) -> float:
    began = perf_counter()
    subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - began


def _first_answer(db: Path, env: Mapping[str, str]) -> float:
    began = perf_counter()
    with (
        mehfil_server(db, env) as server,
        closing(http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=30)) as connection,
    ):
        connection.request("GET", "/healthz")
        if (status := connection.getresponse().status) != 200:
            raise RuntimeError(f"/healthz answered {status}")
        return perf_counter() - began


def _multiply_tables(db: Path, least_bytes: int) -> None:
    """Copy the played tables under new ids, which is far quicker than playing as many."""
    with closing(sqlite3.connect(db, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        for name in ("snapshots", "log"):
            connection.execute(f"CREATE TEMP TABLE new_{name} AS SELECT * FROM {name}")
        for copy in range(least_bytes // db.stat().st_size):
            for name in ("snapshots", "log"):
                renamed = "? || substr(table_id, 5)"
                connection.execute(f"UPDATE new_{name} SET table_id = {renamed}", [f"{copy:04x}"])
                connection.execute(f"INSERT INTO {name} SELECT * FROM new_{name} ORDER BY 1, 2")
