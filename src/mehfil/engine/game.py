"""What a game must provide, and the checks that guard the way into any game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from mehfil.cards import Card, Cards, require_distinct
from mehfil.engine.actions import MAX_CHIPS
from mehfil.engine.hand import Hand
from mehfil.engine.names import plain_name
from mehfil.engine.numbers import plain_int
from mehfil.engine.ranking import Ranking
from mehfil.engine.settings import Settings
from mehfil.engine.sources import CardSource
from mehfil.errors import BadInputError, quote

S = TypeVar("S", bound=Settings)

# A stack may grow far past what anyone is handed, and must still be dealt in.
_MAX_STACK = MAX_CHIPS * 9000


class Game(ABC, Generic[S]):
    name: str
    title: str
    most_players: int
    usual_players: int
    """How many are taken to be dealt in when a caller does not say."""
    presets: Mapping[str, S]
    """The first is the default."""
    carries_pot = False

    @abstractmethod
    def deck(self, players: int) -> Cards: ...

    @abstractmethod
    def hand_size(self, settings: S) -> int: ...

    @abstractmethod
    def deal_order(self, players: int) -> Sequence[int]:
        """Who gets a card first, second and so on, as places from 0 (p1)."""

    @abstractmethod
    def ranking(self, settings: S, players: int, joker: Card | None = None) -> Ranking: ...

    @abstractmethod
    def _begin(
        self,
        settings: S,
        stacks: Sequence[int],
        seats: Sequence[int],
        source: CardSource | None,
        carry: int,
    ) -> Hand: ...

    def turns_up_joker(self, settings: S) -> bool:
        return False

    def preset_name(self, preset: str | None) -> str:
        name = next(iter(self.presets)) if preset is None else plain_name(preset)
        if name not in self.presets:
            raise BadInputError(
                "unknown-preset",
                f"{self.title} has no preset {quote(preset)}; it has {', '.join(self.presets)}",
            )
        return name

    def settings(self, preset: str | None = None, rules: Mapping[str, object] | None = None) -> S:
        settings = self.presets[self.preset_name(preset)]
        if rules is None:
            return settings
        if not isinstance(rules, Mapping):
            raise BadInputError("bad-setting", f"rules must be a mapping, not {quote(rules)}")
        return settings.changed(rules)

    def new_hand(
        self,
        settings: S,
        stacks: Iterable[int],
        source: CardSource | None,
        *,
        seats: Sequence[int] | None = None,
        carry: int = 0,
    ) -> Hand:
        """Ante and deal. `seats` names p1 to pN where they are not simply 1 to N."""
        chips = _read_stacks(stacks, settings.ante)
        self.check_players(len(chips))
        if type(carry) is not int or carry:
            carry = self._read_carry(carry)
        return self._begin(settings, chips, seats or range(1, len(chips) + 1), source, carry)

    def count_players(self, players: int | None) -> int:
        """How many are dealt in: `players` once checked, or else the usual number."""
        count = self.usual_players if players is None else plain_int(players)
        self.check_players(count)
        return count

    def check_players(self, players: int) -> None:
        if type(players) is not int or not 2 <= players <= self.most_players:
            raise BadInputError(
                "bad-player-count",
                f"{self.title} takes 2 to {self.most_players} players, not {quote(players)}",
            )

    def check_cards(self, cards: Cards, settings: S, players: int) -> None:
        """Refuse what could not be one player's hand."""
        size = self.hand_size(settings)
        if len(cards) != size:
            raise BadInputError(
                "bad-hand-size", f"a {self.title} hand has {size} cards, not {len(cards)}"
            )
        require_distinct(cards)
        self.check_in_deck(cards, players)

    def check_in_deck(self, cards: Cards, players: int) -> None:
        deck = self.deck(players)
        for card in cards:
            if card not in deck:
                raise BadInputError(
                    "card-not-in-deck",
                    f"{card} is not in the deck for {players} players, "
                    f"whose lowest rank is {deck[0][0]}",
                )

    def _read_carry(self, carry: int) -> int:
        chips = plain_int(carry)
        if type(chips) is not int or not 0 <= chips <= _MAX_STACK:
            raise BadInputError("bad-carry", f"carry must be 0 or more chips, not {quote(carry)}")
        if chips and not self.carries_pot:
            raise BadInputError("bad-carry", f"{self.title} never carries a pot")
        return chips


def _read_stacks(stacks: Iterable[int], ante: int) -> list[int]:
    if not hasattr(stacks, "__iter__") or isinstance(stacks, (str, dict)):
        raise BadInputError(
            "bad-stack", f"stacks must list each player's chips, not be {quote(stacks)}"
        )
    read: list[int] = []
    for stack in stacks:
        chips = stack if type(stack) is int else plain_int(stack)
        if type(chips) is not int or not ante < chips <= _MAX_STACK:
            raise BadInputError(
                "bad-stack",
                f"p{len(read) + 1}'s stack must be a whole number above the ante of {ante} "
                f"(and at most {_MAX_STACK:,}), not {quote(stack)}",
            )
        read.append(chips)
    return read
