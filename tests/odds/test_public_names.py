"""What a package exports is what its page promises."""

import re
from importlib import import_module
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(("package", "page"), [("mehfil.odds", "odds"), ("mehfil.kit.env", "kit")])
def test_the_page_names_all_that_is_public(package, page):
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    (listed,) = re.findall(rf"The public names of `{package}` are ([^.]*)\.", text)
    assert sorted(re.findall(r"`(\w+)`", listed)) == sorted(import_module(package).__all__)
