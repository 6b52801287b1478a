"""A database full of matches, made quickly.

A club's matches are really played, through `decide` and the store. SQL then copies their results:
under new dates for the club's keenest player, and under new ids for everyone else.
"""

from dataclasses import dataclass
from datetime import timedelta
from itertools import product
from random import Random
from typing import Any

import sqlalchemy as sa
from sqlmodel import Session, col, select, update

from app.features.challenge import store as challenges
from app.features.daily.mode import recipe_for, set_name
from app.lobby.next_match import decide, opening
from app.match.apply.room import apply
from app.match.cards import StoredCard, Wanted
from app.match.decide.deadlines import apply_due, next_deadline
from app.match.decide.draft import Context, Draft
from app.match.decide.membership import Join
from app.match.roster import Roster
from app.model.days import Day
from app.model.presence import Presence
from app.model.settings import Deck, Settings
from app.model.state import Room
from app.model.turn import Phase, PlayerId, Turn
from app.protocol import commands as cmd
from app.rooms.codes import new_code
from app.rules.board import Board
from app.rules.faces import Objective
from app.rules.generator import GradedObjective, generate_graded, generate_graded_building
from app.rules.solver import build_order
from app.store.accounts import players
from app.store.cards import sets
from app.store.db.tables import (
    SCHEMA,
    DeviceRow,
    MatchRow,
    ParticipantRow,
    PlayerRow,
    TryRow,
    TurnRow,
)
from app.store.eventlog import log, writer
from app.store.history.scoreboards import WEEK_MS

CLUB_MATCHES = 40
STREET = 10_000
_CHALLENGERS = 500
_KEEN = select(DeviceRow.player_id)
_FRIENDS = 20
_MONDAY = 1_704_067_200_000
_CHANCE_TO_BUILD_ANOTHER = 0.6

# Players, settings, and how many of the club's matches are like that.
_ROOMS = (
    *[(2, Settings(turns=1, turn_seconds=seconds), 2) for seconds in (120, 180, 240, 300)],
    *[(2, Settings(level=Deck.HARD, turns=2, hints=hints), 4) for hints in (False, True)],
    *[(2, Settings(target=target, turns=1), 3) for target in (1, 2, 3)],
    *[(count, Settings(), 2) for count in (3, 3, 4, 4)],
    *[(count, Settings("journey", stage=count), 2) for count in (1, 2)],
    (6, Settings(together=True), 2),
    (3, Settings(rules="party"), 1),
)

_IDS = {("players", "id"), ("matches", "id"), ("rooms", "code")}
_REFERS_TO = {
    "match_id": SCHEMA.tables["matches"].c.id,
    "player_id": SCHEMA.tables["players"].c.id,
}
_DATES = ("started_at", "ended_at", "week")
_DATED_TABLES = ("matches", "participants", "turns", "objectives", "paces", "stage_results")
_LOG_TABLES = ("changes", "checkpoints", "devices")


@dataclass(frozen=True, slots=True)
class Club:
    token: str
    """Of the player who is in every match."""
    friend: PlayerId
    room: str


def play_club(session: Session, rng: Random) -> Club:
    keen, token = players.create(session, "Ada", _MONDAY)
    friends = [players.create(session, f"Friend {n}", _MONDAY)[0].id for n in range(_FRIENDS)]
    now = _MONDAY
    for count, settings, matches in _ROOMS:
        others = rng.sample(friends, count - 1)
        table = Table(session, rng, [keen.id, *others], settings, now)
        for _ in range(matches):
            table.play_match()
        now = table.context.now
    assert sum(matches for *_, matches in _ROOMS) == CLUB_MATCHES
    return Club(token, others[0], table.code)


def play_dailies(session: Session, today: Day, rng: Random) -> None:
    """Every player built both halves today, and the keen one and their friends all year.

    These are rows alone, which borrow a match.
    """
    match = session.exec(select(MatchRow.id).limit(1)).one()
    keen = session.exec(_KEEN).all()
    days = [today - timedelta(ago) for ago in range(365)]
    tries = {*product(keen, days), *product(session.exec(select(PlayerRow.id)), [today])}
    card = generate_graded(recipe_for(today).blocks, 3, rng)
    for day, half in product(days, (1, 2)):
        sets.keep_first(session, set_name(day, half), StoredCard(*card, ()))
    flags = dict.fromkeys(("is_ranked", "is_over", "is_built", "is_built_in_time"), True)
    rows = [
        {"player_id": player, "card_set": set_name(day, half), "match_id": match, **flags}
        | {
            "partner_id": player if half == 1 else keen[0],
            "time_ms": rng.randrange(30_000, 300_000),
        }
        for (player, day), half in product(sorted(tries), (1, 2))
    ]
    session.connection().execute(sa.insert(TryRow), rows)


def make_one_street(session: Session, club: Club) -> int:
    """Move the keen player's matches into one room, until it has `STREET` houses or more."""
    own = select(ParticipantRow.match_id).where(col(ParticipantRow.player_id).in_(_KEEN))
    houses = select(TurnRow.match_id, sa.func.sum(TurnRow.passed))
    houses = houses.where(col(TurnRow.match_id).in_(own)).group_by(TurnRow.match_id)
    built, moved = 0, []
    for match, passed in session.exec(houses.order_by(TurnRow.match_id)).all():
        if built < STREET:
            built += passed
            moved.append(match)
    session.exec(update(MatchRow).where(col(MatchRow.id).in_(moved)).values(room=club.room))
    return built


def play_challenge(session: Session, club: Club) -> None:
    """Of one of the club's turns. The other pairs' tries are rows alone, which borrow a match."""
    turns = select(TurnRow).join(MatchRow).where(MatchRow.mode == "training", TurnRow.passed > 0)
    first = session.exec(turns.where(MatchRow.room == club.room).limit(1)).one()
    offer = challenges.offer_of(session, first.match_id, first.number, first.south)
    assert isinstance(offer, challenges.Offer), "it is the first"
    name = challenges.find(session, challenges.make(session, offer, first.south, _MONDAY)).card_set
    others = turns.where(
        col(TurnRow.south).not_in(_KEEN), col(MatchRow.settings).contains('"turns":1,')
    )
    rows = {
        turn.south: {"player_id": turn.south, "partner_id": turn.north, "match_id": turn.match_id}
        for turn in session.exec(others.limit(_CHALLENGERS))
    }
    flags = {"card_set": name, "is_ranked": True, "is_over": True}
    session.connection().execute(sa.insert(TryRow), [row | flags for row in rows.values()])


def multiply(connection: sa.Connection, own: int, others: int, rng: Random) -> None:
    """Leave `own` matches of the keen player, scattered among `others` of other people."""
    copies = sa.Table(
        "copies",
        sa.MetaData(),
        sa.Column("salt", sa.String),
        sa.Column("shift", sa.BigInteger),
        sa.Column("own", sa.Boolean),
        prefixes=["TEMPORARY"],
    )
    copies.create(connection)
    weeks = own // CLUB_MATCHES
    shifts = [(week, True) for week in range(1, weeks)]
    shifts += [(rng.randrange(weeks), False) for _ in range(others // CLUB_MATCHES)]
    salts = sorted(rng.sample(range(16**8), len(shifts)))
    rng.shuffle(shifts)
    rows = [
        {"salt": f"{salt:08x}", "shift": week * WEEK_MS, "own": is_own}
        for salt, (week, is_own) in zip(salts, shifts, strict=True)
    ]
    connection.execute(copies.insert(), rows)
    for table in SCHEMA.sorted_tables:
        if table.name not in _LOG_TABLES:
            query = sa.select(*(_copied(column, copies) for column in table.c))
            wanted = sa.true() if table.name in _DATED_TABLES else ~copies.c.own
            query = query.select_from(table.join(copies, wanted))
            connection.execute(table.insert().from_select(table.c.keys(), query))


def _copied(column: sa.Column[Any], copies: sa.Table) -> sa.ColumnElement[Any]:
    if column.name in _DATES:
        return column + copies.c.shift
    origin = next((key.column for key in column.foreign_keys), _REFERS_TO.get(column.name, column))
    if (origin.table.name, origin.name) not in _IDS and column.name != "scope":
        return column
    head, tail = (sa.func.substr(column, *span, type_=sa.String) for span in ((1, 6), (15,)))
    salted = head + copies.c.salt + tail
    if origin.table.name == "matches":
        return salted
    return sa.case((copies.c.own | (column == ""), column), else_=salted)


class Table:
    """A room in which everyone is always ready, and builds without a mistake."""

    def __init__(
        self, session: Session, rng: Random, people: list[PlayerId], settings: Settings, now: int
    ) -> None:
        self.code, self._session, self._rng = new_code(), session, rng
        self.buildings: dict[Objective, Board] = {}
        presence = Presence(now, online=dict.fromkeys(people, now))
        self.context = Context(now, presence, Roster(players.people(session, people)), rng, self)
        first = log.Change(1, now, opening(people[0], settings))
        log.create_room(session, self.code, people[0], first, now)
        self.room, self._seq = Room(), first.seq
        for event in first.events:
            self.room = apply(self.room, event, now)
        for person in people:
            self.send(person, Join())

    def play_match(self) -> None:
        self.send(self.room.host, cmd.Start())
        while match := self.room.running:
            turn = next(iter(match.tables.values()))
            if turn.phase is Phase.WAITING:
                for builder in turn.builders:
                    self.send(builder, cmd.Ready())
            elif turn.faces and self._has_time(turn):
                self._build(turn, self.buildings[turn.faces])
            else:
                self.context.now = next_deadline(self.room, self.context.presence) or 0
                self.commit(apply_due(self.room, self.context))

    def _has_time(self, turn: Turn) -> bool:
        keen = not turn.passed or self._rng.random() < _CHANCE_TO_BUILD_ANOTHER
        return keen and turn.clock.remaining(self.context.now) > 90_000

    def _build(self, turn: Turn, building: Board) -> None:
        for block in build_order(building):
            self.context.now += self._rng.randrange(2000, 8000)
            place = cmd.Place(turn.objective, block, building.cells()[block])
            self.send(self._rng.choice(turn.builders), place)
        for builder in turn.builders:
            self.send(builder, cmd.Done(turn.objective, turn.revision + len(building)))

    def deal(self, wanted: Wanted) -> GradedObjective:
        building = generate_graded_building(wanted.blocks, wanted.grade, self._rng)
        self.buildings[Objective.of(building)] = building
        return GradedObjective(Objective.of(building), wanted.grade)

    def send(self, player: PlayerId, command: Join | cmd.StoredCommand) -> None:
        self.commit(decide(self.room, player, command, self.context))

    def commit(self, draft: Draft) -> None:
        self.room, self._seq, now = draft.room, self._seq + 1, self.context.now
        change = log.Change(self._seq, now, draft.events)
        writer.append(self._session, [log.Commit(self.code, change, draft.room, now)])
