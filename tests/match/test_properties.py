"""What holds after any run of commands, times and drops, in every mode."""

import dataclasses
from collections import Counter
from datetime import date
from itertools import product
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from app.match.apply.room import apply
from app.model import events as ev
from app.model.practice import Practice
from app.model.settings import Calls, Deck, Settings
from app.model.state import Role, Room
from app.rules.blocks import Block, Level
from app.rules.board import Board
from app.rules.faces import Objective, Side
from app.store.eventlog import codec
from app.view.room import Extras, RoomView, Viewer
from tests.match.simulation import NAMES, Simulation, deck

PRACTICE = Practice(Level.EASY, next(iter(deck(Level.EASY.blocks))), "p0", Side.NORTH)
MODES = {
    "practice": (2, PRACTICE.settings, PRACTICE),
    "training": (2, Settings()),
    "training of three turns": (2, Settings(turns=3, level=Deck.HARD)),
    "target": (2, Settings(target=2)),
    "three": (3, Settings()),
    "three, both decks": (3, Settings(level=Deck.MIXED)),
    "four, open cards": (4, Settings(open_cards=True)),
    "four together": (4, Settings(together=True, level=Deck.MIXED)),
    "six": (6, Settings(turn_seconds=5)),
    "six together": (6, Settings(together=True, open_cards=True)),
    "party of three": (3, Settings(rules="party")),
    "party of five": (5, Settings(rules="party", level=Deck.HARD)),
    "three, onlookers": (3, Settings(onlookers=True, calls=Calls.FEW)),
    "race of four": (4, Settings(together=True, same_cards=True, level=Deck.MIXED)),
    "race of six": (6, Settings(together=True, same_cards=True, open_cards=True, calls=Calls.NONE)),
    "party of seven": (7, Settings("party", together=True, same_cards=True, rounds=9)),
    "race of eight": (8, Settings(together=True, same_cards=True)),
    "warm-up": (5, Settings("party", warm_up=True)),
    "party race": (5, Settings("party", together=True, same_cards=True, onlookers=True)),
    "daily alone": (1, Settings("daily", day=date(2027, 1, 4), open_cards=True)),
    "daily pair": (2, Settings("daily", day=date(2027, 1, 9), onlookers=True)),
    "journey alone": (1, Settings("journey", stage=1)),
    "journey pair": (2, Settings("journey", stage=14)),
    "rush alone": (1, Settings("rush")),
    "rush pair": (2, Settings("rush", calls=Calls.FEW)),
}
STEPS = 250
DECOY = ((Block.RED,) * 4,) * 4


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mode", MODES)
def test_random_play(mode, seed):
    simulation = Simulation(f"{mode} {seed}", *MODES[mode])
    ledger = Ledger()
    for _ in range(STEPS):
        simulation.step()
        ledger.check(simulation)
        check_seating(simulation.room)
        check_secrecy(simulation)
        check_calls(simulation.room)
    simulation.play_out()
    ledger.check(simulation)
    snapshot = codec.Snapshot(simulation.room, 1, 1, {})
    assert codec.decode_snapshot(codec.encode_snapshot(snapshot)) == snapshot
    assert ledger.passes, "the run never got as far as scoring"


def test_random_play_reaches_every_kind_of_event():
    missing = set(get_args(ev.Event)) - {ev.ObjectiveDealt, ev.MatchStarted}  # only in old logs
    missing -= {ev.FriendInvited, ev.BotVisited}  # only from `play`
    for seed, mode in product(range(3), MODES):
        simulation = Simulation(f"{mode} {seed}", *MODES[mode])
        for _ in range(STEPS if missing else 0):
            simulation.step()
        missing -= {type(e) for _, stored in simulation.log for e in codec.decode_events(stored)}
    assert not missing


class Ledger:
    """Reads the stored log alone, and keeps the score in its own way."""

    def __init__(self):
        self.room, self.read, self.passes = Room(), 0, 0

    def check(self, simulation):
        for at, stored in simulation.log[self.read :]:
            for event in codec.decode_events(stored):
                self.room = apply(self.room, event, at)
                self._count(event)
        self.read = len(simulation.log)
        assert self.room == simulation.room
        assert simulation.room.match.scores() == [self.scores[s] for s in range(len(self.seats))]

    def _count(self, event):
        match event:
            case ev.MatchStarted():
                self.seats, self.scores, self.pairs = list(event.seats), Counter(), {}
                self.medians = {}
            case ev.SeatChanged():
                self.seats[event.seat] = event.player
            case ev.SeatAdded():
                self.seats.append(event.player)
            case ev.MediansChanged():
                self.scores.subtract(self.medians)
                self.medians = dict(enumerate(event.points))
                self.scores.update(self.medians)
            case ev.PlayersMerged():
                self.seats = list(self.room.match.seats)
            case ev.TurnOpened():
                self.pairs[event.turn] = [self.seats.index(p) for p in (event.south, event.north)]
            case ev.ObjectiveEnded():
                assert event.outcome == "passed" or event.points == 0
                self.passes += event.outcome == "passed"
                self.scores.update(dict.fromkeys(self.pairs[event.turn], event.points))
            case ev.MatchEnded(status="finished"):
                best = max(self.scores.values(), default=0)
                assert {self.scores[seat] for seat in event.winners} == {best}


def check_seating(room):
    assert len(room.with_role(Role.PLAYER)) <= 16
    assert room.host not in room.removed
    if match := room.running:
        builders = [builder for turn in match.tables.values() for builder in turn.builders]
        assert 0 < len(set(builders)) == len(builders)
        assert set(builders) <= set(match.seats) >= set(room.with_role(Role.PLAYER))


def check_calls(room):
    if match := room.running:
        most = {"free": 16, "few": 3, "none": 0}[match.settings.calls]
        for turn in match.tables.values():
            assert max(Counter(call.by for call in turn.calls).values(), default=0) <= most


def check_secrecy(simulation):
    """Change only what a viewer must not know, and their bytes must stay the same."""
    room = simulation.room
    if not room.running:
        return
    builder = simulation.rng.choice(next(iter(room.match.tables.values())).builders)
    for person in (builder, simulation.rng.choice([*NAMES])):
        viewer = Viewer(person, follows=simulation.rng.choice(room.match.seats))
        tables = {n: disguised(room.match, turn, person) for n, turn in room.match.tables.items()}
        reveals = tuple(disguised_reveal(room.match, r, person) for r in room.match.reveals)
        other = replace(
            room, match=replace(room.match, tables=tables, reveals=reveals, originals=())
        )
        if room.match.shared_card:
            decoy = room.match.shared_card._replace(faces=Objective(DECOY, DECOY))
            other = replace(other, match=replace(other.match, shared_card=decoy))
        assert seen(simulation, other, viewer) == seen(simulation, room, viewer)
        # The big screen is in everyone's sight, so it is held to what each of them may know.
        assert seen(simulation, other, None) == seen(simulation, room, None)


def seen(simulation, room, viewer):
    view = RoomView(room, simulation.roster, simulation.presence, simulation.now, Extras())
    return msgspec.json.encode(view.for_viewer(viewer) if viewer else view.for_screen(str))


def table_for(match, person):
    """In a race, someone who was replaced still counts as being at their table."""
    if match.settings.same_cards and person in match.replaced:
        person = match.seats[match.replaced[person].seat]
    return match.table_of(person)


def stands_by(match, person):
    allowed = match.settings.open_cards or (match.settings.onlookers and person in match.seats)
    return allowed and not table_for(match, person)


def only_watches(match, person):
    """In a race, and so learns what a rival does."""
    is_kept_out = match.settings.same_cards and not match.settings.open_cards
    return is_kept_out and person not in match.seats and not table_for(match, person)


def disguised_reveal(match, reveal, person):
    """With decoys, unless this person may see it."""
    if not match.settings.same_cards:
        return reveal
    if reveal.turn < match.round_start:
        return reveal
    others = [turn for turn in match.tables.values() if turn.number != reveal.turn]
    is_racing = table_for(match, person) in others
    twin_is_ahead = any(
        turn.place < reveal.place or (turn.place == reveal.place and turn.faces) for turn in others
    )
    may_know = person in (reveal.south, reveal.north) or stands_by(match, person)
    if is_racing or only_watches(match, person) or (twin_is_ahead and not may_know):
        return replace(reveal, faces=Objective(DECOY, DECOY), board=Board(), faults=())
    return reveal


def disguised(match, turn, person):
    """The turn, with a decoy in each square that the rules hide from this person."""
    if turn.faces is None:
        return turn
    is_rival = match.settings.same_cards and table_for(match, person) not in (None, turn)
    if is_rival or only_watches(match, person) or (match.shared_card and person not in match.seats):
        board = Board({block: 1 << n for n, block in enumerate([*Block][: len(turn.board)])})
        hidden = {"revision": -1, "done": (), "proposals": {}, "moves": {}, "last": None}
        turn = replace(turn, **hidden, board=board, faults=(), calls=(), half=9)
        turn = replace(turn, grade=9) if is_rival else turn
    live = turn.phase == "building"
    if turn.shown and not (live and (person in turn.builders or stands_by(match, person))):
        turn = replace(turn, shown=(Block.RED, 1))
    if live and stands_by(match, person):
        return turn
    faces = {}
    for side, builder in (("south", turn.south), ("north", turn.north)):
        face, rows = getattr(turn.faces, side), [list(row) for row in DECOY]
        for call in turn.calls:
            if live and call.by == builder and person in turn.builders:
                rows[call.row][call.column] = face[call.row][call.column]
        faces[side] = face if live and person == builder else tuple(map(tuple, rows))
    return replace(turn, faces=dataclasses.replace(turn.faces, **faces))
