"""The figures in docs/bots.md, as Markdown tables.

python benchmarks/bots.py speed      CPU time for a decision
python benchmarks/bots.py strength   sharp and steady against the reference opponents
python benchmarks/bots.py styles     sharp against the opponents in styles.py
"""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from statistics import quantiles
from time import thread_time

import mehfil
from mehfil.bots import BOTS, prepare
from mehfil.engine.settings import Settings, describe
from mehfil.games import GAMES
from mehfil.kit.arena import Match, play_match
from mehfil.kit.arena.running import usable_cores

SEED = 1
CARELESS = ("random", "always-call", "always-raise")
STYLES = ("Maniac", "MinRaiser", "Station", "BluffCatcher", "Nit", "Trapper")
TABLES = [(game, seats) for game in GAMES for seats in (2, 4)]


def speed(hands: int) -> None:
    """One bot in every seat. Each hand has a preset and, if the game has them, a variation."""
    print_head(["game", "seats", "bot", "decisions", "median ms", "p99 ms", "slowest ms"])
    for game in GAMES.values():
        for seats in (2, 4, game.most_players):
            for bot in BOTS:
                times = time_decisions(game.name, seats, bot, hands)
                cuts = quantiles(times, n=100)
                figures = [f"{1000 * time:.2f}" for time in (cuts[49], cuts[98], max(times))]
                print_row([game.title, str(seats), f"`{bot}`", f"{len(times):,}", *figures])


def time_decisions(game: str, seats: int, bot: str, hands: int) -> list[float]:
    rng, times = Random(SEED), []
    kind: type[Settings] = type(GAMES[game].settings())
    variation = describe(kind).get("variation")
    for _ in range(hands):
        preset = rng.choice(list(GAMES[game].presets))
        rules = {"variation": rng.choice(variation.choices)} if variation else {}
        hand = mehfil.new_hand(game, [1000] * seats, preset=preset, rules=rules, rng=rng)
        prepare(hand.board())
        while not hand.finished:
            view = hand.view(hand.turn)
            started = thread_time()
            action = BOTS[bot](rng).act(view)
            times.append(thread_time() - started)
            hand.act(action)
    return times


def strength(hands: int, workers: int) -> None:
    # The careless lose so much that fewer hands settle it.
    pairings = [("sharp", other, hands // 5) for other in CARELESS]
    pairings += [("sharp", other, hands) for other in ("tight", "steady")]
    pairings += [("steady", other, hands // 4) for other in CARELESS]
    print_matches(pairings, workers)


def styles(hands: int, workers: int) -> None:
    file = Path(__file__).with_name("styles.py")
    print_matches([("sharp", f"{file}:{style}", hands // 10) for style in STYLES], workers)


def print_matches(pairings: Iterable[tuple[str, str, int]], workers: int) -> None:
    print_head(["bot", "against", "hands", *(f"{GAMES[g].title}, {n}" for g, n in TABLES)])
    for bot, other, hands in pairings:
        cells = [f"`{bot}`", f"`{other.rpartition(':')[2]}`", f"{hands:,}"]
        for game, seats in TABLES:
            match = Match(bots=(bot, other), game=game, players=seats, hands=hands, seed=SEED)
            score = play_match(match, workers=workers)[0]
            cells.append(f"{score.antes_per_hand:+.2f} ± {score.error:.2f}")
        print_row(cells)


def print_head(titles: Sequence[str]) -> None:
    print_row(titles)
    print("|" + "---|" * len(titles))


def print_row(cells: Sequence[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("table", choices=("speed", "strength", "styles"))
    parser.add_argument("--hands", type=int, help="300 for speed, and otherwise 10,000")
    parser.add_argument("--workers", type=int, default=usable_cores())
    options = parser.parse_args()
    if options.table == "speed":
        speed(options.hands or 300)
    else:
        play = strength if options.table == "strength" else styles
        play(options.hands or 10_000, options.workers)


if __name__ == "__main__":
    main()
