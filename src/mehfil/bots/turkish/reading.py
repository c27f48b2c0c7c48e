"""From the public actions to a weighted range for every player.

Before the draw a range weighs the kinds of hand; after it, the bands of standings.
"""

from collections import Counter
from math import comb

from msgspec import Struct

from mehfil.bots.advice import break_even
from mehfil.bots.ranges import Weights, beaten_by_band, normalised, times
from mehfil.bots.turkish import habits
from mehfil.bots.turkish.tables import tables_for
from mehfil.cards import Cards
from mehfil.engine.events import Acted
from mehfil.engine.views import Board

# Bounds the time spent on a raising war, whose later raises say nothing new.
_BETS_WEIGHED_A_ROUND = 12
_MOST_RECKLESS = 0.5
_DOUBT_A_BET = 0.03
_DOUBT_A_POT_OVERBET = 0.02
_PLAYS_FAST = 0.75


class Read(Struct):
    careful: Weights
    """The range if the bets mean what they say."""
    possible: Weights
    """The range from the rules of opening and the draw alone."""
    reckless: float = habits.RECKLESS_SHARE
    beaten: Weights | None = None
    """How much of the range each band beats, kept until the range changes."""

    def range(self) -> list[float]:
        share = self.reckless
        return [c + share * (p - c) for c, p in zip(self.careful, self.possible, strict=True)]

    def weigh(self, likelihood: Weights) -> None:
        self.careful, self.beaten = normalised(times(self.careful, likelihood)), None

    def learn(self, likelihood: Weights) -> None:
        """Take in something that holds for a reckless player too."""
        self.possible = normalised(times(self.possible, likelihood))
        self.weigh(likelihood)


class Reading:
    """The ranges of all who are still in, as one seat sees them."""

    def __init__(self, board: Board, seat: int, known: Cards) -> None:
        self.tables = tables_for(board)
        self.drawn = False
        unblocked = self._without(known)
        self.reads = {p.seat: Read(unblocked, unblocked) for p in board.players}
        self.reads[seat] = Read(self.tables.shares, self.tables.shares)
        self.can_open = [kind.can_open(str(board.rules["openers"])) for kind in self.tables.kinds]
        self._replay(board)

    def final(self, hands: Weights) -> Weights:
        """A range as it will be at the showdown, by band."""
        return hands if self.drawn else self.tables.after_draw(hands)

    def beaten(self, seat: int) -> Weights:
        """How much of that seat's final range each band beats."""
        read = self.reads[seat]
        if read.beaten is None:
            read.beaten = beaten_by_band(self.final(read.range()))
        return read.beaten

    def chances(self, seat: int, instead: dict[int, Weights] | None = None) -> Weights:
        """The chance of winning that each hand in that seat's range sees for itself."""
        beaten = [(instead or {}).get(s) or self.beaten(s) for s in self.reads if s != seat]
        wins = beaten[0]
        for more in beaten[1:]:
            wins = times(wins, more)
        return wins if self.drawn else self.tables.before_draw(wins)

    def opening_chance(self, seat: int) -> float:
        return 0.85 * sum(times(self.reads[seat].range(), self.can_open))

    def _without(self, known: Cards) -> Weights:
        """Each card that we hold makes pairs and threes of its rank rarer for the others."""
        held = Counter(card[0] for card in known)
        return normalised(
            [
                share * (comb(4 - held[k.rank], k.leading_cards) / comb(4, k.leading_cards) + 1e-6)
                for k, share in zip(self.tables.kinds, self.tables.shares, strict=True)
            ]
        )

    def _replay(self, board: Board) -> None:
        pot = sum(player.paid for player in board.players)
        pot = board.pot - pot + len(board.players) * int(board.rules["ante"])
        stake = weighed = 0
        for acted in board.actions:
            if acted.verb == "fold":
                del self.reads[acted.seat]
            elif acted.verb == "draw":
                self._after_draw(acted, board)
                stake = weighed = 0
            elif weighed < _BETS_WEIGHED_A_ROUND:
                self._weigh(acted, self.reads[acted.seat], pot, stake)
                weighed += acted.verb != "pass"
            pot += acted.paid
            stake = acted.amount if acted.raised else stake

    def _weigh(self, acted: Acted, read: Read, pot: int, stake: int) -> None:
        if acted.verb == "pass":
            read.learn([0.15 if able else 1.0 for able in self.can_open])
            return
        chances = self.chances(acted.seat)
        if acted.raised:
            self._weigh_bet(acted, read, chances, pot, stake)
            return
        raising = acted.verb == "call"
        keen = habits.betting(chances, read.careful, 0.7, raising=raising)
        read.weigh([1 - _PLAYS_FAST * share for share in keen])
        if raising:
            read.weigh(habits.staying(chances, break_even(acted.paid, pot)))

    def _weigh_bet(self, acted: Acted, read: Read, chances: Weights, pot: int, stake: int) -> None:
        rise = acted.amount - stake
        size = rise / (pot + acted.paid - rise)
        if acted.verb == "open":
            read.learn([1.0 if able else 1e-6 for able in self.can_open])
        if acted.verb == "open" and size <= 1.5:
            read.weigh(habits.opening(chances))
        else:
            read.weigh(habits.betting(chances, read.careful, size, raising=acted.verb == "raise"))
        wildness = _DOUBT_A_BET + _DOUBT_A_POT_OVERBET * min(max(size - 1.5, 0), 5)
        read.reckless = min(read.reckless + wildness, _MOST_RECKLESS)

    def _after_draw(self, acted: Acted, board: Board) -> None:
        self.reads[acted.seat].learn([k.chance_of_drawing(acted.amount) for k in self.tables.kinds])
        drew = [player.seat for player in board.players if player.drew is not None]
        if board.phase == "second-round" and acted.seat == drew[-1]:
            for read in self.reads.values():
                read.careful, read.possible = self.final(read.careful), self.final(read.possible)
            self.drawn = True
