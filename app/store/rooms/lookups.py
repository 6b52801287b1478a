"""Questions about rooms that need no room to be loaded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sqlalchemy import bindparam, or_
from sqlmodel import Session, col, select

from app.match.names import plain
from app.model.person import Person
from app.model.settings import Settings
from app.model.state import Room, Status
from app.model.turn import PlayerId
from app.store.accounts import players
from app.store.db.tables import (
    ChangeRow,
    MatchRow,
    MemberRow,
    ObjectiveRow,
    ParticipantRow,
    PlayerRow,
    RoomRow,
)
from app.store.eventlog import codec, log

_RUNNING = 3
_UNUSED = 10
_HOST = select(PlayerRow).join(RoomRow).where(RoomRow.code == bindparam("code"))


@dataclass(frozen=True, slots=True)
class Running:
    id: str
    room: str
    settings: Settings


def host(session: Session, code: str) -> Person | None:
    """None if there is no such room."""
    row = session.connection().execute(_HOST, {"code": code}).first()
    if row and row.merged_into:  # until the room is next opened
        return players.people(session, [row.id])[row.id]
    return Person.plain(row.id, row.name) if row else None


def is_member(session: Session, code: str, player: PlayerId) -> bool:
    return session.get(MemberRow, (code, player)) is not None


def may_be_returning(session: Session, code: str, name: str) -> bool:
    """As `LiveRoom.may_be_returning`, for a room whose presence only another process knows."""
    members = select(PlayerRow.name).join(MemberRow).where(MemberRow.room == code)
    names = (plain(other or "") for other in session.exec(members.where(~col(PlayerRow.is_bot))))
    if plain(name) in names:
        return True
    locked = session.exec(select(RoomRow.locked).filter_by(code=code)).first()
    return log.load(session, code)[0].room.locked if locked is None else locked


def latest_match(session: Session, code: str) -> str | None:
    order = (col(MatchRow.seq).desc(), col(MatchRow.started_at).desc())
    return session.exec(select(MatchRow.id).filter_by(room=code).order_by(*order).limit(1)).first()


def rooms_of(session: Session, player: PlayerId) -> list[str]:
    return list(session.exec(select(MemberRow.room).where(MemberRow.player_id == player)))


def running(session: Session, player: PlayerId) -> list[Running]:
    """The latest matches in which the player has a seat, in rooms that they have not left."""
    query = (
        select(MatchRow.id, MatchRow.room, MatchRow.settings)
        .join(ParticipantRow)
        .filter_by(player_id=player, running=True, replaced=False)
        .where(MemberRow.room == MatchRow.room, MemberRow.player_id == player)
        .order_by(col(ParticipantRow.started_at).desc())
    )
    rows = session.exec(query.limit(_RUNNING))
    return [Running(id, room, codec.decode_settings(settings)) for id, room, settings in rows]


def unattended_matches(session: Session, still_since: Mapping[str, int]) -> list[str]:
    """Rooms that no process has, running one of these modes, and unchanged since its time."""
    newest = select(ChangeRow.at).filter_by(room=MatchRow.room).order_by(col(ChangeRow.seq).desc())
    changed_at = newest.limit(1).scalar_subquery()
    due = ((col(MatchRow.mode) == mode) & (changed_at <= at) for mode, at in still_since.items())
    query = select(MatchRow.room).join(RoomRow).where(MatchRow.status == Status.PLAYING, or_(*due))
    return list(session.exec(query.where(col(RoomRow.owner).is_(None))))


def is_locked(session: Session, code: str) -> bool:
    return bool(session.exec(select(RoomRow.locked).filter_by(code=code)).first())


def title(session: Session, code: str) -> str | None:
    return session.exec(select(RoomRow.title).filter_by(code=code)).first()


def unused_by(session: Session, host: PlayerId) -> Iterator[tuple[str, Room]]:
    """Their latest rooms in which no card has been dealt. A friend may have the link."""
    dealt = select(ObjectiveRow).join(MatchRow).where(MatchRow.room == RoomRow.code)
    unused = select(RoomRow.code).filter_by(host_id=host).where(~dealt.exists())
    for code in session.exec(unused.order_by(col(RoomRow.created_at).desc()).limit(_UNUSED)).all():
        yield code, log.load(session, code)[0].room
