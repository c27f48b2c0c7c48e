"""What every store promises. Each test runs on SQLite and on PostgreSQL."""

import asyncio

import pytest

from mehfil.store import open_store
from mehfil.store.base import Row, Stored, StoreError, TableSummary
from mehfil.store.moving import copy_table
from tests.store.running import in_a_loop, opened


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres")
    return str(tmp_path / "room.db")


def row(store, table, seq, body=None, **more):
    return Row(table, seq, store.now(), body or b"row %d" % seq, **more)


async def fill(store, table, rows, snapshot_at=1):
    for seq in range(1, rows + 1):
        snapshot = b"at %d" % seq if seq in (1, snapshot_at) else None
        assert await store.append(row(store, table, seq, snapshot=snapshot))


@in_a_loop
async def test_a_table_is_its_last_snapshot_and_the_rows_since_also_after_reopening(db):
    async with opened(db) as store:
        await fill(store, "a", 5, snapshot_at=3)
        await fill(store, "b", 1)
    async with opened(db) as store:
        assert await store.load("a") == Stored(b"at 3", [b"row 4", b"row 5"])
        assert await store.load("b") == Stored(b"at 1", [])
        assert await store.load("c") is None
        assert await store.read("a", 2, 4) == [b"row 2", b"row 3", b"row 4"]
        assert await store.read("a", 6, 9) == []


@in_a_loop
async def test_bodies_and_ids_are_kept_byte_for_byte(db):
    body, table = bytes(range(256)) * 4096, "'; DROP TABLE log; --ğ"
    async with opened(db) as store:
        assert await store.append(row(store, table, 1, body, snapshot=body[::-1]))
        assert await store.read(table, 1, 1) == [body]
        assert await store.load(table) == Stored(body[::-1], [])


@in_a_loop
async def test_a_lost_race_writes_nothing_and_spares_the_rest_of_its_batch(db):
    async with opened(db) as winner, opened(db) as loser:
        await fill(winner, "a", 2)
        rows = [
            row(loser, "b", 1, snapshot=b"new"),
            row(loser, "a", 2, b"late", snapshot=b"late"),
            row(loser, "b", 1, b"twin", snapshot=b"twin"),
        ]
        assert await asyncio.gather(*map(loser.append, rows)) == [True, False, False]
        assert await winner.load("a") == Stored(b"at 1", [b"row 2"])
        assert await winner.load("b") == Stored(b"new", [])
        assert await winner.read("b", 1, 1) == [b"row 1"]


@in_a_loop
async def test_of_writers_racing_over_many_tables_exactly_one_wins_each_seq(db):
    tables = [f"t{number}" for number in range(100)]
    async with opened(db) as one, opened(db) as other:

        async def race(store, order, seq, body):
            rows = [row(store, table, seq, body, snapshot=body) for table in order]
            return dict(zip(order, await asyncio.gather(*map(store.append, rows)), strict=True))

        for seq in range(1, 11):
            won, lost = await asyncio.gather(
                race(one, tables, seq, b"one"), race(other, tables[::-1], seq, b"other")
            )
            assert all(won[table] != lost[table] for table in tables)
        for table in tables:
            winner = b"one" if won[table] else b"other"
            assert await one.load(table) == Stored(winner, [])
            assert await one.read(table, 10, 10) == [winner]


@in_a_loop
async def test_more_rows_than_one_batch_holds_are_all_saved_by_closing(db):
    async with opened(db, serving=True) as store:
        saved = [store.append(row(store, f"{n:016}", 1, snapshot=b"s")) for n in range(1200)]
    assert all(each.result() for each in saved)
    async with opened(db) as store:
        assert len(await store.tables()) == 1200


@in_a_loop
async def test_the_log_has_no_gaps(db):
    async with opened(db) as store:
        await fill(store, "a", 1)
        assert not await store.append(row(store, "a", 3, snapshot=b"ahead"))
        assert await store.load("a") == Stored(b"at 1", [])


@in_a_loop
async def test_a_hands_ending_is_the_last_row_that_ended_it(db):
    async with opened(db) as store:
        await fill(store, "a", 1)
        for seq, hand in enumerate([1, None, 2, 2, 3], start=2):
            await store.append(row(store, "a", seq, ended_hand=hand))
        assert await store.endings("a", range(2, 0, -1)) == {1: (2, b"row 2"), 2: (5, b"row 5")}
        assert await store.endings("a", []) == {}
        assert await store.endings("b", [1]) == {}


@in_a_loop
async def test_only_a_table_unused_since_it_was_listed_is_deleted_and_it_stays_deleted(db):
    async with opened(db) as store:
        now = store.now()
        for table, at in (("a", now), ("b", now + 1)):
            await store.append(Row(table, 1, at, b"first", snapshot=b"s"))
        newer, older = await store.tables()
        assert (newer, older) == (TableSummary("b", now + 1), TableSummary("a", now))
        await store.append(Row("a", 2, now + 2, b"in use"))
        assert [await store.delete(older), await store.delete(newer)] == [False, True]
        assert not await store.append(row(store, "b", 2, snapshot=b"back"))
        assert await store.tables() == [TableSummary("a", now + 2)]
        assert await store.read("a", 1, 9) == [b"first", b"in use"]
        assert await store.read("b", 1, 9) == []


@in_a_loop
async def test_a_store_knows_whether_it_is_being_served(db):
    async with opened(db) as store:
        assert not await store.is_served()
        async with opened(db, serving=True) as server:
            await server.check()
            assert await store.is_served()
        while await store.is_served():
            await asyncio.sleep(0.01)


@in_a_loop
async def test_looking_for_a_room_does_not_make_one(db):
    for _ in range(2):
        with pytest.raises(StoreError, match="there is no mehfil database"):
            await open_store(db)


@in_a_loop
async def test_a_copy_that_was_cut_short_is_finished_and_one_played_on_is_refused(db, tmp_path):
    rows = [
        Row("a", n, n, b"%d" % n, n // 9 or None, b"s" * (n == 700) or None) for n in range(1, 1101)
    ]
    async with opened(str(tmp_path / "source.db")) as source, opened(db) as target:
        await source.restore(rows)
        await target.restore(rows[:600])
        assert await target.tables() == []
        assert await copy_table(source, target, "a") == 1100
        assert await target.dump("a", 1, 2000) == rows
        await target.append(row(target, "a", 1101))
        with pytest.raises(StoreError, match="has been played on"):
            await copy_table(source, target, "a")
