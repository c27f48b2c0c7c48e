"""A table in memory. It takes one thing at a time, in order, and saves before it tells."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from aiohttp import WSCloseCode

from mehfil.errors import MehfilError
from mehfil.protocol.socket import Ack
from mehfil.server.alarm import Alarm
from mehfil.server.audience import Audience, bad_token, knows
from mehfil.server.automatic import command_for, stand_in_host
from mehfil.server.client import Client
from mehfil.server.journal import Journal, NotFoundError
from mehfil.server.logs import log_bug
from mehfil.store.base import OutcomeUnknownError, StoreError
from mehfil.table import commands
from mehfil.table.errors import RefusedError
from mehfil.table.schedule import Due, due
from mehfil.table.state import Table

T = TypeVar("T")

_RETRY_SECONDS = 1.0


class LiveTable:
    def __init__(self, journal: Journal, host_wait_seconds: float) -> None:
        self.journal = journal
        self.audience = Audience(journal)
        self._host_wait_seconds = host_wait_seconds
        # asyncio's lock is first come, first served, so it is the table's inbox.
        self._lock = asyncio.Lock()
        self._table: Table | None = None
        """None whenever memory may differ from the disk."""
        self._clock = Alarm(self._on_clock)
        self._host_clock = Alarm(self._on_hosts_away)

    @property
    def idle(self) -> bool:
        return not (self.audience.clients or self._lock.locked() or self._clock.is_set)

    async def admit(self, client: Client, after: int | None) -> None:
        async with self._lock:
            table = await self._current(client.token_hash)
            await self.audience.admit(table, client, after)
            self._set_clocks(table)

    async def release(self, client: Client) -> None:
        async with self._lock:
            if client in self.audience.clients:
                self.audience.clients.remove(client)
                if self._table:
                    self.audience.count_heads(self._table)
                    self._set_clocks(self._table)

    async def obey(self, client: Client, command: commands.PlayerCommand) -> None:
        """Answer a player's command with an ack, or raise its refusal."""
        async with self._lock:
            try:
                seq = await self._carry_out_for(client.token_hash, command)
            except OutcomeUnknownError:
                # Neither answer would be true. The client reconnects, and sends it again.
                client.close(WSCloseCode.TRY_AGAIN_LATER)
            else:
                client.send(Ack(command.id, seq))

    async def submit(self, command: commands.ServerCommand, then: Callable[[Table], T]) -> T:
        """Carry out a command that came by HTTP, and look at the table that it leaves."""
        async with self._lock:
            while not await self._commit(table := await self._current(), command):
                pass
            return then(table)

    async def look(self, at: Callable[[Table], T], token_hash: str = "") -> T:
        """Read from the table as it is on disk, for someone whose token, if any, is good."""
        async with self._lock:
            table = await self._current(token_hash)
            if not knows(table, token_hash):
                raise bad_token()
            return at(table)

    async def stop(self) -> None:
        """Let the command in hand be saved and told, then send everyone off to reconnect."""
        await self._clock.stop()
        await self._host_clock.stop()
        async with self._lock:
            self.audience.dismiss(WSCloseCode.SERVICE_RESTART)

    async def _current(self, token_hash: str = "") -> Table:
        if self._table and not knows(self._table, token_hash):
            # Another process may have issued this token.
            seq = self._table.seq
            if await self.journal.entries(seq + 1, seq + 1):
                self._table = None
        if self._table is None:
            table = await self.journal.recover()
            await self.audience.catch_everyone_up(table)
            self._table = table
            self.audience.count_heads(table)
            self._set_clocks(table)
        return self._table

    async def _carry_out_for(self, token_hash: str, command: commands.PlayerCommand) -> int:
        while True:
            table = await self._current()
            member = table.holder_of(token_hash)
            if member is None:
                raise RefusedError("no-seat", "only someone with a seat can do that")
            if command.id in member.accepted:
                return member.accepted[command.id]
            if await self._commit(table, command, member.id):
                return table.seq

    async def _commit(
        self, table: Table, command: commands.AnyCommand, by: int | None = None
    ) -> bool:
        """Apply, save and tell. False if another writer got there first."""
        self._table = None
        try:
            entry = self.journal.apply(table, command, by)
        except MehfilError:
            self._table = table
            raise
        if not await self.journal.save(table, entry):
            return False
        self._table = table
        self.audience.tell(table, entry)
        if isinstance(command, commands.Answer):
            self.audience.count_heads(table)
        self._set_clocks(table)
        return True

    def _set_clocks(self, table: Table) -> None:
        waiting = self._wait_to_end(table)
        if waiting is None:
            self._clock.clear()
        elif self._was_interrupted(waiting):
            self._clock.set(_RETRY_SECONDS if self.journal.store.failure else 0)
        else:
            self._clock.set((waiting.ends - self.journal.store.now()) / 1000)
        if stand_in_host(table, self.audience.presence.players) is None:
            self._host_clock.clear()
        elif not self._host_clock.is_set:
            self._host_clock.set(self._host_wait_seconds)

    def _wait_to_end(self, table: Table) -> Due | None:
        waiting = due(table)
        dealing_to_nobody = not table.busy and not self.audience.clients
        return None if dealing_to_nobody else waiting

    def _was_interrupted(self, waiting: Due) -> bool:
        on_the_clock = waiting.wait in ("turn", "bank")
        return on_the_clock and waiting.began < self.journal.store.available_since

    async def _on_clock(self) -> None:
        async with self._lock:
            try:
                await self._end_wait(await self._current())
            except NotFoundError:
                self.audience.dismiss(WSCloseCode.GOING_AWAY)
                return
            except StoreError:
                self._clock.set(_RETRY_SECONDS)
            except Exception:
                log_bug(self.journal.table_id)
                self._table = None
                self._clock.set(_RETRY_SECONDS)
                if not self.audience.clients:
                    self._clock.clear()

    async def _end_wait(self, table: Table) -> None:
        waiting = self._wait_to_end(table)
        if waiting and self._was_interrupted(waiting):
            saved = await self._commit(table, commands.RenewClock())
        elif waiting and waiting.ends <= self.journal.store.now():
            saved = await self._do_what_is_due(table, waiting)
        else:
            self._set_clocks(table)
            return
        if not saved:
            await self._current()

    async def _do_what_is_due(self, table: Table, waiting: Due) -> bool:
        try:
            return await self._commit(table, await command_for(table, waiting))
        except StoreError:
            raise
        except Exception:
            if waiting.wait != "bot" or self._table is None or table.hand is None:
                raise
            # A bot's bug costs it a turn, not everyone their evening.
            log_bug(self.journal.table_id)
            move = commands.BotMove(table.turn or "", table.hand.timeout_action())
            return await self._commit(table, move)

    async def _on_hosts_away(self) -> None:
        async with self._lock:
            try:
                table = await self._current()
                member = stand_in_host(table, self.audience.presence.players)
                if member and not await self._commit(table, commands.Promote(member.id)):
                    await self._current()
            except StoreError:
                self._host_clock.set(_RETRY_SECONDS)
