"""Five-card hands ranked per CPU second. All get the same hands, already in their own form."""

from collections.abc import Iterator
from random import Random

import eval7
import numpy as np
import treys

import mehfil
from benchmarks.results import Row, rates
from mehfil.odds import Odds

_HANDS = 50_000
_CHECKED_HANDS = 5000
_PLAYERS = 4


def measure(scale: float) -> Iterator[Row]:
    rng, odds = Random(1), Odds("turkish", players=_PLAYERS)
    places = np.array([rng.sample(range(len(odds.deck)), 5) for _ in range(_HANDS)])
    hands = [tuple(odds.deck[place] for place in row) for row in places.tolist()]
    for_treys = [[treys.Card.new(card) for card in hand] for hand in hands]
    deck_of_eval7 = {card: eval7.Card(str(card)) for card in odds.deck}
    for_eval7 = [[deck_of_eval7[card] for card in hand] for hand in hands]
    ranker = mehfil.Ranker("turkish", players=_PLAYERS)
    strength = ranker.strength
    by_treys, by_eval7, few = treys.Evaluator().evaluate, eval7.evaluate, hands[:_CHECKED_HANDS]
    if odds.strengths(places).tolist() != [strength(hand) for hand in hands]:
        raise AssertionError("ranking in bulk disagrees with ranking one hand")
    rate = rates(
        {
            "one": lambda: len([strength(hand) for hand in hands]),
            "checked": lambda: len([ranker.rank(hand) for hand in few]),
            "rank": lambda: len([mehfil.rank(h, game="turkish", players=_PLAYERS) for h in few]),
            "bulk": lambda: len(odds.strengths(places)),
            "treys": lambda: len([by_treys(hand, []) for hand in for_treys]),
            "eval7": lambda: len([by_eval7(hand) for hand in for_eval7]),
        },
        1.5 * scale,
    )
    yield Row("Ranking one Turkish hand, hands/s", rate["one"], "treys", rate["treys"], at_least=1)
    yield Row("The same by `Ranker.rank`, hands/s", rate["checked"], "treys", rate["treys"])
    yield Row("The same by `mehfil.rank`, hands/s", rate["rank"], "treys", rate["treys"])
    yield Row("Ranking in bulk, hands/s", rate["bulk"], "eval7", rate["eval7"], at_least=5)
