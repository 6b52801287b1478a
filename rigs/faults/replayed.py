"""A room's log, with the room as each entry left it."""

from collections.abc import Iterator

from sqlmodel import Session

from app.match.apply.room import apply
from app.model.events import Event
from app.model.state import Match, Room
from app.store.eventlog import log


class Replayed:
    def __init__(self, session: Session, code: str) -> None:
        log.load(session, code)  # raises if there is a gap, or an entry that does not apply
        self.code = code
        self.changes = list(log.changes(session, code))
        self._rooms = [Room()]
        self._steps: list[tuple[Event, int, Match]] = []
        for change in self.changes:
            room = self._rooms[-1]
            for event in change.events:
                if room.match:
                    self._steps.append((event, change.at, room.match))
                room = apply(room, event, change.at)
            self._rooms.append(room)

    @property
    def match(self) -> Match | None:
        """As the log leaves it. These rooms play only one."""
        return self._rooms[-1].match

    def match_at(self, seq: int) -> Match | None:
        return self._rooms[seq].match if seq < len(self._rooms) else None

    def steps(self) -> Iterator[tuple[Event, int, Match]]:
        """Each event of the match, its time, and the match just before it."""
        return iter(self._steps)
