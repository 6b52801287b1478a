"""Every house that a room has built, evening by evening."""

from dataclasses import dataclass, field

from sqlalchemy import exists, literal, tuple_
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, func, select

from app.model.state import Status
from app.model.turn import PlayerId, TurnKind
from app.rules.faces import Face
from app.store.db.tables import MatchRow, TurnRow
from app.store.history import objectives, sheets
from app.store.history.sheets import Position, Sheet

_BREAK_MS = 6 * 3600 * 1000
"""Between the starts of two matches, it makes them two evenings."""
_MATCHES_ON_A_PAGE = 12
_HOUSES_ON_A_PAGE = 120


@dataclass(slots=True)
class Evening:
    matches: list[Sheet] = field(default_factory=list)
    """The earliest first, as are the houses."""
    houses: list[Face | None] = field(default_factory=list)
    """None for one whose card the viewer may yet be dealt."""
    house_ms: int | None = None
    """The average, as for a duo: without warm-ups, or the time after a turn's last pass."""


def evenings(
    session: Session, code: str, viewer: PlayerId, before: Position | None
) -> tuple[list[Evening], Position | None]:
    """The latest first, and where the next page begins. A very long evening spans pages."""
    order = (col(MatchRow.started_at), col(MatchRow.id))
    latest_first = [column.desc() for column in order]
    ended = select(MatchRow.id).filter_by(room=code).where(MatchRow.status != Status.PLAYING)
    ended = ended.where(exists().where(col(TurnRow.match_id) == MatchRow.id))
    if before:
        ended = ended.where(tuple_(*order) < tuple_(*map(literal, before)))
    wanted = session.exec(ended.order_by(*latest_first).limit(_MATCHES_ON_A_PAGE + 1)).all()
    is_timed = col(TurnRow.kind) != TurnKind.WARM_UP
    latest = select_columns(
        *order,
        func.sum(TurnRow.passed).label("passed"),
        func.sum(TurnRow.passed).filter(is_timed).label("timed"),
        func.sum(TurnRow.last_pass_ms).filter(is_timed).label("time_ms"),
    ).join_from(MatchRow, TurnRow)
    latest = latest.where(col(MatchRow.id).in_(wanted)).group_by(*order).order_by(*latest_first)
    rows = session.connection().execute(latest).all()
    paces = {row.id: (row.timed or 0, int(row.time_ms or 0)) for row in rows}

    runs: list[list[Position]] = []
    houses, is_cut = 0, False
    for place, (started_at, match, passed, _, _) in enumerate(rows):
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
        faces = [face for match in matches for face in built[match.id]]
        passed, time_ms = map(sum, zip(*(paces[match.id] for match in matches), strict=True))
        result.append(Evening(matches, faces, time_ms // passed if passed else None))
    return result, runs[-1][-1] if is_cut else None
