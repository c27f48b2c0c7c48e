"""The tables in a PostgreSQL database: making them, and refusing those of a newer mehfil."""

from mehfil.store.base import FORMAT, StoreError, newer_format
from mehfil.store.postgres.link import Link

# The lock lets nodes start at the same moment: IF NOT EXISTS alone does not.
_CREATE = f"""
SELECT pg_advisory_xact_lock({int.from_bytes(b"mehfil")});
CREATE TABLE IF NOT EXISTS mehfil_format (version integer NOT NULL);
CREATE TABLE IF NOT EXISTS mehfil_snapshots (
    table_id text COLLATE "C" PRIMARY KEY,
    seq bigint NOT NULL,
    body bytea NOT NULL
);
CREATE TABLE IF NOT EXISTS mehfil_log (
    seq bigint NOT NULL,
    at bigint NOT NULL,
    ended_hand integer,
    table_id text COLLATE "C" NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (table_id, seq)
);
CREATE INDEX IF NOT EXISTS mehfil_endings ON mehfil_log (table_id, ended_hand)
    WHERE ended_hand IS NOT NULL;
-- Who is running and who is connected need not outlive a crash, and so cost no WAL.
CREATE UNLOGGED TABLE IF NOT EXISTS mehfil_nodes (
    node text COLLATE "C" PRIMARY KEY,
    backend integer NOT NULL,
    seen_at timestamptz NOT NULL,
    available_since timestamptz NOT NULL
);
CREATE UNLOGGED TABLE IF NOT EXISTS mehfil_presence (
    table_id text COLLATE "C" NOT NULL,
    node text COLLATE "C" NOT NULL REFERENCES mehfil_nodes ON DELETE CASCADE,
    body bytea NOT NULL,
    PRIMARY KEY (table_id, node)
);
INSERT INTO mehfil_format SELECT {FORMAT} WHERE NOT EXISTS (SELECT FROM mehfil_format);
"""


async def prepare(link: Link, name: str, *, create: bool) -> None:
    """Leave a database of this format behind `link`, or raise without having written to it."""
    [(exists,)] = await link.fetch("SELECT to_regclass('mehfil_format') IS NOT NULL")
    if not exists:
        if not create:
            raise StoreError("no-database", f"there is no mehfil database at {name}")
        await link.script(_CREATE)
    [(version,)] = await link.fetch("SELECT coalesce(max(version), 0) FROM mehfil_format")
    if version > FORMAT:
        raise newer_format(name, version)
