"""While the server can't save, nobody can move. That time is not the builders'."""

from msgspec.structs import replace

from app.match.decide import flow
from app.match.decide.draft import Context, Draft
from app.model import events as ev
from app.model.state import Room
from app.model.turn import PauseReason, Phase


def with_clocks_stopped(room: Room, since: int) -> Room:
    """The room as it is shown meanwhile."""
    if not (match := room.running):
        return room
    tables = {
        number: replace(turn, clock=turn.clock.stopped(turn.clock.used(since)))
        for number, turn in match.tables.items()
    }
    return replace(room, match=replace(match, tables=tables))


def resume_turns(room: Room, context: Context, since: int) -> Draft:
    """Each turn goes on from where it stood at `since`: a pause, and its end, in one change."""
    draft = Draft(room, context)
    for turn in room.running.tables.values() if room.running else ():
        is_running = turn.clock.running_since is not None and turn.clock.remaining(since) > 0
        if is_running and turn.phase is Phase.PAUSED:
            draft.emit(ev.ClockRanOn(turn.number, turn.clock.used(since)))
        elif is_running:
            flow.pause(draft, turn, PauseReason.OUTAGE, since)
            draft.emit(ev.CountdownStarted(turn.number))
            draft.emit(ev.CountdownEnded(turn.number))
        elif turn.phase is Phase.COUNTDOWN:
            draft.emit(ev.CountdownStarted(turn.number))
    return draft
