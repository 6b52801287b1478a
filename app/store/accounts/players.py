"""Players, and the devices on which they are signed in."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Executable, Row, bindparam
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, delete, func, select

from app.match.names import plain
from app.model.bots import name_of
from app.model.person import Look, Person
from app.model.turn import PlayerId
from app.store.cluster import notices
from app.store.db.engines import upsert
from app.store.db.tables import (
    ChatRow,
    ClaimRow,
    CompanionRow,
    DeviceRow,
    GuestRow,
    KeyRow,
    MemberRow,
    OfferedTurnRow,
    OwnerRow,
    PaceRow,
    PlayerRow,
    RecordRow,
    ShareRow,
    StageResultRow,
    TryRow,
    WitnessRow,
)

_BY_TOKEN = (
    select(PlayerRow.id, PlayerRow.name, PlayerRow.colour, PlayerRow.emblem)
    .join(DeviceRow)
    .where(DeviceRow.token_hash == bindparam("hash"))
)
_ASKED = aliased(PlayerRow)
_PEOPLE: Executable = (
    select(col(_ASKED.id).label("asked"), col(_ASKED.number).label("own_number"), PlayerRow)
    .where(PlayerRow.id == func.coalesce(_ASKED.merged_into, _ASKED.id))
    .where(col(_ASKED.id).in_(bindparam("ids")))
)
_ALIASES = (
    select(PlayerRow.id, PlayerRow.merged_into)
    .where(col(PlayerRow.id).in_(bindparam("ids")))
    .order_by(col(PlayerRow.id))
)
_HELD_ALIASES = _ALIASES.with_for_update(read=True, key_share=True)


@dataclass(frozen=True, slots=True)
class Player:
    id: PlayerId
    name: str


@dataclass(frozen=True, slots=True)
class Account(Player):
    look: Look


@dataclass(frozen=True, slots=True)
class Device:
    signed_in_at: int
    current: bool


@dataclass(frozen=True, slots=True)
class Namesake:
    """Enough for whoever runs the server to tell two players of one name apart."""

    player: Player
    last_seen_at: int


def create(session: Session, name: str, date: int) -> tuple[Player, str]:
    """A new player and their token."""
    player = Player(f"p{secrets.token_hex(8)}", name)
    session.add(PlayerRow(id=player.id, name=name, created_at=date))
    session.flush()
    return player, add_device(session, player.id, date)


def enrol_bot(session: Session, bot: PlayerId, date: int) -> None:
    """It has no device, so nobody can sign in as it."""
    row = {"id": bot, "name": name_of(bot), "is_bot": True, "created_at": date}
    session.connection().execute(upsert(session, PlayerRow).on_conflict_do_nothing(), row)


def add_device(session: Session, player: PlayerId, date: int) -> str:
    """A new token for the player. Only its hash is kept."""
    token = secrets.token_urlsafe(32)
    session.add(DeviceRow(token_hash=digest(token), player_id=player, created_at=date))
    return token


def by_token(session: Session, token: str) -> Account | None:
    row = session.connection().execute(_BY_TOKEN, {"hash": digest(token)}).first()
    return Account(row.id, row.name, _look(row)) if row and row.name else None


def find(session: Session, player: PlayerId) -> Player | None:
    """None for a bot, and for someone who has been deleted or merged."""
    row = session.get(PlayerRow, player)
    return None if row is None or row.is_bot else as_player(row)


def as_player(row: PlayerRow | None) -> Player | None:
    return Player(row.id, row.name) if row and row.name else None


def rename(session: Session, player: PlayerId, name: str) -> None:
    row = session.get_one(PlayerRow, player)
    if row.name is not None:  # a rename that crossed a deletion must not undo it
        if plain(row.name) != plain(name):
            row.number = None
        row.name = name
        notices.post(session, player)


def set_look(session: Session, player: PlayerId, look: Look) -> None:
    row = session.get_one(PlayerRow, player)
    if row.name is not None:
        row.colour, row.emblem = look.colour, look.emblem
        notices.post(session, player)


def people(session: Session, players: Collection[PlayerId]) -> dict[PlayerId, Person]:
    """An alias has the name and look of the player that it has become."""
    rows = session.connection().execute(_PEOPLE, {"ids": list(players)})
    return {
        row.asked: Person(row.asked, row.name, row.is_bot, _look(row), number=row.own_number)
        for row in rows
    }


def living(session: Session, players: Collection[PlayerId]) -> list[PlayerId]:
    """Those who are neither bots nor deleted."""
    found = people(session, players).values()
    return sorted(person.id for person in found if person.name is not None and not person.bot)


def aliases(
    session: Session, players: Collection[PlayerId], hold: bool = False
) -> dict[PlayerId, PlayerId]:
    """Those of them who have been merged, each with the player that they have become.

    With `hold`, no other process can merge one of them until this transaction ends.
    """
    rows = session.connection().execute(_HELD_ALIASES if hold else _ALIASES, {"ids": list(players)})
    return {row.id: row.merged_into for row in rows if row.merged_into}


def current_id(session: Session, player: PlayerId) -> PlayerId:
    """For a write in the name of someone who may just have been merged."""
    return aliases(session, [player], hold=True).get(player, player)


def _look(row: Row[Any]) -> Look:
    return Look.of(row.name, row.colour, row.emblem)


def search(session: Session, id_or_name: str) -> list[Namesake]:
    """For the command line: it reads every name, since SQL can't ignore accents on both."""
    wanted, found = plain(id_or_name.strip()), []
    for row in session.exec(select(PlayerRow).where(~col(PlayerRow.is_bot))).all():
        if (player := as_player(row)) and wanted in (player.id, plain(player.name)):
            visits = session.exec(select(MemberRow.active_at).where(MemberRow.player_id == row.id))
            found.append(Namesake(player, max(visits, default=row.created_at)))
    return sorted(found, key=lambda namesake: -namesake.last_seen_at)


def devices(session: Session, player: PlayerId, token: str) -> list[Device]:
    query = select(DeviceRow).where(DeviceRow.player_id == player)
    rows = session.exec(query.order_by(col(DeviceRow.created_at)))
    return [Device(row.created_at, row.token_hash == digest(token)) for row in rows]


def sign_out(session: Session, player: PlayerId, token: str) -> list[str]:
    """Returns the hash of the token, which no longer works."""
    # A link that this device made may still be on its screen.
    cancel_links(session, player)
    return _remove_devices(session, player, col(DeviceRow.token_hash) == digest(token))


def sign_out_others(session: Session, player: PlayerId, token: str) -> list[str]:
    """Returns the hashes of the tokens that no longer work."""
    # Or a device could come straight back, by a link that it had made.
    cancel_links(session, player)
    return _remove_devices(session, player, col(DeviceRow.token_hash) != digest(token))


def cancel_links(session: Session, player: PlayerId) -> None:
    links = col(KeyRow.expires_at).is_not(None)
    session.exec(delete(KeyRow).filter_by(player_id=player).where(links))


def erase(session: Session, player: PlayerId) -> list[str]:
    """Forget the name, and all that was the player's alone. Their id stays in others' matches.

    Returns the hashes of the tokens that no longer work.
    """
    row = session.get_one(PlayerRow, player)
    row.name = row.colour = row.emblem = row.number = None
    session.exec(delete(ClaimRow).filter_by(asker_id=player))
    erase_own(session, player)
    return _remove_devices(session, player)


def erase_own(session: Session, player: PlayerId) -> None:
    for table in (
        ChatRow,
        KeyRow,
        ShareRow,
        OfferedTurnRow,
        WitnessRow,
        RecordRow,
        PaceRow,
        CompanionRow,
        GuestRow,
        OwnerRow,
        ClaimRow,
        TryRow,
        StageResultRow,
    ):
        session.exec(delete(table).filter_by(player_id=player))


def _remove_devices(session: Session, player: PlayerId, *which: ColumnElement[bool]) -> list[str]:
    statement = delete(DeviceRow).filter_by(player_id=player).where(*which)
    removed = list(session.connection().scalars(statement.returning(col(DeviceRow.token_hash))))
    notices.post(session, player, removed)
    return removed


def digest(secret: str) -> str:
    # Every secret has at least 120 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
