"""What happens by itself as time passes."""

from collections.abc import Iterator
from functools import partial

from app.match.decide import away, flow, waiting
from app.match.decide.draft import Context, Deadline, Draft
from app.match.decide.next_host import next_host, replace_host
from app.match.modes.registry import mode_of
from app.model import events as ev
from app.model.presence import Presence
from app.model.state import Reason, Role, Room
from app.model.turn import COUNTDOWN_MS, Ending, PauseReason, Phase, PlayerId, Turn

ABSENCE_MS = 3000
HOST_ABSENCE_MS = 18_000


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


def _earliest(room: Room, presence: Presence) -> Deadline | None:
    return min(_deadlines(room, presence), key=lambda deadline: deadline.at, default=None)


def _deadlines(room: Room, presence: Presence) -> Iterator[Deadline]:
    gone = presence.gone_since(room.host)
    if room.awaits_friend:
        # The host stays host, or a friend who came early could start without them.
        yield from _for_the_next_friend(room, presence)
    elif room.host in room.idle and (stand_in := next_host(room, presence)):
        yield Deadline(0, partial(replace_host, host=stand_in))
    elif gone is not None and (host := next_host(room, presence)):
        # Counted from the next host's arrival too: a host who is off sending the link has a moment.
        at = max(gone, presence.online[host]) + HOST_ABSENCE_MS
        yield Deadline(at, lambda draft: replace_host(draft, host))
    if match := room.running:
        idle_limit_ms = mode_of(match).idle_limit_ms
        for turn in match.tables.values():
            yield from _at_table(turn, presence)
            if idle_limit_ms and (turn.phase.needs_ready or turn.clock.running_since is None):
                at = max(turn.phase_since, presence.server_since) + idle_limit_ms
                yield Deadline(at, lambda draft: flow.end_match_early(draft, Reason.IDLE))
    yield from waiting.deadlines(room, presence)
    yield from away.deadlines(room, presence)


def _for_the_next_friend(room: Room, presence: Presence) -> Iterator[Deadline]:
    """A friend who came and went does not hold the seat against one who is here."""
    queue = [presence.online[p] for p in room.with_role(Role.QUEUED) if p in presence.online]
    for friend in room.seated_people() if queue else ():
        if friend != room.host and (gone := presence.gone_since(friend)) is not None:
            # Unless they had gone already, they may only be reloading the page.
            at = gone if gone <= max(queue) else gone + ABSENCE_MS
            yield Deadline(at, partial(_free_seat, friend))


def _free_seat(friend: PlayerId, draft: Draft) -> None:
    if draft.room.running:
        flow.end_match_early(draft)
    draft.emit(ev.RoleTaken(friend, Role.QUEUED))
    flow.seat_the_queue(draft)


def _at_table(turn: Turn, presence: Presence) -> Iterator[Deadline]:
    if (at := turn.clock.runs_out_at) is not None:
        yield Deadline(at, lambda draft: flow.end_turn(draft, turn, Ending.OUT_OF_TIME))
    if turn.phase is Phase.COUNTDOWN:
        at = turn.phase_since + COUNTDOWN_MS
        yield Deadline(at, lambda draft: flow.end_countdown(draft, turn))
    for builder in turn.ready if turn.phase.needs_ready else turn.builders:
        if (gone := presence.gone_since(builder)) is not None:
            yield _absence(turn, builder, gone + ABSENCE_MS)


def _absence(turn: Turn, builder: PlayerId, at: int) -> Deadline:
    if turn.phase.needs_ready:
        return Deadline(at, lambda draft: draft.emit(ev.ReadyChanged(turn.number, builder, False)))
    return Deadline(at, lambda draft: flow.pause(draft, turn, PauseReason.ABSENCE, at))
