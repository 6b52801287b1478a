"""An address's share of the server, so that it can neither slow others nor fill the disk.

Work is counted in points. A point is roughly 0.1 ms of the event loop's time.
"""

import asyncio
from collections.abc import Callable, Sequence
from time import monotonic

from pyrate_limiter import GCRA, Duration, Rate

from app.model.events import Event, MatchEnded, MemberLeft, TableEvent
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.translatable import _

POINTS_A_SECOND = 2500
POINTS_AT_ONCE = 1000
STORED_BYTES = Rate(10_000, Duration.SECOND, 10_000_000)

# Work beyond `POINTS_AT_ONCE` waits, for up to 30 s. After that it is refused.
_WORK = Rate(POINTS_A_SECOND, Duration.SECOND, 30 * POINTS_A_SECOND)
_BYTES_A_POINT = 200
_POINTS_IN_A_ROW = 10
# Upper bounds, with indexes and the rows that follow from an event.
_BYTES_A_ROW, _BYTES_AT_A_TABLE, _BYTES_OTHERWISE = 250, 100, 800

_gcra = GCRA()


class Pace:
    """Makes work wait while its address has had more than its share."""

    def __init__(self, is_limited: bool) -> None:
        self._is_limited = is_limited
        self._spent = _gcra.initial([_WORK])

    async def take(self, points: int, size: int = 0) -> None:
        """In a burst, other tasks run first. Raises `RefusalError` if the queue is too long."""
        now, weight = int(monotonic() * 1000), points + size // _BYTES_A_POINT
        self._spent, decision = _gcra.step([_WORK], self._spent, now, weight)
        if self._is_limited and not decision.allowed:
            raise RefusalError(
                "too_fast", _("Too many requests come from your network. Wait a moment.")
            )
        if (recent := _gcra.consumed([_WORK], self._spent, now)) > _POINTS_IN_A_ROW:
            ahead = recent - POINTS_AT_ONCE if self._is_limited else 0
            await asyncio.sleep(max(0, ahead) / POINTS_A_SECOND)


class Quota:
    def __init__(self, is_limited: bool, now: Callable[[], int]) -> None:
        # Apart, so that loading pages never holds up a move from the same address.
        self.rooms, self.requests = Pace(is_limited), Pace(is_limited)
        self._is_limited = is_limited
        self._now = now
        self._stored = _gcra.initial([STORED_BYTES])

    def store_change(self, events: Sequence[Event]) -> None:
        """Count it, or raise `RefusalError`. People can always leave, and end a match."""
        if not events or any(isinstance(event, MemberLeft | MatchEnded) for event in events):
            return
        sizes = (
            _BYTES_AT_A_TABLE if isinstance(e, TableEvent) else _BYTES_OTHERWISE for e in events
        )
        self._store(_BYTES_A_ROW + sum(sizes))

    def store_text(self, text: str) -> None:
        """Count it, or raise `RefusalError`."""
        self._store(2 * (_BYTES_A_ROW + len(text.encode())))

    def _store(self, size: int) -> None:
        if self._is_limited:
            self._stored, decision = _gcra.step([STORED_BYTES], self._stored, self._now(), size)
            if not decision.allowed:
                raise RefusalError(
                    "too_fast",
                    _("Too much has been saved from your network. Wait a minute, then go on."),
                )


def points_for(command: cmd.Command | None, audience: int) -> int:
    """`audience` is how many sockets the room has. A frame that can't be read has no command."""
    if isinstance(command, cmd.Ping | cmd.Here | cmd.SendSignal | None):
        return 2
    if isinstance(command, cmd.ShowHow):
        return 200  # mostly the worker's time
    if isinstance(command, cmd.Gesture | cmd.React):
        return 1 + audience // 4
    if isinstance(command, cmd.MoveCommand | cmd.Sync | cmd.Watch):
        return 6 + audience // 4
    # Everyone gets a new state. These can also deal a card, or start or end a match.
    is_big = isinstance(command, cmd.HostCommand | cmd.Play | cmd.Agree | cmd.Done | cmd.Ready)
    return (40 if is_big else 12) + audience
