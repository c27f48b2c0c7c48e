"""The draw's replacement cards: the undealt ones first, then other players' discards."""

from msgspec import Struct

from mehfil.cards import Card, Cards
from mehfil.engine.sources import CardSource


class Stock(Struct):
    source: CardSource
    undealt: list[Card]
    discards: dict[int, Cards] = {}
    """The discards that lie on the table, by seat."""

    def serve(self, seat: int, count: int) -> Cards:
        if count <= len(self.undealt):
            return self._take_undealt(count)
        fresh = self._take_undealt(len(self.undealt)) if self.undealt else ()
        return fresh + self._take_discards(seat, count - len(fresh))

    def _take_undealt(self, count: int) -> Cards:
        cards = tuple(self.source.take(self.undealt, count))
        for card in cards:
            self.undealt.remove(card)
        return cards

    def _take_discards(self, seat: int, count: int) -> Cards:
        others = [card for owner, pile in self.discards.items() if owner != seat for card in pile]
        cards = tuple(self.source.take(others, count))
        for owner, pile in self.discards.items():
            self.discards[owner] = tuple([card for card in pile if card not in cards])
        return cards
