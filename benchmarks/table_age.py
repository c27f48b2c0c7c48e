"""The table-age figures in docs/promises.md, as a Markdown table.

python benchmarks/table_age.py [HANDS ...]    by default, 100 and 10,000
"""

import argparse
import asyncio
import gc
import time
import tracemalloc
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from mehfil.server.journal import Journal
from mehfil.store import open_store
from mehfil.table import commands
from mehfil.table.options import HouseRules, Options
from mehfil.table.state import Table

PLAYERS = 6
RECOVERIES = 200
# The same in every hand, so that only the table's age differs from one measurement to the next.
MOVES = ["bet"] * PLAYERS + ["pack"] * (PLAYERS - 2) + ["show"]


class AgingTable:
    """Six people play Teen Patti and chat, with every command committed as a server would."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.table = Table(HouseRules.choose("teen-patti"), Options(stack=10**9))

    async def open(self) -> None:
        await self._commit(commands.Open("Player 1", "1", self.table.rules, self.table.options))
        for number in range(2, PLAYERS + 1):
            await self._commit(commands.Join(f"Player {number}", str(number)))

    async def play_to_the_last_move_of(self, hand: int) -> None:
        """That is where recovery has the most to play again."""
        table = self.table
        while not table.hand or (table.hand_number, len(table.hand.actions)) < (
            hand,
            len(MOVES) - 1,
        ):
            command_id = f"{table.seq:024}"
            if table.hand is None:
                await self._commit(commands.Chat(command_id, "Well played"), by=2)
                await self._commit(commands.Start(command_id), by=1)
            else:
                move = commands.Act(command_id, MOVES[len(table.hand.actions)], table.turn)
                await self._commit(move, by=table.at(table.hand.turn).id)

    async def _commit(self, command: commands.AnyCommand, by: int | None = None) -> None:
        if not await self.journal.save(self.table, self.journal.apply(self.table, command, by)):
            raise SystemExit("another writer is using the benchmark's table")


async def recovery_ms(journal: Journal) -> tuple[float, float]:
    """The medians of the time that passed and of the processor time."""
    passed, worked = [], []
    for _ in range(RECOVERIES):
        began, began_working = time.perf_counter(), time.process_time()
        await journal.recover()
        passed.append(time.perf_counter() - began)
        worked.append(time.process_time() - began_working)
    return 1000 * median(passed), 1000 * median(worked)


async def memory_kib(journal: Journal) -> float:
    """What Python still holds for one recovered table."""
    gc.collect()
    tracemalloc.start()
    tables = [await journal.recover() for _ in range(20)]
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held / len(tables) / 1024


async def measure(folder: Path, ages: list[int]) -> None:
    store = await open_store(str(folder / "age.db"), create=True)
    aging = AgingTable(Journal(store, "aging"))
    await aging.open()
    print("| hands | rows | memory, KiB | recovery, ms | of processor time, ms | on disk, MiB |")
    print("|---|---|---|---|---|---|")
    for hands in sorted(ages):
        await aging.play_to_the_last_move_of(hands)
        passed, worked = await recovery_ms(aging.journal)
        memory = await memory_kib(aging.journal)
        disk = sum(file.stat().st_size for file in folder.iterdir()) / 2**20
        figures = f"{memory:.0f} | {passed:.2f} | {worked:.2f} | {disk:.0f}"
        print(f"| {hands:,} | {aging.table.seq:,} | {figures} |", flush=True)
    await store.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A table's memory and recovery time, by its age.")
    parser.add_argument("hands", type=int, nargs="*", default=[100, 10_000])
    with TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch), parser.parse_args().hands))
