"""The games, by name."""

from typing import Any

from mehfil.engine.game import Game
from mehfil.engine.names import plain_name
from mehfil.errors import BadInputError, quote
from mehfil.games.teen_patti import TeenPatti
from mehfil.games.turkish import Turkish

AnyGame = Game[Any]

GAMES: dict[str, AnyGame] = {game.name: game for game in (TeenPatti(), Turkish())}
DEFAULT_GAME = next(iter(GAMES))


def find_game(name: str) -> AnyGame:
    """By its name or its title."""
    if isinstance(name, str) and name in GAMES:
        return GAMES[name]
    for game in GAMES.values():
        if plain_name(name) in (game.name, plain_name(game.title)):
            return game
    raise BadInputError(
        "unknown-game", f"there is no game {quote(name)}; choose {' or '.join(GAMES)}"
    )
