"""A database with a room ten times the usual age and size, whose host has played a great deal."""

import time
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from sqlmodel import Session

from app.match.decide.deadlines import apply_due
from app.match.decide.membership import MAX_WATCHERS, Join
from app.model.days import day_at
from app.model.settings import Deck, Settings
from app.model.turn import PlayerId, Turn
from app.protocol import commands as cmd
from app.rules.blocks import Block
from app.rules.solver import build_order
from app.store.accounts import players
from app.store.db.database import Database, beside_server
from app.store.db.tables import OwnerRow
from benchmarks.history_data import Table, multiply, play_club, play_dailies

TURNS = 500
MOVES_IN_THE_FIRST_TURN = 20_000
PAST_VISITORS = 400
MATCHES = 5000
_TURN_MS = 60_000
_COUNTDOWN_MS = 3000


@dataclass(frozen=True, slots=True)
class Person:
    id: PlayerId
    token: str


@dataclass(frozen=True, slots=True)
class OldRoom:
    """Its match still runs. Only training lasts so long, so it has two seats."""

    code: str
    match: str
    host: Person
    """Who also owns the server."""
    partner: Person
    watchers: list[Person]
    past_visitors: list[Person]
    """The latest are still members."""


def make(url: str, turns: int = TURNS, moves: int = MOVES_IN_THE_FIRST_TURN) -> OldRoom:
    Database(url).close()
    rng, now = Random(0), time.time_ns() // 10**6
    with beside_server(url, writing=True) as session:
        token = play_club(session, rng).token
        multiply(session.connection(), MATCHES, 0, rng)
        play_dailies(session, day_at(now), rng)
        keen = players.by_token(session, token)
        assert keen
        session.add(OwnerRow(player_id=keen.id))
        host, (partner, *watchers) = Person(keen.id, token), _people(session, 1 + MAX_WATCHERS, now)
        past = _people(session, PAST_VISITORS, now)

        settings = Settings(level=Deck.HARD, turn_seconds=1800, target=2)
        table = Table(session, rng, [host.id, partner.id], settings, now - turns * _TURN_MS)
        table.send(host.id, cmd.Start())
        for person in past + watchers:
            table.send(person.id, Join(watch=True))
        for turn in range(turns):
            table.context.now = now - (turns - turn) * _TURN_MS
            _play_turn(table, idle_moves=0 if turn else moves)
        assert table.room.running
        return OldRoom(table.code, table.room.running.id, host, partner, watchers, past)


def _people(session: Session, count: int, now: int) -> list[Person]:
    made = (players.create(session, "Someone with the longest of name", now) for _ in range(count))
    return [Person(player.id, token) for player, token in made]


def _play_turn(table: Table, idle_moves: int) -> None:
    def turn() -> Turn:
        assert table.room.running
        return next(iter(table.room.running.tables.values()))

    number, builders = turn().number, turn().builders
    for builder in builders:
        table.send(builder, cmd.Ready())
    table.context.now += _COUNTDOWN_MS
    table.commit(apply_due(table.room, table.context))
    place = cmd.Place(turn().objective, Block.GREY, ((0, 0, 0),))
    there_and_back: list[cmd.MoveCommand] = [place, cmd.Remove(place.objective, place.block)]
    for move in islice(cycle(there_and_back), idle_moves):
        table.send(builders[0], move)
    while turn().number == number:
        objective, faces = turn().objective, turn().faces
        assert faces
        building = table.buildings[faces]
        for block in build_order(building):
            table.context.now += 2000
            table.send(builders[0], cmd.Place(objective, block, building.cells()[block]))
        for builder in builders:
            table.send(builder, cmd.Done(objective, turn().revision))
