"""What each release stored still opens, and a client written against it still works."""

import gzip
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.releases.exchange import Exchange
from tests.releases.record import replay_hand_files
from tests.room import run_mehfil

RELEASES = sorted(Path(__file__).parent.glob("*.*.*/"))
# Times, new secrets and wording: only their kind is promised.
FREE_TO_DIFFER = {"now", "at", "began", "ends", "table", "token", "message", "meaning"}
LISTS_THAT_MAY_GROW = {"games", "settings", "choices", "bots", "may"}

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def types_in(value):
    if isinstance(value, dict):
        return types_in(list(value.values())) | {str(value.get("type"))}
    return set().union(*map(types_in, value)) if isinstance(value, list) else set()


def by_name(items):
    return {item["name"] if isinstance(item, dict) else item: item for item in items}


def check_kept(then, now, known_types, where):
    """All of `then` is in `now`, which may have gained fields and types of message or event."""
    assert type(now) is type(then), where
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{where}.{key}"
            if key in FREE_TO_DIFFER:
                assert type(now[key]) is type(value), f"{where}.{key}"
            elif key in LISTS_THAT_MAY_GROW and isinstance(value, list):
                check_kept(by_name(value), by_name(now[key]), known_types, f"{where}.{key}")
            else:
                check_kept(value, now[key], known_types, f"{where}.{key}")
    elif isinstance(then, list):
        now = [x for x in now if not isinstance(x, dict) or str(x.get("type")) in known_types]
        assert len(now) == len(then), where
        for index, pair in enumerate(zip(then, now, strict=True)):
            check_kept(*pair, known_types, f"{where}[{index}]")
    else:
        assert now == then, where


def check_the_exchange(release, room):
    recorded = json_lines(gzip.decompress((release / "exchange.jsonl.gz").read_bytes()))
    exchange, known_types = Exchange(room), types_in(recorded)
    for number, then in enumerate(recorded, 1):
        exchange.take(then["step"])
        check_kept(then, exchange.steps[-1], known_types, f"line {number}")


def test_its_sqlite_file_plays_on_as_recorded(release, start_room, tmp_path):
    check_the_exchange(release, start_room(db=shutil.copy(release / "room.sqlite", tmp_path)))


def test_its_postgres_database_plays_on_as_recorded(release, start_room, cluster, postgres):
    load = [cluster.programs / "psql", "-Xq", "-vON_ERROR_STOP=1", "-f", release / "room.sql"]
    subprocess.run([*load, postgres], check=True)
    check_the_exchange(release, start_room(db=postgres))


def test_its_hand_files_replay_to_the_same_ends(release):
    then = json_lines((release / "replayed.jsonl").read_text(encoding="utf-8"))
    check_kept(then, json_lines(replay_hand_files(release)), types_in(then), "hands")


def test_its_receipt_still_checks(release):
    assert run_mehfil("verify", release / "receipt.json").returncode == 0
