"""A hand of Turkish poker: the opening, two betting rounds with a draw between, and proof."""

from collections.abc import Sequence
from operator import attrgetter

from mehfil.cards import Cards, high_first
from mehfil.engine.actions import Amounts, between, exactly
from mehfil.engine.events import Acted, Discarded, Ending, Returned, RoundBegan, Served, Shown
from mehfil.engine.hand import Hand, Proof
from mehfil.engine.player import Player
from mehfil.engine.sources import CardSource, ListedCards
from mehfil.errors import IllegalActionError
from mehfil.games.turkish.draw import Stock
from mehfil.games.turkish.ranking import TurkishRanking, deck_for, ranking_for
from mehfil.games.turkish.settings import TurkishSettings

HAND_SIZE = 5
_MOST_DISCARDS = 4
_SERVED_AT_ONCE = 3


class TurkishHand(Hand):
    game = "turkish"
    settings: TurkishSettings
    ranking: TurkishRanking

    def __init__(
        self,
        settings: TurkishSettings,
        stacks: Sequence[int],
        seats: Sequence[int],
        source: CardSource | None,
        carry: int,
    ) -> None:
        self.settings, self.ranking = settings, ranking_for(settings, len(stacks))
        super().__init__(stacks, seats, source, carry)
        self._full_raise = settings.ante
        self._still_in = self.players.copy()
        self._opened_with: Cards = ()
        self._stock: Stock | None = None
        self._waiting: list[Player] = []
        """Those who have yet to speak in this round, after the player on turn."""
        self._deal(deck_for(len(stacks)), range(len(stacks)), HAND_SIZE)
        for player in self.players:
            self._tell_cards(player)
        self.phase, self._on_turn, self._waiting = "opening", self.players[0], self.players[1:]

    def _list_legal(self, player: Player) -> dict[str, Amounts]:
        if player is not self._on_turn:
            return {"proof": {}} if self.proof and self.proof.seat != player.seat else {}
        if self.phase == "draw":
            return {"draw": between(0, _MOST_DISCARDS)}
        if self.phase == "opening":
            # With real cards the player is taken at their word.
            if not player.cards or self.ranking.can_open(player.cards, self.settings.openers):
                return {"pass": {}, "open": self._totals(player)}
            return {"pass": {}}
        if not self.stake:
            return {"check": {}, "bet": self._totals(player)}
        legal: dict[str, Amounts] = {"fold": {}}
        legal["call"] = exactly(min(self.stake - player.bet, player.stack))
        if self._may_raise(player):
            legal["raise"] = self._totals(player)
        return legal

    def _may_raise(self, player: Player) -> bool:
        owed = self.stake - player.bet
        if player.stack <= owed or (player.bet and owed < self._full_raise):
            return False
        for other in self._still_in:
            if other is not player and other.bet + other.stack > self.stake:
                return True
        return False

    def _totals(self, player: Player) -> Amounts:
        """What the player may bring their bet for this round up to."""
        most = player.bet + player.stack
        if self.settings.betting == "pot-limit":
            most = min(most, self.stake + self.pot + self.stake - player.bet)
        least = self.stake + self._full_raise
        return between(least, most) if least < most else exactly(most)

    def _play(self, player: Player, verb: str, amount: int, cards: Cards) -> None:
        match verb:
            case "proof":
                self._prove(player)
                return
            case "draw":
                self._draw(player, cards, amount)
            case "open" | "bet" | "raise":
                self._raise_to(player, verb, amount)
            case "call":
                self._put_in(player, "call", amount, amount)
            case "fold":
                player.is_in = False
                self._still_in.remove(player)
                self._announce(Acted(player.seat, verb))
            case _:
                self._announce(Acted(player.seat, verb))
        self._move_on()

    def _put_in(self, player: Player, verb: str, amount: int, chips: int) -> None:
        self._pay(player, chips)
        player.bet += chips
        player.all_in = not player.stack
        self._announce(
            Acted(player.seat, verb, amount, chips, False, verb != "call", player.all_in)
        )

    def _raise_to(self, player: Player, verb: str, total: int) -> None:
        if verb == "open":
            self.phase, self.opener, self._opened_with = "first-round", player.seat, player.cards
        self._full_raise = max(self._full_raise, total - self.stake)
        self.stake = total
        self._put_in(player, verb, total, total - player.bet)
        self._waiting = self._speakers_from(player)[0 if player.all_in else 1 :]

    def _speakers_from(self, first: Player) -> list[Player]:
        """Those who are in and have chips, clockwise from this place."""
        place = self.players.index(first)
        return [p for p in self.players[place:] + self.players[:place] if p.is_in and p.stack]

    def _move_on(self) -> None:
        if len(self._still_in) == 1:
            self._gather_bets()
            self._end("last-player")
        elif self._waiting:
            self._on_turn = self._waiting.pop(0)
        elif self.phase == "opening":
            self._finish("all-passed", carried=self.pot)
        else:
            self._gather_bets()
            if self.phase == "first-round":
                self._begin_round("draw", self._still_in)
            elif self.phase == "draw" and len(speakers := self._second_round_order()) > 1:
                self._begin_round("second-round", speakers)
            else:
                self._end("showdown")

    def _begin_round(self, phase: str, order: list[Player]) -> None:
        self.phase, self._on_turn, self._waiting = phase, order[0], order[1:]
        self.events.append(RoundBegan(phase))

    def _second_round_order(self) -> list[Player]:
        if self.opener and self.settings.second_round == "opener":
            return self._speakers_from(self._by_seat[self.opener])
        return self._speakers_from(self.players[0])

    def _gather_bets(self) -> None:
        if not self.stake:
            return
        *_, second, highest = sorted(self.players, key=attrgetter("bet"))
        if unmatched := highest.bet - second.bet:
            self._pay(highest, -unmatched)
            highest.all_in = False
            self.events.append(Returned(highest.seat, unmatched))
        for player in self.players:
            player.bet = 0
        self.stake, self._full_raise = 0, self.settings.ante

    def _draw(self, player: Player, discards: Cards, count: int) -> None:
        self._check_discards(player, discards, count)
        servings = [(player, min(count, _SERVED_AT_ONCE))] if count else []
        if not self._waiting:
            for other in self._still_in:
                if (count if other is player else other.drew) == _MOST_DISCARDS:
                    servings.append((other, 1))
        served = self._fetch(player, discards, servings)
        player.drew, player.discards = count, discards
        self._announce(Acted(player.seat, "draw", count))
        if discards:
            player.cards = tuple([card for card in player.cards if card not in discards])
            self.events.append(Discarded((player.seat,), player.seat, discards))
        for place, (receiver, number) in enumerate(servings):
            receiver.cards += served[place]
            self.dealt += served[place]
            self.events.append(Served(receiver.seat, number))
            self._tell_cards(receiver)

    def _check_discards(self, player: Player, discards: Cards, count: int) -> None:
        if self._source and len(discards) != count:
            raise IllegalActionError("bad-discards", "name the cards to discard, as in: draw 9c 7d")
        for place, card in enumerate(discards):
            if card not in player.cards:
                raise IllegalActionError("bad-discards", f"p{player.seat} does not hold {card}")
            if card in discards[:place]:
                raise IllegalActionError("bad-discards", f"{card} is discarded twice")

    def _fetch(
        self, player: Player, discards: Cards, servings: list[tuple[Player, int]]
    ) -> list[Cards]:
        """Get all the cards before handing any out, since a listed deck may run short."""
        if not self._source or not servings:
            return [()] * len(servings)
        deck = deck_for(len(self.players))
        stock = self._stock.copy() if self._stock else Stock(self._undealt(deck), {})
        stock.discard(player.seat, discards)
        try:
            served = [stock.serve(taker.seat, number, self._source) for taker, number in servings]
        except IllegalActionError:
            if isinstance(self._source, ListedCards):
                self._source.rewind(len(self.dealt))
            raise
        self._stock = stock
        return served

    def _finish(self, ending: Ending, carried: int) -> None:
        if self.opener and self._opened_with and not self._by_seat[self.opener].shown_to_all:
            self.proof = Proof(self.opener, self.ranking.rank(high_first(self._opened_with)))
        super()._finish(ending, carried)

    def _prove(self, asker: Player) -> None:
        proof, self.proof = self.proof, None
        assert proof, "only listed while there is something to prove"
        self._announce(Acted(asker.seat, "proof", target=proof.seat))
        self._record_showing(Shown(None, proof.seat, proof.hand))
