"""What the commands suggest when the likely mistake is not where the error arose."""

import pytest

from mehfil.cli import main


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("rank AsKdQhJc9c", "for Turkish poker, give --game turkish"),
        ("odds As Kd Qh Jc 9c --keep As", "for Turkish poker, give --game turkish"),
        ("rank AsKdQh --game turkish", "for Teen Patti, give --game teen-patti"),
        ("rank 10♠\ufe0f K♦\ufe0f Q♥\ufe0f", 'put each hand in quotes, as in "As Kd Qh"'),
        ("odds Ks Kd 9h Th Jh --game turkish --keep Ks Kd", 'as in --keep "Ks Kd"'),
        ("odds As Kd", "has 3 cards, not 2"),
    ],
)
def test_a_hand_of_the_wrong_size_gets_a_hint(capsys, words, ending):
    assert main(words.split()) == 2
    assert capsys.readouterr().err.endswith(ending + "\n")
