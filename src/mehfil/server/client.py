"""One socket's way out: a bounded queue, so that a slow reader holds nobody else up."""

import asyncio
from collections import deque
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from msgspec import json

from mehfil.errors import MehfilError
from mehfil.protocol.socket import Error, ServerMessage
from mehfil.server import metrics
from mehfil.server.limits import MAX_UNREAD_BYTES

_encode = json.Encoder().encode
_CLOSING_SECONDS = 2


class Client:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport | None) -> None:
        self.token_hash = ""
        self.seq = 0
        """Of the last state that it was sent."""
        self.close_code: WSCloseCode | None = None
        self._socket = socket
        self._transport = transport
        self._queue: deque[bytes] = deque()
        self._queued_bytes = 0
        self._writer: asyncio.Task[None] | None = None

    def send(self, message: ServerMessage) -> None:
        if self.close_code:
            return
        data = _encode(message)
        self._queue.append(data)
        self._queued_bytes += len(data)
        if self._queued_bytes > MAX_UNREAD_BYTES and len(self._queue) > 1:
            metrics.SLOW_READERS.inc()
            self.close_code = WSCloseCode.TRY_AGAIN_LATER
            self._cut_off()
        else:
            self._start_writing()

    def refuse(self, command_id: str | None, error: MehfilError) -> None:
        metrics.REFUSALS.labels(error.code).inc()
        self.send(Error(command_id, error.code, error.message))

    def turn_away(self, error: MehfilError) -> None:
        self.refuse(None, error)
        self.close(WSCloseCode.POLICY_VIOLATION)

    def close(self, code: WSCloseCode = WSCloseCode.OK) -> None:
        """Send what is queued, and then close."""
        if not self.close_code:
            self.close_code = code
            asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._cut_off)
            self._start_writing()

    async def closed(self) -> None:
        self.close()
        if self._writer:
            await self._writer

    def _start_writing(self) -> None:
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._queue:
                data = self._queue.popleft()
                self._queued_bytes -= len(data)
                await self._socket.send_frame(data, WSMsgType.TEXT)
            if self.close_code:
                await self._socket.close(code=self.close_code)
        self._writer = None

    def _cut_off(self) -> None:
        self._queue.clear()
        if self._transport:
            self._transport.abort()
