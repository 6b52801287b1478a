from datetime import UTC, datetime

from rigs.play import NAMES, agree, begin_turn, pass_objective, start_match
from tests.web.history.steps import fetch, meet, play_turn, refusal, train

PROFILE = "/api/players/me/profile"


def bests(player, **params):
    held = fetch(player, PROFILE, **params)["records"]
    return sorted((record["measure"], record["points"], record["time_ms"]) for record in held)


def beaten(player, match):
    [turn] = fetch(player, f"/api/matches/{match}")["turns"]
    return {(record["measure"], *record["holders"]) for record in turn["records"]}


def test_pairs_and_players_keep_their_own_bests(server):
    a, b, c = map(server.player, NAMES[:3])
    assert beaten(a, train(a, b, 20, 30)) == set()
    assert beaten(a, train(a, c, 10)) == {("fastest_objective", a.id)}

    assert bests(a) == [("fastest_objective", 1, 10_000), ("most_objectives", 2, 50_000)]
    assert bests(b) == [("fastest_objective", 1, 20_000), ("most_objectives", 2, 50_000)]
    assert bests(a, partner=b.id) == bests(b, partner=a.id) == bests(b)
    assert bests(a, partner=c.id) == bests(c)
    assert refusal(b.http.get(PROFILE, params={"partner": c.id})) == (404, "not_found")


def test_the_same_count_sooner_is_a_record_and_a_tie_is_not(server):
    a, b = map(server.player, NAMES[:2])
    train(a, b, 20, 30)
    assert beaten(a, train(a, b, 30, 20)) == set()
    holders = [(a.id, b.id), (a.id,), (b.id,)]
    assert beaten(a, train(a, b, 20, 29)) == {("most_objectives", *who) for who in holders}


def test_least_time_counts_only_when_the_target_was_reached(server):
    a, b = map(server.player, NAMES[:2])
    train(a, b, 5, target=2)
    assert bests(a) == [("fastest_objective", 1, 5000)]
    train(a, b, 20, 30, target=2)
    train(a, b, 20, 10, target=2)
    assert bests(a) == [("fastest_objective", 1, 5000), ("least_time", 2, 30_000)]


def test_only_like_is_ranked_with_like(server):
    a, b = map(server.player, NAMES[:2])
    train(a, b, 30)
    unlike = [{"level": "hard"}, {"turn_seconds": 200}, {"hints": True}, {"open_cards": True}]
    for settings in [*unlike, {"calls": "free"}, {"calls": "none"}]:
        assert beaten(a, train(a, b, 10, **settings)) == set(), settings

    held = [r for r in fetch(a, PROFILE)["records"] if r["measure"] == "most_objectives"]
    assert [r["format"]["calls"] for r in held] == ["none", "free", *["few"] * 5]
    assert beaten(a, train(a, b, 29.5, onlookers=False)), "onlookers set no record apart"
    assert beaten(a, train(a, b, 29, turn_seconds=240)), "the default length, spelt out, is alike"


def test_with_both_decks_an_objective_is_ranked_by_its_own_deck(server):
    a, b = start_match(server, level="mixed")
    begin_turn(a, b)
    for deck, seconds in [("easy", (5, 6)), ("hard", (9, 8))]:
        agree(a, b, deck)
        for taken in seconds:
            pass_objective(a, b, taken)
    a.do("finish")

    held = fetch(a, PROFILE)["records"]
    assert {(r["format"]["level"], r["points"], r["time_ms"]) for r in held} == {
        ("mixed", 6, 28_000),
        ("easy", 1, 5000),
        ("hard", 1, 8000),
    }


def test_a_profile_has_the_pace_of_each_week_and_the_best_partners(server):
    a, b, c, d = map(server.player, NAMES[:4])
    train(a, b, 30, 40, 50)
    server.time.advance(7 * 24 * 3600)
    train(a, c, 10, 20, 30)
    train(a, d, 4)
    train(a, b, 1, hints=True)

    plain, aided = fetch(a, PROFILE)["paces"]
    assert [(w["passed"], w["mean_ms"]) for w in plain["weeks"]] == [(3, 40_000), (4, 16_000)]
    start = datetime.fromtimestamp(plain["weeks"][0]["week"] / 1000, UTC)
    assert f"{start:%a %H:%M}" == "Mon 00:00"
    assert [best["partner"] for best in plain["best_partners"]] == [c.id, b.id, d.id]
    assert (aided["aided"], aided["weeks"][0]["mean_ms"]) == (True, 1000)


def test_standings_add_up_a_rooms_finished_matches_for_its_members(server):
    a, b, c, stranger = map(server.player, NAMES[:4])
    path = f"/api/rooms/{meet(a, b, c).lower()}/standings"
    assert fetch(c, path) == {}
    for _ in range(2):
        a.do("start")
        for one, other, seconds in [(a, b, (5,)), (a, c, (5,)), (b, c, ())]:
            play_turn(one, other, *seconds)
        for one, other in [(a, b), (a, c), (b, c)]:
            play_turn(one, other)
    a.do("start")
    play_turn(a, b, 5)
    a.do("finish")

    [(mode, table)] = fetch(c, path).items()
    rows = {(r["rank"], r["player"]["name"], r["matches"], r["wins"], r["points"]) for r in table}
    assert mode == "rulebook"
    assert rows == {(1, "Ada", 2, 2, 4), (2, "Ben", 2, 0, 2), (2, "Cleo", 2, 0, 2)}
    assert refusal(stranger.http.get(path)) == (404, "not_found")
    assert refusal(a.http.get("/api/rooms/nonsense/standings")) == (404, "no_such_room")


def test_a_new_record_is_announced_at_the_table_until_the_next_turn_ends(server):
    a, b = start_match(server, target=1)
    play_turn(a, b, 20)
    assert b.state["new_records"] == []
    play_turn(a, b, 15)
    announced = b.state["new_records"]
    assert {(record["measure"], *record["holders"]) for record in announced} == {
        (measure, *holders)
        for measure in ("least_time", "fastest_objective")
        for holders in [(a.id, b.id), (a.id,), (b.id,)]
    }
    figures = {(r["turn"], r["time_ms"], r["previous_time_ms"]) for r in announced}
    assert figures == {(2, 15_000, 20_000)}

    server.restart()
    assert a.join().state["new_records"] == announced
    play_turn(a, b.join(), 16)
    assert b.state["new_records"] == []
    assert b.state["record"]["time_ms"] == 15_000
