"""Turkish poker."""

from collections.abc import Sequence

from mehfil.cards import Card, Cards
from mehfil.engine.game import Game
from mehfil.engine.hand import Hand
from mehfil.engine.sources import CardSource
from mehfil.games.turkish.play import HAND_SIZE, TurkishHand
from mehfil.games.turkish.ranking import TurkishRanking, deck_for, ranking_for
from mehfil.games.turkish.settings import PRESETS, TurkishSettings


class Turkish(Game[TurkishSettings]):
    name = TurkishHand.game
    title = "Turkish poker"
    most_players = 5
    usual_players = 4
    presets = PRESETS
    carries_pot = True

    def deck(self, players: int) -> Cards:
        return deck_for(players)

    def hand_size(self, settings: TurkishSettings) -> int:
        return HAND_SIZE

    def deal_order(self, players: int) -> Sequence[int]:
        return range(players)

    def ranking(
        self, settings: TurkishSettings, players: int, joker: Card | None = None
    ) -> TurkishRanking:
        return ranking_for(settings, players)

    def _begin(
        self,
        settings: TurkishSettings,
        stacks: Sequence[int],
        seats: Sequence[int],
        source: CardSource | None,
        carry: int,
    ) -> Hand:
        return TurkishHand(settings, stacks, seats, source, carry)
