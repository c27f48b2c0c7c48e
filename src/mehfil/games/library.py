"""The library's two ways in, which take names and text where the engine takes objects."""

from collections.abc import Iterable, Mapping
from random import Random, SystemRandom

from mehfil.cards import Card, Cards, read_cards
from mehfil.engine.hand import Hand
from mehfil.engine.ranking import Ranked
from mehfil.engine.settings import Settings
from mehfil.engine.sources import RandomCards
from mehfil.errors import BadInputError
from mehfil.games import AnyGame, find_game


def new_hand(
    game: str,
    stacks: Iterable[int],
    *,
    preset: str | None = None,
    rules: Mapping[str, object] | None = None,
    rng: Random | None = None,
    carry: int = 0,
) -> Hand:
    """Ante and deal a hand. `stacks` are before the ante, from p1 round to the dealer."""
    chosen = find_game(game)
    source = RandomCards(rng or SystemRandom())
    return chosen.new_hand(chosen.settings(preset, rules), list(stacks), source, carry=carry)


def rank(
    cards: str | Iterable[str],
    *,
    game: str = "teen-patti",
    preset: str | None = None,
    rules: Mapping[str, object] | None = None,
    players: int | None = None,
    joker: str | None = None,
) -> Ranked:
    """Judge one hand. `players` sets the Turkish deck; `joker` is that variation's turned card."""
    chosen = find_game(game)
    settings = chosen.settings(preset, rules)
    count = chosen.usual_players if players is None else players
    chosen.check_players(count)
    held = read_cards(cards)
    chosen.check_cards(held, settings, count)
    return chosen.ranking(settings, count, read_joker(chosen, settings, joker, held)).rank(held)


def read_joker(game: AnyGame, settings: Settings, typed: str | None, held: Cards) -> Card | None:
    """The turned card, which must be given under the joker variation and under no other."""
    if not game.turns_up_joker(settings):
        if typed is not None:
            raise BadInputError("bad-joker", "a joker is turned up only under variation=joker")
        return None
    cards = read_cards(typed or "")
    if len(cards) != 1:
        raise BadInputError("bad-joker", "variation=joker needs the one card that was turned up")
    if cards[0] in held:
        raise BadInputError("bad-joker", f"{cards[0]} is turned up, so no hand can hold it")
    return cards[0]
