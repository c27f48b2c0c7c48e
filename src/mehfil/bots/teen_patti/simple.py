"""Teen Patti by rules of thumb."""

from math import prod
from random import Random

from mehfil.bots.moves import ante_of, least, most, own_player, rivals_of
from mehfil.bots.teen_patti.standing import own_standing
from mehfil.engine.views import Board, PlayerView, View


def steady(view: View, rng: Random) -> str:
    """Plays blind while it is cheap, then stays in for as long as its hand is likely to be best."""
    legal, board = view.legal, view.board
    if "see" in legal:
        cheap = board.stake <= 2 * ante_of(view) and "bet" in legal
        stays_blind = cheap and rng.random() < 0.8 - 0.25 * _bets_made(view)
        return least(view, "bet") if stays_blind else "see"
    standing, rivals = own_standing(view), rivals_of(view)
    chance = prod(_chance_against(standing, rival, board) for rival in rivals)
    if "accept" in legal:
        return "refuse" if chance > 0.8 else "accept"
    verb = next(verb for verb in ("bet", "call", "all-in") if verb in legal)
    price = legal[verb]["min"]
    if chance * (board.pot + price) < price:
        return "pack"
    if verb != "bet":
        return verb
    if chance > 0.75 and _bets_made(view) < 8:
        can_afford_more = own_player(view).stack > 8 * price
        return most(view, "bet") if can_afford_more and rng.random() < 0.4 else least(view, "bet")
    if "show" in legal:
        return least(view, "show")
    return "sideshow" if "sideshow" in legal and rng.random() < 0.7 else least(view, "bet")


def _bets_made(view: View) -> int:
    return sum(acted.seat == view.seat and acted.paid > 0 for acted in view.board.actions)


def _chance_against(standing: float, rival: PlayerView, board: Board) -> float:
    """Each bet made after looking is taken to rule out more of a rival's weak hands."""
    seen_bets = sum(
        1 + acted.raised
        for acted in board.actions
        if acted.seat == rival.seat and acted.paid and not acted.blind
    )
    return float(standing ** (1 + 1.2 * seen_bets))
