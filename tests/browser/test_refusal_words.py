import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOR_WHOEVER_RUNS_THE_SERVER = {"cannot-listen"}


def test_the_page_has_words_for_every_refusal_of_the_table_and_the_server():
    sources = [*ROOT.glob("src/mehfil/table/*.py"), *ROOT.glob("src/mehfil/server/*.py")]
    source = "".join(path.read_text("utf-8") for path in sources)
    raised = set(re.findall(r'(?<!Value)Error\(\s*"([a-z-]+)",', source))
    catalogue = (ROOT / "web/src/words/en/errors.ts").read_text("utf-8")
    worded = set(re.findall(r'^  "?([a-z-]+)"?:', catalogue, re.MULTILINE))
    assert "table-full" in raised
    assert raised - worded == FOR_WHOEVER_RUNS_THE_SERVER
