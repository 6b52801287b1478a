"""Questions about rooms that need no room to be loaded."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import bindparam, or_
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from app.match.modes.registry import MODES
from app.match.names import numbered, plain
from app.model.person import Person
from app.model.settings import Settings
from app.model.state import Status
from app.model.turn import PlayerId
from app.store.accounts import players
from app.store.db.tables import ChangeRow, MatchRow, MemberRow, ParticipantRow, PlayerRow, RoomRow
from app.store.eventlog import codec, log
from app.store.history.sheets import CALLED_OFF

_RECENT_ROOMS = 8
_RUNNING = 3
_HOST = select(PlayerRow).join(RoomRow).where(RoomRow.code == bindparam("code"))


@dataclass(frozen=True, slots=True)
class RecentRoom:
    code: str
    active_at: int
    others: list[str]


@dataclass(frozen=True, slots=True)
class LastTime:
    room: str
    match: str
    started_at: int
    people: list[Person]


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


def recent_rooms(session: Session, player: PlayerId) -> list[RecentRoom]:
    """Without those made for a go alone or with the bot, of which there are several a day."""
    other = aliased(MemberRow)
    has_company = (
        select(other)
        .join(PlayerRow)
        .where(other.room == MemberRow.room, other.player_id != player, ~col(PlayerRow.is_bot))
        .exists()
    )
    for_one_or_two = [name for name, mode in MODES.items() if mode.is_for_one_or_two]
    used_for_a_go = (
        select(MatchRow.room)
        .join(ParticipantRow)
        .where(ParticipantRow.player_id == player, col(ParticipantRow.mode).in_(for_one_or_two))
    )
    mine = session.exec(
        select(MemberRow)
        .where(MemberRow.player_id == player)
        .where(has_company | col(MemberRow.room).not_in(used_for_a_go))
        .order_by(col(MemberRow.active_at).desc())
        .limit(_RECENT_ROOMS)
    )
    rooms = {row.room: RecentRoom(row.room, row.active_at, []) for row in mine}
    others = session.exec(
        select(MemberRow.room, PlayerRow.name, PlayerRow.number)
        .join(PlayerRow)
        .where(col(MemberRow.room).in_(rooms), MemberRow.player_id != player)
        .order_by(col(MemberRow.active_at).desc(), col(PlayerRow.name))
    )
    for code, name, number in others:
        if name:
            rooms[code].others.append(numbered(name, number))
    return list(rooms.values())


def last_time(session: Session, player: PlayerId) -> LastTime | None:
    """The latest ended match with another person, in a room that the player has not left."""
    own, other = ParticipantRow, aliased(ParticipantRow)
    others = (
        select(other.player_id)
        .join(PlayerRow, col(PlayerRow.id) == other.player_id)
        .where(other.player_id != player, ~col(PlayerRow.is_bot), col(PlayerRow.name).is_not(None))
    )
    one_offs = [name for name, mode in MODES.items() if mode.is_one_off]
    played = aliased(MatchRow)
    row = session.exec(
        select(played.room, played.id, played.started_at)
        .where(own.player_id == player, ~col(own.running), own.match_id == played.id)
        .where(col(own.mode).not_in(one_offs), ~CALLED_OFF)
        .where(MemberRow.room == played.room, MemberRow.player_id == player)
        .where(others.where(other.match_id == own.match_id).exists())
        .order_by(col(own.started_at).desc())
        .limit(1)
    ).first()
    if row is None:
        return None
    room, match, started_at = row
    ids = session.exec(others.where(other.match_id == match).order_by("seat")).all()
    people = players.people(session, ids)
    return LastTime(room, match, started_at, [people[id] for id in ids])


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
