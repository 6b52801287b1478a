"""Players, described so that an owner can tell who is who."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher

from sqlmodel import Session, col, func, select

from app.match.names import labels, numbered, plain
from app.model.person import Look
from app.model.turn import PlayerId
from app.store.accounts import owners, players
from app.store.db.tables import MemberRow, ParticipantRow, PlayerRow
from app.store.history import sheets
from app.translatable import _

LISTED = 30
_CANDIDATES = 4
_COMPANIONS = 3
_ALIKE = 0.7


@dataclass(frozen=True, slots=True)
class Acquaintance:
    id: PlayerId
    name: str
    label: str
    """Unlike that of any other player."""
    look: Look
    is_owner: bool
    matches: int
    last_seen_at: int
    companions: list[str]
    """The names of those whom they played with last."""


def listed(session: Session, search: str) -> list[Acquaintance]:
    """The newest, or those with that in their name. SQL can't ignore accents on both databases."""
    wanted = plain(search.strip())
    names = _names(session, those_who_played_first=bool(wanted))
    found = [player for player, name in names.items() if wanted in name]
    return _described(session, found[:LISTED], names)


def candidates(
    session: Session, name: str, room: str | None, asker: PlayerId | None
) -> list[Acquaintance]:
    """Who someone of that name could be, the likeliest first. `asker` is who they are for now."""
    wanted, names = plain(name), _names(session, those_who_played_first=True)
    likeness = {p: _likeness(wanted, other) for p, other in names.items() if p != asker}
    alike = sorted((p for p in likeness if likeness[p] >= _ALIKE), key=lambda p: -likeness[p])
    members = {*session.exec(select(MemberRow.player_id).filter_by(room=room))}
    # With no such name, they may have played under another.
    others = [p for p in likeness if p in members or not room]
    found = _described(session, (alike or others)[:LISTED], names)
    found.sort(
        key=lambda p: (likeness[p.id] < 1, not p.matches, p.id not in members, -p.last_seen_at)
    )
    return [one for one in found if alike or not one.is_owner][:_CANDIDATES]


def count_matches(session: Session, player: PlayerId) -> int:
    return session.exec(select(func.count()).where(ParticipantRow.player_id == player)).one()


def has_played(session: Session, player: PlayerId) -> bool:
    query = select(ParticipantRow.match_id).filter_by(player_id=player).limit(1)
    return session.exec(query).first() is not None


def _likeness(one: str, other: str) -> float:
    if one != other and (one.startswith(other) or other.startswith(one)):
        return _ALIKE
    matcher = SequenceMatcher(None, one, other)
    return matcher.ratio() if matcher.quick_ratio() >= _ALIKE else 0


def _names(session: Session, those_who_played_first: bool) -> dict[PlayerId, str]:
    """Of all who can sign in, without case or accents, the newest first."""
    query = select(PlayerRow.id, PlayerRow.name).where(~col(PlayerRow.is_bot))
    if those_who_played_first:
        played = select(ParticipantRow).where(ParticipantRow.player_id == PlayerRow.id).exists()
        query = query.order_by(played.desc())
    rows = session.exec(query.order_by(col(PlayerRow.created_at).desc()))
    return {player: plain(name) for player, name in rows if name}


def _described(
    session: Session, found: list[PlayerId], names: Mapping[PlayerId, str]
) -> list[Acquaintance]:
    shown = {names[player] for player in found}
    people = players.people(session, [player for player in names if names[player] in shown])
    called = labels(people.values(), _)
    return [_acquaintance(session, id, called[id], people[id].look) for id in found]


def _acquaintance(session: Session, player: PlayerId, label: str, look: Look) -> Acquaintance:
    row = session.get_one(PlayerRow, player)
    played = select(func.count(), func.max(ParticipantRow.started_at))
    matches, played_at = session.exec(played.where(ParticipantRow.player_id == player)).one()
    companions = [numbered(p.name, p.number) for p in sheets.companions(session, player) if p.name]
    return Acquaintance(
        id=player,
        name=row.name or "",
        label=label,
        look=look,
        is_owner=owners.is_owner(session, player),
        matches=matches,
        last_seen_at=played_at or row.created_at,
        companions=companions[:_COMPANIONS],
    )
