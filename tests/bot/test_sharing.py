"""A bot that leaves half of the work to its partner, where calls fade."""

from itertools import pairwise

import pytest

from app.model.bots import Manner
from app.model.settings import Calls
from app.rules.blocks import Level
from app.rules.faces import Side, blocks_in, face_of
from app.rules.solver import build_order
from rigs.bot_partners import Partner
from rigs.bot_table import MOVES, WORDS, SimulatedTable, bot
from tests.bot.scenes import Scene


def sharing(seed=0, **options):
    return Scene(seed, builds=Manner.SHARE, **options)


def with_a_block_in_the_way():
    """The person puts a cube where the bot needs another block, and is asked about it."""
    scene = sharing(1)
    block = scene.place_a_stray()
    scene.play(40, until=lambda: scene.said("may_i_move"))
    assert ("may_i_move", block) in scene.phrases()
    assert not scene.moves_of(block)
    return scene, block


@pytest.mark.parametrize("level", Level)
def test_it_lets_its_partner_read_then_places_up_to_half_from_its_own_card_and_says_little(level):
    scene = sharing(2, level=level)
    scene.play(7.9)
    assert not scene.bot.sent
    scene.play(232)
    # Fewer, if the rest of what it sees rests on blocks that it can't see.
    assert 3 <= len(scene.board) == len(scene.bot.commands(*MOVES)) <= 5
    assert set(scene.board) <= blocks_in(scene.faces.north)
    assert scene.phrases()[0] == ("your_turn", None)
    offers = [sent.at for sent in scene.said("stuck")]
    assert (waits := [b - a for a, b in pairwise(offers)]) == sorted(set(waits))
    assert 2 <= len(offers) < len(scene.bot.commands(*WORDS)) <= 10


@pytest.mark.parametrize("seed", range(3))
def test_tapping_the_card_and_saying_done_builds_no_more_than_half(seed):
    scene = sharing(seed, calls=True)
    for _ in range(12):
        scene.play(5)
        scene.say_done()
    assert len({sent.command["block"] for sent in scene.bot.commands("place")}) <= 5
    assert not scene.result


def test_it_takes_no_second_share_after_a_restart():
    scene = sharing()
    scene.play(60)
    scene.restart(scene.bot)
    scene.play(60)
    assert len(scene.board) == 5


def test_it_places_the_rest_for_a_partner_who_has_built_their_side():
    scene = sharing(1, level=Level.HARD)
    scene.build_own_side()
    assert len(scene.board) < 11
    scene.say_done()
    scene.let_bot_finish()
    scene.say_done()
    assert scene.result.outcome == "passed"
    assert scene.said("my_turn")


@pytest.mark.parametrize(("answer", "seconds"), [("yes", 2), (None, 10)])
def test_it_moves_its_partners_block_after_a_yes_or_a_silence(answer, seconds):
    scene, block = with_a_block_in_the_way()
    asked_at = scene.elapsed
    if answer:
        scene.do("say", phrase=answer, block=block)
    scene.play(seconds)
    assert seconds - 2 <= (scene.moves_of(block)[0].at - asked_at) / 1000


def test_it_accepts_a_no_and_asks_again_only_rarely():
    scene, block = with_a_block_in_the_way()
    scene.do("say", phrase="no", block=block)
    scene.play(200)
    assert not scene.moves_of(block)
    assert len(scene.said("may_i_move")) <= 4


def test_a_yes_does_not_outlast_the_partners_next_move_of_that_block():
    scene, block = with_a_block_in_the_way()
    scene.do("say", phrase="yes", block=block)
    scene.play(3, until=lambda: scene.moves_of(block))
    scene.place_a_stray()
    scene.play(8)
    assert len(scene.moves_of(block)) == 1


def test_each_help_places_one_more_block_with_a_true_reason():
    scene = sharing()
    scene.play(60)
    row, column = scene.wrong_square()
    scene.do("call", row=row, column=column)
    called = scene.faces.south[row][column]
    scene.play(10)
    helps = 0
    while (count := len(scene.board)) < 10:
        scene.do("say", phrase="help_me")
        scene.do("say", phrase="help_me")
        scene.play(10)
        helps += 1
        assert len(scene.board) > count  # it may go on to build its own on that block
    reasons = {block: phrase for phrase, block in scene.phrases() if phrase.startswith("because")}
    assert len(reasons) == helps >= 4
    for block, phrase in reasons.items():
        assert (phrase == "because_yours") == (block == called)
        assert (phrase == "because_mine") == (block in blocks_in(scene.faces.north) - {called})
    scene.do("say", phrase="help_me")
    scene.play(2)
    assert scene.said("call_a_square")


def test_it_remembers_calls_that_have_faded():
    scene = sharing()
    for row in range(4):
        for column in range(4):
            scene.do("call", row=row, column=column)
    for _ in range(10):
        scene.do("say", phrase="help_me")
        scene.play(3)
    assert face_of(scene.board, Side.SOUTH) == scene.faces.south


def test_it_keeps_its_open_calls_standing_and_repeats_one_that_has_faded():
    scene = sharing(1, level=Level.HARD)
    scene.play(120)
    needs = scene.bots_calls()
    assert 0 < len(needs) == len(scene.bot.commands("call"))
    for row in range(3):
        scene.do("ask", row=row, column=0)
    scene.play(4)
    assert not scene.bots_calls() >= needs
    scene.play(40)
    assert scene.bots_calls() >= needs


def test_two_bots_finish_though_one_forgets_the_calls_that_have_faded():
    south, north = bot(builds=Manner.SHARE), bot(builds=Manner.SHARE)
    table = SimulatedTable(south, north, sharing().faces, calls=Calls.FEW)
    table.play(7)
    table.restart(south)
    table.play(90)
    assert table.result.outcome == "passed"


def test_a_pause_is_not_taken_for_being_stuck():
    scene = sharing()
    scene.do("agree", choice="pause")
    scene.play(60)
    scene.do("ready")
    scene.play(15)
    assert scene.board
    assert not scene.said("stuck")


def test_pointing_at_a_block_or_a_cell_is_answered_from_its_card():
    scene = sharing()
    seen = blocks_in(scene.faces.north)
    unseen = min(set(Level.EASY.blocks) - seen)
    for target in ({"cell": [0, 1, 2]}, {"block": unseen}, {"block": min(seen)}):
        scene.do("point", **target)
        scene.play(2)
    assert scene.phrases() == [("cant_see", unseen)]
    cell, block = (sent.command for sent in scene.bot.commands("call"))
    assert scene.faces.north[block["row"]][block["column"]] is min(seen)
    assert (cell["row"], cell["column"]) == (1, 3)


def test_pointing_says_which_block_to_help_with_and_where_it_goes():
    scene = sharing()
    column, block = next((c, b) for c, b in enumerate(scene.faces.south[3]) if b)
    scene.do("point", block=block)
    scene.do("point", cell=[column, 0, 0])
    scene.do("say", phrase="help_me")
    scene.play(5)
    assert list(scene.board) == [block]
    assert face_of(scene.board, Side.SOUTH)[3][column] is block
    assert ("yes", None) in scene.phrases()


def test_pointing_and_no_says_that_a_block_is_wrong_there():
    scene = Scene()
    scene.let_bot_finish()
    row, column = scene.wrong_square()
    block = face_of(scene.board, Side.SOUTH)[row][column]
    scene.do("point", block=block)
    scene.do("say", phrase="no")
    scene.let_bot_finish()
    assert face_of(scene.board, Side.SOUTH)[row][column] is not block


@pytest.mark.parametrize("builds", Manner)
@pytest.mark.parametrize("seed", range(4))
def test_a_whole_building_that_fits_outranks_its_old_guesses(builds, seed):
    scene = Scene(seed, builds=builds, fumbles=True, says_done=False)
    scene.play(20)
    scene.person.mind, since = Partner(says_done=False), scene.elapsed
    scene.do("hold")
    for block in reversed(build_order(scene.board)):
        scene.do("remove", block=block)
    for block in build_order(scene.building):
        scene.place(block, scene.building[block])
    scene.play(60)
    assert not [move for move in scene.bot.commands(*MOVES) if move.at > since]
    assert scene.turn.done == (scene.bot.id,)
