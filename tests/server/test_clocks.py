"""What the server does by itself, in real time."""

from tests.room import on_turn


def test_two_silent_players_are_timed_out_and_then_sat_out(room):
    host = room.open_table(game="turkish", turn_seconds=0.05, pause_seconds=0)
    room.join(host.table, "Deniz")
    host.do("start")
    view = host.until(lambda view: all(seat["away"] for seat in view["seats"]) and not view["turn"])
    assert [event["verb"] for event in host.told("acted")] == ["pass"] * 4
    assert (view["hand"], view["pot"], view["clock"]) == (2, 40, None)


def test_when_the_host_has_gone_play_goes_on_and_the_longest_seated_stands_in(start_room):
    room = start_room("--host-wait", 0.2)
    host = room.open_table()
    guests = [room.join(host.table, "Deniz"), room.join(host.table, "Meera")]
    host.do("sit-out")
    host.do("start")
    host.close()
    on_turn(guests).act("bet")
    view = guests[0].until(lambda view: view["you"]["role"] == "cohost")
    assert [seat["role"] for seat in view["seats"]] == ["host", "cohost", "player"]
    guests[0].do("pause")
    host.hello().do("resume")
