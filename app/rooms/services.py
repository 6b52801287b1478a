"""What all of a process's rooms share."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from random import Random
from typing import Protocol
from weakref import WeakSet

from app.rooms.card_stock import CardStock
from app.rooms.heartbeat import Heartbeat
from app.rooms.talk.ice import IceServers
from app.store.db.database import Database
from app.store.eventlog.writer import Writer
from app.timekeeper import Timekeeper


class StalledRoom(Protocol):
    is_closed: bool

    @property
    def stalled_since(self) -> int | None: ...


@dataclass(frozen=True, slots=True)
class RoomServices:
    database: Database
    writer: Writer
    time: Timekeeper
    rng: Random
    cards: CardStock
    ice: IceServers
    heartbeat: Heartbeat
    version: Callable[[], str]
    """Of the pages' files. An open page compares it with its own."""
    bot_worker: Executor
    started_at: int
    stalled: WeakSet[StalledRoom] = field(default_factory=WeakSet)
    """Those that have been unable to save. Each heartbeat asks them, rather than every room."""
