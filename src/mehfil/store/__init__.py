"""The log of every table, on disk."""

from pathlib import Path

from platformdirs import user_data_path

from mehfil.store.base import Store
from mehfil.store.sqlite import SqliteStore


async def open_store(location: str | None, *, serving: bool = False, create: bool = False) -> Store:
    """Open the database at `location`; by default, the one in the user's data folder."""
    default = user_data_path("mehfil", appauthor=False) / "mehfil.db"
    path = Path(location).expanduser() if location else default
    return await SqliteStore.open(path, serving=serving, create=create or serving)
