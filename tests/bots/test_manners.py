"""Bots must be good company: hands of a human length, with blind play, shows and few shoves."""

from functools import cache
from random import Random
from statistics import mean, quantiles

import pytest

import mehfil
from mehfil.bots import BOTS
from tests.engine.hands import play

HANDS = 120
SEATS = 4


def finish(hand, name, rng):
    while not hand.finished:
        hand.act(BOTS[name](rng).act(hand.view(hand.turn)))
    return hand


@cache
def evening(game, name):
    rng = Random(3)
    return [finish(mehfil.new_hand(game, [1000] * SEATS, rng=rng), name, rng) for _ in range(HANDS)]


def share_of(hands, happened):
    return mean(any(map(happened, hand.actions)) for hand in hands)


@pytest.mark.parametrize("game", ["teen-patti", "turkish"])
@pytest.mark.parametrize("name", BOTS)
def test_stacks_are_seldom_shoved_and_hands_are_contested(game, name):
    hands = evening(game, name)
    assert share_of(hands, lambda acted: acted.all_in) < 0.08
    assert mean(bool(hand.board().outcome.comparisons) for hand in hands) > 0.1
    assert mean(len({a.seat for a in hand.actions if a.paid}) > 1 for hand in hands) > 0.4


@pytest.mark.parametrize("name", BOTS)
def test_teen_patti_has_blind_play_raises_and_sideshows(name):
    hands = evening("teen-patti", name)
    blind_bets = mean(sum(a.blind and a.verb == "bet" for a in hand.actions) for hand in hands)
    assert 0.7 < blind_bets / SEATS < 4
    assert share_of(hands, lambda acted: acted.verb == "sideshow") > 0.05
    assert share_of(hands, lambda acted: acted.raised) > 0.15


@pytest.mark.parametrize("name", BOTS)
def test_a_hand_of_teen_patti_lasts_a_few_rounds(name):
    rounds = [
        max(sum(a.seat == p.seat and a.paid > 0 for a in hand.actions) for p in hand.players)
        for hand in evening("teen-patti", name)
    ]
    assert 2 < mean(rounds) < 8
    assert quantiles(rounds, n=20)[-1] < 14


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize(("seats", "rules"), [(2, {}), (3, {}), (2, {"max_stake": 1})], ids=str)
def test_bots_that_all_hold_the_best_hand_do_not_bet_for_ever(name, rules, seats):
    hands = ["As Ks 7s", "Ah Kh 7h", "Ad Kd 7d"][:seats]
    rules = {"variation": "ak47", **rules}
    rng = Random(4)
    hand = play("teen-patti", [10**9] * seats, hands, rules=rules)
    while not hand.finished:
        hand.act(BOTS[name](rng).act(hand.view(hand.turn)))
        assert len(hand.actions) < 40 * seats
