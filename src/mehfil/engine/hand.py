"""One hand of any game: turns, the check on every action, and each seat's view."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import ClassVar

from msgspec import Struct

from mehfil.cards import Card, Cards
from mehfil.engine.actions import (
    Action,
    Amounts,
    Argument,
    allows,
    describe_legal,
    free_action,
    read_action,
    read_argument,
)
from mehfil.engine.events import Acted, Dealt, Ending, Finished, HandEvent, Holds, Shown
from mehfil.engine.player import Player
from mehfil.engine.ranking import Ranked, Ranking
from mehfil.engine.settings import Settings
from mehfil.engine.showdown import Showdown
from mehfil.engine.sources import CardSource
from mehfil.engine.views import Board, Outcome, PlayerView, View
from mehfil.errors import BadInputError, IllegalActionError, quote


class Proof(Struct, frozen=True):
    """An opener's cards as first dealt, which the other players may ask to see."""

    seat: int
    hand: Ranked


class Hand(ABC):
    """A hand in play. With no card source the cards are real, and a person judges them."""

    game: ClassVar[str]
    settings: Settings
    ranking: Ranking

    def __init__(
        self, stacks: Sequence[int], seats: Sequence[int], source: CardSource | None, carry: int
    ) -> None:
        ante = self.settings.ante
        self._by_seat: dict[int, Player] = {}
        for place, seat in enumerate(seats):
            self._by_seat[seat] = Player(seat, stacks[place] - ante, ante)
        self.players = [*self._by_seat.values()]
        self.pot = carry + ante * len(stacks)
        self.carry = carry
        self.phase = ""
        self.stake = 0
        self.opener: int | None = None
        self.joker: Card | None = None
        self.finished = False
        self.next_dealer: int | None = None
        self.events: list[HandEvent] = []
        self.actions: list[Acted] = []
        self.dealt: list[Card] = []
        """Every card that the source has given, in order."""
        self._source = source
        self._on_turn: Player | None = None
        self._legal_on_turn: dict[str, Amounts] | None = None
        self._showings: list[Shown] = []
        self._showdown = Showdown(self.events, self.ranking if source else None)
        self._hand_size = 0
        self._ending: Ending | None = None

    @property
    def turn(self) -> int | None:
        """The seat that must act or answer."""
        return self._on_turn.seat if self._on_turn else None

    @property
    def stacks(self) -> list[int]:
        return [player.stack for player in self.players]

    @property
    def proof(self) -> Proof | None:
        """What may still be asked for, once the hand is over."""
        return None

    def cards(self, seat: int) -> Cards:
        """What a seat holds, even if it is blind or has folded."""
        player = self._by_seat.get(seat)
        if player is None:
            raise BadInputError("not-in-hand", _not_a_seat(seat))
        return player.cards

    def legal(self, seat: int | None = None) -> dict[str, Amounts]:
        """What `seat` may do now; by default, the seat on turn."""
        player = self._on_turn if seat is None else self._by_seat.get(seat)
        if player is None:
            return {}
        if player is not self._on_turn:
            return self._list_legal(player)
        legal = self._legal_on_turn = self._legal_on_turn or self._list_legal(player)
        # Copied through and through: `act` checks against the original.
        copy = {}
        for verb in legal:
            copy[verb] = legal[verb].copy()
        return copy

    def act(self, verb: str, argument: Argument | None = None, *, seat: int | None = None) -> None:
        """Play an action, or raise `IllegalActionError` and change nothing."""
        player = self._on_turn if seat is None else self._by_seat.get(seat)
        if player is None:
            raise self._no_such_actor(seat)
        legal = (player is self._on_turn and self._legal_on_turn) or self._list_legal(player)
        if type(verb) is not str or verb not in legal:
            self._play_checked(player, read_action(verb, argument), legal)
        elif argument is not None:
            self._play_checked(player, read_argument(verb, argument), legal)
        else:
            self._play(player, verb, legal[verb].get("min", 0), ())
        self._legal_on_turn = None

    def decide(self, winners: Iterable[int]) -> None:
        """With real cards: name the best hand, or the equal best, among `board().contest`."""
        self._showdown.decide(winners)
        self._legal_on_turn = None

    def timeout_action(self) -> str:
        """What happens when the clock runs out: stay in if that is free."""
        return free_action(self.legal())

    def board(self) -> Board:
        """What everyone knows."""
        return Board(
            game=self.game,
            rules=self.settings.as_rules(),
            phase=self.phase,
            players=[
                PlayerView(p.seat, p.stack, p.paid, p.bet, p.is_in, p.all_in, p.blind, p.drew)
                for p in self.players
            ],
            hand_size=self._hand_size,
            pot=self.pot,
            stake=self.stake,
            turn=self.turn,
            opener=self.opener,
            joker=self.joker,
            actions=tuple(self.actions),
            contest=self._showdown.waiting_for,
            outcome=Outcome(self._ending, *self._showdown.results()) if self._ending else None,
        )

    def view(self, seat: int | None, board: Board | None = None) -> View:
        """All that `seat` may know; None is a spectator. Many views can share one `board`."""
        shown = {show.seat: show.hand for show in self._showings if show.visible_to(seat)}
        player = None if seat is None else self._by_seat.get(seat)
        if player is None:
            return View(board or self.board(), None, (), (), shown, {})
        cards = () if player.blind and not self.finished else player.cards
        return View(board or self.board(), seat, cards, player.discards, shown, self.legal(seat))

    @abstractmethod
    def _list_legal(self, player: Player) -> dict[str, Amounts]:
        """The one place that says what is allowed, on turn or off it."""

    @abstractmethod
    def _play(self, player: Player, verb: str, amount: int, cards: Cards) -> None:
        """Carry out an action that `_list_legal` allows."""

    def _choose_next_dealer(self) -> int:
        return self.players[0].seat

    def _no_such_actor(self, seat: int | None) -> IllegalActionError:
        if seat is not None:
            return IllegalActionError("not-in-hand", _not_a_seat(seat))
        if self.finished:
            return IllegalActionError("hand-over", "the hand is over")
        return IllegalActionError("not-your-turn", "someone must first say who won")

    def _play_checked(self, player: Player, action: Action, legal: dict[str, Amounts]) -> None:
        amounts = legal.get(action.verb)
        if amounts is None:
            raise self._refusal(player, action, legal)
        amount = len(action.cards) if action.cards else action.amount
        if amount is None:
            amount = amounts.get("min", 0)
        elif not allows(amounts, amount):
            raise IllegalActionError(
                "bad-amount",
                f"p{player.seat} cannot {action.verb} {quote(amount)}; "
                f"allowed: {describe_legal(legal)}",
            )
        self._play(player, action.verb, amount, action.cards)

    def _refusal(
        self, player: Player, action: Action, legal: dict[str, Amounts]
    ) -> IllegalActionError:
        refused = f"p{player.seat} cannot play {quote(action.verb)}"
        if player is self._on_turn or (legal and self.finished):
            return IllegalActionError(
                "illegal-action", f"{refused}; allowed: {describe_legal(legal)}"
            )
        if self._on_turn is None:
            return self._no_such_actor(None)
        return IllegalActionError(
            "not-your-turn",
            f"{refused}: it is p{self.turn}'s turn"
            + (f"; meanwhile they may {describe_legal(legal)}" if legal else ""),
        )

    def _deal(self, deck: Cards, order: Sequence[int], count: int) -> None:
        """Deal `count` cards each, one at a time, to the places in `order`."""
        self._hand_size = count
        ways = len(order)
        dealt = tuple(self._source.take(deck, count * ways)) if self._source else ()
        self.dealt += dealt
        seats = []
        for first, place in enumerate(order):
            player = self.players[place]
            player.cards = dealt[first::ways]
            seats.append(player.seat)
        self.events.append(Dealt(tuple(seats), count, self.settings.ante, self.carry))

    def _undealt(self, deck: Cards) -> list[Card]:
        return list(filterfalse(set(self.dealt).__contains__, deck))

    def _pay(self, player: Player, chips: int) -> None:
        player.stack -= chips
        player.paid += chips
        self.pot += chips

    def _announce(self, acted: Acted) -> None:
        self.events.append(acted)
        self.actions.append(acted)

    def _tell_cards(self, player: Player) -> None:
        if player.cards:
            self.events.append(Holds((player.seat,), player.seat, player.cards))

    def _show(self, players: Iterable[Player], audience: tuple[int, ...] | None = None) -> None:
        for player in players:
            if player.cards and not player.shown_to_all:
                player.shown_to_all = audience is None
                self._record_showing(Shown(audience, player.seat, self._showdown.rank(player)))

    def _record_showing(self, shown: Shown) -> None:
        self._showings.append(shown)
        self.events.append(shown)

    def _end(self, ending: Ending) -> None:
        """Show the hands that are still in, if there are two or more, and pay out."""
        self._on_turn, self.phase = None, "showdown"
        still_in = [player for player in self.players if player.is_in]
        if len(still_in) == 1:
            self._showdown.win(still_in[0], self.pot, 0)
            self._finish(ending, 0)
        else:
            self._show(still_in)
            self._showdown.pay(self.players, self.carry, lambda: self._finish(ending, 0))

    def _finish(self, ending: Ending, carried: int) -> None:
        self._on_turn, self.phase, self.finished = None, "finished", True
        self.pot = carried
        self.next_dealer = self._choose_next_dealer()
        self._ending = ending
        self.events.append(Finished(ending, self.next_dealer, carried))


def _not_a_seat(seat: object) -> str:
    if type(seat) is int:
        return f"p{quote(seat)} is not in this hand"
    return f"{quote(seat)} is not the number of a seat in this hand"
