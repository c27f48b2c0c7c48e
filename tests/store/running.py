"""Running a test that is a coroutine."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import wraps

from mehfil.store import open_store


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        # In a thread of its own, since Playwright may have left a loop running in this one.
        with ThreadPoolExecutor(1) as thread:
            limited = asyncio.wait_for(test(*arguments, **fixtures), 120)
            return thread.submit(asyncio.run, limited).result()

    return run


@asynccontextmanager
async def opened(location, serving=False):
    store = await open_store(location, serving=serving, create=True)
    try:
        yield store
    finally:
        await store.close()
