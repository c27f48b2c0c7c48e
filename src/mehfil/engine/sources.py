"""Where cards come from. A hand asks for them, naming the candidates, and a source answers."""

from collections.abc import Iterable, Sequence
from math import perm
from random import Random
from typing import Protocol

from mehfil.cards import Card
from mehfil.errors import IllegalActionError


class CardSource(Protocol):
    def take(self, candidates: Sequence[Card], count: int) -> Sequence[Card]:
        """Pick `count` different cards from `candidates`, in the order in which they are dealt."""


class RandomCards:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def take(self, candidates: Sequence[Card], count: int) -> Sequence[Card]:
        # One random number, read as digits of a shrinking base, is quicker than one for each card.
        left = list(candidates)
        number = self._rng.randrange(perm(len(left), count))
        cards = []
        for base in range(len(left), len(left) - count, -1):
            cards.append(left.pop(number % base))
            number //= base
        return cards


class ListedCards:
    """Cards in a given order, as in a hand file."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = tuple(cards)
        self._used = 0

    def take(self, candidates: Sequence[Card], count: int) -> Sequence[Card]:
        cards = self._cards[self._used : self._used + count]
        if len(cards) < count:
            raise IllegalActionError("no-card", "the deck has too few cards")
        for place, card in enumerate(cards):
            if card not in candidates or card in cards[:place]:
                raise IllegalActionError(
                    "no-card", f"the deck's next card, {card}, cannot be dealt here"
                )
        self._used += count
        return cards

    def rewind(self, used: int) -> None:
        """Take back all but the first `used` cards, when an action is refused part way."""
        self._used = used
