"""Rooms and players that never played, which an owner can clear out."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, exists
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, delete, select

from app.model.bots import bots_of
from app.model.turn import PlayerId
from app.store.db.tables import (
    ChangeRow,
    ClaimRow,
    CompanionRow,
    DeviceRow,
    GuestRow,
    KeyRow,
    MatchRow,
    MemberRow,
    OwnerRow,
    ParticipantRow,
    PlayerRow,
    RoomRow,
    TryRow,
    WitnessRow,
)
from app.store.overview import rooms

SPARED_MS = 24 * 3600 * 1000


@dataclass(frozen=True, slots=True)
class Unused:
    rooms: list[str]
    players: list[PlayerId]
    """Once those rooms have gone."""
    stray_logs: list[str]
    """Of rooms whose removal was cut short."""


def find(session: Session, date: int) -> Unused:
    """It reads every log, since nothing else says who has ever been in a room."""
    since = date - SPARED_MS
    codes = set(session.exec(select(RoomRow.code).where(*_is_unused_room(since))))
    kept = set(session.exec(select(RoomRow.code))) - codes
    # Whoever a log names has acted in it, if only by joining.
    actors = session.exec(select(ChangeRow.room, ChangeRow.actor).distinct()).all()
    named = {actor for room, actor in actors if room in kept}
    idle = session.exec(select(PlayerRow.id).where(*_is_unused_player(since)))
    strays = {room for room, _ in actors} - kept - codes
    return Unused(sorted(codes), [one for one in idle if one not in named], sorted(strays))


def remove_rooms(session: Session, codes: list[str], date: int) -> int:
    """Those that are still unused. Their logs are left to `rooms.shorten_logs`."""
    query = select(RoomRow.code).where(col(RoomRow.code).in_(codes))
    query = query.where(*_is_unused_room(date - SPARED_MS)).with_for_update(skip_locked=True)
    gone = list(session.exec(query))
    rooms.remove_own_rows(session, gone)
    return len(gone)


def remove_players(session: Session, players: list[PlayerId], date: int) -> int:
    """Those who are still unused and in no room, with their bots."""
    query = select(PlayerRow.id).where(
        col(PlayerRow.id).in_(players), *_is_unused_player(date - SPARED_MS), *_is_in_no_room()
    )
    gone = list(session.exec(query.with_for_update(skip_locked=True)))
    for table in (DeviceRow, KeyRow, ClaimRow, GuestRow, WitnessRow):
        session.exec(delete(table).where(col(table.player_id).in_(gone)))
    with_bots = col(PlayerRow.id).in_([*gone, *(bot for one in gone for bot in bots_of(one))])
    session.exec(delete(PlayerRow).where(with_bots, *_has_no_history(), *_is_in_no_room()))
    return len(gone)


def _is_unused_room(since: int) -> list[ColumnElement[bool]]:
    changed_at = select(ChangeRow.at).where(ChangeRow.room == RoomRow.code)
    return [
        changed_at.order_by(col(ChangeRow.seq).desc()).limit(1).scalar_subquery() < since,
        col(RoomRow.created_at) < since,
        col(RoomRow.opened_at) < since,
        col(RoomRow.owner).is_(None),
        ~exists().where(col(MatchRow.room) == RoomRow.code),
    ]


def _is_unused_player(since: int) -> list[ColumnElement[bool]]:
    me, alias = PlayerRow.id, aliased(PlayerRow)
    return [
        ~col(PlayerRow.is_bot),
        col(PlayerRow.name).is_not(None),
        col(PlayerRow.created_at) < since,
        ~exists().where(col(OwnerRow.player_id) == me),
        ~exists().where(col(alias.merged_into) == me),
        *_has_no_history(),
        ~exists().where(col(DeviceRow.player_id) == me, col(DeviceRow.created_at) >= since),
        ~exists().where(col(KeyRow.player_id) == me, col(KeyRow.created_at) >= since),
    ]


def _has_no_history() -> list[ColumnElement[bool]]:
    """Companions and tries outlast the room in which they were made."""
    tables = (ParticipantRow, CompanionRow, TryRow)
    return [~exists().where(col(table.player_id) == PlayerRow.id) for table in tables]


def _is_in_no_room() -> list[ColumnElement[bool]]:
    return [
        ~exists().where(col(MemberRow.player_id) == PlayerRow.id),
        ~exists().where(col(RoomRow.host_id) == PlayerRow.id),
    ]
