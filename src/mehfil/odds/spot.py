"""One player's position, already checked, as arrays."""

from msgspec import Struct

from mehfil.odds.arrays import Numbers
from mehfil.odds.base import GameOdds


class Spot(Struct, frozen=True):
    game: GameOdds
    hand: Numbers
    unseen: Numbers
    """The cards that the opponents may hold, or that may be drawn."""
    opponents: int

    def deal(self, shuffles: Numbers) -> tuple[Numbers, Numbers]:
        """Cut shuffles of `unseen` into the opponents' hands (deal, player, card) and the rest."""
        dealt = self.opponents * len(self.hand)
        hands = shuffles[:, :dealt].reshape(len(shuffles), self.opponents, len(self.hand))
        return hands, shuffles[:, dealt:]

    def strengths_by_deal(self, hands: Numbers) -> Numbers:
        """The strengths (deal, player) of what `deal` gave."""
        return self.game.strengths(hands.reshape(-1, len(self.hand))).reshape(hands.shape[:2])
