"""Who runs this server, and whom they let make rooms."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from sqlmodel import Session, col, delete, select

from app.model.person import Person
from app.model.turn import PlayerId
from app.store.accounts import players
from app.store.accounts.keys import hash_of, new_link_key, random_key
from app.store.db.engines import upsert
from app.store.db.tables import ChoiceRow, CompanionRow, GuestRow, OwnerKeyRow, OwnerRow, PlayerRow

RoomMakers: TypeAlias = Literal["anyone", "friends"]

KEY_HOURS = 24


def new_key(session: Session, date: int) -> str:
    session.exec(delete(OwnerKeyRow).where(col(OwnerKeyRow.expires_at) <= date))
    key = random_key()
    session.add(OwnerKeyRow(key_hash=hash_of(key), expires_at=date + KEY_HOURS * 3_600_000))
    return key


def redeem(session: Session, typed: str, player: PlayerId, date: int) -> bool:
    """Make the player an owner, if the key still works."""
    key = delete(OwnerKeyRow).filter_by(key_hash=hash_of(typed))
    if not session.exec(key.where(col(OwnerKeyRow.expires_at) > date)).rowcount:
        return False
    session.merge(OwnerRow(player_id=players.current_id(session, player)))
    return True


def shown_to(session: Session, typed: str, date: int) -> list[Person] | None:
    """The owners so far, for whoever has a key that works. This uses nothing up."""
    key = session.get(OwnerKeyRow, hash_of(typed))
    if key is None or key.expires_at <= date:
        return None
    query = select(OwnerRow.player_id).join(PlayerRow).order_by(col(PlayerRow.created_at))
    ids = session.exec(query).all()
    people = players.people(session, ids)
    return [people[id] for id in ids]


def trade_key(
    session: Session, typed: str, owner: PlayerId, date: int, expires_at: int
) -> str | None:
    """A key that signs in as one of the owners, in exchange for an owner's key that works."""
    if is_owner(session, owner) and redeem(session, typed, owner, date):
        return new_link_key(session, owner, date, expires_at)
    return None


def is_owner(session: Session, player: PlayerId) -> bool:
    return session.get(OwnerRow, player) is not None


def exist(session: Session) -> bool:
    return session.exec(select(OwnerRow).limit(1)).first() is not None


def room_makers(session: Session) -> RoomMakers:
    chosen = session.get(ChoiceRow, "room_makers")
    return "friends" if chosen and chosen.value == "friends" else "anyone"


def choose_room_makers(session: Session, makers: RoomMakers) -> None:
    session.merge(ChoiceRow(name="room_makers", value=makers))


def note_guests(session: Session, code: str, guests: Iterable[PlayerId]) -> None:
    rows = [{"player_id": guest, "room": code} for guest in guests]
    session.connection().execute(upsert(session, GuestRow).on_conflict_do_nothing(), rows)


def may_make_rooms(session: Session, player: PlayerId, fixed: RoomMakers | None) -> bool:
    """`fixed` is the server's setting, which wins over an owner's choice."""
    if (fixed or room_makers(session)) == "anyone":
        return True
    visits = select(GuestRow.room).filter_by(player_id=player)
    owners_played_with = select(OwnerRow.player_id).where(
        OwnerRow.player_id == CompanionRow.other_id,
        CompanionRow.player_id == player,
        CompanionRow.are_friends,
    )
    is_friend = session.exec(select(visits.exists() | owners_played_with.exists())).one()
    return is_friend or is_owner(session, player)
