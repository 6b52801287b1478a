"""Running a room's bots. Each has a connection like a socket's, and nothing more."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from app.model.turn import PlayerId
from app.protocol.commands import Command
from app.protocol.errors import Close
from app.rooms.bot_steps import NEW_MIND, Mind, take_step
from app.rooms.connections import Connection, Connections
from app.rooms.quota import Quota, points_for
from app.rooms.saved_room import SavedRoom
from app.rooms.services import RoomServices
from app.view.room import Viewer

logger = logging.getLogger(__name__)

Handle: TypeAlias = Callable[[Connection, str, Command], Awaitable[None]]

_RECOVER_AFTER_MS = 5000
_POINTS_A_STEP = 10


class Bots:
    """They are connected only while a person is, so they neither play on nor keep a room awake."""

    def __init__(
        self, saved: SavedRoom, connections: Connections, services: RoomServices, handle: Handle
    ) -> None:
        self._saved = saved
        self._connections = connections
        self._services = services
        self._handle = handle
        self._minds: dict[PlayerId, Mind] = {}
        self._running: dict[PlayerId, tuple[Connection, asyncio.Task[None]]] = {}
        self._closed = False

    def sync_connections(self, newcomer: Quota | None = None) -> None:
        """Connect and disconnect bots to suit the room. The caller sends the next state.

        A bot's work counts against the quota of a person who is here, or of the `newcomer`.
        """
        room = self._saved.room
        if not room.bots:
            return
        seated = [bot for bot in room.bots if bot in room.members]
        people = (one for one in self._connections.all if one.viewer.id not in room.bots)
        quota = next((person.quota for person in people), newcomer)
        wanted = seated if quota and not self._closed else []
        # Their minds outlast connections, so that a person's refresh costs their bot no memory.
        self._minds = {bot: self._minds.get(bot, NEW_MIND) for bot in seated}
        for bot in [bot for bot in self._running if bot not in wanted]:
            connection, task = self._running.pop(bot)
            task.cancel()
            connection.outbox.close(Close.LEFT)
            self._connections.remove(connection)
        for bot in wanted:
            if quota and bot not in self._running:
                connection = self._connections.add(Viewer(bot), quota)
                self._running[bot] = connection, asyncio.create_task(self._play(connection))

    def close(self) -> None:
        self._closed = True
        self.sync_connections()

    async def _play(self, connection: Connection) -> None:
        inbox: asyncio.Queue[str] = asyncio.Queue()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_listen(connection, inbox))
            while True:
                try:
                    await self._step(connection, inbox)
                except Exception:
                    logger.exception("A bot failed, and starts afresh")
                    self._minds[connection.viewer.id] = NEW_MIND
                    await self._services.time.sleep(_RECOVER_AFTER_MS)
                    inbox.put_nowait(self._connections.whole_state(connection))

    async def _step(self, connection: Connection, inbox: asyncio.Queue[str]) -> None:
        mind, time = self._minds[connection.viewer.id], self._services.time
        frames = [] if mind.is_busy else [await inbox.get()]
        await time.sleep(mind.beat_ms)
        await connection.quota.rooms.take(_POINTS_A_STEP)
        frames += [inbox.get_nowait() for _ in range(inbox.qsize())]
        thinking = self._services.bot_worker.submit(take_step, mind, frames, time.now())
        step = await asyncio.wrap_future(thinking)
        self._minds[connection.viewer.id] = step.mind
        # A bot that is sent away must not break off the room's commit.
        await asyncio.shield(self._send(connection, step.commands))

    async def _send(self, connection: Connection, commands: list[Command]) -> None:
        for command in commands:
            if not connection.outbox.closing:
                await self._handle(connection, secrets.token_hex(8), command)
                await connection.quota.rooms.take(points_for(command, len(self._connections.all)))


async def _listen(connection: Connection, inbox: asyncio.Queue[str]) -> None:
    while (frame := await connection.outbox.take()) is not None:
        inbox.put_nowait(frame)
