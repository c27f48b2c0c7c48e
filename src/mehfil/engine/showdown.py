"""Comparing hands and paying pots. The ranking says who wins or, with real cards, a person."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from mehfil.cards import high_first
from mehfil.engine.events import Compared, HandEvent, Returned, Won
from mehfil.engine.player import Player
from mehfil.engine.pots import Pot, cut_pots, share_out
from mehfil.engine.ranking import Ranked, Ranking, Reason
from mehfil.errors import IllegalActionError


class Contest(Struct, frozen=True):
    """A question: whose hand is best? `then` carries on with the answer."""

    players: Sequence[Player]
    then: Callable[[list[Player]], None]
    loses_ties: Player | None = None
    audience: tuple[int, ...] | None = None


class Showdown:
    def __init__(self, events: list[HandEvent], ranking: Ranking | None) -> None:
        self.ranking = ranking
        self.wins: list[Won] = []
        self._events = events
        self._comparisons: list[Compared] = []
        self._ranked: dict[Player, Ranked] = {}
        self._open: Contest | None = None
        self._last_compared: Sequence[Player] = ()
        self._last_winners: Sequence[Player] = ()

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self._open.players) if self._open else ()

    def results(self) -> tuple[tuple[Compared, ...], tuple[Won, ...]]:
        """The comparisons that everyone saw, and the shares won."""
        return tuple(self._comparisons), tuple(self.wins)

    def rank(self, player: Player) -> Ranked:
        """A hand that is being compared, and so will not change again."""
        if player not in self._ranked:
            assert self.ranking, "real cards are never ranked"
            # Sorted, since the order in which they came is nobody else's business.
            self._ranked[player] = self.ranking.rank(high_first(player.cards))
        return self._ranked[player]

    def ask(self, contest: Contest) -> None:
        ranking = self.ranking
        if ranking is None:
            self._open = contest
            return
        strengths = {player: self.rank(player).strength for player in contest.players}
        best, second, *_ = sorted(strengths, key=strengths.__getitem__, reverse=True)
        winners = [player for player in strengths if strengths[player] == strengths[best]]
        self._answer(contest, winners, second, ranking.explain(self.rank(best), self.rank(second)))

    def decide(self, seats: Iterable[int]) -> None:
        contest, named = self._open, set(seats)
        if contest is None:
            raise IllegalActionError("nothing-to-decide", "no hands are being compared")
        if not named or not named <= set(self.waiting_for):
            among = ", ".join(map(str, self.waiting_for))
            raise IllegalActionError("bad-winners", f"name one or more of the seats {among}")
        self._open = None
        winners = [player for player in contest.players if player.seat in named]
        _, second, *_ = sorted(contest.players, key=lambda player: player not in winners)
        self._answer(contest, winners, second, Reason("tie" if len(winners) > 1 else "person"))

    def pay(self, players: Sequence[Player], carry: int, then: Callable[[], None]) -> None:
        """Find every pot's winners, and only then move any chips."""
        pots = cut_pots(players, carry)
        winners_by_pot: list[list[Player]] = []

        def go_on(winners: list[Player]) -> None:
            winners_by_pot.append(winners)
            if len(winners_by_pot) < len(pots):
                self._find_winners(pots[len(winners_by_pot)].contenders, go_on)
                return
            for number, pot in enumerate(pots):
                self.award(number, pot, winners_by_pot[number])
            then()

        self._find_winners(pots[0].contenders, go_on)

    def award(self, number: int, pot: Pot, winners: list[Player]) -> None:
        for place, share in enumerate(share_out(pot.amount, len(winners))):
            player = winners[place]
            player.stack += share
            if pot.unmatched:
                player.paid -= share
                self._events.append(Returned(player.seat, share))
            else:
                self.wins.append(Won(player.seat, share, number))
                self._events.append(self.wins[-1])

    def _find_winners(self, contenders: list[Player], then: Callable[[list[Player]], None]) -> None:
        known = [player for player in self._last_winners if player in contenders]
        if len(contenders) == 1:
            then(contenders)
        elif known and all(player in self._last_compared for player in contenders):
            then(known)
        else:
            self.ask(Contest(contenders, then))

    def _answer(
        self, contest: Contest, winners: list[Player], second: Player, reason: Reason
    ) -> None:
        if len(winners) > 1 and contest.loses_ties:
            second, reason = contest.loses_ties, Reason("asker")
            winners.remove(second)
        compared = Compared(contest.audience, winners[0].seat, second.seat, reason)
        self._events.append(compared)
        if contest.audience is None:
            self._comparisons.append(compared)
        self._last_compared, self._last_winners = contest.players, winners
        contest.then(winners)
