"""The library's ways in, which take names and text where the engine takes objects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from mehfil.cards import Card, Cards, read_cards
from mehfil.engine.hand import Hand
from mehfil.engine.ranking import Ranked
from mehfil.engine.sources import RandomCards
from mehfil.errors import BadInputError
from mehfil.games import DEFAULT_GAME, find_game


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
    return chosen.new_hand(chosen.settings(preset, rules), stacks, RandomCards(rng), carry=carry)


def rank(
    cards: str | Iterable[str],
    *,
    game: str = DEFAULT_GAME,
    preset: str | None = None,
    rules: Mapping[str, object] | None = None,
    players: int | None = None,
    joker: str | None = None,
) -> Ranked:
    """Judge one hand. `players` may set the deck; `joker` is that variation's turned card."""
    if rules is None and joker is None and (players is None or type(players) is int):
        return _plain_ranker(game, preset, players).rank(cards)
    return Ranker(game, preset=preset, rules=rules, players=players, joker=joker).rank(cards)


class Ranker:
    """Judges many hands under one set of rules, which are read and checked only once."""

    def __init__(
        self,
        game: str = DEFAULT_GAME,
        *,
        preset: str | None = None,
        rules: Mapping[str, object] | None = None,
        players: int | None = None,
        joker: str | None = None,
    ) -> None:
        self.game = find_game(game)
        self.settings = self.game.settings(preset, rules)
        self.players = self.game.count_players(players)
        self.joker = self._read_joker(joker)
        self.hand_size = self.game.hand_size(self.settings)
        self.ranking = self.game.ranking(self.settings, self.players, self.joker)
        self.deck, self._holdable = _without(self.game.deck(self.players), self.joker)
        self.strength: Callable[[Sequence[Any]], int] = self.ranking.strength
        """`rank(cards).strength` with no checks: the cards must be a hand's worth of `deck`."""

    def rank(self, cards: str | Iterable[str]) -> Ranked:
        return self.ranking.rank(self.read_hand(cards))

    def read_hand(self, typed: str | Iterable[str]) -> Cards:
        """Refuse what could not be one player's hand."""
        cards = read_cards(typed)
        if len(cards) == len(self._holdable.intersection(cards)) == self.hand_size:
            return cards
        self.game.check_cards(cards, self.settings, self.players)
        raise BadInputError("bad-joker", f"{self.joker} is turned up, so no hand can hold it")

    def _read_joker(self, typed: str | None) -> Card | None:
        if not self.game.turns_up_joker(self.settings):
            if typed is not None:
                raise BadInputError("bad-joker", "a joker is turned up only under variation=joker")
            return None
        cards = read_cards(typed or "")
        if len(cards) != 1:
            raise BadInputError(
                "bad-joker", "variation=joker needs the one card that was turned up"
            )
        return cards[0]


@lru_cache(maxsize=64)
def _plain_ranker(game: str, preset: str | None, players: int | None) -> Ranker:
    return Ranker(game, preset=preset, players=players)


@lru_cache(maxsize=64)
def _without(deck: Cards, joker: Card | None) -> tuple[Cards, frozenset[Card]]:
    """The cards that a hand can hold, lowest first and as a set."""
    cards = tuple(card for card in deck if card != joker)
    return cards, frozenset(cards)
