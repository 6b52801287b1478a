"""Asking for one's player back. An owner's approval turns a claim's key into a sign-in key."""

import secrets
from dataclasses import dataclass
from typing import Literal, TypeAlias

from sqlmodel import Session, col, delete, func, select, update

from app.model.turn import PlayerId
from app.store.accounts.keys import hash_of, random_key
from app.store.accounts.players import digest
from app.store.db.tables import ClaimRow, KeyRow

ClaimStatus: TypeAlias = Literal["waiting", "approved", "closed"]

MINUTES = 10
_NUMBERS = range(1000, 10_000)
_SHOWN = 20  # more than a full room


@dataclass(frozen=True, slots=True)
class NewClaim:
    id: str
    key: str
    number: int
    """Shown at both ends, so that the owner approves the friend who reads it out."""


@dataclass(frozen=True, slots=True)
class WaitingClaim:
    id: str
    number: int
    name: str


def create(
    session: Session, room: str | None, name: str, asker: PlayerId | None, address: str, date: int
) -> NewClaim:
    """It looks no player up, so neither its answer nor its time says who exists."""
    taken = set(session.exec(select(ClaimRow.number)))
    number = secrets.choice([number for number in _NUMBERS if number not in taken] or _NUMBERS)
    claim = NewClaim(f"c{secrets.token_hex(16)}", random_key(), number)
    session.add(
        ClaimRow(
            id=claim.id,
            key_hash=hash_of(claim.key),
            number=number,
            room=room,
            name=name,
            asker_id=asker,
            address_hash=digest(address),
            expires_at=date + MINUTES * 60_000,
        )
    )
    return claim


def find(session: Session, claim: str, date: int) -> ClaimRow | None:
    row = session.get(ClaimRow, claim)
    return row if row and date < row.expires_at else None


def status(session: Session, claim: str, date: int) -> ClaimStatus:
    """One that was declined looks like one that has expired, or never was."""
    row = find(session, claim, date)
    return "closed" if row is None else "approved" if row.player_id else "waiting"


def waiting(session: Session, date: int) -> list[WaitingClaim]:
    """The oldest. Addresses take turns, so that one can't crowd the others out."""
    query = select(ClaimRow).filter_by(player_id=None).where(col(ClaimRow.expires_at) > date)
    by_age = (col(ClaimRow.expires_at), col(ClaimRow.id))
    place = func.row_number().over(partition_by=ClaimRow.address_hash, order_by=by_age)
    rows = session.exec(query.order_by(place, *by_age).limit(_SHOWN))
    return [WaitingClaim(row.id, row.number, row.name) for row in rows]


def approve(session: Session, claim: str, player: PlayerId, date: int) -> bool:
    """False unless it is now approved for this player. The first approval stands."""
    row = find(session, claim, date)
    if row is None or row.player_id:
        return row is not None and row.player_id == player
    # The friend gets their full time to come back to the page.
    expires_at = date + MINUTES * 60_000
    unanswered = update(ClaimRow).filter_by(id=claim, player_id=None)
    if not session.exec(unanswered.values(player_id=player, expires_at=expires_at)).rowcount:
        return False
    session.add(
        KeyRow(key_hash=row.key_hash, player_id=player, created_at=date, expires_at=expires_at)
    )
    return True


def withdraw(session: Session, claim: str) -> None:
    session.exec(delete(ClaimRow).filter_by(id=claim, player_id=None))


def drop_expired(session: Session, date: int) -> None:
    """Each holds a name, and the hash of an address."""
    session.exec(delete(ClaimRow).where(col(ClaimRow.expires_at) <= date))


def has_expired(session: Session, date: int) -> bool:
    expired = select(ClaimRow.id).where(ClaimRow.expires_at <= date)
    return session.exec(expired.limit(1)).first() is not None
