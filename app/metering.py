"""What each address costs the server, so that none can slow the others or fill the disk.

Work runs under a `Meter`, which times each step that it takes on the event loop. An address that
has had more than its share waits, and is refused nothing. One that has stored too much is refused.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Generator
from concurrent.futures import Executor
from contextvars import ContextVar
from functools import partial
from time import monotonic, thread_time
from types import coroutine
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Allowance(NamedTuple):
    """A connection that is modest itself gets the larger burst, since addresses are shared."""

    a_second: float
    burst: float
    modest_burst: float
    modest_a_second: float


CPU_SECONDS = Allowance(a_second=0.3, burst=0.015, modest_burst=0.04, modest_a_second=0.005)
STORED_BYTES = Allowance(a_second=10_000, burst=8e6, modest_burst=10e6, modest_a_second=1000)
_MODEST_FOR_SECONDS = 10
# Waiting for the disk holds up others' commits too. An outage or a stall is not the caller's doing.
_MOST_FOR_A_WAIT = 0.02

# For frames that are written after the step that queues them.
_SECONDS_A_FRAME, _SECONDS_A_BYTE = 20e-6, 1e-9
_writing_seconds = 0.0

_current: ContextVar["Meter | None"] = ContextVar("meter", default=None)


class _Debt:
    """An amount that is paid off at a steady rate."""

    __slots__ = ("_paid_at", "_rate")

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._paid_at = 0.0

    def add(self, amount: float, now: float) -> None:
        self._paid_at = (self._paid_at if self._paid_at > now else now) + amount / self._rate

    def seconds_until(self, amount: float, now: float) -> float:
        """Until no more than that is owed. It is negative if that is so already."""
        return self._paid_at - now - amount / self._rate


class Account:
    """Of one address."""

    __slots__ = ("cpu", "now", "queues", "stored", "trips")

    def __init__(self, now: Callable[[], int]) -> None:
        self.now = now
        self.cpu = _Debt(CPU_SECONDS.a_second)
        self.stored = _Debt(STORED_BYTES.a_second)
        self.queues: dict[tuple[bool, bool], asyncio.Lock] = {}
        self.trips: dict[bool, asyncio.Lock] = {}


class Meter:
    """Of one socket or request."""

    __slots__ = ("_account", "_cpu", "_is_socket", "_stored", "is_running")

    def __init__(self, account: Account, is_socket: bool) -> None:
        self._account = account
        self._is_socket = is_socket
        self._cpu = _Debt(CPU_SECONDS.modest_a_second)
        self._stored = _Debt(STORED_BYTES.modest_a_second)
        self.is_running = False

    @coroutine
    def run(self, work: Coroutine[Any, Any, T]) -> Generator[Any, None, T]:
        """As `await work`. Tasks that it starts can be `metered` too."""
        _current.set(self)
        thrown: BaseException | None = None
        debt = self._account.cpu
        while True:
            if not thrown and debt.seconds_until(CPU_SECONDS.burst, monotonic()) > 0:
                try:
                    yield from self._wait().__await__()
                except BaseException as error:
                    thrown = error
            started, self.is_running = thread_time() + _writing_seconds, True
            try:
                awaited = work.throw(thrown) if thrown else work.send(None)
            except StopIteration as done:
                return done.value  # type: ignore[no-any-return]
            finally:
                self.is_running = False
                self.add_cpu(thread_time() + _writing_seconds - started)
            try:
                thrown = None
                yield awaited
            except BaseException as error:
                thrown = error

    def try_now(self, job: Callable[[T], bool], argument: T) -> bool:
        """Timed by the wall clock, which is cheaper to read."""
        started, before = monotonic(), _writing_seconds
        if self._account.cpu.seconds_until(CPU_SECONDS.burst, started) > 0 or not job(argument):
            return False
        self.add_cpu(min(monotonic() - started, _MOST_FOR_A_WAIT) + _writing_seconds - before)
        return True

    def for_another_task(self) -> "Meter":
        """So that its cost does not make this socket seem immodest."""
        return Meter(self._account, is_socket=False)

    async def take_trip(self, trip: Callable[[], Awaitable[tuple[T, float]]]) -> T:
        async with self._account.trips.setdefault(self._is_socket, asyncio.Lock()):
            result, seconds = await trip()
            self.add_cpu(seconds)
        return result

    def add_cpu(self, seconds: float) -> None:
        now = monotonic()
        self._cpu.add(seconds, now)
        self._account.cpu.add(seconds, now)

    def add_stored(self, size: int) -> None:
        now = self._account.now() / 1000
        self._stored.add(size, now)
        self._account.stored.add(size, now)

    def may_store(self) -> bool:
        now = self._account.now() / 1000
        is_modest = self._stored.seconds_until(0, now) < _MODEST_FOR_SECONDS
        burst = STORED_BYTES.modest_burst if is_modest else STORED_BYTES.burst
        return self._account.stored.seconds_until(burst, now) <= 0

    async def _wait(self) -> None:
        """Each kind has its own queue, so that a flood of one does not starve another."""
        account = self._account
        is_modest = (
            self._is_socket and self._cpu.seconds_until(0, monotonic()) < _MODEST_FOR_SECONDS
        )
        burst = CPU_SECONDS.modest_burst if is_modest else CPU_SECONDS.burst
        async with account.queues.setdefault((self._is_socket, is_modest), asyncio.Lock()):
            if (wait := account.cpu.seconds_until(burst, monotonic())) > 0:
                await asyncio.sleep(wait)


async def metered(work: Coroutine[Any, Any, T]) -> T:
    """For a task: it counts against whoever started it."""
    meter = _current.get()
    return await (meter.for_another_task().run(work) if meter else work)


async def on_thread(threads: Executor, work: Callable[[], T]) -> T:
    """An address has one such job at a time, so that a move waits behind one at most."""

    def timed() -> tuple[T, float]:
        started, cpu = monotonic(), thread_time()
        return work(), max(thread_time() - cpu, min(monotonic() - started, _MOST_FOR_A_WAIT))

    meter = _current.get()
    # A task that serves all rooms may merely have been started under a meter.
    if meter and meter.is_running:
        return await meter.take_trip(lambda: asyncio.wrap_future(threads.submit(timed)))
    return await asyncio.wrap_future(threads.submit(work))


def without_waiting(job: Callable[[T], bool]) -> Callable[[T], bool]:
    """For a small job outside the task. It gives False, undone, while the address has to wait."""
    meter = _current.get()
    return partial(meter.try_now, job) if meter else job


def charged(callback: Callable[[], None]) -> None:
    """The same for a callback, which can't wait."""
    started = thread_time() + _writing_seconds
    callback()
    charge_cpu(thread_time() + _writing_seconds - started)


def charge_cpu(seconds: float) -> None:
    """For work that is done elsewhere."""
    if meter := _current.get():
        meter.add_cpu(seconds)


def charge_frame(size: int) -> None:
    global _writing_seconds
    _writing_seconds += _SECONDS_A_FRAME + size * _SECONDS_A_BYTE


def charge_stored(size: int) -> None:
    if meter := _current.get():
        meter.add_stored(size)


def may_store() -> bool:
    meter = _current.get()
    return meter is None or meter.may_store()
