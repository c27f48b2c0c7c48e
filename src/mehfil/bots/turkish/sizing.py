"""Bet sizes as people choose them: a share of the pot, in whole antes."""

from mehfil.bots.moves import ante_of
from mehfil.engine.views import View


def round_total(view: View, verb: str, share_of_pot: float) -> int:
    """The legal total nearest to calling and then betting that share of the pot."""
    owed = view.legal["call"]["min"] if "call" in view.legal else 0
    wanted = view.board.stake + share_of_pot * (view.board.pot + owed)
    ante, amounts = ante_of(view), view.legal[verb]
    return min(max(round(wanted / ante) * ante, amounts["min"]), amounts["max"])
