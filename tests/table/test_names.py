import pytest

from mehfil.table.text import MAX_CHAT_LENGTH, MAX_NAME_LENGTH, clean_chat, clean_name, tell_apart
from tests.table.evening import Evening, refused


@pytest.mark.parametrize(
    "name", ['O\'Neil, "Raj"', "=1+1", "@ayşe", "<b>Can</b>", "İpek ıĞ", "लक्ष्मी", "👨‍👩‍👧", "❤️"]
)
def test_a_name_is_kept_whole(name):
    assert clean_name(name) == name


def test_a_name_is_one_tidy_line_that_cannot_turn_its_neighbours_round():
    assert clean_name("  Ays\u0327e \x00\n\u202eKaya\t") == "Ayşe Kaya"


@pytest.mark.parametrize("name", ["", " \t", "\u200b", "\u3164", "\u2800\ufe0f", "\u034f"])
def test_a_name_that_shows_nothing_is_refused(name):
    with refused("empty-name"):
        clean_name(name)


def test_names_and_messages_have_a_longest_length():
    assert clean_name("a" * MAX_NAME_LENGTH)
    with refused("name-too-long"):
        clean_name("a" * (MAX_NAME_LENGTH + 1))
    with refused("message-too-long"):
        clean_chat("a" * (MAX_CHAT_LENGTH + 1))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Asha", "asha"),
        ("Asha", "A sha"),
        ("Asha", "As\u200bha"),
        ("Asha", "Asha\U000e0100"),
        ("Asha", "Аѕһа"),
        ("Asha", "Ａｓｈａ"),
        ("NAZ", "ΝΑΖ"),
        ("İpek", "ıpek"),
        ("Ali", "A1i"),
        ("Amit", "Arnit"),
        ("ज़ोया", "जोया"),
    ],
)
def test_names_that_look_alike_are_told_apart(first, second):
    assert tell_apart(second, [first]) == f"{second} (2)"


@pytest.mark.parametrize(("first", "second"), [("Şen", "Sen"), ("राम", "रमा"), ("🙂", "🙃")])
def test_names_that_look_different_are_left_alone(first, second):
    assert tell_apart(second, [first]) == second


def test_a_number_that_someone_typed_is_not_given_out_again():
    evening = Evening(1)
    for name in ("Asha (2)", "ASHA"):
        evening.join(name)
    assert list(evening.chairs) == ["Asha", "Asha (2)", "ASHA (3)"]
