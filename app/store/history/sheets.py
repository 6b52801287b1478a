"""A player's matches, and the score sheet of each."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, NamedTuple

from msgspec.structs import astuple
from sqlalchemy import Row, literal, tuple_
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from app.match.modes.registry import MODES
from app.match.names import labels
from app.model.days import Day
from app.model.person import Person
from app.model.settings import Deck
from app.model.state import Reason, Status
from app.model.turn import Ending, PlayerId, Seat, TurnKind
from app.protocol.records import NewRecord
from app.protocol.views import SettingsView
from app.store.accounts import players
from app.store.db.tables import CompanionRow, MatchRow, ParticipantRow, RoomRow, TurnRow
from app.store.eventlog import codec
from app.store.history import records
from app.translatable import Translate, _
from app.view.settings import settings_view

_COMPANIONS_SHOWN = 200
# Finished before its first card, as a training can be.
CALLED_OFF = (
    select(MatchRow.id)
    .where(MatchRow.id == ParticipantRow.match_id, MatchRow.status == Status.FINISHED)
    .where(~select(TurnRow.number).where(TurnRow.match_id == MatchRow.id).exists())
    .exists()
)


@dataclass(frozen=True, slots=True)
class Participant(Person):
    seat: Seat
    replaced: bool
    """Whether the seat, and its score, went to someone else."""


@dataclass(frozen=True, slots=True)
class Handover:
    seat: Seat
    leaver: PlayerId
    taker: PlayerId


@dataclass(frozen=True, slots=True)
class PastTurn:
    number: int
    kind: TurnKind
    south: PlayerId
    north: PlayerId
    seats: tuple[Seat, Seat]
    points: int
    passed: int
    last_pass_ms: int
    used_ms: int
    ending: Ending
    records: list[NewRecord]
    round: int | None


@dataclass(frozen=True, slots=True)
class Sheet:
    id: str
    room: str | None
    title: str | None
    """The room's."""
    status: Status
    reason: Reason | None
    mode: str
    kind: str
    day: Day | None
    """If it played that day's card, and not one in its place."""
    settings: SettingsView
    started_at: int
    ended_at: int | None
    players: list[Participant]
    scores: dict[PlayerId, int]
    winners: list[PlayerId]
    turns: list[PastTurn]
    labels: dict[PlayerId, str]
    builders: list[list[PlayerId]]
    """By seat: those who passed an objective in it, or else its last holder."""
    handovers: list[Handover]

    @property
    def builders_scores(self) -> dict[PlayerId, int]:
        """Each has their seat's score."""
        seats = zip(self.builders, self.scores.values(), strict=True)
        return {builder: score for builders, score in seats for builder in builders}

    @property
    def winning_builders(self) -> list[PlayerId]:
        return self.builders_in(seat for seat, id in enumerate(self.scores) if id in self.winners)

    def round_of(self, number: int) -> int:
        """A turn's round, as the room counted it."""
        noted = next((turn.round for turn in self.turns if turn.number == number), None)
        return noted or ceil(number / (len(self.scores) // 2 if self.settings.together else 1))

    def builders_in(self, seats: Iterable[Seat]) -> list[PlayerId]:
        return list(dict.fromkeys(builder for seat in seats for builder in self.builders[seat]))


@dataclass(frozen=True, slots=True)
class Filter:
    running: bool = False
    partner: PlayerId | None = None
    mode: str | None = None
    kind: str | None = None
    level: Deck | None = None


class Position(NamedTuple):
    """A place in a history, which new matches don't shift."""

    started_at: int
    match: str


def page(
    session: Session,
    player: PlayerId,
    only: Filter,
    before: Position | None,
    limit: int,
    with_turns: bool = True,
    translate: Translate = _,
) -> tuple[list[Sheet], Position | None]:
    """Newest first, and where the next page begins if there is one.

    Turns are most of the cost. Without them, only a match that has no score keeps its own.
    """
    order = (col(ParticipantRow.started_at), col(ParticipantRow.match_id))
    query = select(*order).filter_by(player_id=player, running=only.running).where(~CALLED_OFF)
    if before:
        query = query.where(tuple_(*order) < tuple_(*map(literal, before)))
    if only.mode:
        query = query.where(ParticipantRow.mode == only.mode)
    if only.kind:
        of_kind = select(MatchRow.id).filter_by(id=ParticipantRow.match_id, kind=only.kind)
        query = query.where(of_kind.exists())
    if only.level:
        query = query.where(ParticipantRow.level == only.level)
    if only.partner:
        other = aliased(ParticipantRow)
        theirs = select(other).where(
            other.match_id == ParticipantRow.match_id, other.player_id == only.partner
        )
        query = query.where(theirs.exists())
    rows = session.exec(query.order_by(*(column.desc() for column in order)).limit(limit + 1))
    found = [Position(*row) for row in rows]
    following = found[limit - 1] if len(found) > limit else None
    ids = [row.match for row in found[:limit]]
    return of_matches(session, ids, with_turns, translate), following


def sheet(session: Session, match: str, translate: Translate = _) -> Sheet:
    return of_matches(session, [match], True, translate)[0]


def of_matches(
    session: Session, ids: Sequence[str], with_turns: bool, translate: Translate = _
) -> list[Sheet]:
    if not ids:
        return []
    # Plain rows: building a model for each would take most of a page's time.
    run = session.connection().execute
    titled = select(MatchRow, RoomRow.title).join(RoomRow)
    matches = {row.id: row for row in run(titled.where(col(MatchRow.id).in_(ids)))}
    seated, turns = defaultdict(list), defaultdict(list)
    for row in run(select(ParticipantRow).where(col(ParticipantRow.match_id).in_(ids))):
        seated[row.match_id].append(row)
    timed = [id for id in ids if with_turns or not MODES[matches[id].mode].is_ranked]
    for turn in run(select(TurnRow).where(col(TurnRow.match_id).in_(timed))) if timed else ():
        turns[turn.match_id].append(_turn(turn))
    people = players.people(session, {row.player_id for rows in seated.values() for row in rows})
    return [_sheet(matches[id], seated[id], turns[id], people, translate) for id in ids]


def companions(session: Session, player: PlayerId) -> list[Person]:
    """Whom the player has been in a match with, the latest first."""
    query = select(CompanionRow.other_id).where(CompanionRow.player_id == player)
    query = query.order_by(col(CompanionRow.met_at).desc(), col(CompanionRow.other_id))
    others = session.exec(query.limit(_COMPANIONS_SHOWN)).all()
    people = players.people(session, others)
    return [people[other] for other in others]


def _sheet(
    match: Row[Any],
    seated: list[Row[Any]],
    turns: list[PastTurn],
    people: dict[PlayerId, Person],
    translate: Translate,
) -> Sheet:
    seated.sort(key=lambda row: (row.replaced, row.seat, row.player_id))
    settings = codec.decode_settings(match.settings)
    builders, handovers = [[row.player_id] for row in seated if not row.replaced], []
    if match.seating:
        seating = codec.decode_seating(match.seating)
        # After a merge, someone can have taken over from themselves.
        builders = [list(dict.fromkeys(ids)) for ids in seating.builders]
        handovers = [Handover(*astuple(h)) for h in seating.handovers if h.leaver != h.taker]
        left = {one.leaver: place for place, one in enumerate(handovers)}
        seated.sort(key=lambda row: (row.replaced, row.seat, left.get(row.player_id, 0)))
    return Sheet(
        id=match.id,
        room=match.room,
        title=match.title,
        status=Status(match.status),
        reason=match.reason and Reason(match.reason),
        mode=match.mode,
        kind=match.kind,
        day=settings.day if match.card_set else None,
        settings=settings_view(settings),
        started_at=match.started_at,
        ended_at=match.ended_at,
        players=[_participant(people[row.player_id], row) for row in seated],
        scores={row.player_id: row.score for row in seated if not row.replaced},
        winners=[row.player_id for row in seated if row.won],
        turns=sorted(turns, key=lambda turn: turn.number),
        labels=labels((people[row.player_id] for row in seated), translate),
        builders=builders,
        handovers=handovers,
    )


def _participant(person: Person, row: Row[Any]) -> Participant:
    id, number = person.id, person.number
    return Participant(
        id, person.name, person.bot, person.look, row.seat, row.replaced, number=number
    )


def _turn(row: Row[Any]) -> PastTurn:
    return PastTurn(
        number=row.number,
        kind=TurnKind(row.kind),
        south=row.south,
        north=row.north,
        seats=(row.south_seat, row.north_seat),
        points=row.points,
        passed=row.passed,
        last_pass_ms=row.last_pass_ms,
        used_ms=row.used_ms,
        ending=Ending(row.ending),
        records=records.decode(row.records),
        round=row.round,
    )
