"""Several tables at once, on twin cards."""

import json
from collections import Counter
from itertools import combinations

import pytest

from app.match.modes.registry import MODES
from app.model.settings import Settings
from app.rules.blocks import SHAPES
from rigs.play import (
    agree,
    begin_turn,
    go_offline,
    pass_objective,
    run_out_of_time,
    say_done,
    start_building,
    start_match,
)
from tests.web.history.steps import fetch, post, refusal

RACE = {"together": True, "same_cards": True}


def start_race(server, count=4, **settings):
    players = start_match(server, count, **RACE, **settings)
    begin_turn(*players[:2])
    begin_turn(*players[2:4])
    return players


def card(south, north):
    return south.turn["face"], north.turn["face"]


def outline(faces):
    """The same for twins, whatever their colours and whether or not they are mirrored."""
    shapes = [[[SHAPES.get(square, ()) for square in row] for row in face] for face in faces]
    return min(shapes, [[row[::-1] for row in face] for face in shapes])


def revealed(player):
    return [reveal["objective"] for reveal in player.match["reveals"]]


def test_each_table_gets_a_twin_of_the_same_objective_also_after_a_restart(server):
    ada, ben, cleo, dev = players = start_race(server)
    ahead = []
    for _ in range(3):
        ahead.append((card(ada, ben), ada.turn["grade"]))
        pass_objective(ada, ben)
    server.restart()
    for player in players:
        player.join()
    begin_turn(cleo, dev)
    for faces, grade in ahead:
        assert outline(card(cleo, dev)) == outline(faces)
        assert card(cleo, dev) != faces
        assert cleo.turn["grade"] == grade
        pass_objective(cleo, dev)


def test_giving_up_skips_the_cards_other_half_and_a_new_round_has_new_cards(server):
    ada, ben, cleo, dev = start_race(server)
    first = card(ada, ben)
    agree(ada, ben, "give_up")
    pass_objective(cleo, dev)
    assert outline(card(cleo, dev)) != outline(card(ada, ben))
    pass_objective(cleo, dev)
    assert outline(card(cleo, dev)) == outline(card(ada, ben))
    run_out_of_time(cleo)
    begin_turn(ada, ben)
    assert (ada.match["round"], ada.match["round_start"]) == (2, 3)
    assert outline(card(ada, ben)) != outline(first)


def test_rivals_who_take_turns_get_other_cards_of_the_same_grades(server):
    players, dealt = start_match(server, 4), []
    for pair in (players[:2], players[2:]):
        begin_turn(*pair)
        dealt.append([])
        for _ in range(4):
            dealt[-1].append((pair[0].turn["grade"], outline(card(*pair))))
            agree(*pair, "give_up")
        run_out_of_time(pair[0])
    for (grade, faces), (rivals_grade, rivals_faces) in zip(*dealt, strict=True):
        assert grade == rivals_grade
        assert faces != rivals_faces


def test_a_builder_hears_only_counts_of_the_other_table(server):
    ada, ben, cleo, dev = start_race(server, open_cards=True)
    wim = server.player("Wim").join(ada.code, watch=True)
    number = cleo.turn["objective"]
    ada.do("sync")
    ada.frames.clear()
    cleo.do("hold", objective=number, block="black", cells=[[0, 0, 0]])
    cleo.do("point", objective=number, block="white")
    cleo.do("say", objective=number, phrase="cant_see", block="grey")
    cleo.do("ask", objective=number, row=0, column=0)
    cleo.do("call", objective=number, row=3, column=1)
    ada.do("watch", player=cleo.id)
    dev.do("place", objective=number, block="black", cells=[[0, 0, 0]])
    say_done(cleo, dev)
    assert ada.match["tables"][1]["placed"] == 1
    assert wim.match["tables"][1]["board"] == {"black": [[0, 0, 0]]}
    dev.do("remove", objective=number, block="black")
    pass_objective(cleo, dev)
    cleo.drop()
    assert ada.match["tables"][1]["passed"] == 1

    assert {frame["type"] for frame in ada.frames} == {"state", "board", "ack"}
    moves = [frame for frame in ada.frames if frame["type"] == "board"]
    assert [move["placed"] for move in moves] == [1, 0, *range(1, 11)]
    for frame in ada.frames:
        if frame["type"] == "state":
            del frame["match"]["turn"]
    heard = json.dumps(ada.frames)
    assert not [word for word in [*SHAPES, "south_face", "unused_blocks"] if f'"{word}"' in heard]
    assert revealed(ben) == []


def test_a_finished_objective_stays_secret_while_its_twin_is_in_play(server):
    ada, ben, cleo, dev = start_race(server)
    wim = server.player("Wim").join(ada.code, watch=True)
    pass_objective(ada, ben)
    assert (revealed(ada), revealed(cleo), revealed(wim)) == ([1], [], [])
    pass_objective(cleo, dev)
    assert (revealed(ada), revealed(cleo), revealed(wim)) == ([1], [2], [])
    run_out_of_time(cleo)
    assert len(revealed(ada)) == len(revealed(wim)) == 2


@pytest.mark.parametrize("open_cards", [False, True])
def test_a_watcher_learns_what_a_rival_does_unless_the_cards_are_open(server, open_cards):
    ada, *_ = start_race(server, open_cards=open_cards)
    wim = server.player("Wim").join(ada.code, watch=True)
    black = {"objective": ada.turn["objective"], "block": "black"}
    ada.do("hold", **black, cells=[[0, 0, 0]])
    ada.do("point", **black)
    ada.do("place", **black, cells=[[0, 0, 0]])
    assert (wim.turn["placed"], bool(wim.turn["board"])) == (1, open_cards)
    assert any("[0, 0, 0]" in str(frame) for frame in wim.frames) is open_cards
    assert ("pointed" in {frame["type"] for frame in wim.frames}) is open_cards


def test_no_route_shows_a_rivals_objective_before_the_round_is_over(server):
    ada, ben, cleo, dev = start_race(server, rules="party")
    path = f"/matches/{ada.match['id']}"
    link = post(ada, f"/api{path}/shares")["url"].removeprefix(server.url)
    pass_objective(ada, ben)

    def shown(get, path):
        routes = (f"/api{path}{part}" for part in ("", "/export", "/turns/1"))
        counts = [len(get(route).json()["objectives"]) for route in routes]
        return [*counts, int(get(f"/api{path}/objectives/1/solution").is_success)]

    assert shown(ada.http.get, path) == [1] * 4
    assert shown(cleo.http.get, path) == shown(cleo.http.get, link) == [0] * 4
    assert shown(server.get, link) == [0] * 4
    assert "black" not in cleo.http.get(f"/api/rooms/{ada.code}/objectives").text
    for page in (path, f"{path}/turns/1"):
        response = cleo.http.get(page)
        assert response.status_code == 200
        assert '"faces"' not in response.text
    practice = cleo.http.post(f"/api{path}/objectives/1/practice")
    assert refusal(practice) == (404, "no_such_objective")
    pass_objective(cleo, dev)
    assert len(fetch(cleo, f"/api{path}")["objectives"]) == 2
    assert shown(server.get, link) == [2, 2, 1, 1]


def test_onlookers_see_both_faces_and_the_calls_and_watchers_do_not(server):
    ada, ben, cleo, dev, eve = start_race(server, 5, rules="party", onlookers=True)
    wim = server.player("Wim").join(ada.code, watch=True)
    ada.do("call", objective=1, row=3, column=1)
    ben.do("say", objective=1, phrase="wait")
    assert eve.receive("said")["by"] == ben.id
    assert list(eve.turn["faces"].values()) == list(card(ada, ben))
    assert [call["by"] for call in eve.turn["calls"]] == [ada.id]
    assert (wim.turn["faces"], wim.turn["calls"], cleo.turn["faces"]) == (None, [], None)
    assert "said" not in [frame["type"] for frame in wim.frames + cleo.frames]
    pass_objective(ada, ben)
    assert list(ada.turn["faces"].values()) == list(card(cleo, dev))


def test_a_replaced_builder_sees_no_rival_and_takes_no_other_seat_in_that_round(server):
    ada, ben, cleo, dev = start_race(server)
    cleo.do("place", objective=2, block="black", cells=[[0, 0, 0]])
    for absent in (ben, dev):
        go_offline(absent, ada)
    ada.do("add_bot", replaces=ben.id)
    ben.join().do("watch", player=cleo.id)
    assert (ben.turn["number"], ben.match["tables"][1]["board"]) == (1, {})
    assert ada.refused("substitute", player=dev.id, substitute=ben.id) == "knows_other_side"
    server.time.advance(3)
    for number in (1, 2):
        ada.do("end_turn", turn=number)
    ada.do("substitute", player=dev.id, substitute=ben.id)


def test_an_onlooker_cannot_step_into_the_turn_that_they_watched(server):
    ada, ben, cleo = start_building(server, 3, onlookers=True)
    for absent in (ben, cleo):
        go_offline(absent, ada)
    ada.do("add_bot", replaces=cleo.id)
    cleo.join()
    assert ada.refused("substitute", player=ben.id, substitute=cleo.id) == "knows_other_side"


@pytest.mark.parametrize("meetings", range(1, 5))
@pytest.mark.parametrize("players", range(4, 7))
def test_in_a_party_at_several_tables_every_two_meet_equally_often(players, meetings):
    rounds = MODES["party"].rounds(Settings("party", together=True, meetings=meetings), players)
    met = Counter(frozenset(pair) for pairs in rounds for pair in pairs)
    assert met == dict.fromkeys(map(frozenset, combinations(range(players), 2)), meetings)
    building = [{seat for pair in pairs for seat in pair} for pairs in rounds]
    assert {len(seats) for seats in building} == {players // 2 * 2}
    if players == 5:
        assert [sum(seat not in seats for seats in building[:5]) for seat in range(5)] == [1] * 5
