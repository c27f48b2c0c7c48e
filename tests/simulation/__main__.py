"""python -m tests.simulation --seed 1 --commands 1000000"""

import argparse
import sys
import time

from tests.simulation.run import simulate

_NIGHTS_BETWEEN_REPORTS = 50


def report_progress(tally):
    if tally["nights"] % _NIGHTS_BETWEEN_REPORTS == 0:
        print(f"{tally['commands']:,} commands, {time.process_time():.0f} s", file=sys.stderr)


parser = argparse.ArgumentParser(description="Play seeded nights, checking after every step.")
parser.add_argument("--seed", type=int, default=1, help="of the first night; the rest count on")
parser.add_argument(
    "--commands", type=int, default=10_000, help="stop after the night that passes this"
)
arguments = parser.parse_args()
for what, times in sorted(simulate(arguments.seed, arguments.commands, report_progress).items()):
    print(f"{times:>9,}  {what}")
print(f"Every check held, in {time.process_time():.0f} s of processor time.")
