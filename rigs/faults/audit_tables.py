"""Whether the tables that are derived from the logs agree with them."""

import math
from collections import defaultdict
from typing import NamedTuple

from sqlmodel import Session, col, select

from app.features.daily.mode import day_of_set, set_name
from app.match.modes.registry import mode_of
from app.model import events as ev
from app.model.days import is_today
from app.model.state import Match
from app.model.turn import Outcome, PlayerId
from app.store.cards import sets
from app.store.db.tables import StageResultRow, TryRow, TurnRow
from rigs.faults.findings import Check, Findings
from rigs.faults.replayed import Replayed


class _Sight(NamedTuple):
    match: Match
    dealt_at: int
    ended_at: int | None


def check_room(found: Findings, session: Session, room: Replayed) -> None:
    if not (match := room.match):
        return
    rows = session.exec(select(TurnRow).filter_by(match_id=match.id))
    stored = {row.number: (row.points, row.passed, row.used_ms) for row in rows}
    logged = {one.number: (one.points, one.passed, one.used_ms) for one in match.results}
    for number in stored.keys() | logged.keys():
        found.check(Check.TURN, stored.get(number) == logged.get(number), room.code, number)
    if match.settings.stage:
        _check_stars(found, session, match)
    if match.settings.rules == "rush":
        _check_rush(found, room)


def _check_stars(found: Findings, session: Session, match: Match) -> None:
    earned = {
        (person, stars, result.last_pass_ms)
        for result in match.results
        if (stars := mode_of(match).stars(match.settings, result.passed, result.last_pass_ms))
        for person in match.seats
    }
    rows = session.exec(select(StageResultRow).filter_by(match_id=match.id))
    stored = {(row.player_id, row.stars, row.time_ms) for row in rows}
    found.check(Check.STARS, stored == earned, match.id, stored, earned)


def _check_rush(found: Findings, room: Replayed) -> None:
    """Each objective changes the limit once, and nothing else does."""
    earned = None
    for event, _, before in room.steps():
        if isinstance(event, ev.TurnOpened):
            earned = event.limit_ms
        elif isinstance(event, ev.ObjectiveEnded) and earned is not None:
            turn = before.tables[event.turn]
            found.check(Check.RUSH, turn.clock.limit == earned, room.code, event, earned)
            earned = max(
                event.used_ms, earned + mode_of(before).time_gained_ms(turn, event.outcome)
            )


def check_dailies(found: Findings, session: Session, rooms: list[Replayed]) -> None:
    sights: dict[tuple[PlayerId, str], dict[str, _Sight]] = defaultdict(dict)
    for room in rooms:
        match = room.match
        assert match
        day = match.settings.day
        assert day
        ends = (at for event, at, _ in room.steps() if isinstance(event, ev.ObjectiveEnded))
        for event, at, _ in room.steps():
            if isinstance(event, ev.ObjectiveDealt):
                card = sets.find(session, set_name(day, event.half))
                found.check(Check.CARD, card and card.faces == event.faces, room.code, day)
                sight = _Sight(match, at, next(ends, None))
                for person in match.seats:
                    sights[person, set_name(day, event.half)][match.id] = sight
    dealt = session.exec(select(TryRow).where(col(TryRow.dealt_at).is_not(None)))
    rows = {(row.player_id, row.card_set): row for row in dealt}
    for key in rows.keys() | sights.keys():
        row = rows.get(key)
        found.check(Check.TRY, row and _is_first_try(row, sights[key]), key, row)


def _is_first_try(row: TryRow, sights: dict[str, _Sight]) -> bool:
    """A pair always plays together here, so its first sight is new to both."""
    if not (first := sights.get(row.match_id or "")):
        return False
    others = [one for one in sights.values() if one is not first]
    passes = (one.time_ms for one in first.match.reveals if one.outcome is Outcome.PASSED)
    return (
        # While it is open, they are dealt the half nowhere else.
        all((first.ended_at or math.inf) <= one.dealt_at for one in others)
        and row.is_ranked == is_today(day_of_set(row.card_set), first.dealt_at)
        and row.time_ms == next(passes, None)
    )
