"""How the other players are taken to draw, over many deals at once."""

import numpy as np
from numpy.typing import NDArray

from mehfil.cards import SUITS
from mehfil.odds.arrays import Numbers

Flags = NDArray[np.bool_]


def usual_discards(hands: Numbers, has_nothing: Flags) -> Flags:
    """Keep a straight or flush whole; else the matched ranks or, with nothing, the top card."""
    ranks = hands.T // len(SUITS)
    unmatched = (ranks[:, None] == ranks).sum(axis=0, dtype=np.uint8) == 1
    stands_pat = unmatched.all(axis=0) & ~has_nothing
    keeps_top = has_nothing & (ranks == ranks.max(axis=0))
    discards: Flags = unmatched & ~stands_pat & ~keeps_top
    return discards.T


def draw_in_turn(
    hands: Numbers, discards: Flags, stock: Numbers, rng: np.random.Generator
) -> Numbers:
    """Serve each player from the shuffled `stock` and then from the earlier players' discards.

    A discard takes the place in the stock of the card that replaced it, so the stock keeps its
    size and nobody is served their own.
    """
    hands, stock = hands.copy(), stock.copy()
    places = np.arange(stock.shape[1])
    used = np.zeros(len(stock), dtype=np.intp)
    for player in range(hands.shape[1]):
        hand, thrown = hands[:, player], discards[:, player]
        counts = thrown.sum(axis=1)
        taken = (places >= used[:, None]) & (places < (used + counts)[:, None])
        short = np.flatnonzero(used + counts > len(places))
        # Where the undealt cards run out: all that are left of them, then discards at random.
        luck = rng.random((len(short), len(places))) + (places < used[short, None])
        taken[short] = luck <= np.sort(luck)[np.arange(len(short)), counts[short] - 1, None]
        taken[counts == 0] = False
        hand[thrown], stock[taken] = stock[taken], hand[thrown]
        used += counts
    return hands
