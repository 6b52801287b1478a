"""Two evenings that differ only in the north face must look the same from everywhere else."""

import json
import re
from dataclasses import replace
from random import Random
from typing import NamedTuple

from app.rules.blocks import Level
from app.rules.faces import Objective
from app.rules.generator import generate_objective
from rigs.play import agree, begin_turn, say_done, start_match


class OfTheGradeWanted(NamedTuple):
    faces: Objective

    def deal(self, wanted):
        return self.faces, wanted.grade


def evening(server):
    """Everything that each person is sent, with the ids that differ by chance made alike."""
    ada, ben, cleo = start_match(server, 3, onlookers=False)
    people = [ada, ben, cleo, server.player("Wim").join(ada.code, watch=True)]
    begin_turn(ada, ben)
    ada.do("hold", objective=1, block="black", cells=[[0, 0, 0]])
    ben.do("place", objective=1, block="black", cells=[[0, 0, 0]])
    ada.refused("place", objective=1, block="white", cells=[[0, 0, 0]])
    ada.do("call", objective=1, row=3, column=0)
    say_done(ada, ben)
    agree(ada, ben, "pause")
    begin_turn(ada, ben)
    transcripts = {}
    for person in people:
        person.do("sync")
        text = json.dumps(person.frames) + person.http.get("/api/players/me").text
        for other in people:
            text = text.replace(other.id, other.name)
        transcripts[person.name] = re.sub(r'"c\d+"', "id", text)
    return transcripts


def test_only_the_north_builder_can_tell_the_north_face(serve, tmp_path):
    card, other = (generate_objective(Level.EASY, Random(seed)) for seed in (1, 2))
    evenings = []
    for number, dealt in enumerate([card, replace(card, north=other.north)]):
        url = f"sqlite:///{tmp_path / str(number)}.db"
        evenings.append(evening(serve(database_url=url, cards=OfTheGradeWanted(dealt))))
    first, second = evenings
    assert [name for name in first if first[name] != second[name]] == ["Ben"]
