"""Removing a lot, in transactions so short that no room waits for them."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeAlias

from sqlmodel import Session

from app.store.db.database import Database
from app.store.history import recounting
from app.store.overview import rooms, unused
from app.store.overview.unused import Unused

_BATCH_SECONDS = 0.02
_FEWEST, _MOST = 4, 128


WorkerRead: TypeAlias = Callable[[Callable[[Session], Any]], Awaitable[Any]]


async def remove_room(database: Database, code: str, read: WorkerRead) -> None:
    """The room must be closed. If this is cut short, it still works, without its oldest matches."""
    keys = await read(partial(recounting.set_in, code=code))
    # Twice, since a result from elsewhere may have just missed a record that was about to go.
    for _ in range(2 if keys else 0):
        rows = await read(partial(recounting.next_best, code=code, keys=keys))
        await database.write(recounting.replace_records, code, rows)
    # The latest match goes with the room, whose state shows it.
    earlier = (await database.read(rooms.matches_of, code))[:-1]
    await _in_batches(earlier, lambda some: database.write(rooms.remove_matches, some))
    await database.write(rooms.remove, code)
    await remove_logs(database, [code])


async def clear_out(database: Database, found: Unused, date: int) -> tuple[int, int]:
    """How many rooms and players have gone. What was used meanwhile stays."""
    rooms_gone = await _in_batches(
        found.rooms, lambda some: database.write(unused.remove_rooms, some, date)
    )
    await remove_logs(database, [*found.rooms, *found.stray_logs])
    players_gone = await _in_batches(
        found.players, lambda some: database.write(unused.remove_players, some, date)
    )
    return rooms_gone, players_gone


async def remove_logs(database: Database, codes: list[str]) -> None:
    for start in range(0, len(codes), _MOST):
        while await database.write(rooms.shorten_logs, codes[start : start + _MOST]):
            pass


async def _in_batches(keys: list[str], remove: Callable[[list[str]], Awaitable[int]]) -> int:
    """Their size adapts, since a row takes longer to remove the more the database holds."""
    start, size, gone = 0, _FEWEST, 0
    while some := keys[start : start + size]:
        began = time.monotonic()
        gone += await remove(some)
        is_quick = time.monotonic() - began < _BATCH_SECONDS
        start, size = start + size, min(_MOST, size * 2) if is_quick else max(_FEWEST, size // 2)
    return gone
