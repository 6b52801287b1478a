"""Bots in people's seats, and the records that are set with bots."""

from random import Random

import pytest

from app.match.cards import SameObjective
from app.model.bots import Bot, BotPace, Manner
from app.model.settings import Calls, Settings
from app.rules.blocks import Level
from app.rules.generator import generate_objective
from app.rules.solver import build_order, solve
from app.store.history.records import Format
from rigs.play import gather, go_offline, start_building
from rigs.waiting import eventually
from tests.web.history.steps import fetch

CARD = generate_objective(Level.EASY, Random(3))


def test_whoever_comes_back_can_take_their_seat_from_the_bot(server):
    ada, ben, *_ = start_building(server, 4)
    assert ben.refused("take_seat") == "not_seated"
    go_offline(ben, ada)
    ada.do("add_bot", replaces=ben.id)
    assert ben.join().state["stand_ins"] == {ben.id: ada.turn["north"]}
    ben.do("take_seat")
    assert (ada.turn["north"], ada.state["stand_ins"]) == (ben.id, {})
    assert [player["bot"] for player in ada.state["players"]] == [None] * 4


def test_a_bot_that_stood_in_leaves_at_the_end_and_an_invited_one_stays(server):
    ada, ben, cleo = gather(server, 3)
    ada.do("add_bot")
    ada.do("start")
    go_offline(ben, ada)
    ada.do("add_bot", replaces=ben.id)
    ben.join()
    ada.do("finish")
    assert [player["name"] for player in cleo.state["players"]] == ["Ada", "Ben", "Cleo", "Tito"]
    ada.do("start")


def test_a_bot_stays_if_its_person_has_not_come_back(server):
    ada, ben = start_building(server)
    ben.do("leave")
    ada.do("add_bot", replaces=ben.id)
    ada.do("finish")
    ada.do("start")
    assert [player["name"] for player in ada.state["players"]] == ["Ada", "Tito"]


def pass_with_bot(ada, midway=None):
    """A match of one objective, which Ada builds before the bot can."""

    def turn_when(condition):
        def check():
            ada.server.time.advance(0.5)
            return condition(turn := ada.turn) and turn

        return eventually(check)

    ada.do("start")
    ada.do("ready")
    turn_when(lambda turn: turn["phase"] == "building")
    if midway:
        ada.do("set_pace", player=ada.turn["north"], **midway)
    board = solve(CARD, Level.EASY)
    for block in build_order(board):
        ada.do("place", objective=1, block=block, cells=board.cells()[block])
    turn = turn_when(lambda turn: turn["done"])
    ada.do("done", objective=1, revision=turn["revision"])
    assert ada.match["status"] == "finished"


def test_records_are_kept_apart_by_a_bots_pace_and_manner(serve):
    (ada,) = gather(serve(cards=SameObjective(CARD)), 1, target=1, turns=1)
    ada.do("add_bot", pace="patient", builds="all")
    bot = ada.state["players"][1]["id"]
    pass_with_bot(ada)
    assert ada.state["record"]
    ada.do("set_pace", player=bot, pace="patient", builds="share")
    assert ada.state["record"] is None
    pass_with_bot(ada)
    pass_with_bot(ada, midway={"pace": "steady"})
    held = [r for r in fetch(ada, "/api/players/me/profile")["records"] if r["points"]]
    assert {(r["format"]["bot"], *r["format"]["bots"][0].values()) for r in held} == {
        (True, "patient", "all"),
        (True, "patient", "share"),
    }


@pytest.mark.parametrize(
    ("key", "format"),
    [
        (
            "rulebook/easy/240/0/hints/bot",
            Format.of(Settings(hints=True), True, (), False, True),
        ),
        (
            "party/easy/120/0/bot/few/quick-share",
            Format.of(
                Settings("party", calls=Calls.FEW),
                True,
                (Bot(BotPace.QUICK, Manner.SHARE),),
                False,
                True,
            ),
        ),
    ],
)
def test_a_stored_key_keeps_its_meaning(key, format):
    assert (format.key, Format.from_key(key)) == (key, format)
