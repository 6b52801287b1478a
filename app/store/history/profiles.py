"""What a player has done: their profile, and whether they are a newcomer."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlmodel import Session, col, func, select

from app.model.person import Person
from app.model.turn import PlayerId
from app.store.accounts import players
from app.store.db.tables import CompanionRow, ParticipantRow, PlayerRow, TurnRow
from app.store.history import records, scoreboards
from app.store.history.records import HeldRecord
from app.store.history.scoreboards import Pace


@dataclass(frozen=True, slots=True)
class Profile:
    records: list[HeldRecord]
    paces: list[Pace]
    people: list[Person]
    """The partners who are named above."""


def profile(session: Session, player: PlayerId, partner: PlayerId | None) -> Profile | None:
    """The player's own, or that of their pair with `partner`. None if the two have never met."""
    if partner and session.get(CompanionRow, (player, partner)) is None:
        return None
    held = records.held_by(session, player, partner or records.ANYONE)
    paces = scoreboards.paces(session, player, partner)
    named = {record.partner for record in held} | ({partner} if partner else set())
    named |= {best.partner for pace in paces for best in pace.best_partners}
    people = players.people(session, named)
    return Profile(held, paces, [people[id] for id in sorted(people)])


def newcomers(session: Session, ids: Collection[PlayerId]) -> set[PlayerId]:
    """Those who have never passed an objective with another person."""
    south, north = col(TurnRow.south), col(TurnRow.north)
    passed = (
        select(TurnRow.number)
        .join(ParticipantRow, col(ParticipantRow.match_id) == TurnRow.match_id)
        .where(ParticipantRow.player_id == PlayerRow.id, TurnRow.passed > 0, south != north)
        .where((south == PlayerRow.id) | (north == PlayerRow.id))
        .where(func.coalesce(TurnRow.bots, "") == "")
    )
    query = select(PlayerRow.id).where(col(PlayerRow.id).in_(ids), ~passed.exists())
    return set(session.exec(query))
