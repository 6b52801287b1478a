"""Taking a room's turns out of records and paces, as if they had never been played.

Finding the next best records takes long, so that only reads, and a worker can do it.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row
from sqlmodel import Session, col, delete, func, select

from app.match.modes.registry import MODES
from app.model import events as ev
from app.model.state import TurnResult
from app.model.turn import Ending, TurnKind
from app.store.accounts import players
from app.store.db.tables import (
    MatchRow,
    ObjectiveRow,
    PaceRow,
    ParticipantRow,
    PlayerRow,
    RecordRow,
    TurnRow,
)
from app.store.eventlog import codec, log
from app.store.history import objectives, records, scoreboards


class _RankedTurn(NamedTuple):
    format: records.Format
    match: str
    result: TurnResult
    passed: list[objectives.Finished]
    date: int


def set_in(session: Session, code: str) -> set[records.Key]:
    """The records that stand from that room."""
    rows = session.connection().execute(select(RecordRow).where(_is_set_in(code)))
    return {records.key_of(row) for row in rows.mappings()}


def next_best(session: Session, code: str, keys: set[records.Key]) -> list[records.Candidate]:
    """For each of these records, the best from any other room."""
    holders = col(ParticipantRow.player_id).in_({player for player, *_ in keys})
    theirs = col(MatchRow.id).in_(select(ParticipantRow.match_id).where(holders))
    rows = (
        row
        for turn in _ranked_turns(session, theirs & (col(MatchRow.room) != code))
        for row in records.candidates(*turn)
        if records.key_of(row) in keys
    )
    # A tie leaves a record with whoever set it first.
    worst_first = sorted(rows, key=lambda row: (row["points"], -row["time_ms"], -row["set_at"]))
    return list({records.key_of(row): row for row in worst_first}.values())


def replace_records(session: Session, code: str, rows: list[records.Candidate]) -> None:
    session.exec(delete(RecordRow).where(_is_set_in(code)))
    holders = col(PlayerRow.id).in_({row["player_id"] for row in rows})
    named = select(PlayerRow.id).where(holders, col(PlayerRow.name).is_not(None))
    still_here = set(session.exec(named))
    records.keep_the_better(session, [row for row in rows if row["player_id"] in still_here])


def leave_out_of_paces(session: Session, matches: Sequence[str]) -> None:
    rows = [
        row
        for turn in _ranked_turns(session, col(MatchRow.id).in_(matches))
        if MODES[turn.format.rules].ranks_objectives
        for row in scoreboards.paces_of(turn.result, turn.passed, turn.format.is_aided, turn.date)
    ]
    scoreboards.add_paces(
        session, [row | {"passed": -row["passed"], "time_ms": -row["time_ms"]} for row in rows]
    )
    builders = col(PaceRow.player_id).in_({row["player_id"] for row in rows})
    session.exec(delete(PaceRow).where(builders, col(PaceRow.passed) <= 0))


def _is_set_in(code: str) -> ColumnElement[bool]:
    return col(RecordRow.match_id).in_(select(MatchRow.id).filter_by(room=code))


def _ranked_turns(session: Session, wanted: ColumnElement[bool]) -> Iterator[_RankedTurn]:
    wanted &= col(MatchRow.mode).in_([name for name, mode in MODES.items() if mode.is_ranked])
    of_match = (col(MatchRow.room), col(MatchRow.settings), col(MatchRow.seating))
    of_cards = col(MatchRow.earlier_cards)
    query = select(TurnRow).join(MatchRow).where(wanted).add_columns(*of_match, of_cards)
    rows = session.connection().execute(query).all()
    passed = objectives.passed_in(session, wanted)
    people = players.people(session, {id for row in rows for id in (row.south, row.north)})
    for row in rows:
        result = TurnResult(
            number=row.number,
            kind=TurnKind(row.kind),
            south=row.south,
            north=row.north,
            seats=(row.south_seat, row.north_seat),
            points=row.points,
            passed=row.passed,
            last_pass_ms=row.last_pass_ms,
            used_ms=row.used_ms,
            ending=Ending(row.ending),
            changed_hands=bool(row.seating) and _changed_hands(session, row),
            bot_changed=row.bots == records.BOT_CHANGED,
            was_helped=bool(row.was_helped),
        )
        if records.is_comparable(result):
            settings = codec.decode_settings(row.settings)
            has_bot = people[row.south].bot or people[row.north].bot
            bots = records.decode_bots(row.bots or "")
            alone = row.south_seat == row.north_seat
            format = records.Format.of(settings, has_bot, bots, alone, bool(row.earlier_cards))
            built = passed[row.match_id, row.number]
            yield _RankedTurn(format, row.match_id, result, built, row.ended_at)


def _changed_hands(session: Session, turn: Row[Any]) -> bool:
    """Only the log says in which turn a seat changed."""
    span = select(func.min(ObjectiveRow.first_seq), func.max(ObjectiveRow.last_seq))
    first, last = session.exec(span.filter_by(match_id=turn.match_id, turn=turn.number)).one()
    return any(
        isinstance(event, ev.SeatChanged) and event.seat in (turn.south_seat, turn.north_seat)
        for change in log.changes(session, turn.room, first or 0, last or 0)
        for event in change.events
    )
