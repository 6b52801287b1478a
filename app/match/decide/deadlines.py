"""What happens by itself as time passes."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.match.decide import flow
from app.match.decide.context import Context
from app.match.decide.draft import Draft
from app.match.decide.next_host import next_host, replace_host
from app.match.model import events as ev
from app.match.model.presence import Presence
from app.match.model.state import Reason, Room
from app.match.model.turn import COUNTDOWN_MS, Ending, PauseReason, Phase, PlayerId, Turn
from app.match.modes import mode_of

ABSENCE_MS = 3000
HOST_ABSENCE_MS = 18_000


class _Deadline(NamedTuple):
    at: int
    act: Callable[[Draft], None]


def next_deadline(room: Room, presence: Presence) -> int | None:
    """When `apply_due` next has something to do."""
    deadline = _earliest(room, presence)
    return deadline.at if deadline else None


def apply_due(room: Room, context: Context) -> Draft:
    """Everything that has fallen due, in the order in which it did."""
    draft = Draft(room, context)
    while (deadline := _earliest(draft.room, context.presence)) and deadline.at <= context.now:
        deadline.act(draft)
    return draft


def pause_for_restart(room: Room, context: Context, at: int) -> Draft:
    """Stop the clocks as they stood at `at`, when the server stopped. Downtime is not charged."""
    draft = Draft(room, context)
    for turn in room.running.tables.values() if room.running else ():
        if turn.clock.remaining(at) == 0:
            flow.end_turn(draft, turn, Ending.OUT_OF_TIME)
        elif turn.is_under_way:
            flow.pause(draft, turn, PauseReason.RESTART, at)
    return draft


def reopen(room: Room, context: Context, stopped_at: int) -> Draft:
    """As `pause_for_restart`, in a room that can be played in again."""
    draft = pause_for_restart(room, context, stopped_at)
    if (match := draft.room.running) and not mode_of(match).pause_stops_clock:
        for turn in match.tables.values():
            if turn.has_begun:
                draft.emit(ev.ClockRanOn(turn.number, turn.clock.banked))
    return draft


def _earliest(room: Room, presence: Presence) -> _Deadline | None:
    return min(_deadlines(room, presence), key=lambda deadline: deadline.at, default=None)


def _deadlines(room: Room, presence: Presence) -> Iterator[_Deadline]:
    gone = presence.gone_since(room.host)
    if gone is not None and (host := next_host(room, presence)):
        # Counted from the next host's arrival too: a host who is off sending the link has a moment.
        at = max(gone, presence.online[host]) + HOST_ABSENCE_MS
        yield _Deadline(at, lambda draft: replace_host(draft, host))
    if match := room.running:
        idle_limit_ms = mode_of(match).idle_limit_ms
        for turn in match.tables.values():
            yield from _at_table(turn, presence)
            if idle_limit_ms and (turn.phase.needs_ready or turn.clock.running_since is None):
                at = max(turn.phase_since, presence.awake_since) + idle_limit_ms
                yield _Deadline(at, lambda draft: flow.end_match_early(draft, Reason.IDLE))


def _at_table(turn: Turn, presence: Presence) -> Iterator[_Deadline]:
    if (at := turn.clock.runs_out_at) is not None:
        yield _Deadline(at, lambda draft: flow.end_turn(draft, turn, Ending.OUT_OF_TIME))
    if turn.phase is Phase.COUNTDOWN:
        at = turn.phase_since + COUNTDOWN_MS
        yield _Deadline(at, lambda draft: flow.end_countdown(draft, turn))
    for builder in turn.ready if turn.phase.needs_ready else turn.builders:
        if (gone := presence.gone_since(builder)) is not None:
            yield _absence(turn, builder, gone + ABSENCE_MS)


def _absence(turn: Turn, builder: PlayerId, at: int) -> _Deadline:
    if turn.phase.needs_ready:
        return _Deadline(at, lambda draft: draft.emit(ev.ReadyChanged(turn.number, builder, False)))
    return _Deadline(at, lambda draft: flow.pause(draft, turn, PauseReason.ABSENCE, at))
