"""Every house that a room has built, evening by evening."""

from dataclasses import dataclass, field

from sqlalchemy import exists, literal, tuple_
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, func, select

from app.model.state import Status
from app.model.turn import PlayerId
from app.rules.faces import Face
from app.store.db.tables import MatchRow, TurnRow
from app.store.history import objectives, sheets
from app.store.history.sheets import Position, Sheet

_BREAK_MS = 6 * 3600 * 1000
"""Between the starts of two matches, it makes them two evenings."""
_MATCHES_ON_A_PAGE = 24
_HOUSES_ON_A_PAGE = 240


@dataclass(slots=True)
class Evening:
    matches: list[Sheet] = field(default_factory=list)
    """The earliest first, as are the houses."""
    houses: list[Face | None] = field(default_factory=list)
    """None for one whose card the viewer may yet be dealt."""
    house_ms: int | None = None
    """The average time for one that passed."""


def count(session: Session, code: str, match: str | None = None) -> int:
    query = select(func.sum(TurnRow.passed)).join_from(MatchRow, TurnRow)
    query = query.where(MatchRow.room == code, MatchRow.status != Status.PLAYING)
    return session.exec(query.where(MatchRow.id == match) if match else query).one() or 0


def evenings(
    session: Session, code: str, viewer: PlayerId, before: Position | None
) -> tuple[list[Evening], Position | None]:
    """The latest first, and where the next page begins. A very long evening spans pages."""
    order = (col(MatchRow.started_at), col(MatchRow.id))
    own_turns = col(TurnRow.match_id) == MatchRow.id
    built_there = select(func.sum(TurnRow.passed)).where(own_turns).scalar_subquery()
    query = select_columns(*order, built_there).where(exists().where(own_turns))
    query = query.where(col(MatchRow.room) == code, col(MatchRow.status) != Status.PLAYING)
    if before:
        query = query.where(tuple_(*order) < tuple_(*map(literal, before)))
    latest = query.order_by(*(column.desc() for column in order)).limit(_MATCHES_ON_A_PAGE + 1)
    rows = session.connection().execute(latest).all()

    runs: list[list[Position]] = []
    houses, is_cut = 0, False
    for place, (started_at, match, passed) in enumerate(rows):
        is_same_evening = bool(runs) and runs[-1][-1].started_at - started_at < _BREAK_MS
        if is_cut := place == _MATCHES_ON_A_PAGE or houses >= _HOUSES_ON_A_PAGE:
            if is_same_evening and len(runs) > 1:
                runs.pop()
            break
        if not is_same_evening:
            runs.append([])
        runs[-1].append(Position(started_at, match))
        houses += passed
    ids = [position.match for run in runs for position in run]
    found = {sheet.id: sheet for sheet in sheets.of_matches(session, ids, with_turns=False)}
    built = objectives.houses(session, ids, viewer)
    result = []
    for run in runs:
        matches = [found[position.match] for position in reversed(run)]
        own = [house for match in matches for house in built[match.id]]
        mean = sum(time_ms for _, time_ms in own) // len(own) if own else None
        result.append(Evening(matches, [face for face, _ in own], mean))
    return result, runs[-1][-1] if is_cut else None
