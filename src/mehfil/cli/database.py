"""What the commands that work on a room's database share."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

import typer

from mehfil.store import open_store
from mehfil.store.base import Store

T = TypeVar("T")

DbOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="MEHFIL_DB",
        metavar="PATH|URL",
        help="A SQLite file or a postgresql:// URL. By default, mehfil.db in your data folder.",
    ),
]


def with_store(db: str | None, work: Callable[[Store], Awaitable[T]]) -> T:
    """Run `work` on a database that exists, whether or not a server is using it."""

    async def run() -> T:
        store = await open_store(db)
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())


def table_id(typed: str) -> str:
    """A table's id, from itself or from its invitation link."""
    path = typed.strip().partition("#")[0].partition("?")[0]
    return path.rstrip("/").rpartition("/")[2].lower()
