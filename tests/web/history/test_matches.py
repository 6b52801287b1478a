import pytest

from rigs.play import NAMES, begin_turn, go_offline, pass_objective, start_match
from tests.web.history.steps import call_off, fetch, meet, play_turn, refusal, train


def ids(player, **params):
    return [match["id"] for match in fetch(player, "/api/matches", **params)["items"]]


def test_a_match_is_kept_with_its_scores_winners_and_turns(server):
    a, b, c = start_match(server, 3, turn_seconds=60)
    for one, other, seconds in [(a, b, (9, 5)), (a, c, (7,)), (b, c, ())] * 2:
        play_turn(one, other, *seconds)
    match_id = a.match["id"]
    server.restart()

    match = fetch(c, f"/api/matches/{match_id}")
    assert (match["status"], match["mode"]) == ("finished", "rulebook")
    assert match["settings"]["turn_seconds"] == 60
    assert match["scores"] == {a.id: 6, b.id: 4, c.id: 2}
    assert match["winners"] == [a.id]
    turns = [(turn["south"], turn["north"], turn["points"]) for turn in match["turns"]]
    assert turns == [(a.id, b.id, 2), (a.id, c.id, 1), (b.id, c.id, 0)] * 2
    first = [(o["outcome"], o["time_ms"]) for o in match["objectives"] if o["turn"] == 1]
    assert first == [("passed", 9000), ("passed", 5000), ("out_of_time", 46_000)]
    page = fetch(b, "/api/matches")
    assert page["next"] is None
    assert page["items"] == [{name: match[name] for name in page["items"][0]}]


def test_running_matches_are_listed_apart_with_their_room_and_abandoned_ones_are_kept(server):
    a, b, _ = start_match(server, 3)
    assert ids(b) == []
    [running] = fetch(b, "/api/matches", status="playing")["items"]
    assert (running["status"], running["room"]) == ("playing", a.code)

    begin_turn(a, b)
    pass_objective(a, b, 5)
    a.do("finish")
    assert ids(b, status="playing") == []
    [ended] = fetch(b, "/api/matches")["items"]
    assert (ended["status"], ended["winners"], ended["scores"][b.id]) == ("abandoned", [], 1)


def test_pages_neither_skip_nor_repeat_when_matches_share_a_moment_or_arrive_meanwhile(server):
    a, b, _ = start_match(server, 3)
    played = []
    for number in range(7):
        played.append(a.match["id"])
        a.do("finish")
        server.time.advance(number == 3)
        a.do("start")
    seen, cursor = [], ""
    while cursor is not None:
        page = fetch(b, "/api/matches", limit=2, cursor=cursor)
        seen += [match["id"] for match in page["items"]]
        cursor = page["next"]
        if len(seen) == 2:
            a.do("finish")
    newest = a.match["id"]
    assert [id for id in seen if id != newest] == [
        *sorted(played[4:], reverse=True),
        *sorted(played[:4], reverse=True),
    ]


def test_filters_combine(server):
    a, b, c = map(server.player, NAMES[:3])
    with_b, with_c = call_off(a, b), call_off(a, c, level="hard")
    party, rulebook = call_off(a, b, c, rules="party"), call_off(a, b, c, level="mixed")

    assert ids(a) == ids(a, partner="", mode="", level="") == [rulebook, party, with_c, with_b]
    assert ids(a, partner=b.id) == [rulebook, party, with_b]
    assert ids(a, mode="training") == [with_c, with_b]
    assert ids(a, mode=" Party") == [party]
    assert ids(a, level="mixed") == [rulebook]
    assert ids(a, partner=c.id, mode="training", level="hard") == [with_c]
    assert ids(a, partner=b.id, level="hard") == []
    assert ids(b, partner=a.id, mode="training") == [with_b]


def test_bad_cursors_and_filters_are_refused(server):
    a = server.player("Ada")
    for params, code in [
        ({"cursor": "nonsense"}, "bad_cursor"),
        ({"cursor": f"{10**30}-m{'0' * 20}"}, "bad_cursor"),
        ({"mode": "chess"}, "bad_filter"),
        ({"level": "\0"}, "bad_filter"),
        ({"status": "soon"}, "bad_filter"),
        ({"partner": "Ben\0"}, "bad_filter"),
        ({"limit": 0}, "malformed"),
        ({"limit": 101}, "malformed"),
    ]:
        assert refusal(a.http.get("/api/matches", params=params)) == (422, code), params
    assert refusal(server.get("/api/matches")) == (401, "unknown_player")


@pytest.mark.parametrize("key", ["m" + "0" * 20, "s" + "0" * 32, "%00", "é" * 200])
def test_an_unknown_match_is_not_found(server, key):
    assert refusal(server.player("Ada").http.get(f"/api/matches/{key}")) == (404, "no_such_match")


def test_whoever_gave_up_a_seat_and_whoever_took_it_both_keep_the_match(server):
    a, b, c = map(server.player, NAMES[:3])
    c.join(meet(a, b), watch=True)
    a.do("start")
    begin_turn(a, b)
    pass_objective(a, b, 5)
    go_offline(b, a)
    a.do("substitute", player=b.id, substitute=c.id)
    a.do("finish")

    [match] = fetch(b, "/api/matches")["items"]
    assert ids(c) == [match["id"]]
    assert match["scores"] == {a.id: 1, c.id: 1}
    assert [(p["name"], p["seat"], p["replaced"]) for p in match["players"]] == [
        ("Ada", 0, False),
        ("Cleo", 1, False),
        ("Ben", 1, True),
    ]
    assert fetch(a, "/api/players/me/profile")["records"] == []


def test_history_follows_a_rename_and_a_namesake_gets_none_of_it(server):
    a, b = map(server.player, NAMES[:2])
    match = train(a, b, 5)
    a.http.patch("/api/players/me", json={"name": "Zoë"}).raise_for_status()

    assert [p["name"] for p in fetch(b, f"/api/matches/{match}")["players"]] == ["Zoë", "Ben"]
    assert ids(a) == [match]
    assert ids(server.player("Zoë")) == []
