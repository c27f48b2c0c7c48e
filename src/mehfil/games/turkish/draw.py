"""The draw's replacement cards: the undealt ones first, then other players' discards."""

from msgspec import Struct

from mehfil.cards import Card, Cards
from mehfil.engine.sources import CardSource


class Stock(Struct):
    undealt: list[Card]
    discards: dict[Card, int]
    """The discards that lie on the table, and whose each one was."""

    def copy(self) -> "Stock":
        return Stock(self.undealt.copy(), self.discards.copy())

    def discard(self, seat: int, cards: Cards) -> None:
        self.discards.update(dict.fromkeys(cards, seat))

    def serve(self, seat: int, count: int, source: CardSource) -> Cards:
        fresh = min(count, len(self.undealt))
        cards = list(source.take(self.undealt, fresh)) if fresh else []
        for card in cards:
            self.undealt.remove(card)
        if count > fresh:
            others = [card for card, owner in self.discards.items() if owner != seat]
            for card in source.take(others, count - fresh):
                del self.discards[card]
                cards.append(card)
        return tuple(cards)
