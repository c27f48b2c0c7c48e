"""Teen Patti."""

from collections.abc import Sequence

from mehfil import cards
from mehfil.engine.game import Game
from mehfil.engine.hand import Hand
from mehfil.engine.ranking import Ranking
from mehfil.engine.sources import CardSource
from mehfil.games.teen_patti import play
from mehfil.games.teen_patti.settings import PRESETS, TeenPattiSettings
from mehfil.games.teen_patti.variations import ranking_for


class TeenPatti(Game[TeenPattiSettings]):
    name = play.TeenPattiHand.game
    title = "Teen Patti"
    most_players = 10
    usual_players = 2
    presets = PRESETS

    def deck(self, players: int) -> cards.Cards:
        return cards.deck()

    def hand_size(self, settings: TeenPattiSettings) -> int:
        return play.hand_size(settings)

    def deal_order(self, players: int) -> Sequence[int]:
        return play.deal_order(players)

    def turns_up_joker(self, settings: TeenPattiSettings) -> bool:
        return settings.variation == "joker"

    def ranking(
        self, settings: TeenPattiSettings, players: int, joker: cards.Card | None = None
    ) -> Ranking:
        return ranking_for(settings, joker)

    def _begin(
        self,
        settings: TeenPattiSettings,
        stacks: Sequence[int],
        seats: Sequence[int],
        source: CardSource | None,
        carry: int,
    ) -> Hand:
        return play.TeenPattiHand(settings, stacks, seats, source)
