"""Keeping in touch with the other nodes, through the database alone.

A notification only says which tables are worth asking about, so losing one costs nothing but time.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

import asyncpg

from mehfil.store.base import StoreError
from mehfil.store.peers import News, Peers
from mehfil.store.postgres.heartbeat import LIVING_NODES, DatabaseClock, Heartbeat
from mehfil.store.postgres.link import Link, cause_of

_BEAT_SECONDS = 1
_POLL_SECONDS = 5
_RETRY_SECONDS = 0.25
_ASLEEP_SECONDS = 4
_CUT_OFF_SECONDS = 10

_CHANNEL = "mehfil"
# Any user of the database may listen, and a table's whole id would invite them in.
_HINT_LENGTH = 7
# A payload must be shorter than 8,000 bytes.
_HINTS_A_PAYLOAD = 7999 // (_HINT_LENGTH + 1)

_NOTIFY = f"SELECT pg_notify('{_CHANNEL}', payload) FROM unnest($1::text[]) AS payload"

_PUBLISH = """
WITH gone AS (DELETE FROM mehfil_presence WHERE node = $1 AND table_id = ANY($2::text[]))
INSERT INTO mehfil_presence
SELECT table_id, $1, body FROM unnest($3::text[], $4::bytea[]) AS here (table_id, body)
ON CONFLICT (table_id, node) DO UPDATE SET body = excluded.body
"""

_NEWS = f"""
WITH others AS MATERIALIZED (SELECT node FROM ({LIVING_NODES}) AS living WHERE node <> $2)
SELECT
    id,
    coalesce((SELECT seq FROM mehfil_log WHERE table_id = id ORDER BY seq DESC LIMIT 1), 0),
    ARRAY(SELECT body FROM mehfil_presence JOIN others USING (node) WHERE table_id = id)
FROM unnest($1::text[]) AS id
"""

_log = logging.getLogger("mehfil")


class PostgresPeers(Peers):
    def __init__(self, url: str, patience_seconds: float, clock: DatabaseClock) -> None:
        self._link = Link(url, patience_seconds, self._listen)
        self.heartbeat = Heartbeat(self._link, clock)
        self._attended: dict[str, tuple[bytes, Callable[[News], None]]] = {}
        self._by_hint: dict[str, str] = {}
        self._to_publish: set[str] = set()
        self._to_announce: set[str] = set()
        self._to_ask_about: set[str] = set()
        self._work_waits = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._beating: asyncio.Task[None] | None = None
        self._lost = False
        self._beat_at = self._polled_at = self._ticked_at = time.monotonic()
        self._woke_at = float("-inf")

    async def start(self) -> None:
        await self.refresh()
        self._tasks = [
            asyncio.create_task(self._keep_in_touch()),
            asyncio.create_task(self._tick()),
        ]

    async def close(self) -> None:
        tasks = [task for task in (*self._tasks, self._beating) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if not self._lost:
            with suppress(StoreError):
                await self._announce()
        self._link.close()

    def announce(self, tables: Iterable[str]) -> None:
        """Have the others read on. This is no part of the commit: a transaction that notifies
        holds a lock on the whole cluster until it is flushed, so nodes would take turns to save."""
        self._to_announce.update(tables)
        self._work_waits.set()

    def attend(self, table: str, presence: bytes, on_news: Callable[[News], None]) -> None:
        if table not in self._attended:
            self._to_ask_about.add(table)
        self._attended[table] = presence, on_news
        self._by_hint[table[:_HINT_LENGTH]] = table
        self._to_publish.add(table)
        self._work_waits.set()

    def leave(self, table: str) -> None:
        if self._attended.pop(table, None):
            self._by_hint.pop(table[:_HINT_LENGTH], None)
            self._to_publish.add(table)
            self._work_waits.set()

    async def presence(self, table: str) -> list[bytes]:
        return (await self._news([table]))[table].presence

    async def refresh(self) -> None:
        # Shared, so that a flood of health checks is one statement at a time.
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        await asyncio.shield(self._beating)

    def slept_since(self, moment: float) -> bool:
        self._note_waking()
        return moment < self._woke_at

    @property
    def cut_off(self) -> bool:
        return self._lost and time.monotonic() - self._beat_at > _CUT_OFF_SECONDS

    async def _keep_in_touch(self) -> None:
        while True:
            await self._work_waits.wait()
            self._work_waits.clear()
            try:
                await self._do_what_waits()
            except Exception as error:
                if not isinstance(error, StoreError):
                    _log.exception("bug")
                await asyncio.sleep(_RETRY_SECONDS)
                self._work_waits.set()

    async def _do_what_waits(self) -> None:
        now = time.monotonic()
        if self._lost or now - self._beat_at > _BEAT_SECONDS / 2:
            await self.refresh()
        if now - self._polled_at > _POLL_SECONDS:
            self._polled_at = now
            self._to_ask_about.update(self._attended)
        await self._publish()
        await self._announce()
        await self._ask()

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            self._note_waking()
            self._work_waits.set()

    def _note_waking(self) -> None:
        now = time.monotonic()
        if now - self._ticked_at > _ASLEEP_SECONDS:
            self._woke_at = now
        self._ticked_at = now

    async def _beat(self) -> None:
        heartbeat = self.heartbeat
        before = heartbeat.living, heartbeat.available_since
        try:
            await heartbeat.beat()
        except StoreError as error:
            if self._tasks and not self._lost:
                _log.error("database-lost", extra={"facts": {"cause": cause_of(error)}})
            self._lost = True
            raise
        if self._lost:
            _log.info("database-back")
        self._lost, self._beat_at = False, time.monotonic()
        if heartbeat.node not in heartbeat.living:
            # Taken for dead, so what it had published may have been cleared away.
            self._to_publish.update(self._attended)
        if before != (heartbeat.living, heartbeat.available_since):
            self._to_ask_about.update(self._attended)
            self._work_waits.set()

    async def _publish(self) -> None:
        with _taking(self._to_publish) as tables:
            if tables:
                here = [table for table in tables if table in self._attended]
                gone = [table for table in tables if table not in self._attended]
                bodies = [self._attended[table][0] for table in here]
                await self._link.fetch(_PUBLISH, self.heartbeat.node, gone, here, bodies)
                self._to_announce.update(tables)

    async def _announce(self) -> None:
        with _taking(self._to_announce) as tables:
            if tables:
                hints = [table[:_HINT_LENGTH] for table in tables]
                starts = range(0, len(hints), _HINTS_A_PAYLOAD)
                payloads = [" ".join(hints[start : start + _HINTS_A_PAYLOAD]) for start in starts]
                await self._link.fetch(_NOTIFY, payloads)

    async def _ask(self) -> None:
        with _taking(self._to_ask_about) as tables:
            if tables:
                for table, news in (await self._news(tables)).items():
                    if table in self._attended:
                        self._attended[table][1](news)

    async def _news(self, tables: list[str]) -> dict[str, News]:
        found = await self._link.fetch(_NEWS, tables, self.heartbeat.node)
        return {table: News(seq, presence) for table, seq, presence in found}

    async def _listen(self, connection: asyncpg.Connection) -> None:
        await connection.add_listener(_CHANNEL, self._on_notification)
        # Only now is it safe to look for what was missed while nobody listened.
        self._to_ask_about.update(self._attended)

    def _on_notification(
        self, connection: asyncpg.Connection, sender: int, channel: str, payload: str
    ) -> None:
        if connection.is_closed() or sender == connection.get_server_pid():
            return
        for hint in self._by_hint.keys() & payload.split():
            self._to_ask_about.add(self._by_hint[hint])
            self._work_waits.set()


@contextmanager
def _taking(pending: set[str]) -> Iterator[list[str]]:
    """Empty a set of tables, and put them back if the work on them fails."""
    taken = list(pending)
    pending.clear()
    try:
        yield taken
    except BaseException:
        pending.update(taken)
        raise
