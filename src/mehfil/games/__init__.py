"""The games, by name."""

from typing import Any

from mehfil.engine.game import Game
from mehfil.errors import BadInputError, quote
from mehfil.games.teen_patti import TeenPatti
from mehfil.games.turkish import Turkish

AnyGame = Game[Any]

GAMES: dict[str, AnyGame] = {game.name: game for game in (TeenPatti(), Turkish())}
DEFAULT_GAME = next(iter(GAMES))


def find_game(name: str) -> AnyGame:
    game = GAMES.get(str(name).strip().lower())
    if game is None:
        raise BadInputError(
            "unknown-game", f"there is no game {quote(name)}; choose {' or '.join(GAMES)}"
        )
    return game
