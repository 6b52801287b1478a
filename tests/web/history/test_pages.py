import re
from html import unescape

import pytest

from app.store.db.database import beside_server
from app.store.history.reports import report
from app.store.history.sharing import Access
from app.web.pages import charts, history
from rigs.play import NAMES, start_match
from tests.web.history.steps import call_off, fetch, meet, play_turn, post, train


def page(player, path):
    return player.http.get(path).raise_for_status().text


def words(html):
    body = html.partition("<main>")[2].partition("</main>")[0]
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", body)).split())


def test_the_older_link_keeps_the_filters_and_a_running_match_links_to_its_room(
    patchable_server, monkeypatch
):
    server = patchable_server
    monkeypatch.setattr(history, "PAGE_SIZE", 1)
    a, b = map(server.player, NAMES[:2])
    oldest, _, newest = (call_off(a, b, level=level) for level in ("hard", "easy", "hard"))
    a.do("start")

    first = page(a, "/history?level=hard")
    assert re.findall(r"/matches/(m\w+)", first) == [a.match["id"], newest]
    assert f'href="/r/{a.code}"' in first
    second = page(a, unescape(re.search(r'rel="next" href="([^"]+)"', first)[1]))
    assert re.findall(r"/matches/(m\w+)", second) == [oldest]
    assert 'rel="next"' not in second


def test_a_bad_address_gets_a_page_that_says_why(server):
    a, b, stranger = map(server.player, NAMES[:3])
    match = f"/matches/{train(a, b, 5)}"
    for player, path, status, says in [
        (a, "/history?cursor=x", 422, "Start again from the first page"),
        (a, "/history?mode=x", 422, "choose one of these"),
        (a, f"{match}/turns/2", 404, "Only a round that has ended"),
        (a, f"{match}/turns/{10**30}", 422, "wrong form"),
        (a, f"/me?partner={stranger.id}", 404, "not played with"),
        (stranger, match, 404, "only to those who were in it"),
        (stranger, f"{match}/turns/1", 404, "only to those who were in it"),
        (stranger, f"/r/{a.code}/standings", 404, "Join the room first"),
    ]:
        response = player.http.get(path)
        assert (response.status_code, says in words(response.text)) == (status, True), path


def test_a_shared_page_shows_records_but_never_the_rooms_code(server):
    a, b = map(server.player, NAMES[:2])
    train(a, b, 9)
    url = post(a, f"/api/matches/{train(a, b, 5)}/shares")["url"].removeprefix(server.url)

    shared = server.get(url).text
    assert "New record for Ada & Ben · Best round: 1 point in 0:05.0" in words(shared)
    assert a.code not in shared + server.get(f"{url}/turns/1").raise_for_status().text
    assert a.code in page(b, url)


def test_names_stay_text_and_links_keep_the_sites_prefix(serve):
    server = serve(public_url="https://example.org/games/boca")
    a, b = server.player("</script><b>x</b>"), server.player('"><i>')
    match = f"/matches/{train(a, b, 5)}"
    paths = ["/history", match, f"{match}/turns/1", "/me", f"/me?partner={b.id}", "/sign-in"]
    for path in [*paths, f"/r/{a.code}/standings", "/", "/daily", "/journey"]:
        html = page(a, path)
        assert "<b>x" not in html
        assert "<i>" not in html
        assert not re.search(r'(href|action|src)="/(?!games/boca/)', html), path
    for path in (f"/api{match}/shares", "/api/players/me/sign-in-link"):
        assert post(a, path)["url"].startswith("https://example.org/games/boca/")


@pytest.mark.parametrize("settings", [{}, {"rules": "party"}, {"level": "mixed"}], ids=str)
def test_a_match_that_ended_before_its_first_card_has_pages_too(server, settings):
    a, *_ = start_match(server, 3, **settings)
    match = f"/matches/{a.match['id']}"
    assert "No round has been finished" in words(page(a, match))
    a.do("end_turn", turn=1)
    a.do("finish")
    assert "Abandoned" in words(page(a, match))
    assert "ended before its first card" in words(page(a, f"{match}/turns/1"))
    assert "begin with the first house" in words(page(a, "/me"))


def test_the_race_puts_each_pair_on_its_own_clock(server):
    a, b, c, d = start_match(server, 4, turn_seconds=60)
    for one, other, seconds in [(a, b, (30,)), (c, d, (15, 30)), (a, b, (30,))]:
        play_turn(one, other, *seconds)
    with beside_server(server.settings["database_url"]) as session:
        race = charts.race(report(session, Access(a.match["id"], None, None, ""), str))

    assert race.x_ticks[-1] == (100, 120_000)
    assert race.y_ticks == [(100, 0), (50, 1), (0, 2)]
    assert race.lines == {
        (0, 1): [(0, 100), (25, 100), (25, 50), (75, 50), (75, 0), (100, 0)],
        (2, 3): [(0, 100), (12.5, 100), (12.5, 50), (37.5, 50), (37.5, 0), (50, 0)],
    }


def test_a_training_with_no_turn_is_no_match_but_an_abandoned_one_is(server):
    a, b, c = map(server.player, ("Ada", "Ben", "Cleo"))
    for players in ((a, b), (a, b, c)):
        meet(*players)
        a.do("start")
        a.do("finish")

    page = a.http.get("/history").text
    assert page.count('class="entry"') == 1
    assert "Abandoned" in page
    spreadsheet = re.search(r'id="spreadsheet" href="(.*?)"', page)[1]
    assert len(a.http.get(spreadsheet).text.splitlines()) == 2
    assert len(fetch(a, "/api/matches")["items"]) == 1


def go(*players, seconds, **settings):
    """A match of a mode for one or two, in a new room. Returns its page's path."""
    meet(*players, **settings)
    players[0].do("start")
    play_turn(players[0], players[-1], *seconds)
    return f"/matches/{players[0].match['id']}"


def test_the_modes_for_one_or_two_are_listed_by_what_was_played(server):
    a, b = map(server.player, NAMES[:2])
    train(a, b, 5)
    go(a, seconds=[10], rules="journey")
    go(a, b, seconds=[5, 5], rules="rush")
    daily = go(a, seconds=[70], rules="daily")
    listed = words(page(a, "/history"))
    assert "Daily card · Jan 15, 2027 Alone · Built! 1:10.0" in listed
    assert "Rush With Ben · 2 houses" in listed
    assert "Stage 1 · Upstairs Alone · ★★★ 0:10.0" in listed
    assert "With Ben Match for two Easy 1 point" in listed
    assert "In 3D" in words(page(a, daily))
    assert "Practise" not in words(page(a, daily))

    link = post(a, f"/api{daily}/shares")["url"]
    for path in (link, f"{link}/turns/1"):
        assert "stays hidden until you have had your own try" in words(page(b, path))
    go(b, seconds=[90], rules="daily")
    assert words(page(b, daily)).startswith("Daily card · Jan 15, 2027 Ada · Alone Hard 1 house")


def test_a_profile_leads_with_one_best_for_each_level_and_company(server):
    a, b = map(server.player, NAMES[:2])
    train(a, b, 30, turn_seconds=60)
    train(a, b, 20, turn_seconds=120)
    train(a, b, 5, hints=True)
    train(a, b, 40, level="hard")
    go(a, seconds=[1, 1, 1], rules="rush")
    go(a, b, seconds=[1], rules="rush")
    go(a, seconds=[10], rules="journey")
    lead = words(page(a, "/me")).partition("Records ")[2].partition(" Daily card")[0]
    assert lead == (
        "Easy 0:20.0 Fastest house With Ben Hard 0:40.0 Fastest house With Ben "
        "Rush 3 houses Alone Rush 1 house With Ben Journey ★ 3 1 of 30 stages"
    )


def test_the_home_page_keeps_rooms_with_friends_in_sight(server):
    a, b, c = map(server.player, NAMES[:3])
    go(a, b, seconds=[5], rules="journey")
    train(a, c, 5)
    for _ in range(8):
        go(a, seconds=[5], rules="journey", stage=1)
    home = words(page(a, "/"))
    assert "Cleo Your street · Play again Ben Your street · Play again Play with friends" in home
    c.http.delete("/api/players/me").raise_for_status()
    assert "Ada Ben Your street · Play again Play with friends" in words(page(a, "/"))
