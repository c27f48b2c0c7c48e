"""Where cards come from. A hand asks for them, naming the candidates, and a source answers."""

from collections.abc import Iterable, Sequence
from math import perm
from random import Random, SystemRandom
from typing import Protocol

from mehfil.cards import Card
from mehfil.errors import MehfilError, quote

# Not kept in a hand, since it cannot be copied.
_SYSTEM = SystemRandom()


class CardSource(Protocol):
    def take(self, candidates: Sequence[Card], count: int) -> Sequence[Card]:
        """Pick `count` different cards from `candidates`, in the order in which they are dealt."""


class RandomCards:
    """Picks with `rng`, or else with the operating system's generator."""

    def __init__(self, rng: Random | None) -> None:
        if rng is not None and not hasattr(rng, "randrange"):
            raise TypeError(f"rng must be a random.Random, as in Random(1), not {quote(rng)}")
        self._rng = rng

    def take(self, candidates: Sequence[Card], count: int) -> Sequence[Card]:
        # One random number, read as digits of a shrinking base, is quicker than one for each card.
        left = list(candidates)
        number = (self._rng or _SYSTEM).randrange(perm(len(left), count))
        cards = []
        for base in range(len(left), len(left) - count, -1):
            number, place = divmod(number, base)
            cards.append(left.pop(place))
        return cards


class NoCardError(MehfilError):
    """A list has no card that could be dealt. The hand that asked is left part way through."""


class ListedCards:
    """Cards in a given order, as in a hand file."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = tuple(cards)
        self._used = 0

    def take(self, candidates: Sequence[Card], count: int) -> Sequence[Card]:
        cards = self._cards[self._used : self._used + count]
        if len(cards) < count:
            raise NoCardError("no-card", "the deck has too few cards")
        for place, card in enumerate(cards):
            if card not in candidates or card in cards[:place]:
                raise NoCardError("no-card", f"the deck's next card, {card}, cannot be dealt here")
        self._used += count
        return cards
