"""Nobody waits long for anyone: idle people, a round's one countdown, and a party that moves on."""

from collections.abc import Iterator
from functools import partial

from app.match.decide import flow, open_party
from app.match.decide.draft import Context, Deadline, Draft
from app.match.decide.next_host import restore_host
from app.match.modes.registry import mode_of
from app.model import events as ev
from app.model.presence import Presence
from app.model.state import Match, Room
from app.model.turn import Ending, Phase, PlayerId, Turn, TurnKind

IDLE_MS = 60_000
GATHERING_MS = 15_000
"""From when the first pair is ready until a round of twins starts without the rest."""
_AWAY_MS = 10_000
"""Before a party's table that has not begun goes on without a builder who is gone."""
_AT_ONCE = 0


def wake(room: Room, context: Context, player: PlayerId) -> Draft:
    """An idle person has pressed something."""
    draft = Draft(room, context)
    if player in room.idle:
        draft.emit(ev.IdleChanged(player, idle=False))
        restore_host(draft, player)
        flow.seat_the_queue(draft)
    return draft


def deadlines(room: Room, presence: Presence) -> Iterator[Deadline]:
    match = room.running
    for player, since in _awaited(room, presence):
        if player in presence.online and player not in room.idle and player not in room.bots:
            at = max(since, presence.online[player], presence.pressed.get(player, 0)) + IDLE_MS
            yield Deadline(at, partial(Draft.emit, event=ev.IdleChanged(player, idle=True)))
    if not match:
        return
    if mode_of(match).deals_in(match) and len(open_party.available(room, presence)) > 1:
        yield from _in_an_open_party(room, match, presence)
    if ready := [turn.ready_since for turn in match.tables.values() if turn.is_ready]:
        is_due = len(ready) == len(match.tables)
        yield Deadline(_AT_ONCE if is_due else min(ready) + GATHERING_MS, flow.start_ready_tables)


def _awaited(room: Room, presence: Presence) -> Iterator[tuple[PlayerId, int]]:
    """Those who are keeping another person waiting, and since when."""
    if not (match := room.running):
        if presence.eager - {room.host}:
            yield room.host, presence.eager_since
        return
    mode = mode_of(match)
    if mode.is_for_one_or_two or len({*match.seats} - {*room.bots}) < 2:
        return
    # Those who wait for their turn have no button with which to say so.
    takes_turns = mode.is_contest and not (match.settings.together or mode.deals_in(match))
    for turn in match.tables.values():
        since = None
        if turn.phase is Phase.WAITING:
            since = turn.phase_since if takes_turns else match.awaited_since
        elif turn.phase is Phase.PAUSED and (mode.is_contest or turn.ready):
            since = turn.phase_since if mode.is_contest else turn.ready_since
        elif turn.kind is TurnKind.WARM_UP and len(match.results) > 0:  # it has no clock
            since = turn.phase_since
        for builder in turn.builders:
            if since is not None and builder not in turn.ready:
                yield builder, max(since, turn.phase_since)


def _in_an_open_party(room: Room, match: Match, presence: Presence) -> Iterator[Deadline]:
    for turn in match.tables.values():
        for builder in turn.builders if turn.phase.needs_ready or not match.round else ():
            gone = presence.gone_since(builder)
            if builder in room.idle or builder not in room.members:
                yield Deadline(_AT_ONCE, partial(_regroup, without=turn))
            elif gone is not None:
                at = gone + (IDLE_MS if turn.has_begun else _AWAY_MS)
                yield Deadline(at, partial(_regroup, without=turn))
    if match.round and not match.has_round_begun:
        spare = open_party.spare(room, presence)
        is_back = {*spare} & {*match.absences.get(match.round, ())}
        if len(spare) > 1 or is_back or open_party.arrivals(room, presence):
            yield Deadline(_AT_ONCE, _regroup)


def _regroup(draft: Draft, without: Turn | None = None) -> None:
    """Pair up those who are spare. Not once the round has begun, since they may have watched it."""
    presence = draft.context.presence
    if draft.match.round and not draft.match.has_round_begun:
        open_party.seat_arrivals(draft)
        planned = len(flow.upcoming(draft.match)[1])
        open_party.score_medians(draft, draft.match.round + planned)
        match, here = draft.match, open_party.available(draft.room, presence)
        freed = [seat for seat in here if without and match.seats[seat] in without.builders]
        if len(spare := freed + open_party.spare(draft.room, presence)) > 1:
            flow.open_tables(draft, TurnKind.REGULAR, open_party.pairs_among(match, spare))
    if without:
        flow.close_table(draft, without, Ending.STOPPED)
    open_party.note_absences(draft)
    if not draft.match.tables:
        flow.open_next_round(draft)
