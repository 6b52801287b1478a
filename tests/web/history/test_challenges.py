import re

import httpx
import pytest

from rigs.owner import make_owner
from rigs.play import agree, begin_turn, builders, gather, pass_objective, run_out_of_time, say_done
from tests.web.history.steps import dump, fetch, join_players, meet, play_turn, post, refusal, train


def challenge(player, match, turn=1):
    response = player.http.post(f"/api/matches/{match}/turns/{turn}/challenges")
    assert response.status_code == 201, response.text
    return response.json()["url"].rsplit("/c/", 1)[1]


def sit_down(key, host, *others):
    code = post(host, f"/api/challenges/{key}/rooms")["code"]
    for player in (host, *others):
        player.join(code)


def attempt(key, one, other, *seconds):
    """Returns the faces that they were dealt."""
    sit_down(key, one, other)
    one.do("start")
    play_turn(one, other, *seconds)
    return faces(one, one.match["id"])


def faces(player, match):
    return [one["faces"] for one in fetch(player, f"/api/matches/{match}")["objectives"]]


def results(server, key, table="results"):
    found = httpx.get(f"{server.url}/api/challenges/{key}", trust_env=False).json()
    return [
        (
            "".join(sorted(found["labels"][p][0] for p in r["players"])),
            r["passed"],
            r["last_pass_ms"],
        )
        for r in found[table]
    ]


@pytest.fixture
def people(server):
    return [server.player(name) for name in ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn")]


def test_later_pairs_get_the_same_cards_and_clock_and_new_cards_join_the_end(server, people):
    a, b, c, d, e, f = people
    match = train(a, b, 20, 30, level="hard", turn_seconds=100, hints=True)
    key = challenge(a, match)
    assert challenge(b, match) == key
    first, second = faces(a, match), attempt(key, c, d, 10, 10, 10, 10)
    assert (len(first), len(second), second[:3]) == (3, 5, first)
    assert (c.match["settings"]["seconds"], c.match["settings"]["hints"]) == (100, True)
    assert attempt(key, e, f, 5, 5, 5, 5) == second
    assert results(server, key) == [("EF", 4, 20_000), ("CD", 4, 40_000), ("AB", 2, 50_000)]
    leaders = fetch(a, f"/api/challenges/{key}")["results"][0]
    assert leaders["passes_ms"] == [5000, 10_000, 15_000, 20_000, None]
    assert challenge(c, c.match["id"]) == key


def test_only_a_first_try_by_two_who_have_not_seen_the_cards_is_ranked(server, people):
    a, b, c, d, e, f = people
    match = train(a, b, 50)
    key = challenge(a, match)
    attempt(key, c, d)
    attempt(key, c, d, 5, 5)
    assert attempt(key, e, a, 5, 5)[:2] == faces(a, match)
    attempt(key, e, f, 5, 5)
    assert results(server, key) == [("AB", 1, 50_000), ("CD", 0, 0)]
    assert fetch(e, f"/api/challenges/{key}")["unranked"]["passed"] == 2


@pytest.mark.parametrize("how", ["watched", "shared", "practised", "asked later", "away"])
def test_whoever_was_shown_the_cards_beforehand_is_not_ranked(server, people, how):
    a, b, c, d, *_ = people
    code = meet(a, b, turns=1)
    if how in ("watched", "away"):
        c.join(code, watch=True)
    if how == "away":
        c.drop()
        a.wait_for(lambda state: not state["watchers"])
    a.do("start")
    play_turn(a, b, 50)
    match = a.match["id"]
    if how == "shared":
        c.http.get(post(a, f"/api/matches/{match}/shares")["url"]).raise_for_status()
    if how in ("asked later", "away"):
        assert c.join(code).match["reveals"] == []
    if how == "asked later":
        assert fetch(c, f"/api/rooms/{code}/objectives")["objectives"]
    if how == "practised":
        code = post(a, f"/api/matches/{match}/objectives/1/practice")["code"]
        a.join(code), c.join(code)
        a.do("start")
        play_turn(a, c, 5)
    key = challenge(a, match)
    attempt(key, c, d, 5)
    assert len(results(server, key)) == (2 if how == "away" else 1)


def test_no_route_shows_a_face_to_someone_who_has_yet_to_try(server, people):
    a, b, c, d, e, _ = people
    match = train(a, b, 20)
    room, key = a.code, challenge(a, match)
    share = post(a, f"/api/matches/{match}/shares")["url"].rsplit("/", 1)[1]
    c.join(room)
    sit_down(key, d, e)
    d.do("start")
    begin_turn(d, e)
    pass_objective(d, e, 5)
    watcher = c.second_tab().join(d.code)
    paths = (
        *(f"/c/{key}", f"/api/challenges/{key}", f"/matches/{share}", f"/api/matches/{share}"),
        *(f"/api/matches/{share}/export", f"/r/{room}/league", f"/api/rooms/{room}/objectives"),
        f"/api/rooms/{d.code}/objectives",
    )
    a_face = re.compile(r'"(face|south)": ?\[')
    assert [path for path in paths if a_face.search(c.http.get(path).text)] == []
    assert not a_face.search(str(watcher.state).replace("'", '"'))
    replay = f"/api/challenges/{key}/replays/{match}/1"
    assert refusal(c.http.get(replay)) == refusal(d.http.get(replay)) == (404, "no_such_objective")
    assert refusal(a.http.post(f"/api/matches/{match}/objectives/1/practice"))[1] == "not_possible"
    assert all(room not in c.http.get(path).text for path in paths[:2])
    run_out_of_time(d)
    assert fetch(d, replay)["moves"]
    assert fetch(a, f"/api/challenges/{key}/replays/{d.match['id']}/1")["time_ms"] == 5000
    assert faces(d, share) == faces(a, match)


def test_twins_are_hidden_too_and_a_watcher_who_comes_meanwhile_is_not_ranked(server):
    a, b, c, d = gather(server, 4, rules="party", together=True, same_cards=True)
    a.do("start")
    pairs = [builders([one, a, b, c, d]) for one in (a, b, c, d)]
    for pair in dict.fromkeys(pairs):
        begin_turn(*pair)
        pass_objective(*pair, 5)
    match, (e, f) = a.match["id"], map(server.player, ("Eve", "Finn"))
    key = challenge(a, match, next(t["number"] for t in a.match["turns"] if a.id in t["builders"]))
    share = post(a, f"/api/matches/{match}/shares")["url"].rsplit("/", 1)[1]
    assert faces(e, share) == []
    assert f.join(a.code).match["reveals"]
    assert fetch(e, f"/api/challenges/{key}", partner=f.id)["seen_by"] == [f.id]
    a.http.delete(f"/api/challenges/{key}")
    key = challenge(a, match, next(t["number"] for t in a.match["turns"] if a.id in t["builders"]))
    assert fetch(e, f"/api/challenges/{key}")["seen_by"] == []


def test_previews_have_the_names_and_the_result(server, people):
    a, b, *_ = people
    match = train(a, b, 100, 132)
    key, share = challenge(a, match), post(a, f"/api/matches/{match}/shares")["url"]

    def preview(url):
        page = httpx.get(url, trust_env=False).text
        return " ".join(re.findall(r'property="og:(?:title|description)" content="([^"]*)', page))

    assert "Ada & Ben: 2 houses in 3:52. Can you beat that?" in preview(f"{server.url}/c/{key}.")
    assert "2 houses · 3:52" in preview(share)


def test_a_round_of_party_has_one_card_and_one_check(server):
    players = gather(server, 3, rules="party")
    players[0].do("start")
    pair = builders(players)
    begin_turn(*pair)
    pass_objective(*pair, 30)
    key = challenge(pair[0], pair[0].match["id"])
    d, e, f, g = map(server.player, ("Dev", "Eve", "Finn", "Gus"))
    assert len(attempt(key, d, e, 12)) == 1
    assert d.match["scores"][d.id] == 1
    sit_down(key, f, g)
    f.do("start")
    begin_turn(f, g)
    say_done(f, g)
    assert results(server, key) == [("DE", 1, 12_000), ("AB", 1, 30_000), ("FG", 0, 0)]


def test_a_rush_keeps_its_blocks_and_its_bonus_and_both_decks_keep_theirs(server, people):
    a, b, c, d, *_ = people
    meet(a, b, rules="rush")
    a.do("start")
    play_turn(a, b, 10, 10)
    sit_down(challenge(a, a.match["id"]), c, d)
    c.do("start")
    begin_turn(c, d)
    pass_objective(c, d, 10)
    assert (len(c.turn["blocks"]), c.turn["remaining_ms"]) == (6, 215_000)
    c.do("finish")

    meet(a, b, level="mixed", turns=1)
    a.do("start")
    begin_turn(a, b)
    for deck in ("easy", "hard"):
        agree(a, b, deck)
        pass_objective(a, b, 5)
        pass_objective(a, b, 5)
    run_out_of_time(a)
    assert attempt(challenge(a, a.match["id"]), c, d, 1, 1, 1, 1)[:4] == faces(a, a.match["id"])


def test_results_with_the_bot_are_kept_apart(server, people):
    a, b, c, *_ = people
    key = challenge(a, train(a, b, 20))
    sit_down(key, c)
    assert c.refused("start") == "too_few_players"
    c.do("play", company="bot")
    c.do("ready")
    c.wait_for(lambda state: state["match"]["turn"]["phase"] != "waiting" or server.time.advance(1))
    server.time.advance(3)
    c.do("finish")
    assert (len(results(server, key)), len(results(server, key, "with_bot"))) == (1, 1)
    assert "<bdi>Ben</bdi> are still ahead" in c.http.get("/").text  # no house leads nobody


def test_inviting_a_friend_twice_leads_to_the_same_room_until_it_is_played_in(server, people):
    a, b, c, d, *_ = people
    path = f"/api/challenges/{challenge(a, train(a, b, 20))}/rooms"
    code = post(c, path, company="friend")["code"]
    assert (
        post(c, path, company="friend")["code"] == code != post(d, path, company="friend")["code"]
    )
    c.join(code), d.join(code)
    c.do("start")
    play_turn(c, d, 5)
    assert post(c, path, company="friend")["code"] != code


def test_what_can_not_be_a_challenge_is_refused(server, people):
    a, b, c, d, *_ = people

    def ask(player, turn=1):
        return refusal(player.http.post(f"/api/matches/{a.match['id']}/turns/{turn}/challenges"))

    for company, rules in (((a, b), "daily"), ((a,), "rush")):
        meet(*company, rules=rules)
        a.do("start")
        play_turn(a, company[-1], 5)
        assert ask(a) == (409, "not_possible")
    assert ask(c) == (404, "no_such_match")
    meet(a, b, c, d, together=True, same_cards=True)
    a.do("start")
    play_turn(a, b, 5)
    assert ask(a) == (404, "no_such_turn")  # its twins are live
    a.do("finish")
    assert ask(c) == (403, "not_builder")
    assert refusal(a.http.post("/api/rooms", json={"rules": "challenge"}))[1] == "bad_settings"


def test_revoking_ends_the_link_and_a_new_one_gives_no_second_first_try(server, people):
    a, b, c, d, e, f = people
    match = train(a, b, 20)
    key = challenge(a, match)
    attempt(key, c, d)
    sit_down(key, e, f)
    assert refusal(c.http.delete(f"/api/challenges/{key}")) == (403, "not_builder")
    a.http.delete(f"/api/challenges/{key}").raise_for_status()
    assert c.http.get(f"/c/{key}").status_code == 404
    assert refusal(c.http.post(f"/api/challenges/{key}/rooms")) == (404, "no_such_challenge")
    assert e.refused("start") == "no_such_challenge"
    new = challenge(a, match)
    attempt(new, c, d, 5)
    assert new != key
    assert results(server, new) == [("AB", 1, 20_000), ("CD", 0, 0)]


def test_strangers_can_play_it_on_a_server_for_friends_and_stay_strangers(server, people):
    a, b, c, d, *_ = people
    key = challenge(a, train(a, b, 20))
    make_owner(a)
    a.http.put("/api/owner/room-makers", json={"makers": "friends"}).raise_for_status()
    attempt(key, c, d, 5)
    assert len(results(server, key)) == 2
    attempt(key, c, a, 5)
    assert c.refused("configure", settings={}) == "bad_settings"
    for stranger in (c, d):
        assert refusal(stranger.http.post("/api/rooms")) == (403, "friends_only")


def test_the_first_pair_hears_at_home_that_they_have_been_beaten(server, people):
    a, b, c, d, e, f = people
    key = challenge(a, train(a, b, 20))
    attempt(key, c, d, 30)
    assert "Nobody has beaten your time yet" in b.http.get("/").text
    attempt(key, e, f, 10)
    news = f'class="news" href="/c/{key}"><bdi>Eve</bdi> &amp; <bdi>Finn</bdi> have beaten'
    assert news in b.http.get("/").text
    assert f"/c/{key}" in a.http.get(f"/r/{a.code}/league").text
    server.time.advance(8 * 24 * 3600)
    assert 'class="news"' not in b.http.get("/").text


def test_it_follows_merges_deletions_and_a_rooms_removal(server, people):
    a, b, c, d, e, f = people
    make_owner(a)
    key = challenge(b, train(a, b, 20))
    attempt(key, c, d, 10)
    attempt(key, e, f, 5)
    join_players(e, c)
    join_players(b, server.player("Zed"))
    d.http.delete("/api/players/me").raise_for_status()
    assert results(server, key) == [("CD", 1, 10_000), ("AZ", 1, 20_000)]
    a.http.delete(f"/api/owner/rooms/{c.code}").raise_for_status()
    assert results(server, key) == [("AZ", 1, 20_000)]
    b.http.delete("/api/players/me").raise_for_status()
    assert a.http.get(f"/api/challenges/{key}").status_code == 404
    key = challenge(a, fetch(a, "/api/matches")["items"][0]["id"])
    a.http.delete(f"/api/owner/rooms/{a.code}").raise_for_status()
    assert a.http.get(f"/api/challenges/{key}").status_code == 404
    assert "'offered_turns': set()" in dump(server)
