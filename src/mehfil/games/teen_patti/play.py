"""A hand of Teen Patti: blind and seen betting, sideshows and the show."""

from collections.abc import Callable, Sequence
from functools import cache

from mehfil.cards import Cards, deck
from mehfil.engine.actions import Amounts, between, exactly
from mehfil.engine.events import Acted, Beaten, Ending, MadeSeen, TurnedUp
from mehfil.engine.hand import Hand
from mehfil.engine.player import Player
from mehfil.engine.showdown import Contest
from mehfil.engine.sources import CardSource
from mehfil.games.teen_patti.settings import TeenPattiSettings
from mehfil.games.teen_patti.variations import ranking_for


@cache
def deal_order(players: int) -> tuple[int, ...]:
    """Anticlockwise from the dealer's right, so the dealer's card comes last."""
    return (*range(players - 2, -1, -1), players - 1)


def hand_size(settings: TeenPattiSettings) -> int:
    return 4 if settings.variation == "best-of-four" else 3


class TeenPattiHand(Hand):
    game = "teen-patti"
    settings: TeenPattiSettings

    def __init__(
        self,
        settings: TeenPattiSettings,
        stacks: Sequence[int],
        seats: Sequence[int],
        source: CardSource | None,
    ) -> None:
        self.settings, self.ranking = settings, ranking_for(settings, None)
        super().__init__(stacks, seats, source, carry=0)
        self.phase, self.stake = "betting", settings.ante
        self._active = self.players.copy()
        self._someone_is_all_in = False
        self._on_turn = self._asker = self.players[0]
        self._blind_bets: dict[Player, int] = {}
        for player in self.players:
            player.blind = True
        self._deal(deck(), deal_order(len(stacks)), hand_size(settings))
        if source and settings.variation == "joker":
            self._turn_up_joker(source)

    def _turn_up_joker(self, source: CardSource) -> None:
        self.dealt += source.take(self._undealt(deck()), 1)
        self.joker = self.dealt[-1]
        self.ranking = self._showdown.ranking = ranking_for(self.settings, self.joker)
        self.events.append(TurnedUp(self.joker))

    def _list_legal(self, player: Player) -> dict[str, Amounts]:
        if player is not self._on_turn:
            may_see = player.blind and player.is_in and self._on_turn is not None
            return {"see": {}} if may_see and self.settings.look == "any-time" else {}
        if self.phase == "sideshow":
            return {"accept": {}, "refuse": {}}
        legal: dict[str, Amounts] = {"pack": {}, "see": {}} if player.blind else {"pack": {}}
        least = self._least_bet(player)
        if player.stack < least:
            legal["all-in"] = exactly(player.stack)
        elif self.phase == "show":
            legal["call"] = exactly(least)
        else:
            legal["bet"] = self._bet_sizes(player, least)
            if len(self._active) == 2 and (price := self._show_price(player, least)):
                legal["show"] = price
            if not player.blind and self._may_sideshow(player):
                legal["sideshow"] = exactly(least)
        return legal

    def _least_bet(self, player: Player) -> int:
        return self.stake if player.blind else 2 * self.stake

    def _bet_sizes(self, player: Player, least: int) -> Amounts:
        settings, step, most = self.settings, 1 if player.blind else 2, 2 * least
        if settings.max_stake:
            most = min(most, step * settings.max_stake * settings.ante)
        if settings.bet_sizes == "ends" and most > least:
            step = most - least
        return between(least, most if most <= player.stack else player.stack, step)

    def _show_price(self, player: Player, least: int) -> Amounts | None:
        if self._seen_against_blind(player):
            price = self.settings.show_on_blind * self.stake
            return exactly(price) if 0 < price <= player.stack else None
        if self.settings.show_paid_by == "both":
            return self._bet_sizes(player, least)
        return exactly(least)

    def _seen_against_blind(self, player: Player) -> bool:
        return not player.blind and self._active_before(player).blind

    def _may_sideshow(self, player: Player) -> bool:
        rule = self.settings.sideshow
        if rule == "off" or self._active_before(player).blind:
            return False
        if rule == "three-left":
            return len(self._active) >= 3
        return rule == "both-seen" or not any(other.blind for other in self._active)

    def _active_before(self, player: Player) -> Player:
        return self._active[self._active.index(player) - 1]

    def _play(self, player: Player, verb: str, amount: int, cards: Cards) -> None:
        match verb:
            case "see":
                self._announce(Acted(player.seat, "see"))
                self._look(player)
            case "bet":
                self._bet(player, amount)
            case "pack":
                self._announce(Acted(player.seat, "pack", blind=player.blind))
                self._drop(player)
                self._move_on(player)
            case "all-in":
                player.all_in = self._someone_is_all_in = True
                self._active.remove(player)
                self._put_in(player, "all-in", amount)
                self._move_on(player, paid=True)
            case "show":
                self._ask_for_show(player, amount)
            case "call":
                self._put_in(player, "call", amount, target=self._asker)
                self._hold_show()
            case "sideshow":
                self._ask_for_sideshow(player, amount)
            case answer:
                self._answer_sideshow(player, answer)

    def _look(self, player: Player) -> None:
        player.blind = False
        self._tell_cards(player)

    def _put_in(
        self,
        player: Player,
        verb: str,
        chips: int,
        *,
        sets_stake: bool = False,
        target: Player | None = None,
    ) -> None:
        raised = sets_stake and chips > self._least_bet(player)
        if raised:
            self.stake = chips if player.blind else chips // 2
        self._pay(player, chips)
        other = target.seat if target else None
        self._announce(
            Acted(player.seat, verb, chips, chips, player.blind, raised, player.all_in, other)
        )

    def _bet(self, player: Player, chips: int) -> None:
        self._put_in(player, "bet", chips, sets_stake=True)
        if player.blind and self.settings.max_blind_bets:
            self._blind_bets[player] = self._blind_bets.get(player, 0) + 1
            if self._blind_bets[player] == self.settings.max_blind_bets:
                self.events.append(MadeSeen(player.seat))
                self._look(player)
        self._move_on(player, paid=True)

    def _ask_for_show(self, player: Player, chips: int) -> None:
        self._asker, other = player, self._active_before(player)
        both_pay = self.settings.show_paid_by == "both"
        sets_stake = both_pay and not self._seen_against_blind(player)
        self._put_in(player, "show", chips, sets_stake=sets_stake, target=other)
        self.phase, self._on_turn = "show", other
        if not both_pay:
            self._hold_show()

    def _hold_show(self) -> None:
        pair = self._active.copy()

        def then(winners: list[Player]) -> None:
            self._knock_out(pair, winners)
            self._end("show")

        self._compare(pair, then, asker_loses_ties=self.settings.show_tie == "asker-loses")

    def _ask_for_sideshow(self, player: Player, chips: int) -> None:
        self._asker, other = player, self._active_before(player)
        self._put_in(player, "sideshow", chips, target=other)
        if self._pot_is_full():
            self._end("pot-limit")
        else:
            self.phase, self._on_turn = "sideshow", other

    def _answer_sideshow(self, player: Player, answer: str) -> None:
        asker = self._asker
        self._announce(Acted(player.seat, answer, target=asker.seat))
        if answer == "refuse":
            self._move_on(asker)
            return
        pair = [asker, player]

        def then(winners: list[Player]) -> None:
            self._knock_out(pair, winners)
            self._move_on(asker)

        self._compare(pair, then, asker_loses_ties=True, audience=(asker.seat, player.seat))

    def _compare(
        self,
        pair: list[Player],
        then: Callable[[list[Player]], None],
        *,
        asker_loses_ties: bool,
        audience: tuple[int, ...] | None = None,
    ) -> None:
        self._on_turn = None
        self._show(pair, audience)
        self._showdown.ask(Contest(pair, then, self._asker if asker_loses_ties else None, audience))

    def _knock_out(self, pair: list[Player], winners: list[Player]) -> None:
        for player in pair:
            if player not in winners:
                self._drop(player)
                self.events.append(Beaten(player.seat, winners[0].seat))

    def _drop(self, player: Player) -> None:
        player.is_in = False
        self._active.remove(player)

    def _move_on(self, player: Player, *, paid: bool = False) -> None:
        if len(self._active) == 1:
            self._end("showdown" if self._someone_is_all_in else "last-player")
        elif paid and self._pot_is_full():
            self._end("pot-limit")
        else:
            self.phase = "betting"
            place = self.players.index(player) + 1 - len(self.players)
            while self.players[place] not in self._active:
                place += 1
            self._on_turn = self.players[place]

    def _pot_is_full(self) -> bool:
        return 0 < self.settings.max_pot * self.settings.ante <= self.pot

    def _finish(self, ending: Ending, carried: int) -> None:
        for player in self.players:
            if player.blind:
                self._tell_cards(player)
        super()._finish(ending, carried)

    def _choose_next_dealer(self) -> int:
        if self.settings.next_dealer == "winner":
            return self._showdown.wins[0].seat
        return super()._choose_next_dealer()
