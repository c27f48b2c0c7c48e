"""The options that several commands share, and the rules that they choose."""

from typing import Annotated

import typer
from msgspec import Struct

from mehfil.cards import Card, Cards, read_cards
from mehfil.engine.ranking import Ranking
from mehfil.engine.settings import Settings
from mehfil.errors import BadInputError, quote
from mehfil.games import GAMES, AnyGame, find_game
from mehfil.games.library import read_joker

DEFAULT_GAME = next(iter(GAMES))

_PRESETS = "; ".join(f"{name}: {', '.join(game.presets)}" for name, game in GAMES.items())
_USUAL_PLAYERS = ", ".join(f"{game.usual_players} for {name}" for name, game in GAMES.items())

GameOption = Annotated[str, typer.Option("--game", metavar="NAME", help=" or ".join(GAMES) + ".")]
PresetOption = Annotated[
    str | None, typer.Option("--preset", metavar="NAME", help=f"A set of rules ({_PRESETS}).")
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help="A setting, over the preset. May repeat."),
]
PlayersOption = Annotated[
    int | None,
    typer.Option("--players", metavar="N", help=f"How many are dealt in ({_USUAL_PLAYERS})."),
]
JokerOption = Annotated[
    str | None, typer.Option("--joker", metavar="CARD", help="The turned card of variation=joker.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


class ChosenRules(Struct, frozen=True):
    """What the shared options chose, all of it checked."""

    game: AnyGame
    settings: Settings
    players: int

    def read_joker(self, typed: str | None) -> Card | None:
        """The turned card, which the joker variation needs and no other allows."""
        try:
            return read_joker(self.game, self.settings, typed, ())
        except BadInputError as error:
            raise error.at("--joker") from None

    def read_hand(self, typed: str, joker: Card | None = None) -> Cards:
        cards = read_cards(typed)
        self.game.check_cards(cards, self.settings, self.players)
        if joker in cards:
            raise BadInputError("bad-joker", f"{joker} is turned up, so no hand can hold it")
        return cards

    def ranking(self, joker: Card | None = None) -> Ranking:
        return self.game.ranking(self.settings, self.players, joker)


def choose_rules(
    game: str, preset: str | None, rule: list[str] | None, players: int | None = None
) -> ChosenRules:
    chosen = find_game(game)
    count = chosen.usual_players if players is None else players
    chosen.check_players(count)
    return ChosenRules(chosen, chosen.settings(preset, read_rules(rule)), count)


def read_rules(pairs: list[str] | None) -> dict[str, str]:
    """Every `--rule KEY=VALUE`, as a mapping. Of two with the same key, the later counts."""
    rules = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise BadInputError(
                "bad-setting", f"--rule takes KEY=VALUE, as in ante=5, not {quote(pair)}"
            )
        rules[key] = value
    return rules
