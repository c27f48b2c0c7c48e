"""From numbered moves to the engine's actions."""

from typing import SupportsIndex

from mehfil.cards import Cards, high_first
from mehfil.engine.actions import Amounts
from mehfil.engine.views import View
from mehfil.errors import IllegalActionError, quote
from mehfil.games import find_game
from mehfil.kit.env.vocabulary import VOCABULARIES


def move_names(game: str) -> tuple[str, ...]:
    """The game's moves, in the order of their numbers."""
    return VOCABULARIES[find_game(game).name].moves


def to_action(view: View, move: SupportsIndex) -> str:
    """What a move's number means now, as a bot's `act` returns it: `bet 20`, `draw 9c 7d`."""
    actions = open_moves(view)
    number = move.__index__() if isinstance(move, SupportsIndex) else None
    if number not in actions:
        allowed = ", ".join(f"{n} ({action})" for n, action in actions.items()) or "nothing"
        raise IllegalActionError(
            "illegal-action", f"move {quote(move)} is not in the action mask; allowed: {allowed}"
        )
    return actions[number]


def open_moves(view: View) -> dict[int, str]:
    """The action of each move that is allowed. Of moves that come to the same, only the first."""
    if view.seat is None or view.seat != view.board.turn:
        return {}
    vocabulary = VOCABULARIES[view.board.game]
    offered = {vocabulary.counts_as(verb): verb for verb in view.legal}
    cards = arranged(view.cards)
    numbers: dict[str, int] = {}
    for number, move in enumerate(vocabulary.moves):
        name, *details = move.split()
        if verb := offered.get(name):
            if verb == "draw":
                details = [cards[int(place) - 1] for place in details]
            elif details:
                details = [str(_amount(view, view.legal[verb], details[0]))]
            numbers.setdefault(" ".join([verb, *details]), number)
    return {number: action for action, number in numbers.items()}


def arranged(cards: Cards) -> Cards:
    """Larger groups first, then higher ranks, so that a pair is always cards 1 and 2."""
    ranks = [card[0] for card in cards]
    return tuple(sorted(high_first(cards), key=lambda card: -ranks.count(card[0])))


def _amount(view: View, amounts: Amounts, size: str) -> int:
    board, least, most = view.board, amounts["min"], amounts["max"]
    pot_after_calling = board.pot + view.legal.get("call", {}).get("min", 0)
    wanted = {
        "least": least,
        "middle": (least + most) // 2,
        "half-pot": board.stake + pot_after_calling // 2,
        "pot": board.stake + pot_after_calling,
        "most": most,
    }[size]
    within = min(max(wanted, least), most)
    return within - (within - least) % amounts["step"]
