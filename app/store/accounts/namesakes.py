"""The numbers that tell namesakes apart. Each stays with its person until their name changes."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import bindparam
from sqlmodel import Session, col, select, update

from app.match.names import plain
from app.model.person import Person
from app.model.turn import PlayerId
from app.store.accounts import players
from app.store.cluster import notices
from app.store.db.tables import CompanionRow, MemberRow, PlayerRow

_COMPANIONS = select(CompanionRow.other_id).where(col(CompanionRow.player_id).in_(bindparam("ids")))
_CIRCLE = (
    select(PlayerRow.id, PlayerRow.name, PlayerRow.number)
    .where(col(PlayerRow.id).in_(bindparam("ids")) | col(PlayerRow.id).in_(_COMPANIONS))
    .where(~col(PlayerRow.is_bot), col(PlayerRow.name).is_not(None))
    .order_by(col(PlayerRow.created_at), col(PlayerRow.id))
)


def number_among(session: Session, group: Collection[PlayerId], newcomer: PlayerId) -> list[Person]:
    """Number the namesakes among these people and all whom they have played with.

    One who has a number keeps it, unless an older player has the same. Returns those who changed.
    """
    alike: dict[str, dict[PlayerId, int | None]] = defaultdict(dict)
    for id, name, number in session.connection().execute(_CIRCLE, {"ids": [*group, newcomer]}):
        alike[plain(name)][id] = number
    changed = []
    for held in alike.values():
        if len(held) < 2 or held.keys().isdisjoint((*group, newcomer)):
            continue
        for id, number in _numbers(held, newcomer).items():
            if number != held[id]:
                session.exec(update(PlayerRow).filter_by(id=id).values(number=number))
                notices.post(session, id)
                changed.append(id)
    return list(players.people(session, changed).values()) if changed else []


def number_anew(session: Session, player: PlayerId) -> list[Person]:
    """After a change of name, in all the player's rooms. Returns them, and others who changed."""
    session.flush()
    rooms = select(MemberRow.room).filter_by(player_id=player)
    members = select(MemberRow.player_id).where(col(MemberRow.room).in_(rooms)).distinct()
    changed = number_among(session, session.exec(members).all(), player)
    return [*changed, players.people(session, [player])[player]]


def _numbers(held: dict[PlayerId, int | None], newcomer: PlayerId) -> dict[PlayerId, int]:
    numbers: dict[PlayerId, int] = {}
    taken: set[int] = set()
    highest = max(number or 1 for number in held.values())
    for id in sorted(held, key=lambda id: (held[id] is None, id == newcomer)):
        number = held[id] or 1
        if number in taken or (id == newcomer and held[id] is None):
            number = highest = highest + 1
        numbers[id] = number
        taken.add(number)
    return numbers
