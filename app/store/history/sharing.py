"""Who may see a match: those in it, whoever has a share link, and friends who tried its cards."""

import re
import secrets
from dataclasses import dataclass

from sqlmodel import Session, delete, func, select

from app.model.turn import PlayerId
from app.store.accounts.players import current_id, digest
from app.store.cards import tries
from app.store.db.tables import ParticipantRow, ShareRow

MAX_LINKS = 100
# A link may have been pasted with a full stop, or with words straight after it.
_KEY = re.compile("m[0-9a-f]{20}|s[0-9a-f]{32}")


@dataclass(frozen=True, slots=True)
class Access:
    match: str
    participant: PlayerId | None
    """None for someone who was not in it."""
    viewer: PlayerId | None
    key: str
    """For further links. Someone who was in the match needs no share link, which can be revoked."""


def access(session: Session, key: str, viewer: PlayerId | None) -> Access | None:
    """`key` is a match's id, or the token of a share link."""
    if not (found := _KEY.match(key)):
        return None
    key = found[0]
    share = session.get(ShareRow, digest(key)) if is_token(key) else None
    match = share.match_id if share else key
    if viewer and session.get(ParticipantRow, (match, viewer)):
        return Access(match, viewer, viewer, match)
    if share or (viewer and tries.is_open_to(session, match, viewer)):
        return Access(match, None, viewer, key)
    return None


def is_token(key: str) -> bool:
    return key.startswith("s")


def count_links(session: Session, match: str) -> int:
    return session.exec(select(func.count()).where(ShareRow.match_id == match)).one()


def share(session: Session, match: str, player: PlayerId, date: int) -> str | None:
    """A new link's token, or None if the match has too many. Only its hash is kept."""
    if count_links(session, match) >= MAX_LINKS:
        return None
    token, player = f"s{secrets.token_hex(16)}", current_id(session, player)
    session.add(
        ShareRow(token_hash=digest(token), match_id=match, player_id=player, created_at=date)
    )
    return token


def revoke(session: Session, match: str) -> None:
    """Every link to the match, whoever made it."""
    session.exec(delete(ShareRow).filter_by(match_id=match))
