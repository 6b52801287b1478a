"""Each schedule and each kind of tie, played to its end over WebSockets."""

import pytest

from rigs.play import (
    agree,
    begin_turn,
    builders,
    pass_objective,
    run_out_of_time,
    start_match,
)


def letters(players, ids):
    by_id = {player.id: player.name[0] for player in players}
    return "".join(sorted(by_id[one] for one in ids))


def open_turn(players, pair, kind):
    turn = players[0].turn
    assert (letters(players, [turn["south"], turn["north"]]), turn["kind"]) == (pair, kind)
    assert turn["phase"] == "waiting"
    south, north = builders(players)
    begin_turn(south, north)
    return south, north


def play_regular(players, pairs, points):
    for pair, passes in zip(pairs.split(), points, strict=True):
        south, north = open_turn(players, pair, "regular")
        for _ in range(passes):
            pass_objective(south, north)
        run_out_of_time(south)


def play_tiebreak(players, pair, seconds, passes=4):
    """The last pass comes after `seconds`. Short of four, the turn then runs out."""
    south, north = open_turn(players, pair, "tiebreak")
    for count in range(1, passes + 1):
        pass_objective(south, north, seconds if count == passes else 0)
    if passes < 4:
        run_out_of_time(south)


def result(players):
    match = players[0].match
    assert (match["status"], match["turn"]) == ("finished", None)
    scores = [match["scores"][player.id] for player in players]
    return scores, letters(players, match["winners"]), match["reason"]


THREE, FOUR, SIX = "AB AC BC " * 2, "AB CD " * 3, "AB CD EF " * 3


@pytest.mark.parametrize(
    ("pairs", "points", "scores", "winners"),
    [
        (THREE, [1, 0, 1, 0, 0, 1], [1, 3, 2], "B"),
        (FOUR, [1, 0, 0, 1, 0, 1], [1, 1, 2, 2], "CD"),
        (SIX, [1, 0, 0, 0, 0, 1, 0, 0, 1], [1, 1, 0, 0, 2, 2], "EF"),
    ],
)
def test_the_highest_total_wins(server, pairs, points, scores, winners):
    players = start_match(server, len(scores))
    play_regular(players, pairs, points)
    assert result(players) == (scores, winners, "points")
    assert [turn["number"] for turn in players[0].match["turns"]] == [*range(1, len(points) + 1)]


def test_the_example_in_the_rulebook(server):
    """A 10, B 9, C 10 can't add up, since each point counts twice. A 10, B 8, C 10 is nearest."""
    players = start_match(server, 3)
    play_regular(players, THREE, [2, 3, 2, 2, 3, 2])
    play_tiebreak(players, "AB", seconds=50)
    play_tiebreak(players, "BC", seconds=49)
    assert result(players) == ([10, 8, 10], "C", "tiebreak")


@pytest.mark.parametrize(
    ("points", "tiebreaks", "winners", "reason"),
    [
        ([1, 0, 0], {"AC": 20, "BC": 19}, "B", "tiebreak"),
        ([0, 0, 1], {"AB": 20, "AC": 20}, "BC", "shared"),
        ([0, 0, 0], {"AB": 10, "AC": 40, "BC": 20}, "B", "tiebreak"),
        ([0, 0, 0], {"AB": 10, "AC": 20, "BC": 20}, "AB", "shared"),
    ],
)
def test_ties_among_three(server, points, tiebreaks, winners, reason):
    players = start_match(server, 3)
    play_regular(players, THREE, [*points, 0, 0, 0])
    before = players[0].match["scores"]
    for pair, seconds in tiebreaks.items():
        play_tiebreak(players, pair, seconds)
    assert result(players) == (list(before.values()), winners, reason)


@pytest.mark.parametrize(
    ("first", "second", "winners", "reason"),
    [
        pytest.param((31, 4), (30, 4), "CD", "tiebreak", id="less time"),
        pytest.param((900, 2), (5, 1), "AB", "tiebreak", id="more objectives first"),
        pytest.param((9, 1), (8, 1), "CD", "tiebreak", id="time to the last pass"),
        pytest.param((9, 1), (9, 1), "ABCD", "shared", id="level"),
        pytest.param((0, 0), (0, 0), "ABCD", "shared", id="nothing built"),
    ],
)
def test_a_tie_between_two_pairs(server, first, second, winners, reason):
    players = start_match(server, 4)
    play_regular(players, FOUR, [0] * 6)
    assert players[0].turn["remaining_ms"] == 4 * 240_000
    play_tiebreak(players, "AB", *first)
    play_tiebreak(players, "CD", *second)
    assert result(players) == ([0] * 4, winners, reason)


def test_only_the_tied_pairs_of_six_play_on(server):
    players = start_match(server, 6)
    play_regular(players, SIX, [1, 0, 1] + [0] * 6)
    play_tiebreak(players, "AB", 20)
    play_tiebreak(players, "EF", 10)
    assert result(players) == ([1, 1, 0, 0, 1, 1], "EF", "tiebreak")
    assert players[0].match["tiebreak"][players[4].id] == {"passed": 4, "time_ms": 10_000}


def test_a_tiebreak_with_both_decks_is_two_whole_easy_cards(server):
    players = ada, ben, *_ = start_match(server, 4, level="mixed")
    for number in range(1, 7):
        ada.do("end_turn", turn=number)
    begin_turn(ada, ben)
    turn = ada.turn
    assert (turn["kind"], turn["phase"], turn["level"]) == ("tiebreak", "building", "easy")
    for choice in ("give_up", "discard", "hard"):
        code = ada.refused("agree", objective=turn["objective"], choice=choice)
        assert code == "choice_not_allowed"
    for half in (1, 2, 1, 2):
        assert (ada.turn["half"], ada.turn["level"]) == (half, "easy")
        pass_objective(ada, ben)
    ada.do("end_turn", turn=8)
    assert result(players) == ([0] * 4, "AB", "tiebreak")


@pytest.mark.parametrize("count", [4, 6])
def test_together_all_pairs_build_at_once(server, count):
    players = start_match(server, count, together=True)
    pairs = list(zip(players[::2], players[1::2], strict=True))
    (ada, ben), (cleo, dev) = pairs[:2]
    for round_number in range(3):
        numbers = [south.turn["number"] for south, _ in pairs]
        assert numbers == [round_number * len(pairs) + n + 1 for n in range(len(pairs))]
        begin_turn(ada, ben)
        assert (ada.turn["phase"], cleo.turn["phase"]) == ("building", "waiting")
        for pair in pairs[1:]:
            begin_turn(*pair)
        assert ada.turn["face"] != cleo.turn["face"]
        pass_objective(cleo, dev)
        assert ada.match["scores"][cleo.id] == round_number + 1
        run_out_of_time(ada)
        assert (ada.turn["number"], ada.turn["face"]) == (numbers[1], None)
        assert ada.refused("ready") == "not_builder"
        run_out_of_time(pairs[-1][0])
    assert result(players) == ([0, 0, 3, 3, 0, 0][:count], "CD", "points")


def test_together_tied_pairs_play_off_at_once(server):
    players = ada, ben, cleo, dev = start_match(server, 4, together=True)
    for number in range(1, 7):
        ada.do("end_turn", turn=number)
    assert [table["kind"] for table in ada.match["tables"]] == ["tiebreak"] * 2
    begin_turn(ada, ben)
    begin_turn(cleo, dev)
    for pair in [(cleo, dev), (ada, ben)] * 3 + [(cleo, dev)]:
        pass_objective(*pair, seconds=1)
    assert result(players) == ([0] * 4, "CD", "tiebreak"), "A and B can no longer be faster"


@pytest.mark.parametrize(("count", "turns"), [(3, 12), (4, 12), (5, 20), (6, 30)])
def test_party_is_one_objective_a_turn_and_ties_are_shared(server, count, turns):
    players = start_match(server, count, rules="party")
    for number in range(1, turns + 1):
        assert players[0].turn["number"] == number
        south, north = builders(players)
        begin_turn(south, north)
        if number == 1:
            pass_objective(south, north, seconds=22)
        elif number % 2:
            agree(south, north, "give_up")
        else:
            run_out_of_time(south)
    assert result(players) == ([8, 8] + [0] * (count - 2), "AB", "shared")
