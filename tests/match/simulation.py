"""A room under random commands, times, drops and restarts, with no server around it."""

from contextlib import suppress
from functools import cache
from inspect import signature
from random import Random
from typing import get_args

from app.lobby.next_match import decide, opening, with_format_refitted
from app.match.apply.room import apply
from app.match.decide.deadlines import apply_due, next_deadline, reopen
from app.match.decide.draft import Context, Sights
from app.match.decide.membership import Join, merge_players
from app.match.decide.waiting import wake
from app.match.modes.registry import mode_of, next_mode
from app.match.roster import Roster
from app.model.bots import BotPace, Manner
from app.model.person import Person
from app.model.presence import Presence
from app.model.settings import Format
from app.model.state import Role, Room
from app.model.turn import Choice
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.rules.blocks import Block, Level, positions
from app.rules.generator import GradedObjective, generate_graded
from app.rules.solver import build_order, solve
from app.rules.space import cells_of
from app.store.eventlog import codec

NAMES = {f"p{n}": name for n, name in enumerate("ABCDEFGH")}


@cache
def deck(blocks):
    """A few objectives with their solutions, since dealing and solving would take most time."""
    rng = Random(0)
    objectives = [generate_graded(blocks, 1, rng).faces for _ in range(6)]
    return {objective: solve(objective, blocks) for objective in objectives}


class Simulation:
    def __init__(self, seed, players, settings, practice=None):
        self.rng = Random(seed)
        self.now = 1_000_000
        self.presence = Presence(self.now)
        self.roster = Roster({id: Person.plain(id, name) for id, name in NAMES.items()})
        self.settings, self._withholds = settings, False
        self.room, self.log = Room(), []
        self._record(opening("p0", settings, practice))
        for number, person in enumerate(NAMES):
            self.connect(person, watch=number >= players)
        self.run("p0", cmd.Start())

    def context(self):
        card = self._shared_card()
        sights = Sights(seen_by="p0") if card and self._withholds else Sights()
        return Context(self.now, self.presence, self.roster, self.rng, self, card, sights)

    def deal(self, wanted):
        return self.rng.choice(list(deck(wanted.blocks))), wanted.grade

    def _shared_card(self):
        shared = next_mode(self.room).card_set(self.room.settings, 1)
        return shared and GradedObjective(
            next(iter(deck(shared.recipe.blocks))), shared.recipe.grade
        )

    def run(self, actor, command):
        if not isinstance(command, Join):
            self._record(wake(self.room, self.context(), actor).events)
        self._record(decide(self.room, actor, command, self.context()).events)
        for person in set(self.presence.online) - set(self.room.members):
            self.presence.depart(person, self.now)
        self.wait(0)

    def connect(self, person, watch=False):
        self.run(person, Join(watch))
        self.presence.arrive(person, self.now)

    def wait(self, duration):
        self.now += duration
        self._record(with_format_refitted(apply_due(self.room, self.context())).events)
        deadline = next_deadline(self.room, self.presence)
        assert deadline is None or deadline > self.now, "the timer would spin"

    def step(self):
        """Mostly what moves a match on, so that the mischief meets every stage of one."""
        weights = {
            self._progress: 50,
            self._command: 33,
            self._wait: 8,
            self._calls: 2,
            self._drop: 5,
            self._substitute: 3,
            self._restart: 1,
            self._merge: 1,
        }
        (act,) = self.rng.choices([*weights], [*weights.values()])
        with suppress(RefusalError):
            act()

    def play_out(self):
        """End the match by playing it: everyone comes back, and the host only ends training."""
        self.connect(self.room.host)
        for person in self.room.removed:
            self.run(self.room.host, cmd.Readmit(person))
        for person in self.room.running.seats if self.room.running else ():
            self.connect(person)
        for _ in range(200):
            match = self.room.running
            if match is None:
                return
            if mode_of(match).rounds(match.settings, len(match.seats)) is None:
                self.run(self.room.host, cmd.Finish())
                continue
            turn = next(iter(match.tables.values()))
            if turn.clock.running_since is None:
                self.advance(turn)
            else:
                self.wait(turn.clock.remaining(self.now))
        raise AssertionError("the match does not end")

    def _progress(self):
        if self.room.running:
            turn = self.rng.choice(list(self.room.running.tables.values()))
            for builder in turn.builders:
                self.connect(builder)
            self.advance(turn)
        elif self.room.settings.target and len(players := self.room.with_role(Role.PLAYER)) > 2:
            self.run(players[-1], cmd.SetRole(players[-1], "watcher"))
        else:
            if self.rng.random() < 0.1:
                self.run(self.room.host, cmd.Configure(self.settings, Format("quick")))
            self._withholds = self.rng.random() < 0.2
            try:
                self.run(self.room.host, cmd.Start())
            finally:
                self._withholds = False

    def advance(self, turn):
        if turn.is_ready:
            self.wait(15_000)
        elif turn.phase.needs_ready:
            for builder in sorted(set(turn.builders) - set(turn.ready)):
                with suppress(RefusalError):  # a party may have moved on
                    self.run(builder, cmd.Ready())
        elif turn.phase == "countdown":
            self.wait(3000)
        elif turn.phase == "choosing":
            self._agree(turn, Choice(self.rng.choice(list(Level))))
        elif self.rng.random() < 0.2:
            self._check(turn)
        elif self.rng.random() < 0.4:
            self._agree(turn, self.rng.choice(list(Choice)))
        else:
            self.pass_objective(turn)

    def _agree(self, turn, choice):
        for builder in turn.builders:
            self.run(builder, cmd.Agree(turn.objective, choice))

    def pass_objective(self, turn):
        board = deck(turn.blocks).get(turn.faces) or solve(turn.faces, turn.blocks)
        for block in turn.board:
            self.run(turn.north, cmd.Remove(turn.objective, block))
        for block in build_order(board):
            self.run(turn.south, cmd.Place(turn.objective, block, board.cells()[block]))
        self._check(turn)

    def _check(self, turn):
        revision = self.room.match.tables[turn.number].revision
        for builder in turn.builders:
            self.run(builder, cmd.Done(turn.objective, revision))

    def _command(self):
        rng, match = self.rng, self.room.running
        turn = match and rng.choice(list(match.tables.values()))
        kind = rng.choice(get_args(rng.choice([Join | cmd.StoredCommand, cmd.BuilderCommand])))
        block = rng.choice(list(Block))
        values = {
            "objective": turn.objective if turn else 0,
            "revision": turn.revision if turn else 0,
            "turn": turn.number if turn else 0,
            "block": block,
            "cells": cells_of(rng.choice(sorted(positions(block))[:20])),
            "choice": rng.choice(list(Choice)),
            "direction": rng.choice(["north", "south", "east", "west"]),
            "row": rng.randrange(4),
            "column": rng.randrange(4),
            "player": rng.choice([*NAMES]),
            "substitute": rng.choice([*NAMES]),
            "replaces": rng.choice([None, *(match.seats if match else ())]),
            "pace": rng.choice(list(BotPace)),
            "builds": rng.choice([None, *Manner]),
            "format": rng.choice([None, None, None, Format("quick"), Format("party", 20)]),
            "role": rng.choice(["player", "watcher"]),
            "order": tuple(rng.sample([*NAMES], 3)),
            "settings": self.settings,
            "locked": rng.random() < 0.3,
            "hidden": True,
            "title": "Thursdays",
            "watch": rng.random() < 0.5,
        }
        entitled = (
            turn.builders if turn and issubclass(kind, cmd.BuilderCommand) else [self.room.host]
        )
        actor = rng.choice(entitled if rng.random() < 0.8 else [*NAMES])
        self.connect(actor)
        self.run(actor, kind(**{name: values[name] for name in signature(kind).parameters}))

    def _calls(self):
        for turn in self.room.match.tables.values():
            for column in range(4):
                self.run(turn.south, cmd.CallOut(turn.objective, self.rng.randrange(4), column))

    def _wait(self):
        self.wait(self.rng.choice([1, 2999, 3000, 20_000, 20_000, 300_000, 1_300_000]))

    def _drop(self):
        self.presence.depart(self.rng.choice([*NAMES]), self.now)

    def _substitute(self):
        absentee = self.rng.choice(self.room.match.seats)
        watcher = self.rng.choice([p for p in NAMES if p not in self.room.match.seats] or [*NAMES])
        self.connect(watcher)
        self.presence.depart(absentee, self.now)
        self.run(self.room.host, cmd.Substitute(absentee, watcher))

    def _restart(self):
        stopped_at, self.now = self.now, self.now + 3_600_000
        self.presence = Presence(self.now)
        self._record(reopen(self.room, self.context(), stopped_at).events)

    def _merge(self):
        """The alias comes back later, as if it were someone new."""
        alias, into = self.rng.sample([*NAMES], 2)
        self._record(merge_players(self.room, self.context(), alias, into).events)
        self.presence.merge(alias, into)
        assert alias not in {*self.room.members, self.room.host, *self.room.removed}
        assert not merge_players(self.room, self.context(), alias, into).events
        self.wait(0)

    def _record(self, events):
        for event in events:
            self.room = apply(self.room, event, self.now)
        if events:
            self.log.append((self.now, codec.encode_events(events)))
