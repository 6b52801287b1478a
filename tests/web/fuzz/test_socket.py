"""Whatever a frame holds, it gets an answer, and a refusal changes nothing."""

import json
from dataclasses import fields
from functools import partial
from itertools import count
from typing import get_type_hints

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.model.settings import Settings
from app.protocol.parsing import COMMANDS, MAX_FRAME_BYTES
from rigs.play import begin_turn, gather
from tests.web.fuzz import junk

pytestmark = junk.BESIDE_A_SERVER

# After these, people come and go by themselves, so a later state can't be compared.
UNSETTLING = ("leave", "kick", "add_bot")
SENDERS = st.sampled_from((0, 0, 1, 2))  # the host most, who may do the most
_ids = count()


class Scene:
    """Two players and a watcher, in a new room whenever the last was unsettled."""

    def __init__(self, server, building):
        self.people, self._building = gather(server, 3), building
        self.reset()

    def reset(self):
        ada, ben, cleo = self.people
        code = ada.create_room()
        for person in self.people:
            person.join(code, watch=person is cleo)
        for player in (ada, ben):
            player.do("voice", on=True)
        if self._building:
            ada.do("start")
            begin_turn(ada, ben)
        self.state = ada.state

    def try_frame(self, sender, command):
        text = json.dumps(command, default=msgspec.to_builtins)
        if len(text) > MAX_FRAME_BYTES:
            return None
        sender.socket.send(text)
        while (reply := sender.receive())["type"] not in ("ack", "error"):
            pass
        if reply["type"] == "ack" and command["type"] in UNSETTLING:
            self.reset()
            return "ack"
        before, self.state = self.state, self.people[0].state
        if reply["type"] == "error":
            assert reply["message"]
            assert reply["code"] != "storage_unavailable", command
            assert self.state == before, command
        return reply["type"]


def commands(scene):
    """Mostly well formed, so that they get past the parser, with junk in some fields."""
    people = st.sampled_from([person.id for person in scene.people])
    cells = st.lists(st.tuples(*[st.integers(0, 3)] * 3), min_size=1, max_size=4)
    likely = {
        **dict.fromkeys(("objective", "turn", "to", "revision"), st.sampled_from((1, 1, 1, 0, 2))),
        **dict.fromkeys(("player", "substitute", "replaces"), people),
        **dict.fromkeys(("row", "column"), st.integers(0, 3)),
        "cell": st.none() | st.tuples(*[st.integers(0, 3)] * 3),
        "order": st.lists(people, max_size=3),
        "cells": cells | st.lists(st.tuples(*[junk.values] * 3), max_size=2),
        "text": junk.texts,
        "format": st.none()
        | st.fixed_dictionaries(
            {"offer": st.just("quick") | junk.texts, "minutes": st.just(20) | junk.values}
        ),
        "data": st.dictionaries(junk.texts, junk.values, max_size=2),
        "settings": st.dictionaries(
            st.sampled_from([field.name for field in fields(Settings)]), junk.values, max_size=1
        ),
    }

    possible_moves = st.sampled_from(
        [{"objective": 1, "block": "black", "cells": [[x, 0, 0]]} for x in range(4)]
    )

    def spoil(name, good, field, value):
        return {"type": name, "id": f"f{next(_ids)}", **good, **({field: value} if field else {})}

    def one(name):
        hints = get_type_hints(COMMANDS[name])
        good = {key: likely[key] if key in likely else st.from_type(hints[key]) for key in hints}
        if name in ("place", "hold"):
            good = st.fixed_dictionaries(good) | possible_moves
        else:
            good = st.fixed_dictionaries(good)
        return st.builds(
            partial(spoil, name), good, st.sampled_from([*[None] * 6, *hints, "id"]), junk.values
        )

    by_name = {name: one(name) for name in COMMANDS}
    return st.sampled_from([*["place"] * 6, *COMMANDS]).flatmap(by_name.get)


@pytest.mark.parametrize("building", [False, True], ids=["lobby", "building"])
def test_any_run_of_commands(server, building):
    scene, outcomes = Scene(server, building), set()

    @junk.seeded(15)
    @given(st.lists(st.tuples(SENDERS, commands(scene)), min_size=30, max_size=30))
    def run(steps):
        scene.reset()
        outcomes.update(scene.try_frame(scene.people[who], command) for who, command in steps)

    run()
    assert {"ack", "error"} <= outcomes
    # Whatever was accepted has been stored in a form that loads again.
    server.restart()
    assert scene.people[0].join().state["seq"] >= scene.state["seq"]


def test_each_awkward_value_in_each_field_that_is_stored_or_passed_on(server):
    scene = Scene(server, building=True)
    for value in (*junk.AWKWARD_TEXTS, *junk.AWKWARD_NUMBERS):
        for command in (
            {"type": "lock", "locked": False, "id": value},
            {"type": "chat", "text": "hello", "id": value},
            {"type": "chat", "text": value},
            {"type": "signal", "to": 2, "data": {"sdp": value, str(value): 1}},
            {"type": "place", "objective": 1, "block": "black", "cells": [[value, 0, 0]]},
            {"type": "hold", "objective": 1, "block": "black", "cells": [[0, 0, value]]},
            {"type": "end_turn", "turn": value},
            {"type": "readmit", "player": value},
        ):
            scene.try_frame(scene.people[0], {"id": f"f{next(_ids)}", **command})
