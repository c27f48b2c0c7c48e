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
        ranked = self._ranked.get(player)
        if ranked is None:
            assert self.ranking, "real cards are never ranked"
            # Sorted, since the order in which they came is nobody else's business.
            ranked = self._ranked[player] = self.ranking.rank(high_first(player.cards))
        return ranked

    def ask(self, contest: Contest) -> None:
        if self.ranking is None:
            self._open = contest
            return
        in_order = sorted(contest.players, key=self._strength, reverse=True)
        best, second = self.rank(in_order[0]), self.rank(in_order[1])
        winners = [in_order[0]]
        if best.strength == second.strength:
            winners = [player for player in in_order if self.rank(player) == best]
        self._answer(contest, winners, in_order[1], self.ranking.explain(best, second))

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
        self._pay(cut_pots(players, carry), [], then)

    def win(self, player: Player, chips: int, pot_number: int) -> None:
        player.stack += chips
        won = Won(player.seat, chips, pot_number)
        self.wins.append(won)
        self._events.append(won)

    def _pay(self, pots: list[Pot], found: list[list[Player]], then: Callable[[], None]) -> None:
        """`found` has the winners of the first pots. It comes back here after each contest."""
        for pot in pots[len(found) :]:
            winners = self._known_winners(pot.contenders)
            if not winners:
                self.ask(Contest(pot.contenders, lambda w: self._pay(pots, [*found, w], then)))
                return
            found.append(winners)
        for number, pot in enumerate(pots):
            self._award(number, pot, found[number])
        then()

    def _known_winners(self, contenders: list[Player]) -> list[Player]:
        """Nobody, unless there is no contest or the last one has settled this one too."""
        if len(contenders) == 1:
            return contenders
        for player in contenders:
            if player not in self._last_compared:
                return []
        return [player for player in self._last_winners if player in contenders]

    def _award(self, number: int, pot: Pot, winners: list[Player]) -> None:
        if pot.unmatched:
            (owner,) = winners
            owner.stack += pot.amount
            owner.paid -= pot.amount
            self._events.append(Returned(owner.seat, pot.amount))
            return
        for place, share in enumerate(share_out(pot.amount, len(winners))):
            self.win(winners[place], share, number)

    def _strength(self, player: Player) -> int:
        return self.rank(player).strength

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
