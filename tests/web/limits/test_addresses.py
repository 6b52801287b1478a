"""What one address may do, and whose address a request counts against."""

import json
from contextlib import ExitStack

import httpx
import pytest
from fastapi.routing import iter_route_contexts
from pyrate_limiter import Duration, Rate
from websockets.sync.client import connect

from app.rooms.codes import new_code
from app.web.limits import REMEMBERED, Allowances, Cap, Limit
from app.web.middleware.proxies import household
from rigs.play import gather
from rigs.waiting import PATIENCE, eventually
from tests.web.history.steps import train

# Addresses in forwarded headers are only text. Every connection here stays on loopback.
HOME, ELSEWHERE = {"x-forwarded-for": "203.0.113.7"}, {"x-forwarded-for": "203.0.113.8"}
WAYS_TO_GIVE_A_CODE = [
    "/r/{typed}",
    "/r/{typed}/qr.svg",
    "/r/{typed}/standings",
    "/r/{typed}/league",
    "/api/rooms/{typed}/league",
    "/api/rooms/{typed}/standings",
    "/api/rooms/{typed}/objectives",
    "/r/{typed}/screen",
    "/api/rooms/{typed}/screen/objectives",
    "/join?code={typed}",
]


@pytest.fixture
def stranger(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False) as http:
        yield http


def use_up(server, limit, address="127.0.0.1", leaving=0):
    for _ in range(limit.value.rate.burst - leaving):
        server.app.state.services.limiter.spend(limit, address)


def test_a_full_room_shares_one_address_and_all_come_back_at_once(server):
    people = [server.player(f"Guest {number}") for number in range(66)]
    code = people[0].create_room()
    for person in people * 2:
        assert person.http.get(f"/r/{code}").status_code == 200
        assert person.http.get(f"/r/{code}/qr.svg").status_code == 200
        person.join(code)
    state = people[0].state
    assert (len(state["players"]), len(state["watchers"])) == (16, 50)


@pytest.mark.parametrize(
    ("limit", "method", "path"),
    [
        (Limit.NEW_PLAYERS, "POST", "/api/players"),
        (Limit.NEW_ROOMS, "POST", "/api/rooms"),
        (Limit.NEW_ROOMS, "POST", "/api/matches/{}/objectives/1/practice"),
        (Limit.CHANGES, "PATCH", "/api/players/me"),
        (Limit.REQUESTS, "GET", "/api/players/me"),
        (Limit.REPORTS, "GET", "/api/matches.csv"),
        (Limit.REPORTS, "GET", "/api/matches/{}/export"),
        (Limit.REPORTS, "GET", "/api/matches/{}/objectives/1/solution"),
    ],
)
def test_past_a_limit_an_address_is_told_how_long_to_wait(server, limit, method, path):
    ada, ben = server.player("Ada"), server.player("Ben")
    path = path.format(train(ada, ben, 5) if "{}" in path else "")
    body = {"name": "Ida"} if "players" in path and method != "GET" else None

    def ask(headers):
        return ada.http.request(method, path, json=body, headers=headers)

    use_up(server, limit, HOME["x-forwarded-for"], leaving=1)
    assert ask(HOME).is_success
    refused = ask(HOME)
    assert refused.status_code == 429
    assert refused.json() == {"code": "too_fast", "message": limit.value.sentence}
    assert ask(ELSEWHERE).is_success
    server.time.advance(int(refused.headers["retry-after"]))
    assert ask(HOME).is_success


def test_files_and_the_health_check_are_not_counted_but_sockets_are(server):
    (ada,) = gather(server, 1)
    server.time.advance(10)
    use_up(server, Limit.REQUESTS)
    page = server.get("/")
    assert (page.status_code, "Too many requests" in page.text) == (429, True)
    assert server.get("/healthz").status_code == 200
    assert server.get("/static/any/img/icon.svg").status_code == 200
    assert (ada.open_socket()["code"], ada.close_code()) == ("too_fast", 1013)


def test_no_route_that_takes_a_code_is_missing_from_these_tests(server):
    paths = {route.path for route in iter_route_contexts(server.app.routes)}
    takers = {path for path in paths if path and ("{typed}" in path or "{code}" in path)}
    assert takers == {*WAYS_TO_GIVE_A_CODE[:-1], "/api/owner/rooms/{typed}"}


def test_the_owners_route_tells_others_nothing_of_a_code(server):
    (ada,) = gather(server, 1)
    right, wrong = (ada.http.delete(f"/api/owner/rooms/{code}") for code in (ada.code, new_code()))
    assert (right.status_code, right.json()) == (403, wrong.json())


@pytest.mark.parametrize("way", WAYS_TO_GIVE_A_CODE)
def test_after_too_many_wrong_codes_a_right_one_looks_the_same(server, stranger, way):
    (ada,) = gather(server, 1)
    guesses = [stranger.get(way.format(typed=new_code())).status_code for _ in range(61)]
    assert guesses == [404] * 60 + [429]
    for code in (ada.code, "nonsense"):
        assert stranger.get(way.format(typed=code)).status_code == 429
    assert ada.http.get(way.format(typed=ada.code)).status_code in (200, 303)
    assert stranger.get(f"/r/{ada.code}", headers=ELSEWHERE).status_code == 200
    server.time.advance(6)
    assert stranger.get(f"/r/{ada.code}").status_code == 200


def test_wrong_codes_count_on_sockets_and_members_still_get_back_in(server):
    ada, ben = gather(server)
    eve = server.player("Eve")
    use_up(server, Limit.WRONG_CODES, leaving=1)
    assert eve.open_socket(new_code())["code"] == "no_such_room"
    for code in (new_code(), ada.code):
        assert (eve.open_socket(code)["code"], eve.close_code()) == ("too_many_guesses", 4403)
    assert len(ben.join().state["players"]) == 2


@pytest.mark.parametrize("path", ["/api/sign-in", "/api/sign-in/preview"])
def test_wrong_keys_count_and_a_refused_link_is_not_used_up(server, stranger, path):
    link = server.player("Ada").http.post("/api/players/me/sign-in-link").json()["url"]
    guesses = [stranger.post(path, json={"key": f"guess {n}"}).json()["code"] for n in range(21)]
    assert guesses == ["bad_key"] * 20 + ["too_many_guesses"]
    assert stranger.post(path, json={"key": link}).status_code == 429
    server.time.advance(12)
    assert stranger.post(path, json={"key": link}).json()["name"] == "Ada"


def test_a_player_can_have_only_so_many_tabs(server):
    (ada,) = gather(server, 1)
    tabs = [ada.second_tab() for _ in range(Cap.PLAYER_SOCKETS.value[0] - 1)]
    assert open_socket(server, ada, HOME)["code"] == "too_many_sockets"
    for tab in tabs:
        tab.drop()
    eventually(lambda: open_socket(server, ada, HOME)["type"] == "state")


def test_an_address_can_have_only_so_many_sockets(server):
    (ada,) = gather(server, 1)
    limiter = server.app.state.services.limiter
    with ExitStack() as others:
        for _ in range(Cap.ADDRESS_SOCKETS.value[0] - 1):
            others.enter_context(limiter.holding(Cap.ADDRESS_SOCKETS, "127.0.0.1"))
        assert open_socket(server, ada, {})["code"] == "too_many_sockets"
        assert open_socket(server, ada, ELSEWHERE)["type"] == "state"
    assert open_socket(server, ada, {})["type"] == "state"


def open_socket(server, player, headers):
    address = f"ws://127.0.0.1:{server.port}/ws/{player.code}"
    headers = {"authorization": f"Bearer {player.token}", **headers}
    with connect(address, additional_headers=headers, proxy=None, open_timeout=PATIENCE) as socket:
        return json.loads(socket.recv(PATIENCE))


def test_an_address_that_the_caller_put_before_the_proxys_counts_for_nothing(server):
    use_up(server, Limit.REQUESTS, "203.0.113.7")
    assert server.get("/", headers={"x-forwarded-for": "203.0.113.9, 203.0.113.7"}).is_client_error


@pytest.mark.parametrize("trusted", ["none", "10.0.0.5, 172.16.0.0/12"])
def test_forwarded_headers_count_only_from_a_trusted_proxy(serve, trusted):
    server = serve(rate_limits="on", trusted_proxies=trusted)
    ada, headers = server.player("Ada"), {**HOME, "x-forwarded-proto": "https"}
    assert ada.http.post("/api/rooms", headers=headers).json()["url"].startswith("http://")
    use_up(server, Limit.REQUESTS)
    assert server.get("/", headers=headers).status_code == 429


def test_an_ipv6_network_counts_as_one_address():
    assert household("2001:db8:1:2::1") == household("2001:DB8:1:2:ffff::9") == "2001:db8:1:2::/64"
    assert household("2001:db8:1:3::1") == "2001:db8:1:3::/64"
    assert household("::ffff:203.0.113.7") == household("203.0.113.7") == "203.0.113.7"
    assert household("x" * 5000) == "unknown"


def test_the_limiter_forgets_the_longest_idle_caller_and_not_a_busy_one():
    allowances = Allowances(Rate(1, Duration.HOUR))
    for number in range(REMEMBERED + 1):
        assert allowances.wait_ms(str(number), now=1) == 0
        allowances.wait_ms("busy", now=1)
    assert allowances.wait_ms("busy", now=1) == allowances.wait_ms("5", now=1) == 3_600_000
    assert allowances.wait_ms("0", now=1) == 0
