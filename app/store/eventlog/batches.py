"""Sharing one trip to the database among all who are waiting for the same kind of thing."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

from app.store.db.errors import is_outage

Item = TypeVar("Item")
Result = TypeVar("Result")

_Waiting: TypeAlias = list[tuple[Item, asyncio.Future[Result]]]

# Even on a busy server, an item sometimes comes alone.
_WAITS_AFTER_SEVERAL = 3


class Batches(Generic[Item, Result]):
    """An item that comes alone goes at once. Those that come meanwhile go next, together.

    `run` gives a result for each item, or raises. Unless that is an outage, it must have left no
    trace, for each item is then run again alone. After a batch of several, which shows that
    others will follow, the next few wait `gather_seconds` for them.
    """

    def __init__(
        self, run: Callable[[list[Item]], Awaitable[Sequence[Result]]], gather_seconds: float = 0
    ) -> None:
        self._run = run
        self._gather_seconds = gather_seconds
        self._waiting: _Waiting[Item, Result] = []
        self._draining: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> Awaitable[Result]:
        """The item is carried out even if its caller stops waiting."""
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        waits_left = 0
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._settle(batch)
            waits_left = _WAITS_AFTER_SEVERAL if len(batch) > 1 else waits_left - 1
            if waits_left > 0:
                await asyncio.sleep(self._gather_seconds)

    async def _settle(self, batch: _Waiting[Item, Result]) -> None:
        try:
            results = await self._run([item for item, _ in batch])
        except Exception as error:
            await self._fail(batch, error)
            return
        for (_, done), result in zip(batch, results, strict=True):
            if not done.cancelled():
                done.set_result(result)

    async def _fail(self, batch: _Waiting[Item, Result], error: Exception) -> None:
        for item, done in batch:
            if len(batch) > 1 and not is_outage(error):
                # One bad item must not fail the others.
                await self._settle([(item, done)])
            elif not done.cancelled():
                done.set_exception(error)
