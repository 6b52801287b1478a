"""Between matches, members who are away hold no seat. They get one again when they are back."""

from collections.abc import Iterator
from functools import partial

from app.match.decide import flow
from app.match.decide.draft import Deadline, Draft
from app.match.decide.next_host import replace_host
from app.match.modes.registry import next_mode
from app.model import events as ev
from app.model.presence import Presence
from app.model.state import Role, Room
from app.model.turn import PlayerId

AWAY_MS = 60_000
_RELOADING_MS = 3000


def deadlines(room: Room, presence: Presence) -> Iterator[Deadline]:
    """Sooner if someone who is here waits for a seat."""
    if _frees_seats(room) and presence.online.keys() - room.bots.keys():
        here = presence.online.keys() - {*room.idle}
        is_wanted = not here.isdisjoint(room.with_role(Role.QUEUED))
        for player in room.seated_people():
            if (gone := presence.gone_since(player)) is not None:
                at = gone + (_RELOADING_MS if is_wanted else AWAY_MS)
                yield Deadline(at, partial(_free_seats, [player]))


def free_last_times_seats(draft: Draft, visitor: PlayerId) -> None:
    """Of those who have not been here since the room was last in use. The host's role goes too."""
    presence = draft.context.presence
    seen = {visitor, *presence.online, *presence.departed}
    if _frees_seats(draft.room):
        _free_seats([one for one in draft.room.seated_people() if one not in seen], draft)
        if draft.room.host not in seen:
            replace_host(draft, visitor)


def _frees_seats(room: Room) -> bool:
    """In a room for one or two, whoever stayed behind would start alone unawares."""
    mode = next_mode(room)
    return not (room.running or mode.is_for_one_or_two or mode.is_one_off)


def _free_seats(players: list[PlayerId], draft: Draft) -> None:
    for player in players:
        draft.emit(ev.RoleTaken(player, Role.QUEUED))
    flow.seat_the_queue(draft)
