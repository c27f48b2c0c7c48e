"""What `sharp` assumes of other players, both to read the past and to foresee the future.

A careful player who has looked keeps only hands above some *bar*, measured in the log-odds of a
standing. A few players are reckless instead, and stay in with anything.
"""

from functools import cache
from math import exp, log

from mehfil.bots.ranges import CENTRES, Weights, soft_step

RECKLESS_ODDS = 0.05
NO_BAR = -5.0
BETS_ON_AT = 0.58
"""The chance of winning above which a player would rather bet than have a show."""
RAISES_AT = 0.76

_LEAST_RISE = 0.17
_MOST_RISE = 0.68
_MOST_RISE_TO_STAY = 0.3
_RISE_OF_A_RAISE = 0.4
_HIGHEST_BAR = 6.0
_BAR_STEPS = 8
_BAR_WIDTH = 0.55
_STAYS_BLIND = 0.8
_OPTIMISM = 0.15
_ROUNDS_BEFORE_A_SHOW = 4.0
_LOG_ODDS = [log(standing / (1 - standing)) for standing in CENTRES]


def clearing(bar: float) -> Weights:
    """The share of each band that a player with this bar goes on with."""
    return _clearing(rung(bar))


def rung(bar: float) -> int:
    """Bars are rounded to a ladder, so that what follows from each can be kept."""
    return round(min(bar, _HIGHEST_BAR) * _BAR_STEPS)


@cache
def _clearing(rung: int) -> Weights:
    return [soft_step((log_odds - rung / _BAR_STEPS) / _BAR_WIDTH) for log_odds in _LOG_ODDS]


def menace(bar: float) -> float:
    """How many random hands it would take to be as hard to beat as a player with this bar."""
    return 1 + exp(min(bar, _HIGHEST_BAR))


def bar_for(chance: float, faced: float) -> float:
    """The bar of a player who wants this chance of winning against so much menace."""
    standing = min(max(chance, 1e-3) ** (1 / faced), 0.9999)
    return log(standing / (1 - standing)) - _OPTIMISM


def bar_after_bet(bar: float, chance: float, faced: float, *, raised: bool = False) -> float:
    """A first bet says much. Each later one says a little more."""
    wanted = bar_for(RAISES_AT if raised else chance, faced)
    if bar == NO_BAR:
        return wanted
    return min(max(wanted, bar + _LEAST_RISE), bar + _MOST_RISE) + raised * _RISE_OF_A_RAISE


def bar_to_stay(bar: float, chance: float, faced: float) -> float:
    """Those who have bet on a hand are slow to let it go."""
    wanted = bar_for(chance, faced)
    return wanted if bar == NO_BAR else min(max(wanted, bar), bar + _MOST_RISE_TO_STAY)


def chance_wanted(price: float, pot: float, others_pay: float, *, can_show: bool) -> float:
    """With no show to be had, staying in means paying again and again."""
    rounds = 1.0 if can_show else _ROUNDS_BEFORE_A_SHOW
    return rounds * price / (pot + rounds * price + (rounds - 1) * others_pay)


def stays_blind(blind_bets: int, stake_in_antes: float) -> float:
    """The chance that a careful player makes one more bet without looking."""
    return _STAYS_BLIND * 0.9**blind_bets * (1.0 if stake_in_antes <= 2.5 else 0.7)
