"""What `sharp` assumes of other players: how likely each action is, given the chance of winning
that a hand sees for itself. It reads the past and foresees answers to a bet by the same rules."""

from math import log

from mehfil.bots.ranges import Weights, dot, soft_step

RECKLESS_SHARE = 0.08
"""Of players, who bet and call with anything."""

_BETS_AT = 0.45
_RAISES_AT = 0.58
_BAR_BY_SIZE = 0.3
_BLUFFS = 0.11
_BLUFFS_BY_SIZE = 0.3
_OPTIMISM = 0.11
_DOUBT = 0.25
_CURIOSITY = 0.08


def opening(chances: Weights) -> list[float]:
    """For hands that may."""
    return [0.65 + 0.3 * chance for chance in chances]


def betting(chances: Weights, hands: Weights, size: float, *, raising: bool) -> list[float]:
    """`size` is in pots. The larger a bet, the stronger its good hands and the more its bluffs."""
    heft = size / (size + 1)
    bar = (_RAISES_AT if raising else _BETS_AT) + _BAR_BY_SIZE * heft
    for_value = [0.8 * soft_step((chance - bar) / 0.06) for chance in chances]
    bluffs = (_BLUFFS + _BLUFFS_BY_SIZE * heft) * dot(for_value, hands) + 0.01
    return [min(share + bluffs, 0.9) for share in for_value]


def staying(chances: Weights, needed: float) -> list[float]:
    """Calling or raising, where the price breaks even at `needed`."""
    curiosity = _CURIOSITY * (1 - needed)
    return [
        curiosity + (1 - curiosity) * soft_step(log((chance + _OPTIMISM) / needed) / _DOUBT)
        for chance in chances
    ]
