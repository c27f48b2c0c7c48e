"""`mehfil recover`."""

from typing import Annotated

import typer

from mehfil.cli.database import DbOption, table_id, with_store
from mehfil.cli.options import JsonOption
from mehfil.cli.output import print_json
from mehfil.server.addresses import room_urls
from mehfil.server.config import DEFAULT_PORT
from mehfil.server.journal import Journal
from mehfil.server.tokens import hash_token, new_token
from mehfil.store.base import Store
from mehfil.table.commands import RecoverHost


def recover(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="Its link, or its id.")],
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Give a table's host their seat back, by a new link. The old device loses it."""
    token, wanted = new_token(), table_id(table)

    async def rekey(store: Store) -> None:
        journal = Journal(store, wanted)
        while True:
            state = await journal.recover()
            if await journal.save(state, journal.apply(state, RecoverHost(hash_token(token)))):
                return

    with_store(db, rekey)
    room, is_link, _ = table.strip().partition("/t/")
    room_url = f"{room}/" if is_link else room_urls("0.0.0.0", DEFAULT_PORT)[0]
    link = f"{room_url}t/{wanted}#seat={token}"
    if as_json:
        print_json({"table": wanted, "token": token, "link": link})
        return
    print(f"Open this on the host's device, and show it to nobody else:\n\n  {link}")
    if not is_link:
        print("\nIf the room has another address or port, change that part of the link.")
