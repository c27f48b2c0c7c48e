"""`mehfil tables`."""

from datetime import datetime

from mehfil.cli.database import DbOption, with_store
from mehfil.cli.options import JsonOption
from mehfil.cli.output import print_json, printable
from mehfil.server.journal import Journal
from mehfil.store.base import Store


def tables(db: DbOption = None, as_json: JsonOption = False) -> None:
    """List a room's tables, the most recently used first."""

    async def list_them(store: Store) -> None:
        summaries = await store.tables()
        if not summaries and not as_json:
            print(f"There are no tables in {store.name}.")
        for summary in summaries:
            table = await Journal(store, summary.table).peek()
            names = [member.name for member in table.members.values()]
            used = datetime.fromtimestamp(summary.last_active // 1000).astimezone()
            game, hands = table.rules.game, table.hand_number
            if as_json:
                facts = {"game": game, "hands": hands, "players": names}
                print_json({"table": summary.table, "last_used": used.isoformat(), **facts})
            else:
                played = f"{game}, hand {hands}: {printable(', '.join(names))}"
                print(f"{summary.table}  {used:%Y-%m-%d %H:%M}  {played}")

    with_store(db, list_them)
