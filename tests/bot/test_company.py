"""The bot with people who are slow, vague or wrong."""

from itertools import pairwise
from random import Random

import pytest

from app.bot.player import BotPlayer
from app.model.bots import BotPace, Manner
from app.protocol.commands import Phrase
from app.rules.blocks import Block, Level
from app.rules.faces import Side, blocks_in, face_of
from app.rules.solver import build_order
from rigs.bot_cases import CASES, play
from rigs.bot_partners import Partner
from rigs.bot_table import MOVES, WORDS
from tests.bot.scenes import Scene


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.builds}: {case.name}")
def test_it_gets_there_with_every_kind_of_partner(case):
    table, bot, _ = play(case, 2 + CASES.index(case), BotPlayer())
    assert table.result.outcome == "passed"
    assert all(b.at - a.at >= 750 for a, b in pairwise(bot.commands(*WORDS)))


@pytest.mark.parametrize(
    ("pace", "gap"), [(BotPace.PATIENT, 3000), (BotPace.STEADY, 1000), (BotPace.QUICK, 500)]
)
def test_each_move_is_shown_first_and_keeps_to_the_pace(pace, gap):
    scene = Scene(pace=pace)
    scene.let_bot_finish()
    moves, hands = scene.bot.commands(*MOVES), scene.bot.commands("hold", *MOVES)
    assert min(b.at - a.at for a, b in pairwise(moves)) == gap
    for shown, move, let_go in zip(hands[::3], hands[1::3], hands[2::3], strict=True):
        assert shown.command == {**move.command, "type": "hold"}
        assert shown.at < move.at
        assert let_go.command["block"] is None
    assert face_of(scene.board, Side.NORTH) == scene.faces.north
    assert not any(sent.refusal for sent in scene.bot.sent)


def test_a_patient_bot_lets_a_person_begin_and_leaves_them_their_blocks():
    scene = Scene(pace=BotPace.PATIENT)
    scene.play(5)
    assert not scene.board
    for turn in range(8):
        scene.do("hold", block=Block.BLUE if turn % 2 else None)
        scene.play(5)
    assert scene.board
    assert set(scene.board) <= blocks_in(scene.faces.north)


def test_it_leaves_alone_what_its_partner_holds():
    scene = Scene()
    scene.play(10, until=lambda: scene.bot.commands("hold"))
    block = scene.bot.commands("hold")[0].command["block"]
    scene.do("hold", block=block)
    scene.play(60)
    assert not scene.moves_of(block)
    scene.do("hold")
    scene.cooperate()


def test_it_gives_way_to_someone_who_keeps_undoing_its_work_and_says_why():
    scene = Scene()
    scene.let_bot_finish()
    block, start = scene.loose_block(), scene.elapsed
    for _ in range(120):
        if block in scene.board:
            scene.do("remove", block=block)
        scene.play(1)
    times = [move.at for move in scene.moves_of(block, since=start)]
    waits = [b - a for a, b in pairwise([start, *times])]
    assert 2 <= len(times) <= 4
    assert all(later >= 2 * earlier for earlier, later in pairwise(waits))
    calls = [sent.command for sent in scene.bot.commands("call") if sent.at > start]
    assert block in [scene.faces.north[call["row"]][call["column"]] for call in calls]
    scene.cooperate()


def test_it_says_that_it_cannot_see_a_block_before_it_moves_it():
    scene = Scene(1)
    block = scene.place_a_stray()
    scene.let_bot_finish()
    [said] = scene.said("cant_see")
    assert said.command["block"] == block
    assert 3000 <= said.at <= scene.moves_of(block)[0].at


def test_leave_that_holds_for_good_when_the_block_can_stay():
    scene = Scene()
    block = build_order(scene.building)[0]
    scene.place(block, scene.building[block])
    scene.do("say", phrase="leave_that", block=block)
    scene.cooperate()
    assert not scene.moves_of(block)
    assert ("yes", None) in scene.phrases()


def test_a_mistaken_leave_that_is_contradicted_and_holds_only_for_a_while():
    scene = Scene(1)
    block = scene.place_a_stray()
    scene.do("say", phrase="leave_that", block=block)
    scene.cooperate()
    assert ("no", None) in scene.phrases()
    assert scene.moves_of(block)[0].at >= 20_000


def test_it_hides_a_block_that_its_partner_cannot_see():
    scene = Scene()
    scene.let_bot_finish()
    block = min(scene.seen_by(Side.SOUTH) - blocks_in(scene.faces.south))
    scene.do("say", phrase="cant_see", block=block)
    scene.let_bot_finish()
    assert block not in scene.seen_by(Side.SOUTH)


def test_it_waits_when_asked_to_but_not_for_ever():
    scene = Scene()
    scene.do("say", phrase="wait")
    scene.play(8)
    assert not scene.board
    scene.let_bot_finish()


@pytest.mark.parametrize("seed", range(4))
def test_a_side_that_is_said_to_be_right_stays_as_it_looks(seed):
    scene = Scene(seed, level=Level.HARD)
    scene.build_own_side()
    scene.restart(scene.bot)
    scene.do("say", phrase="side_right")
    scene.let_bot_finish()
    assert face_of(scene.board, Side.SOUTH) == scene.faces.south


def test_it_answers_a_question_with_the_square_opposite():
    scene = Scene()
    scene.do("ask", row=2, column=0)
    scene.play(1.5)
    assert scene.bot.commands("call")[0].command.items() >= {"row": 2, "column": 3}.items()


def test_someone_who_does_nothing_is_asked_less_and_less():
    scene = Scene()
    scene.play(240)
    asked = [sent.at for sent in scene.bot.commands("ask")]
    assert 3 <= len(asked) < len(scene.bot.commands(*WORDS)) <= 12
    assert (waits := [b - a for a, b in pairwise(asked)]) == sorted(set(waits))
    assert len(scene.bot.commands("done")) == 1
    assert len(scene.bot.commands(*MOVES)) == len(Level.EASY.blocks)


def test_after_a_mistaken_done_it_asks_and_then_tries_something_else():
    scene = Scene()
    scene.let_bot_finish()
    scene.say_done()
    assert scene.turn.faults == ("south_face",)
    failed, failed_at = face_of(scene.board, Side.SOUTH), scene.elapsed
    scene.let_bot_finish()
    assert face_of(scene.board, Side.SOUTH) != failed
    assert scene.bot.commands("ask")[0].at > failed_at
    scene.cooperate()


def test_a_done_on_an_empty_table_is_not_believed():
    scene = Scene(pace=BotPace.PATIENT)
    scene.say_done()
    scene.play(6)
    assert ("side_wrong", None) in scene.phrases()
    assert not scene.bot.commands("done")


def test_after_swapping_sides_it_remembers_the_face_that_it_had():
    scene = Scene()
    scene.play(6)
    scene.do("agree", choice="rotate")
    scene.play(1)
    assert scene.turn.south == scene.bot.id
    scene.let_bot_finish()
    scene.say_done()
    assert scene.result.outcome == "passed"


def test_it_agrees_to_a_pause_and_is_ready_again():
    scene = Scene()
    scene.play(3)
    scene.do("agree", choice="pause")
    scene.play(2)
    assert (scene.turn.phase, scene.turn.ready) == ("paused", (scene.bot.id,))
    assert not scene.bot.mind.is_busy
    scene.do("ready")
    scene.play(4)
    scene.cooperate()


def test_consent_that_came_too_late_is_taken_back():
    scene = Scene()
    scene.send(scene.bot, {"type": "agree", "choice": "give_up"})
    scene.play(1)
    assert scene.turn.proposals == {}


@pytest.mark.parametrize("seed", range(6))
def test_no_amount_of_nonsense_wedges_it(seed):
    builds = list(Manner)[seed // 2 % 2]
    scene, rng = Scene(seed, level=list(Level)[seed % 2], builds=builds), Random(seed)
    scene.person.mind = Partner(says_done=False)
    for _ in range(40):
        block, square = rng.choice(list(Block)), {"row": rng.randrange(4), "column": 3}
        nonsense = [
            {"type": "say", "phrase": rng.choice(list(Phrase)), "block": rng.choice((block, None))},
            {
                "type": "point",
                **rng.choice(({"block": block}, {"cell": rng.choices(range(4), k=3)})),
            },
            {"type": rng.choice(("call", "ask")), **square},
            {"type": "remove", "block": block},
            {"type": "place", "block": "grey", "cells": [[*rng.choices(range(4), k=2), 0]]},
            {"type": "slide", "direction": rng.choice(("north", "east", "south", "west"))},
            {"type": "done", "revision": scene.turn.revision},
            {"type": "undo"},
            {"type": "agree", "choice": rng.choice(("clear", "rotate"))},
        ]
        scene.send(scene.person, rng.choices(nonsense, [10, 4, 2, 2, 2, 1, 2, 1, 1])[0])
        scene.play(0.8)
    scene.cooperate()
