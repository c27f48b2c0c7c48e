"""A node's sign of life. Each beat brings back the time, the living nodes and the last outage."""

import secrets
import time

from mehfil.store.postgres.link import Link

# A killed node's connection is gone at once. A frozen or cut-off one is given five seconds.
LIVING_NODES = """
SELECT node, available_since FROM mehfil_nodes
WHERE seen_at > greatest(now() - interval '5 seconds', pg_postmaster_start_time())
    AND EXISTS (SELECT FROM pg_stat_get_activity(backend))
"""

# The room has been available for as long as each beat has found some node alive.
_BEAT = f"""
WITH living AS ({LIVING_NODES}),
forgotten AS (
    DELETE FROM mehfil_nodes WHERE node IN (
        SELECT node FROM mehfil_nodes WHERE node <> $1 AND seen_at < now() - interval '1 minute'
        FOR UPDATE SKIP LOCKED
    )
)
INSERT INTO mehfil_nodes
VALUES ($1, pg_backend_pid(), now(), coalesce((SELECT min(available_since) FROM living), now()))
ON CONFLICT (node) DO UPDATE SET
    backend = excluded.backend,
    seen_at = excluded.seen_at,
    available_since = excluded.available_since
RETURNING now(), available_since, ARRAY(SELECT node FROM living)
"""


class DatabaseClock:
    """This machine's clock, put right by the database's, so that all nodes agree on deadlines."""

    def __init__(self) -> None:
        self._skew = 0.0

    def now(self) -> int:
        return int((time.time() + self._skew) * 1000)

    async def set_by(self, link: Link) -> None:
        asked_at = time.time()
        [(now,)] = await link.fetch("SELECT now()")
        self.correct(asked_at, now.timestamp())

    def correct(self, asked_at: float, told: float) -> None:
        """The database read `told` between `asked_at` and now. Moving no further than that
        demands means that a late answer, such as one from before a freeze, does no harm."""
        self._skew = min(max(self._skew, told - time.time()), told - asked_at)


class Heartbeat:
    def __init__(self, link: Link, clock: DatabaseClock) -> None:
        self.node = secrets.token_hex(8)
        self.living: frozenset[str] = frozenset()
        """The nodes that were alive just before the last beat, perhaps this one among them."""
        self.available_since = 0
        self._link = link
        self._clock = clock

    async def beat(self) -> None:
        asked_at = time.time()
        [(now, available_since, living)] = await self._link.fetch(_BEAT, self.node)
        self._clock.correct(asked_at, now.timestamp())
        self.available_since = int(available_since.timestamp() * 1000)
        self.living = frozenset(living)
