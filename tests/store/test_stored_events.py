"""Databases hold these texts. A sample may be added, but never changed."""

import json
from pathlib import Path
from typing import get_args

from msgspec import defstruct

from app.match.apply.room import apply
from app.model import events as ev
from app.model.state import Room
from app.store.eventlog import codec

SAMPLES = (Path(__file__).parent / "stored_events.jsonl").read_text().splitlines()
EVENTS = [event for line in SAMPLES for event in codec.decode_events(f"[{line}]")]


def test_every_event_has_a_sample():
    assert {type(event) for event in EVENTS} == set(get_args(ev.Event))


def test_each_sample_is_written_with_all_that_it_holds():
    """A field with a default may be added to an event, and none may be lost."""
    for line, event in zip(SAMPLES, EVENTS, strict=True):
        assert contains(json.loads(codec.encode_events([event]))[0], json.loads(line)), line


def contains(written, sample):
    if isinstance(sample, dict):
        return all(key in written and contains(written[key], sample[key]) for key in sample)
    if isinstance(sample, list):
        return len(written) == len(sample) and all(map(contains, written, sample))
    return written == sample


def test_the_samples_replay_as_one_evening():
    room = Room()
    for at, event in enumerate(EVENTS):
        room = apply(room, event, at)
        if room.match and room.match.id == "m1":
            match = room.match
    assert (match.mode, room.match.mode) == ("training", "rush")
    assert (room.host, list(room.members), room.removed) == ("ada", ["ada", "cleo"], ("ben",))
    assert (match.status, match.seats, match.scores()) == ("finished", ("ada", "cleo"), [1, 1])
    assert match.reveals[0].board.cells() == {"green": ((0, 0, 0), (1, 0, 0))}


def test_a_checkpoints_layout_follows_its_fields_and_not_its_docstrings():
    def layout(docstring, kind):
        state = defstruct("State", [("points", kind)], namespace={"__doc__": docstring})
        return codec.layout_of(state)

    assert layout("Old words.", int) == layout("New words.", int) != layout("Old words.", str)
