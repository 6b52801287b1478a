import csv
import re
from io import StringIO

import pytest

from rigs.play import begin_turn, builders, gather, go_offline, pass_objective, run_out_of_time
from tests.web.history.steps import fetch, join_players, meet, play_turn, post, refusal, train

DAY = 24 * 3600


def league(player, code=None):
    return fetch(player, f"/api/rooms/{code or player.code}/league")


def rows(found, table="players"):
    return [
        (found["labels"][row["player"]], row["matches"], row["wins"], row["houses"])
        for row in found[table]
    ]


def party(players, seconds):
    """A whole match of three, in which each pair takes its own time, or fails."""
    players[0].do("configure", settings={"rules": "party", "meetings": 1})
    players[0].do("start")
    while players[0].turn:
        pair = builders(players)
        begin_turn(*pair)
        if taken := seconds.get("".join(sorted(one.name[0] for one in pair))):
            pass_objective(*pair, taken)
        else:
            run_out_of_time(pair[0])


def again(a, b, *seconds):
    a.do("start")
    play_turn(a, b, *seconds)


def test_one_league_counts_every_ranked_mode_and_says_what_a_match_changed(server):
    a, b, c = players = gather(server, 3)
    party(players, {"AB": 10, "AC": 10})
    assert league(c)["news"]["leaders"] == [a.id]
    c.do("set_role", player=c.id, role="watcher")
    for settings in ({"turns": 1}, {"rules": "rush"}, {"rules": "daily"}):
        a.do("configure", settings=settings)
        again(a, b, 20)
    found = league(c)
    assert rows(found) == [("Ada", 3, 1, 4), ("Ben", 3, 0, 3), ("Cleo", 1, 0, 1)]
    assert [(one["players"], one["houses"]) for one in found["pairs"]] == [
        ([a.id, b.id], 3),
        ([a.id, c.id], 1),
    ]
    assert found["pairs"][0]["house_ms"] == (10_000 + 20_000 + 20_000) // 3
    assert (found["houses"], found["news"]["leaders"]) == (5, [])
    assert [*fetch(a, f"/api/rooms/{a.code}/standings")] == ["party", "training", "rush"]


def test_the_month_starts_afresh_and_the_street_grows_by_evenings(server):
    a, b, _ = players = gather(server, 3)
    party(players, {"AB": 10, "AC": 10})
    party(players, {"AB": 10, "AC": 10})
    server.time.advance(31 * DAY)
    party(players, {"AB": 30, "BC": 10})
    found = league(a)
    assert [row[0] for row in rows(found)] == ["Ada", "Ben", "Cleo"]
    assert rows(found, "month")[0] == ("Ben", 1, 1, 2)
    assert (found["news"]["leaders"], found["news"]["leaders_of_month"]) == ([], [b.id])
    page = a.http.get(f"/r/{a.code}/standings").text
    evenings = page.split('class="panel stack evening"')[1:]
    assert [(one.count('"face"'), one.count("/matches/m")) for one in evenings] == [(2, 1), (4, 2)]
    assert re.search(r"Cleo</bdi> builds best with <bdi>Ada", page)


def test_a_pair_has_a_street_and_milestones_and_no_table(server):
    a, b = gather(server, turns=1)
    again(a, b, *[5] * 9)
    assert league(a)["news"]["milestone"] is None
    again(a, b, 5, 5)
    assert league(a)["news"]["milestone"] == 10
    page = a.http.get(f"/r/{a.code}/league").text
    assert "A street of 11 houses" in page
    assert "<table" not in page


def test_every_house_is_on_one_page_of_a_long_street(monkeypatch, patchable_server):
    monkeypatch.setattr("app.features.league.street._MATCHES_ON_A_PAGE", 2)
    a, b = gather(patchable_server, turns=1)
    for pause in (0, DAY, 0, 0, DAY):
        patchable_server.time.advance(pause)
        again(a, b, 5)
    counts, query = [], ""
    while query is not None:
        page = a.http.get(f"/r/{a.code}/league{query}").text
        counts.append(page.count('"face"'))
        query = (link := re.search(r'"next" href="(\?cursor=[^"]+)', page)) and link[1]
    assert counts == [1, 2, 2]


def test_a_house_goes_to_whoever_built_it_and_a_bot_has_no_row(server):
    a, b = gather(server, turns=1)
    a.do("start")
    begin_turn(a, b)
    pass_objective(a, b, 5)
    go_offline(b, a)
    server.time.advance(3)
    a.do("add_bot", replaces=b.id)
    a.do("finish")
    assert rows(league(a)) == [("Ada", 1, 0, 1), ("Ben", 1, 0, 1)]


def test_it_follows_merges_and_deletions_and_is_for_members(server):
    a, b, c = players = gather(server, 3)
    party(players, {"AB": 10})
    old = server.player("Benjamin")
    join_players(b, old)
    c.http.delete("/api/players/me").raise_for_status()
    assert rows(league(a)) == [("Ada", 1, 1, 1), ("Benjamin", 1, 1, 1), ("Deleted player", 1, 0, 0)]
    for path in (f"/api/rooms/{a.code}/league", f"/api/daily?room={a.code}"):
        assert refusal(server.player("Eve").http.get(path)) == (404, "not_found")


@pytest.mark.parametrize("title", ["<b>Crew</b> & 'co'", "=SUM(A1)"])
def test_a_title_is_the_hosts_to_set_and_stays_text(server, title):
    a, b = gather(server, turns=1)
    assert b.refused("set_title", title="Mine") == "not_host"
    assert a.refused("set_title", title="x" * 61) == "bad_title"
    a.do("set_title", title=f"  {title}\n")
    again(a, b, 5)
    assert b.state["title"] == league(b)["title"] == title
    for path in ("/", f"/r/{a.code}/league"):
        page = b.http.get(path).text
        assert "<b>Crew" not in page
        assert "Crew" in page or "=SUM" in page
    assert fetch(b, f"/api/matches/{a.match['id']}/export")["title"] == title
    [row] = csv.DictReader(StringIO(b.http.get("/api/matches.csv").text))
    assert row["title"] == title.replace("=", "'=")
    a.do("set_title", title=" \u200b")
    assert b.state["title"] is None


def test_members_see_each_others_daily_times_without_having_played_together(server):
    a, b = gather(server)
    club = a.code
    meet(b, rules="daily")
    again(b, b, 30)
    assert fetch(a, "/api/daily")["alone"] == []
    assert fetch(a, "/api/daily", room=club)["alone"] == [
        {"player": b.id, "time_ms": 30_000, "match": None}
    ]


def seated(player):
    return [one["name"] for one in player.state["players"]]


def test_a_member_who_is_away_holds_no_seat_and_comes_back_through_a_lock(server):
    a, _, c = gather(server, 3)
    a.do("lock", locked=True)
    go_offline(c, a)
    server.time.advance(59)
    assert seated(a) == ["Ada", "Ben", "Cleo"]
    server.time.advance(1)
    assert seated(a) == ["Ada", "Ben"]
    assert c.id in league(c)["members"]
    assert seated(c.join()) == ["Ada", "Ben", "Cleo"]


def test_the_first_to_open_the_page_on_another_evening_finds_the_seats_free(serve):
    first = serve()
    a, b, _ = gather(first, 3)
    first.stop()
    first.time.advance(DAY)
    second = serve(time=first.time)
    for one in (a, b):
        one.server = second
    b.open_socket(query="?utc_offset=60")
    assert (seated(b), b.state["host"]) == (["Ben"], b.id)
    assert (seated(a.join()), a.state["host"]) == (["Ada", "Ben"], a.id)


def test_home_lists_groups_and_no_rooms_made_for_playing_alone(server):
    a, b, c = map(server.player, ("Ada", "Ben", "Cleo"))
    match = train(a, b, 5)
    group, listed = a.code, lambda: re.findall(r"/r/(\w+)#again", a.http.get("/").text)
    for company in ((a,), (a, b), (a, c), (a, c)):
        server.time.advance(1)
        meet(*company, rules="rush")
        again(a, company[-1], 5)
    with_cleo = a.code
    meet(a, turns=1)
    a.do("add_bot")
    a.do("start")
    a.do("finish")
    b.join(post(a, f"/api/matches/{match}/objectives/1/practice")["code"])
    a.create_room(rules="journey")
    assert listed() == [with_cleo, group]
    a.create_room()
    server.time.advance(1)
    waiting = a.create_room()
    assert listed() == [with_cleo, group, waiting]
