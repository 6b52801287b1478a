"""Objectives that are over. This is the only way by which faces leave the store for history."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam
from sqlmodel import Session, col, insert, select, update
from sqlmodel.sql.expression import SelectOfScalar

from app.model import events as ev
from app.model.state import Match
from app.model.turn import Outcome, PlayerId
from app.rules.blocks import Block, Blocks, Level
from app.rules.checking import Fault
from app.rules.faces import Face, Objective
from app.rules.space import Cell
from app.store.cards import witnesses
from app.store.db.tables import MatchRow, ObjectiveRow
from app.store.eventlog import codec

_DEALT = insert(ObjectiveRow)
_ENDED = update(ObjectiveRow).filter_by(match_id=bindparam("match"), number=bindparam("objective"))

# Far quicker than decoding them all. No other text in a reveal can hold a quotation mark.
HAS_PASSED = col(ObjectiveRow.reveal).contains(f'"outcome":"{Outcome.PASSED}"')


@dataclass(frozen=True, slots=True)
class Finished:
    number: int
    turn: int
    half: int
    level: Level
    south: PlayerId
    north: PlayerId
    """Who sat where when it ended."""
    faces: Objective
    blocks: Blocks
    board: dict[Block, tuple[Cell, ...]]
    faults: tuple[Fault, ...]
    outcome: Outcome
    points: int
    time_ms: int
    ended_ms: int
    """On the turn's clock."""


def note_dealt(session: Session, match: Match, event: ev.ObjectiveDealt, seq: int) -> None:
    row = {"number": event.objective, "turn": event.turn, "half": event.half, "level": event.level}
    session.connection().execute(_DEALT, {**row, "match_id": match.id, "first_seq": seq})


def note_ended(session: Session, match: Match, event: ev.ObjectiveEnded, seq: int) -> None:
    reveal = next(reveal for reveal in match.reveals if reveal.turn == event.turn)
    row = {"last_seq": seq, "ended_ms": event.used_ms, "reveal": codec.encode_reveal(reveal)}
    session.connection().execute(_ENDED, {**row, "match": match.id, "objective": reveal.objective})


def finished(session: Session, match: str, /, **having: int) -> list[Finished]:
    """In the order dealt. Narrow it with `turn=` or `number=`. For people, use `shown`."""
    rows = session.connection().execute(_query(match, having).order_by(col(ObjectiveRow.number)))
    return [_finished(row) for row in rows]


def passed_in(
    session: Session, *wanted: ColumnElement[bool]
) -> dict[tuple[str, int], list[Finished]]:
    """Those that passed in the wanted matches, by match and turn. Not for people either."""
    query = (
        select(ObjectiveRow).join(MatchRow).where(col(ObjectiveRow.reveal).is_not(None), *wanted)
    )
    found = defaultdict(list)
    for row in session.connection().execute(query):
        if (objective := _finished(row)).outcome is Outcome.PASSED:
            found[row.match_id, row.turn].append(objective)
    return found


def shown(
    session: Session,
    match: str,
    viewer: PlayerId | None,
    /,
    latest: int | None = None,
    **having: int,
) -> list[Finished]:
    """As `finished`, without those that the viewer may yet be dealt.

    A twin is shown only to its builders until its round is over, and a stored card only to those
    who have had their try.
    """
    query = _query(match, having).join(MatchRow).where(~witnesses.is_kept_from(viewer))
    latest_first = query.order_by(col(ObjectiveRow.number).desc()).limit(latest)
    rows = session.connection().execute(latest_first.add_columns(col(MatchRow.secret_from)))
    found = [(_finished(row), row.secret_from) for row in rows]
    return [
        objective
        for objective, first in reversed(found)
        if first is None or objective.turn < first or viewer in (objective.south, objective.north)
    ]


def houses(
    session: Session, matches: Sequence[str], viewer: PlayerId
) -> dict[str, list[Face | None]]:
    """Of ended matches, each house's south face. It is hidden as in `shown`."""
    query = select(ObjectiveRow.match_id, ObjectiveRow.reveal, witnesses.is_kept_from(viewer))
    query = query.join_from(ObjectiveRow, MatchRow).where(col(MatchRow.id).in_(matches), HAS_PASSED)
    found = defaultdict(list)
    for match, text, is_hidden in session.exec(query.order_by(col(ObjectiveRow.number))):
        found[match].append(None if is_hidden else codec.decode_reveal(text or "").faces.south)
    return found


def _query(match: str, having: dict[str, int]) -> SelectOfScalar[ObjectiveRow]:
    query = select(ObjectiveRow).filter_by(match_id=match, **having)
    return query.where(col(ObjectiveRow.reveal).is_not(None))


def _finished(row: Row[Any]) -> Finished:
    reveal = codec.decode_reveal(row.reveal)
    return Finished(
        number=row.number,
        turn=row.turn,
        half=row.half,
        level=Level(row.level),
        south=reveal.south,
        north=reveal.north,
        faces=reveal.faces,
        blocks=reveal.blocks or Level(row.level).blocks,
        board=reveal.board.cells(),
        faults=reveal.faults,
        outcome=reveal.outcome,
        points=reveal.points,
        time_ms=reveal.time_ms,
        ended_ms=row.ended_ms,
    )
