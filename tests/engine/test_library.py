"""The library's ways in, and how they read and refuse what they are given."""

import subprocess
import sys
from random import Random

import pytest

import mehfil
from mehfil.cards import read_cards


@pytest.mark.parametrize(
    "typed",
    [
        *("As Td 7c", "as 10D 7C", "AS,TD, 7c", "As-10d-7c", "As10d7c", " As\tTd\u00a07c\n"),
        *("A♠ 10♦ 7♣", "A♠\ufe0f10♦\ufe0f7♣\ufe0f", ["As", "10d", "7♣"]),
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert read_cards(typed) == ("As", "Td", "7c")


@pytest.mark.parametrize("typed", ["1s", "11s", "Ax", "A", "sA", "As K", "1Ass0d", [7], None])
def test_what_is_not_a_card_is_refused(typed):
    with pytest.raises(mehfil.BadInputError) as refusal:
        read_cards(typed)
    assert refusal.value.code == "bad-card"


@pytest.mark.parametrize(
    ("typed", "verb", "amount"),
    [(" OPEN  20 ", "open", 20), ("Open", "open", 10), ("pass", "pass", 0)],
)
def test_actions_are_read_in_any_case_and_default_to_the_least(typed, verb, amount):
    hand = mehfil.new_hand("turkish", [100, 100], rules={"openers": "any"})
    hand.act(typed)
    assert (hand.actions[0].verb, hand.actions[0].amount) == (verb, amount)


@pytest.mark.parametrize("typed", ["all in", "ALLIN", "all_in 5", "ALL-İN", "all-ın"])
def test_all_in_is_read_however_it_is_spelled(typed):
    hand = mehfil.new_hand("teen-patti", [15, 100])
    hand.act(typed)
    assert hand.actions[0].verb == "all-in"


@pytest.mark.parametrize(
    ("game", "stacks", "options", "code"),
    [
        ("rummy", [100, 100], {}, "unknown-game"),
        ("turkish", [100] * 6, {}, "bad-player-count"),
        ("teen-patti", [100], {}, "bad-player-count"),
        ("teen-patti", [100, 10], {}, "bad-stack"),
        ("teen-patti", [100, 99.5], {}, "bad-stack"),
        ("teen-patti", [100, 10**5000], {}, "bad-stack"),
        ("teen-patti", [100, 100], {"carry": 5}, "bad-carry"),
        ("turkish", [100, 100], {"carry": -5}, "bad-carry"),
        ("turkish", [100, 100], {"preset": "cash"}, "unknown-preset"),
        ("turkish", [100, 100], {"rules": {"look": "own-turn"}}, "unknown-setting"),
        ("turkish", [100, 100], {"rules": {"ante": 0}}, "bad-setting"),
        ("turkish", [100, 100], {"rules": {"ante": True}}, "bad-setting"),
        ("turkish", [100, 100], {"rules": {"ante": [10**5000]}}, "bad-setting"),
        ("turkish", [100, 100], {"rules": {"suit_order": "hhsd"}}, "bad-setting"),
    ],
)
def test_a_hand_that_cannot_be_dealt_is_refused_with_a_code(game, stacks, options, code):
    with pytest.raises(mehfil.BadInputError) as refusal:
        mehfil.new_hand(game, stacks, **options)
    assert refusal.value.code == code


def test_a_seed_repeats_a_deal_and_no_seed_does_not():
    def deal(rng):
        return mehfil.new_hand("turkish", [100] * 4, rng=rng).dealt

    assert deal(Random(1)) == deal(Random(1)) != deal(Random(2))
    assert deal(None) != deal(None)


def test_editing_what_legal_returned_allows_nothing_new():
    hand = mehfil.new_hand("teen-patti", [100, 100])
    hand.legal()["bet"]["max"] = 500
    hand.view(1).legal["bet"]["max"] = 500
    with pytest.raises(mehfil.IllegalActionError, match="bet 10 to 20"):
        hand.act("bet", 500)


@pytest.mark.parametrize(
    "code", ["import mehfil", "import mehfil.cli; mehfil.cli.main(['rank', 'AsKdQh'])"]
)
def test_nothing_heavy_is_loaded_needlessly(code):
    script = f"{code}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = {"aiohttp", "asyncio", "numpy", "rich", "sqlite3", "pydantic", "mehfil.table"}
    assert "mehfil.games" in loaded
    assert not heavy & set(loaded)
    assert ("typer" in loaded) == ("cli" in code)
