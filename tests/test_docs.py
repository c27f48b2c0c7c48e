"""The README and the docs say what the product does.

A `python` block is run, as a doctest if it has `>>>`. In a `console` block each `$` line is run
and its output compared, with `...` matching anything. A block with `title="name"` is saved under
that name first. Other blocks, `sh` among them, are only read.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mehfil
from mehfil.cli import COMMANDS
from mehfil.engine.settings import describe
from mehfil.games import GAMES

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def pages(having=""):
    chosen = [page for page in PAGES if re.search(having, read(page))]
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


@pages(having="```(python|console)\n")
def test_the_examples_run_as_shown(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("MEHFIL_DB", str(tmp_path / "mehfil.db"))  # Never the user's own.
    names = {"__name__": "example"}
    for language, title, text in BLOCK.findall(read(page)):
        if title:
            (tmp_path / title).write_text(text, encoding="utf-8")
        elif language == "python":
            run_python(text, names, page.name)
        elif language == "console":
            run_console(text)


def run_python(text, names, page):
    if not text.startswith(">>>"):
        exec(compile(text, page, "exec"), names)
        return
    example, report = doctest.DocTestParser().get_doctest(text, names, page, page, 0), []
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert not runner.run(example, out=report.append, clear_globs=False).failed, "".join(report)
    names.update(example.globs)


def run_console(text):
    assert text.startswith("$ ")
    for command, shown in COMMAND.findall(text):
        ran = subprocess.run(
            command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )
        printed, shown = (re.sub(r" +\n", "\n", t).rstrip() + "\n" for t in (ran.stdout, shown))
        matches = doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)
        assert matches, f"$ {command}\n{printed}"
        assert ran.returncode == 0 or shown.strip("\n."), f"$ {command}\n{printed}"


@pages()
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", read(page)))
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", read(page)), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def settings_table(game):
    rows = ["| setting | values | default | meaning |", "|---|---|---|---|"]
    for setting in describe(type(game.settings())).values():
        values = ", ".join(f"`{choice}`" for choice in setting.choices)
        if len(setting.choices) > 12:
            values = f"any order of `{setting.default}`"
        values = values or f"{setting.least} to {setting.most:,}"
        rows.append(f"| `{setting.name}` | {values} | `{setting.default}` | {setting.meaning} |")
    return "\n".join(rows)


def presets_table(game):
    rows, defaults = ["| preset | changes |", "|---|---|"], game.settings().as_rules()
    for name, settings in game.presets.items():
        changes = [f"`{k}={v}`" for k, v in settings.as_rules().items() if v != defaults[k]]
        rows.append(f"| `{name}` | {', '.join(changes) or 'none: this is the default'} |")
    return "\n".join(rows)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_page_has_the_settings_own_words(game):
    tables = [settings_table(game)] + [presets_table(game)] * (len(game.presets) > 1)
    for table in tables:
        assert f"\n\n{table}\n\n" in read("docs/rules.md"), f"It should say:\n{table}"


def test_the_library_page_names_all_that_is_public():
    listed = re.findall(r"^\| `mehfil\.(\w+)` \|", read("docs/library.md"), re.MULTILINE)
    assert sorted(listed) == sorted(mehfil.__all__)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_command_line_page_names_every_command(command):
    assert f"`mehfil {command}" in read("docs/command-line.md")
