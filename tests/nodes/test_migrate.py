"""`mehfil migrate` moves a room whole."""

import json

from tests.crowd import read_logs
from tests.room import on_turn, play_out, run_mehfil
from tests.store.cluster import PASSWORD


def refusal_of(*words):
    ran = run_mehfil("migrate", *words)
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert PASSWORD not in ran.stderr
    return ran.stderr


def test_a_room_goes_to_postgres_and_back_in_mid_hand(postgres, start_room, tmp_path):
    room = start_room()
    host, idle = room.open_table(), room.open_table(game="turkish")
    players = [host, room.join(host.table, "Deniz")]
    host.do("start")
    play_out(players)
    host.do("start")
    on_turn(players).act("see")
    assert "stop it first" in refusal_of(room.db, postgres)

    for target in (postgres, str(tmp_path / "back.db")):
        views, ledger, hand = [p.sync() for p in players], host.get("ledger"), host.get("hands/1")
        room.stop()
        ran = run_mehfil("migrate", room.db, target, "--json")
        assert PASSWORD not in ran.stdout
        assert json.loads(ran.stdout)["rows"] == host.seq + idle.seq
        tables = [host.table, idle.table]
        assert read_logs(target, tables) == read_logs(room.db, tables)

        source, room = room.db, start_room(db=target)
        players = [room.connect(host.table, player.token) for player in players]
        host = players[0]
        assert [player.view for player in players] == views
        assert (host.get("ledger"), host.get("hands/1")) == (ledger, hand)
        on_turn(players).act("bet")

    room.stop()
    assert "has been played on" in refusal_of(source, room.db)


def test_nothing_is_made_of_a_source_that_is_not_there(tmp_path):
    assert "no mehfil database" in refusal_of(tmp_path / "typo.db", tmp_path / "new.db")
    assert "must each name" in refusal_of("", tmp_path / "new.db")
    assert list(tmp_path.iterdir()) == []
