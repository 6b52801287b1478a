"""A room's one timer."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from app.timekeeper import Timekeeper, Timer


class RoomTimer:
    def __init__(self, time: Timekeeper, action: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._time = time
        self._action = action
        self._timer: Timer | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def set(self, when: int | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if when is None else self._time.call_at(when, self._start)

    def _start(self) -> None:
        task = asyncio.create_task(self._action())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
