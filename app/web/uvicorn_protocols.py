"""uvicorn's HTTP and WebSocket, with a bound on all that a client can make them keep."""

import asyncio
import math
import weakref
from collections.abc import Callable
from functools import lru_cache

from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

from app.metering import charge_frame
from app.web.socket import direct, frames

MAX_HEAD_BYTES = 64 * 1024
MAX_FRAGMENTS = 1024
REQUEST_SECONDS = 30
REQUESTS_AT_ONCE = 8
_PIECE_BYTES = 1024
_PARTING_BYTES = 4096
_SOUND_WRITE_SECONDS = 0.015


@lru_cache
def _parsing_slots(loop: asyncio.AbstractEventLoop) -> asyncio.Semaphore:
    return asyncio.Semaphore(REQUESTS_AT_ONCE)


class BoundedHttp(HttpToolsProtocol):
    """By itself uvicorn keeps headers of any length, and waits for their end for ever."""

    _head_bytes = 0
    _overdue: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """Nobody can be charged for a request until it is parsed, so moves get in between."""
        self.transport.pause_reading()
        self._parsing = self.loop.create_task(self._parse_when_free(data))

    async def _parse_when_free(self, data: bytes) -> None:
        async with _parsing_slots(self.loop):
            await asyncio.sleep(0)
        if not self.transport.is_closing():
            self.transport.resume_reading()
            self._parse(data)

    def _parse(self, data: bytes) -> None:
        """In pieces, since the parser starts on a request as soon as it has seen the whole head."""
        start = 0
        while start < len(data) and self._is_still_http():
            if self._head_bytes >= MAX_HEAD_BYTES:
                self.send_400_response("The request's headers are too large.")
                return
            piece = data[start : start + min(_PIECE_BYTES, MAX_HEAD_BYTES - self._head_bytes)]
            start += len(piece)
            self._head_bytes += len(piece)
            self._await_request()
            super().data_received(piece)

    def _is_still_http(self) -> bool:
        return not self.transport.is_closing() and self.transport.get_protocol() is self

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._stop_waiting()
        super().on_message_complete()

    def _await_request(self) -> None:
        self._overdue = self._overdue or self.loop.call_later(REQUEST_SECONDS, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._overdue:
            self._overdue.cancel()
        self._overdue, self._head_bytes = None, 0


class BoundedSocket(WebSocketsSansIOProtocol):
    _bytes_since_close = 0
    _heard_at = -math.inf
    _sound_written_at = -math.inf
    take_now: Callable[[bytes], bool] | None = None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][direct.EXTENSION] = {"protocol": weakref.proxy(self)}
            event.headers.clear()  # the scope has a copy, and these would last as long

    def connection_lost(self, exc: Exception | None) -> None:
        """With no cycle left, the socket's memory is free at once and not at a full collection."""
        super().connection_lost(exc)
        self.conn.parser.close()

    @property
    def has_left(self) -> bool:
        return self.close_sent or self.transport.is_closing()

    def shutdown(self) -> None:
        """uvicorn fails, and stops closing the others, at a socket that its client is closing."""
        if self.handshake_complete and self.conn.state is not State.OPEN:
            self.close_sent = True
        super().shutdown()

    def send_now(self, text: str) -> bool:
        """While the client's own command is under way, it waits to share a write with the ack."""
        if self.has_left or not self.writable.is_set():
            return False
        frame, waiting = frames.text_frame(text), self.conn.writes
        if self.take_now and not waiting:
            self.transport.write(frame)
            return True
        if not waiting:
            self.loop.call_soon(self._flush)
        waiting.append(frame)
        charge_frame(len(frame))
        return True

    def send_sound(self, frame: bytes) -> bool:
        """Writes are most of the cost, so several voices share one. A lone voice does not wait."""
        if self.has_left or not self.writable.is_set():
            return False
        if not self.conn.writes:
            due = max(self.loop.time(), self._sound_written_at + _SOUND_WRITE_SECONDS)
            self._sound_written_at = due
            self.loop.call_at(due, self._flush)
        self.conn.send_binary(frame)
        return True

    def _flush(self) -> None:
        if (data := b"".join(self.conn.data_to_send())) and not self.transport.is_closing():
            self.transport.write(data)

    async def receive(self) -> ASGIReceiveEvent:
        if not self.queue.empty():
            # A burst would be read without ever waiting. Let its replies out, and other sockets in.
            await asyncio.sleep(0)
        return await super().receive()

    def data_received(self, data: bytes) -> None:
        """A client that carries on after our close frame is not worth parsing."""
        self._heard_at = self.loop.time()
        if self.close_sent:
            self._bytes_since_close += len(data)
            if self._bytes_since_close > _PARTING_BYTES:
                self.transport.write_eof()
                return
        elif self.take_now and self.queue.empty():
            data = frames.offer_short_texts(data, self.take_now)
        if data:
            super().data_received(data)

    def handle_ping(self) -> None:
        """Pongs bypass the outbox, so they would pile up for a client that does not read."""
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.conn.data_to_send()

    def handle_cont(self, event: Frame) -> None:
        """Empty pieces add nothing to a message's size."""
        if len(self.frames) < MAX_FRAGMENTS:
            super().handle_cont(event)
        else:
            self.transport.abort()

    def send_keepalive_ping(self) -> None:
        """A message shows as well as a pong that the client is there, until frames pile up."""
        due_in = self._heard_at + (self.ping_interval or 0) - self.loop.time()
        if due_in > 0 and not self.transport.get_write_buffer_size():
            self.ping_timer = self.loop.call_later(due_in, self.send_keepalive_ping)
            return
        super().send_keepalive_ping()
        self._abort_if_stuck()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._abort_if_stuck()

    def _abort_if_stuck(self) -> None:
        """Closing waits until all is sent. A client that reads nothing would stay online."""
        is_closing = self.close_sent or self.transport.is_closing()
        if is_closing and self.transport.get_write_buffer_size():
            self.transport.abort()
