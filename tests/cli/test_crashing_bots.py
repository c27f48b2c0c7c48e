"""`mehfil arena` names the line in the bot's own code, wherever a crash ends up."""

import sys

import pytest

from mehfil.cli import main

BOT = """import mehfil, numpy, their_helper
from mehfil.bots import Bot
class Mine(Bot):
    def act(self, view):
        {}
"""


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("mehfil.rank(view.cards)", "their_bot.py, line 5"),
        ("self.rng.choice([])", "their_bot.py, line 5"),
        ("numpy.random.default_rng().choice([])", "their_bot.py, line 5"),
        ("numpy.stack([])", "their_bot.py, line 5"),
        ("eval('1 / 0')", "their_bot.py, line 5"),
        ("their_helper.judge(view)", "their_helper.py, line 3"),
    ],
)
@pytest.mark.parametrize("spec", ["their_bot:Mine", "their_bot.py:Mine"])
def test_a_crash_is_placed_in_the_bots_own_code(tmp_path, monkeypatch, capsys, spec, line, place):
    helper = "import mehfil\ndef judge(view):\n    mehfil.rank('')\n"
    (tmp_path / "their_helper.py").write_text(helper)
    (tmp_path / "their_bot.py").write_text(BOT.format(line))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    try:
        assert main(["arena", spec, "random", "--workers", "1"]) == 2
    finally:
        for name in ("their_bot", "their_helper"):
            sys.modules.pop(name, None)
    assert capsys.readouterr().err.endswith(f"({place})\n")
