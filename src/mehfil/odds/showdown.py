"""A hand's chances against random hands, with no draw."""

import numpy as np

from mehfil.odds.arrays import Numbers, every_choice
from mehfil.odds.results import Chances
from mehfil.odds.sampling import Sampler
from mehfil.odds.spot import Spot


def exact_chances(spot: Spot) -> Chances:
    """Against every hand that one opponent could hold."""
    theirs = spot.game.strengths(every_choice(spot.unseen, len(spot.hand)))
    win, tie, lose, equity = (total / len(theirs) for total in _tally(spot, theirs[:, None]))
    return Chances(win, tie, lose, equity, exact=True, error=0.0)


def sampled_chances(spot: Spot, sampler: Sampler) -> Chances:
    totals = np.zeros(4)
    for shuffles in sampler.shuffles(spot.unseen):
        hands, _ = spot.deal(shuffles)
        totals += _tally(spot, spot.strengths_by_deal(hands))
    win, tie, lose, equity = shares = (totals / sampler.samples).tolist()
    return Chances(win, tie, lose, equity, exact=False, error=max(map(sampler.error, shares)))


def _tally(spot: Spot, theirs: Numbers) -> tuple[int, int, int, float]:
    """Wins, ties, losses and pots won against `theirs`, the strengths by deal and player."""
    (mine,) = spot.game.strengths(spot.hand[None])
    best = theirs.max(axis=1)
    wins = int(np.count_nonzero(best < mine))
    sharing = 1 + (theirs[best == mine] == mine).sum(axis=1)
    return wins, len(sharing), len(best) - wins - len(sharing), wins + float((1 / sharing).sum())
