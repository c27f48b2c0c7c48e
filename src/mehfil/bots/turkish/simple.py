"""Turkish poker by rules of thumb, and by no thought at all."""

from random import Random

from mehfil.bots.advice import break_even
from mehfil.bots.moves import first_legal, least, most, rivals_of
from mehfil.bots.playbook import Temper
from mehfil.bots.turkish.kinds import draw_action, size_up
from mehfil.bots.turkish.sizing import round_total
from mehfil.bots.turkish.tables import own_standing, tables_for
from mehfil.engine.views import View

_MOST_RAISES = 3


def by_rule_of_thumb(view: View, rng: Random, temper: Temper) -> str:
    """Opens when it can, bets its good hands, and calls when the pot is worth its chance."""
    legal, board = view.legal, view.board
    if "draw" in legal:
        return _usual_draw(view)
    if "pass" in legal:
        return _bet(view, "open", rng.uniform(0.3, 0.7)) if "open" in legal else "pass"
    bets = sum(acted.raised and acted.seat != view.seat for acted in board.actions)
    price = legal["call"]["min"] if "call" in legal else 0
    # A bet of more than the pot counts as up to three bets.
    heft = min(2 * price / (board.pot - price), 3)
    chance = own_standing(view) ** (len(rivals_of(view)) + temper.respect * max(bets - 1 + heft, 0))
    if board.phase == "first-round":
        chance = 0.14 + 0.72 * chance  # The draw may yet turn things round.
    if "check" in legal:
        bets_now = chance > 0.6 + temper.hope or rng.random() < temper.bluffing
        return _bet(view, "bet", rng.uniform(0.4, 0.8)) if bets_now else "check"
    if "raise" in legal and chance > 0.72 and bets < _MOST_RAISES and rng.random() < temper.raising:
        return _bet(view, "raise", 0.6)
    return "call" if chance + temper.hope > break_even(price, board.pot) else "fold"


def tight(view: View) -> str:
    """Plays the best third of hands; the best tenth bets the pot, or raises once."""
    if "draw" in view.legal:
        return _usual_draw(view)
    standing = own_standing(view)
    if standing < 2 / 3:
        return first_legal(view, "pass", "check", "fold")
    if "open" in view.legal:
        return _bet(view, "open", 0.5)
    has_raised = any(a.seat == view.seat and a.verb == "raise" for a in view.board.actions)
    verb = first_legal(view, "bet", "raise", "call", "pass")
    if standing >= 0.9 and verb in ("bet", "raise") and not has_raised:
        return _bet(view, verb, 1.0)
    return first_legal(view, "pass", "check", "call")


def always_call(view: View) -> str:
    if "draw" in view.legal:
        return _usual_draw(view)
    return least(view, first_legal(view, "open", "pass", "check", "call"))


def always_raise(view: View) -> str:
    if "draw" in view.legal:
        return _usual_draw(view)
    return most(view, first_legal(view, "open", "bet", "raise", "call", "pass"))


def _usual_draw(view: View) -> str:
    return draw_action(view.cards, size_up(view.cards, tables_for(view.board).ranking)[1])


def _bet(view: View, verb: str, share_of_pot: float) -> str:
    return f"{verb} {round_total(view, verb, share_of_pot)}"
