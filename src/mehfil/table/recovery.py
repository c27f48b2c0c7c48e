"""Rebuilding a table from its last snapshot and the entries since."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct, json

from mehfil.errors import MehfilError
from mehfil.table import commands
from mehfil.table.events import HandEnded, HandStarted, Shuffled, Voided
from mehfil.table.finishing import call_off_hand
from mehfil.table.machine import Entry, apply
from mehfil.table.state import Table

# Between hands, a snapshot is taken at least this often, so that chat alone cannot slow recovery.
_SNAPSHOT_EVERY = 50

encode = json.Encoder().encode
decode_entry = json.Decoder(Entry).decode
_decode_table = json.Decoder(Table).decode


class Recovered(Struct, frozen=True):
    table: Table
    repair: commands.Void | None = None
    """To be applied and stored before anything else, where the entries did not play as stored."""


def snapshot_after(table: Table, entry: Entry) -> bytes | None:
    """A snapshot to store with `entry`, if one is due. One follows every hand, so that recovery
    never plays a finished hand again."""
    if table.busy:
        return None
    starts_afresh = isinstance(entry.command, commands.Open | commands.Void)
    if starts_afresh or hand_closed_by(entry) or table.seq % _SNAPSHOT_EVERY == 0:
        return encode(table)
    return None


def hand_closed_by(entry: Entry) -> int | None:
    """The number of the hand that this entry finished or voided."""
    for event in entry.events:
        if type(event) is HandEnded or type(event) is Voided:
            return event.hand
    return None


def hand_ended_by(entry: Entry) -> HandEnded | None:
    for event in entry.events:
        if type(event) is HandEnded:
            return event
    return None


def recover(snapshot: bytes, entries: Sequence[Entry]) -> Recovered:
    table = _decode_table(snapshot)
    if all(plays_as_stored(table, entry) for entry in entries):
        return Recovered(table)
    return _recover_without_the_hand(_decode_table(snapshot), entries)


def plays_as_stored(table: Table, entry: Entry) -> bool:
    """Apply a stored entry again. After False, the table is of no further use."""
    try:
        again = apply(table, entry.command, entry.by, entry.now, entry.entropy)
    except MehfilError:
        return False
    return encode(again.events) == encode(entry.events)


def _recover_without_the_hand(table: Table, entries: Sequence[Entry]) -> Recovered:
    """Keep the joins, top-ups and chat, and call the hand off as soon as it begins."""
    voided = None
    for entry in entries:
        seq = table.seq + 1
        with suppress(MehfilError):
            apply(table, entry.command, entry.by, entry.now, entry.entropy)
        begun = [e.hand for e in entry.events if isinstance(e, HandStarted | Shuffled)]
        voided = call_off_hand(table) or (begun[0] if begun else voided)
        table.seq = seq
    return Recovered(table, commands.Void(voided))
