"""A hand of Turkish poker: the opening, two betting rounds with a draw between, and proof."""

from collections.abc import Sequence

from mehfil.cards import Cards, high_first
from mehfil.engine.actions import Amounts, exactly
from mehfil.engine.events import Acted, Discarded, Returned, RoundBegan, Served, Shown
from mehfil.engine.hand import Hand, Proof
from mehfil.engine.player import Player
from mehfil.engine.sources import CardSource
from mehfil.errors import IllegalActionError
from mehfil.games.turkish.draw import Stock
from mehfil.games.turkish.ranking import TurkishRanking, ranking_for
from mehfil.games.turkish.settings import TurkishSettings

HAND_SIZE = 5
MOST_DISCARDS = 4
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
        """The opener's cards as first dealt, until they are proved."""
        self._stock: Stock | None = None
        self.phase, self._on_turn = "opening", self.players[0]
        self._waiting = self.players[1:]
        """Those who have yet to speak in this round, after the player on turn."""
        self._spoken: list[Player] = []
        """Those who have spoken since the last raise, and could answer another."""
        self._deal(self.ranking.deck, range(len(stacks)), HAND_SIZE)
        for player in self.players:
            self._tell_cards(player)

    @property
    def proof(self) -> Proof | None:
        if self.opener is None or not self._owes_proof():
            return None
        return Proof(self.opener, self.ranking.rank(high_first(self._opened_with)))

    def _list_legal(self, player: Player) -> dict[str, Amounts]:
        if player is not self._on_turn:
            return {"proof": {}} if self._owes_proof() and player.seat != self.opener else {}
        if self.phase == "draw":
            return {"draw": {"min": 0, "max": MOST_DISCARDS, "step": 1}}
        if self.phase == "opening":
            # With real cards the player is taken at their word.
            if not player.cards or self.ranking.can_open(player.cards, self.settings.openers):
                return {"pass": {}, "open": self._totals(player)}
            return {"pass": {}}
        if not self.stake:
            return {"check": {}, "bet": self._totals(player)}
        owed = self.stake - player.bet
        if player.stack <= owed:
            return {"fold": {}, "call": exactly(player.stack)}
        if self._may_raise(player, owed):
            return {"fold": {}, "call": exactly(owed), "raise": self._totals(player)}
        return {"fold": {}, "call": exactly(owed)}

    def _may_raise(self, player: Player, owed: int) -> bool:
        if player.bet and owed < self._full_raise:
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
        return {"min": least if least < most else most, "max": most, "step": 1}

    def _play(self, player: Player, verb: str, amount: int, cards: Cards) -> None:
        if verb in ("pass", "check"):
            self._announce(Acted(player.seat, verb))
        elif verb == "call":
            self._put_in(player, verb, amount, amount)
        elif verb == "fold":
            player.is_in = False
            self._still_in.remove(player)
            self._announce(Acted(player.seat, verb))
        elif verb == "draw":
            self._draw(player, cards, amount)
        elif verb == "proof":
            self._prove(player)
            return
        else:
            self._raise_to(player, verb, amount)
        if player.is_in and player.stack:
            self._spoken.append(player)
        if self._waiting and len(self._still_in) > 1:
            self._on_turn = self._waiting.pop(0)
        else:
            self._end_round()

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
        if total - self.stake > self._full_raise:
            self._full_raise = total - self.stake
        self.stake = total
        self._put_in(player, verb, total, total - player.bet)
        self._waiting += self._spoken
        self._spoken = []

    def _end_round(self) -> None:
        if self.stake:
            self._gather_bets()
        if len(self._still_in) == 1:
            self._end("last-player")
        elif self.phase == "opening":
            self._finish("all-passed", self.pot)
        elif self.phase == "first-round":
            self._begin_round("draw", self._still_in)
        elif self.phase == "draw" and len(speakers := self._second_round_order()) > 1:
            self._begin_round("second-round", speakers)
        else:
            self._end("showdown")

    def _begin_round(self, phase: str, order: list[Player]) -> None:
        self.phase, self._on_turn = phase, order[0]
        self._waiting, self._spoken = order[1:], []
        self.events.append(RoundBegan(phase))

    def _second_round_order(self) -> list[Player]:
        """Those who are in and have chips, clockwise from whoever is due to speak first."""
        first = 0
        if self.opener and self.settings.second_round == "opener":
            first = self.players.index(self._by_seat[self.opener])
        return [p for p in self.players[first:] + self.players[:first] if p.is_in and p.stack]

    def _gather_bets(self) -> None:
        raiser, matched = None, 0
        for player in self.players:
            if player.bet == self.stake and not raiser:
                raiser = player
            elif player.bet > matched:
                matched = player.bet
            player.bet = 0
        if raiser and (unmatched := self.stake - matched):
            self._pay(raiser, -unmatched)
            raiser.all_in = False
            self.events.append(Returned(raiser.seat, unmatched))
        self.stake, self._full_raise = 0, self.settings.ante

    def _draw(self, player: Player, discards: Cards, count: int) -> None:
        player.cards = self._kept(player, discards, count)
        player.drew, player.discards = count, discards
        self._announce(Acted(player.seat, "draw", count))
        if discards:
            self._lay_down(player, discards)
        if count:
            self._serve(player, min(count, _SERVED_AT_ONCE))
        if not self._waiting:
            for other in self._still_in:
                if other.drew == MOST_DISCARDS:
                    self._serve(other, 1)

    def _kept(self, player: Player, discards: Cards, count: int) -> Cards:
        """What these discards leave, or a refusal if the player cannot make them."""
        if self._source and len(discards) != count:
            raise IllegalActionError("bad-discards", "name the cards to discard, as in: draw 9c 7d")
        kept = list(player.cards)
        for card in discards:
            if card not in kept:
                if card in player.cards:
                    raise IllegalActionError("bad-discards", f"{card} is discarded twice")
                raise IllegalActionError("bad-discards", f"p{player.seat} does not hold {card}")
            kept.remove(card)
        return tuple(kept)

    def _lay_down(self, player: Player, discards: Cards) -> None:
        if self._stock is None:
            assert self._source, "real cards are only counted"
            self._stock = Stock(self._source, self._undealt(self.ranking.deck))
        self._stock.discards[player.seat] = discards
        self.events.append(Discarded((player.seat,), player.seat, discards))

    def _serve(self, player: Player, count: int) -> None:
        self.events.append(Served(player.seat, count))
        if self._stock:
            cards = self._stock.serve(player.seat, count)
            player.cards += cards
            self.dealt += cards
            self._tell_cards(player)

    def _owes_proof(self) -> bool:
        if not (self.finished and self.opener and self._opened_with):
            return False
        return not self._by_seat[self.opener].shown_to_all

    def _prove(self, asker: Player) -> None:
        proof, self._opened_with = self.proof, ()
        assert proof, "only listed while there is something to prove"
        self._announce(Acted(asker.seat, "proof", target=proof.seat))
        self._record_showing(Shown(None, proof.seat, proof.hand))
