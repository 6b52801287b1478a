"""The queue for reads whose cost grows with history. They run in worker processes."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import TypeVar

from sqlmodel import Session
from starlette.requests import ClientDisconnect, Request

from app.protocol.errors import RefusalError
from app.store.db import worker_reads
from app.store.db.database import Database
from app.translatable import _
from app.web import metrics
from app.web.limits import Limit, TooOftenError
from app.web.middleware.proxies import address_of

T = TypeVar("T")

MOST_FOR_AN_ADDRESS = 60
"""A full room may share one, and all open their match's page at once."""
MOST_IN_ALL = 600
_RETRY_MS = 1000


class Lane:
    """An address has one job under way at a time, so it can't hold every worker."""

    def __init__(self, workers: Executor, database: Database, is_limited: bool) -> None:
        self._workers = workers
        self._database = database
        self._starting: Future[None] | None = None
        self._most_for_an_address = MOST_FOR_AN_ADDRESS if is_limited else MOST_IN_ALL
        self._jobs: Counter[str] = Counter()
        self._turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def start_worker(self, prepare: Callable[[], None]) -> None:
        """That takes a second or two. Meanwhile reads run on a thread, so that no page waits."""
        self._starting = self._workers.submit(prepare)

    async def read(self, request: Request, query: Callable[[Session], T]) -> T:
        """The query and its result must be fit for `pickle`."""
        address = address_of(request)
        await request.body()  # or `is_disconnected` would find that first
        self._require_place(address)
        self._jobs[address] += 1
        try:
            async with self._turns[address]:
                if await request.is_disconnected():
                    raise ClientDisconnect
                if self._starting and not self._starting.done():
                    return await self._database.read(query)
                job = self._workers.submit(worker_reads.read, self._database.engine.url, query)
                return await asyncio.wrap_future(job)
        finally:
            self._jobs[address] -= 1
            if not self._jobs[address]:
                del self._jobs[address], self._turns[address]

    def _require_place(self, address: str) -> None:
        if self._jobs[address] >= self._most_for_an_address:
            metrics.LIMITED.labels("lane").inc()
            raise TooOftenError(Limit.REQUESTS.value, _RETRY_MS)
        if self._jobs.total() >= MOST_IN_ALL:
            metrics.LIMITED.labels("lane").inc()
            raise RefusalError("too_fast", _("The server is very busy. Try again in a moment."))
