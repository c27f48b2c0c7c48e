"""The database's bytes for each four-player hand, indexes and half-empty pages included."""

from collections.abc import Iterator
from pathlib import Path

import uvloop

from benchmarks.processes import mehfil_server, scratch_folder
from benchmarks.results import Row
from mehfil.games import GAMES
from mehfil.kit.load import Plan, gather_crowd

_TABLES = 10


def measure(scale: float) -> Iterator[Row]:
    for game in GAMES:
        with scratch_folder() as folder:
            hands, moves = fill(folder / "room.db", game, int(1000 * scale))
            size = sum(file.stat().st_size for file in folder.iterdir())
        what = f"Disk for a hand of `{game}` ({moves / hands:.0f} moves), bytes"
        yield Row(what, size / hands, at_most=3000)


def fill(db: Path, game: str, least_hands: int) -> tuple[int, int]:
    """Play into a database and close it. Gives the numbers of hands and moves."""

    async def play(url: str) -> tuple[int, int]:
        hands = moves = 0
        async with gather_crowd(Plan(url, game, _TABLES)) as crowd:
            while hands < least_hands:
                report = await crowd.play(0.5)
                if not report.clean:
                    raise RuntimeError(f"the load did not go through: {report}")
                hands, moves = hands + report.hands, moves + report.moves
        return hands, moves

    with mehfil_server(db) as server:
        return uvloop.run(play(server.url))
