"""All the rooms, and removing one for good."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlmodel import Session, col, delete, func, select, tuple_

from app.match.names import numbered
from app.store.cards import tries
from app.store.db import tables
from app.store.db.tables import ChangeRow, MatchRow, MemberRow, PlayerRow, RoomRow
from app.store.history import recounting
from app.store.rooms.groups import Purpose

LISTED = 30
_NAMES_SHOWN = 6
_LAST_PLAYED = 3
_ENTRIES_AT_ONCE = 500

# In an order that no foreign key objects to.
_OF_A_MATCH = (
    tables.ShareRow,
    tables.OfferedTurnRow,
    tables.WitnessRow,
    tables.RecordRow,
    tables.ObjectiveRow,
    tables.TurnRow,
    tables.ParticipantRow,
)
_OF_A_ROOM = (MemberRow, tables.ChatRow, tables.ClaimRow, tables.CheckpointRow)


@dataclass(frozen=True, slots=True)
class RoomSummary:
    code: str
    title: str | None
    created_at: int
    names: list[str]
    matches: int


def listed(session: Session, code: str | None, players: list[str] | None) -> list[RoomSummary]:
    """The newest rooms: all, the one with that code, or those that these players are in."""
    query = select(RoomRow).order_by(col(RoomRow.created_at).desc()).limit(LISTED)
    if code:
        query = query.filter_by(code=code)
    elif players is not None:
        theirs = select(MemberRow.room).where(col(MemberRow.player_id).in_(players))
        query = query.where(col(RoomRow.code).in_(theirs))
    return _summaries(session, session.exec(query).all())


def last_played(session: Session) -> list[RoomSummary]:
    """The groups that have played here most lately."""
    people = select(func.count()).select_from(MemberRow).join(PlayerRow)
    people = people.where(MemberRow.room == RoomRow.code, ~col(PlayerRow.is_bot))
    played_at = select(func.max(MatchRow.started_at)).where(MatchRow.room == RoomRow.code)
    latest = played_at.scalar_subquery()
    query = select(RoomRow).filter_by(purpose=Purpose.GROUP)
    query = query.where(people.scalar_subquery() > 1, latest.is_not(None)).order_by(latest.desc())
    return _summaries(session, session.exec(query.limit(_LAST_PLAYED)).all())


def _summaries(session: Session, rooms: Sequence[RoomRow]) -> list[RoomSummary]:
    in_these = col(MatchRow.room).in_([room.code for room in rooms])
    counts = dict(
        session.exec(
            select(MatchRow.room, func.count()).where(in_these).group_by(MatchRow.room)
        ).all()
    )
    return [
        RoomSummary(
            room.code,
            room.title,
            room.created_at,
            _names(session, room.code),
            counts.get(room.code, 0),
        )
        for room in rooms
    ]


def matches_of(session: Session, code: str) -> list[str]:
    """The oldest first."""
    order = (col(MatchRow.seq), col(MatchRow.started_at))
    return list(session.exec(select(MatchRow.id).filter_by(room=code).order_by(*order)))


def remove_matches(session: Session, matches: list[str]) -> int:
    """Stars and streaks stay. Their records must have been replaced, by `recounting`."""
    recounting.leave_out_of_paces(session, matches)
    tries.forget_matches(session, matches)
    for part in _OF_A_MATCH:
        session.exec(delete(part).where(col(part.match_id).in_(matches)))
    return session.exec(delete(MatchRow).where(col(MatchRow.id).in_(matches))).rowcount


def remove(session: Session, code: str) -> None:
    """With the matches that are left in it. Having been there no longer makes anyone a friend."""
    remove_matches(session, matches_of(session, code))
    session.exec(delete(tables.GuestRow).filter_by(room=code))
    remove_own_rows(session, [code])


def remove_own_rows(session: Session, codes: list[str]) -> None:
    """Their logs, which may be long, are left to `shorten_logs`."""
    for table in _OF_A_ROOM:
        session.exec(delete(table).where(col(table.room).in_(codes)))
    session.exec(delete(RoomRow).where(col(RoomRow.code).in_(codes)))


def shorten_logs(session: Session, codes: list[str]) -> bool:
    """Delete some entries of those of these rooms that have been removed. True if more are left."""
    removed = {*codes} - {*session.exec(select(RoomRow.code).where(col(RoomRow.code).in_(codes)))}
    some = select(ChangeRow.room, ChangeRow.seq).where(col(ChangeRow.room).in_(removed))
    key = tuple_(col(ChangeRow.room), col(ChangeRow.seq))
    deleted = session.exec(delete(ChangeRow).where(key.in_(some.limit(_ENTRIES_AT_ONCE))))
    return deleted.rowcount == _ENTRIES_AT_ONCE


def _names(session: Session, code: str) -> list[str]:
    members = select(PlayerRow.name, PlayerRow.number).join(MemberRow).where(MemberRow.room == code)
    latest = members.order_by(col(MemberRow.active_at).desc(), col(PlayerRow.name))
    return [numbered(name, n) for name, n in session.exec(latest.limit(_NAMES_SHOWN)) if name]
