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


def nearest_amount(view: View, verb: str, wanted: float) -> int:
    """The legal amount closest to `wanted`."""
    amounts = view.legal[verb]
    steps = round((wanted - amounts["min"]) / amounts["step"])
    return min(amounts["min"] + max(steps, 0) * amounts["step"], amounts["max"])


def least(view: View, verb: str) -> str:
    return f"{verb} {view.legal[verb]['min']}"


def most(view: View, verb: str) -> str:
    return f"{verb} {view.legal[verb]['max']}"
