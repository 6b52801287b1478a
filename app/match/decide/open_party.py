"""A party that deals people in and out between its rounds, and makes up for rounds sat out."""

from collections import defaultdict
from dataclasses import replace
from statistics import median

from app.match.decide.draft import Draft
from app.match.modes.mode import Round, level_points
from app.match.modes.pairing import fairest_pairs
from app.match.modes.registry import mode_of
from app.model import events as ev
from app.model.presence import Presence
from app.model.settings import MAX_PLAYERS
from app.model.state import Match, Role, Room, TurnResult
from app.model.turn import Ending, PlayerId, Seat, TurnKind

_RELOADING_MS = 3000


def available(room: Room, presence: Presence) -> list[Seat]:
    seats = room.running.seats if room.running else ()
    return [seat for seat, player in enumerate(seats) if _is_here(room, presence, player)]


def arrivals(room: Room, presence: Presence) -> list[PlayerId]:
    """Those who are waiting to be dealt in, as far as there are seats."""
    match = room.running
    if not match:
        return []
    # Someone whose seat was given away takes that one back.
    queue = (p for p in room.with_role(Role.QUEUED) if p not in (*match.replaced, *match.seats))
    return [p for p in queue if _is_here(room, presence, p)][: MAX_PLAYERS - len(match.seats)]


def spare(room: Room, presence: Presence) -> list[Seat]:
    match = room.running
    return [s for s in available(room, presence) if match and not match.table_of(match.seats[s])]


def seat_arrivals(draft: Draft) -> None:
    for player in arrivals(draft.room, draft.context.presence):
        draft.emit(ev.SeatAdded(player))
        draft.emit(ev.RoleTaken(player, Role.PLAYER))


def next_round(draft: Draft) -> Round:
    """With fewer than two here, it waits for everyone as any match would."""
    seat_arrivals(draft)
    room, match, context = draft.room, draft.match, draft.context
    present = [
        seat
        for seat, player in enumerate(match.seats)
        if _is_here(room, context.presence, player, since=context.now - _RELOADING_MS)
    ]
    return pairs_among(match, present if len(present) > 1 else [*range(len(match.seats))])


def pairs_among(match: Match, seats: list[Seat]) -> Round:
    settings = replace(match.settings, together=len(seats) != 3, rounds=None)
    plan = mode_of(match).rounds(settings, len(seats))
    assert plan, "a party has a schedule"
    past = [result.seats for results in _played(match).values() for result in results]
    return fairest_pairs(seats, past, plan[match.round % len(plan)])


def note_absences(draft: Draft) -> None:
    """Of the open round. Someone who is dealt in or comes back before it begins is not absent."""
    match, here = draft.match, available(draft.room, draft.context.presence)
    unseated = (seat for seat, player in enumerate(match.seats) if not match.table_of(player))
    absent = {seat for seat in unseated if seat not in here}
    if match.has_round_begun:
        absent |= {*match.absences.get(match.round, ())}
    if match.round and absent != {*match.absences.get(match.round, ())}:
        draft.emit(ev.AbsencesChanged(tuple(sorted(absent))))


def score_medians(draft: Draft, rounds: int) -> None:
    """If people build unequally often in so many `rounds`, each sat out scores its median."""
    match, played = draft.match, _played(draft.match)
    plan = mode_of(match).rounds(match.settings, match.starters) or []
    if match.is_as_planned and rounds in level_points(plan, match.starters):
        return
    points = [0] * len(match.seats)
    for number, results in played.items():
        builders = {seat for result in results for seat in result.seats}
        for seat in {*range(len(points))} - builders - {*match.absences.get(number, ())}:
            points[seat] += int(median(result.points for result in results))
    if any(points) and tuple(points) != match.medians:
        draft.emit(ev.MediansChanged(tuple(points)))


def _played(match: Match) -> dict[int, list[TurnResult]]:
    """By round. A turn that was stopped does not count as built."""
    played = defaultdict(list)
    for result in match.results:
        if result.kind is TurnKind.REGULAR and result.ending is not Ending.STOPPED:
            played[result.round].append(result)
    return played


def _is_here(room: Room, presence: Presence, player: PlayerId, since: int | None = None) -> bool:
    left_at = presence.departed.get(player)
    has_just_left = since is not None and left_at is not None and left_at > since
    is_online = player in presence.online or has_just_left
    return is_online and player in room.members and player not in room.idle
