"""Who saw and heard what. The rules are written anew here, and use none of the server's views."""

from bisect import bisect_right
from collections.abc import Iterator

from app.model.state import Match, Reveal
from app.model.turn import Phase, PlayerId
from app.rules.faces import Face
from rigs.faults.findings import Check, Findings
from rigs.faults.ledger import Heard, RoomLedger, Sighting
from rigs.faults.replayed import Replayed
from rigs.faults.sightings import as_text

_CLOCKS_DIFFER_MS = 50


def check(found: Findings, room: Replayed, told: RoomLedger) -> None:
    for seen in told.sightings:
        if match := room.match_at(seen.seq):
            _check_sighting(found, room, match, seen)
        else:
            found.check(Check.BOARD, False, room.code, seen)
    times = [change.at for change in room.changes]
    for heard in told.heard:
        latest = bisect_right(times, heard.at + _CLOCKS_DIFFER_MS)
        found.check(Check.VOICE, _may_hear(room, heard, latest), room.code, heard)


def _check_sighting(found: Findings, room: Replayed, match: Match, seen: Sighting) -> None:
    viewer, turn, about = seen.viewer, match.tables.get(seen.turn), (room.code, seen)
    if seen.what == "face":
        found.check(Check.FACE, seen.value in map(as_text, _faces_for(match, viewer)), *about)
    elif seen.what == "calls":
        may_hear = turn and (viewer in turn.builders or _looks_on(match, viewer))
        found.check(Check.FACE, may_hear, *about)
    elif seen.what == "limit":
        found.check(Check.RUSH, turn and seen.value == as_text(turn.clock.limit), *about)
    elif match.settings.day:
        found.check(Check.DAILY, viewer in match.seats, *about)
    elif match.settings.same_cards:
        # A hand has no `seq`, and may overtake the news of a change that has just been saved.
        then = room.match_at(seen.seq + 1) if seen.what == "hand" else None
        is_rival = _is_rival(match, viewer, seen.turn) and _is_rival(
            then or match, viewer, seen.turn
        )
        found.check(Check.RACE, not is_rival, *about)
    if seen.what == "board":
        found.check(Check.BOARD, turn and seen.value == as_text(turn.board.cells()), *about)


def _is_rival(match: Match, viewer: PlayerId, number: int) -> bool:
    own = match.table_of(viewer)
    is_kept_out = own.number != number if own else viewer not in match.seats
    return is_kept_out and number >= match.round_start


def _looks_on(match: Match, viewer: PlayerId) -> bool:
    return match.settings.onlookers and viewer in match.seats and not match.table_of(viewer)


def _faces_for(match: Match, viewer: PlayerId) -> Iterator[Face]:
    own = match.table_of(viewer)
    if own and own.faces and own.phase is Phase.BUILDING:
        if viewer == own.south:
            yield own.faces.south
        if viewer == own.north:
            yield own.faces.north
    if _looks_on(match, viewer):
        for turn in match.tables.values():
            if turn.faces and turn.phase is Phase.BUILDING:
                yield from (turn.faces.south, turn.faces.north)
    for reveal in match.reveals:
        if _may_see(match, reveal, viewer):
            yield from (reveal.faces.south, reveal.faces.north)


def _may_see(match: Match, reveal: Reveal, viewer: PlayerId) -> bool:
    if viewer in (reveal.south, reveal.north):
        return True
    if match.settings.day:
        return False
    has_live_twins = match.settings.same_cards and match.tables and reveal.turn >= match.round_start
    if not has_live_twins or _looks_on(match, viewer):
        return True
    others = (turn for turn in match.tables.values() if turn.number != reveal.turn)
    return not _is_rival(match, viewer, reveal.turn) and all(
        turn.place + (turn.faces is None) > reveal.place for turn in others
    )


def _may_hear(room: Replayed, heard: Heard, latest: int) -> bool:
    """At some moment between its being spoken and heard."""
    packet, people = heard.packet, {heard.listener, heard.packet.speaker}
    if packet.room != room.code or packet.is_muted or len(people) < 2:
        return False
    if room.match and not people <= set(room.match.seats):
        return False
    return any(
        len({_private_table(room.match_at(seq), person) for person in people}) == 1
        for seq in range(packet.seq, max(packet.seq, latest) + 1)
    )


def _private_table(match: Match | None, player: PlayerId) -> int | None:
    turn = match.table_of(player) if match and match.settings.together else None
    return turn.number if turn and not turn.phase.needs_ready else None
