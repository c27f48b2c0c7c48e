"""Small things that every policy needs."""

from mehfil.engine.views import PlayerView, View


def own_player(view: View) -> PlayerView:
    return next(player for player in view.board.players if player.seat == view.seat)


def rivals_of(view: View) -> list[PlayerView]:
    """The others who are still in, in the order in which they play after this seat."""
    players = view.board.players
    place = players.index(own_player(view))
    return [player for player in players[place + 1 :] + players[:place] if player.is_in]


def ante_of(view: View) -> int:
    return int(view.board.rules["ante"])


def first_legal(view: View, *verbs: str) -> str:
    return next(verb for verb in verbs if verb in view.legal)


def least(view: View, verb: str) -> str:
    return f"{verb} {view.legal[verb]['min']}" if view.legal[verb] else verb


def most(view: View, verb: str) -> str:
    return f"{verb} {view.legal[verb]['max']}" if view.legal[verb] else verb
