"""What a foreseen future is worth to a hand that packs or asks for a show at the best time."""

from msgspec import Struct

from mehfil.bots.ranges import locate, weight_below
from mehfil.bots.teen_patti.future import Future, Show, Turn

# Some who ought to pack hold on for a show instead, the more so once a crowd has thinned.
_HOLDS_ON_ALONE = 0.15
_HOLDS_ON_AFTER_A_CROWD = 0.5


class Prospect(Struct, frozen=True):
    """A hand, and the rules that bear on what it can win."""

    standing: float
    forfeit: float
    """The chips that all-in players are expected to keep from it."""
    shows_blind_for: float
    """The price of a show against a blind player, in least bets; 0 if there is none."""


def worth(future: Future, hand: Prospect) -> float:
    """The chips expected after the first bet is paid, worked backwards from the last turn."""
    place = locate(hand.standing)
    gain = cost = 0.0
    for turn in reversed(future.turns):
        last = turn is future.turns[-1]
        wins, lone, lone_wins = _chances(turn, hand, place)
        if last:
            gain, cost = wins * (future.last_pot - hand.forfeit), turn.reach * future.last_price
        else:
            cost += turn.reach * turn.price
        if last and future.forced:
            lone = lone_wins = 0.0
        # We will know whether a show can be had, so each case gets its own best choice.
        lone_gain, lone_cost = gain * lone_wins / max(wins, 1e-9), cost * lone / turn.reach
        crowd = _better((0.0, 0.0), (gain - lone_gain, cost - lone_cost))
        price = turn.price * (max(hand.shows_blind_for, 1.0) if turn.rivals[0].blind > 0.5 else 1.0)
        alone = _better((0.0, 0.0), (lone_wins * (turn.pot + price - hand.forfeit), lone * price))
        if not last:
            alone = _better(alone, (lone_gain, lone_cost))
        gain, cost = crowd[0] + alone[0], crowd[1] + alone[1]
        gain += turn.all_packed * (turn.pot_if_packed - hand.forfeit) * _trust(turn, hand)
        if turn.their_show:
            gain += _meeting(turn.their_show, hand, place)
    return gain - cost


def _trust(turn: Turn, hand: Prospect) -> float:
    """The share of the foreseen packs that win for this hand."""
    holds_on = _HOLDS_ON_ALONE if len(turn.rivals) == 1 else _HOLDS_ON_AFTER_A_CROWD
    return 1 - holds_on * (1 - hand.standing**3)


def _better(first: tuple[float, float], second: tuple[float, float]) -> tuple[float, float]:
    """Of two pairs of gain and cost."""
    return first if first[0] - first[1] >= second[0] - second[1] else second


def _chances(turn: Turn, hand: Prospect, place: tuple[int, float]) -> tuple[float, float, float]:
    """That the hand is going and we are best; that a show can be had; and that we would win it."""
    unbeaten = all_gone = 1.0
    lone = lone_wins = 0.0
    for rival in turn.rivals:
        careful_beaten = rival.careful * weight_below(rival.totals, place)
        unbeaten *= rival.gone + careful_beaten + (rival.blind + rival.reckless) * hand.standing
        all_gone *= rival.gone
        any_hand = rival.reckless + (rival.blind if hand.shows_blind_for else 0.0)
        lone += (any_hand + rival.careful * rival.totals[-1]) / rival.gone
        lone_wins += (any_hand * hand.standing + careful_beaten) / rival.gone
    return unbeaten - all_gone, min(lone * all_gone, turn.reach), lone_wins * all_gone


def _meeting(show: Show, hand: Prospect, place: tuple[int, float]) -> float:
    asked = show.staying[-1] - show.betting_on[-1]
    won = weight_below(show.staying, place) - weight_below(show.betting_on, place)
    return show.careful * max(won * (show.pot + show.price - hand.forfeit) - asked * show.price, 0)
