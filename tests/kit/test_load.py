import asyncio
import json
import resource

import pytest

from mehfil.cli import main
from mehfil.kit.load import Plan, gather_crowd
from mehfil.kit.load.tally import Tally
from tests.room import free_port, run_mehfil

BRIEF = ["--tables", "2", "--pace", "0", "--seconds", "1"]


@pytest.mark.parametrize("game", ["teen-patti", "turkish"])
def test_whole_hands_are_played_and_nothing_is_refused(room, capsys, game):
    assert main(["load", room.url, "--game", game, "--json", *BRIEF, "--seconds", "2"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["moves"] > report["hands"] > 0
    assert 0 < report["p50_ms"] <= report["p99_ms"] <= report["max_ms"]
    assert (report["sockets"], report["dropped"], report["refusals"]) == (8, 0, {})


def test_a_table_moves_no_faster_than_its_pace(room, capsys):
    assert main(["load", room.url, "--json", *BRIEF, "--pace", "0.25"]) == 0
    assert 0 < json.loads(capsys.readouterr().out)["moves"] <= 8


def test_a_server_that_dies_drops_every_socket(start_room):
    server = start_room()

    async def play():
        async with gather_crowd(Plan(server.url, "turkish", tables=2)) as crowd:
            asyncio.get_running_loop().call_later(0.3, server.kill)
            return await crowd.play(30)

    report = asyncio.run(play())
    assert (report.dropped, report.clean) == (8, False)


def test_a_password_and_rate_limits_are_named_when_in_the_way(start_room, capsys):
    server = start_room("--password", "sesame", rate_limits=True)
    assert main(["load", server.url, *BRIEF]) == 2
    assert "--password" in capsys.readouterr().err
    assert main(["load", server.url, *BRIEF, "--password", "sesame", "--tables", "70"]) == 2
    assert "--no-rate-limits" in capsys.readouterr().err


def test_the_open_file_limit_is_named_when_in_the_way(room):
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (100, 100))

    done = run_mehfil("load", room.url, "--tables", 50, preexec_fn=limit)
    assert done.returncode == 2
    assert "ulimit -n" in done.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "nothing is listening"),
        (["--seconds", "nan"], "numbers"),
        (["--seconds", "inf"], "3600"),
    ],
)
def test_a_load_that_cannot_run_says_why(capsys, flags, cause):
    assert main(["load", f"127.0.0.1:{free_port()}", *flags]) == 2
    assert cause in capsys.readouterr().err


def test_percentiles_are_by_nearest_rank():
    tally = Tally()
    for seconds in range(200, 0, -1):
        tally.count_move(seconds)
    report = tally.report(10, 1, 0, 0)
    assert (report.p50_ms, report.p99_ms, report.max_ms) == (100_000, 198_000, 200_000)
