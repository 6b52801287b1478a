"""Who becomes host when the host is gone, and when they come back."""

from app.match.decide.draft import Draft
from app.model import events as ev
from app.model.presence import Presence
from app.model.state import Role, Room
from app.model.turn import PlayerId


def next_host(room: Room, presence: Presence) -> PlayerId | None:
    """The player who has been here longest, or else a watcher."""
    present = [m for m in room.members if m in presence.online and m not in room.idle]
    return min(
        (member for member in present if member != room.host and member not in room.bots),
        key=lambda member: (room.members[member] is not Role.PLAYER, presence.online[member]),
        default=None,
    )


def replace_host(draft: Draft, host: PlayerId) -> None:
    room = draft.room
    _change_host(
        draft, host, room.absent_hosts if room.host_has_left else (*room.absent_hosts, room.host)
    )


def restore_host(draft: Draft, returning: PlayerId) -> None:
    """Whoever stood in for them has no claim of their own from then on."""
    absent = draft.room.absent_hosts
    if returning in absent:
        _change_host(draft, returning, absent[: absent.index(returning)])


def _change_host(draft: Draft, host: PlayerId, absent: tuple[PlayerId, ...]) -> None:
    draft.emit(ev.HostReplaced(host, absent) if absent else ev.HostChanged(host))
