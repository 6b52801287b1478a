import copy

import httpx
import pytest

from rigs.play import NAMES, gather, pass_objective, start_building
from rigs.waiting import PATIENCE
from tests.web.history.steps import dump, fetch, post, refusal, rows, train

LINK, RECOVERY = "/api/players/me/sign-in-link", "/api/players/me/recovery-key"


@pytest.fixture
def browser(server):
    """A device that nobody has used yet."""
    with httpx.Client(
        base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False
    ) as client:
        yield client


def sign_in(browser, key):
    return browser.post("/api/sign-in", json={"key": key})


def test_a_link_carries_a_player_to_one_more_device_and_looking_at_it_uses_nothing(server, browser):
    a, b = map(server.player, NAMES[:2])
    match = train(a, b, 5)
    link = post(a, LINK)
    assert link["qr"].startswith("<svg")

    assert "set-cookie" not in browser.get(link["url"]).headers
    for _ in range(2):
        preview = browser.post("/api/sign-in/preview", json={"key": link["url"]})
        assert preview.json().items() >= {"id": a.id, "name": "Ada", "caller": None}.items()
    assert browser.get("/api/matches").status_code == 401

    assert sign_in(browser, link["url"]).json()["id"] == a.id
    assert browser.get("/api/matches").json()["items"][0]["id"] == match
    assert [device["current"] for device in fetch(a, "/api/players/me/devices")] == [True, False]
    assert refusal(sign_in(browser, link["url"])) == (422, "bad_key")


def test_a_link_expires_and_a_newer_one_replaces_it(server, browser):
    a = server.player("Ada")
    older, newer = post(a, LINK)["url"], post(a, LINK)["url"]
    assert refusal(sign_in(browser, older)) == (422, "bad_key")
    server.time.advance(599)
    assert browser.post("/api/sign-in/preview", json={"key": newer}).status_code == 200
    server.time.advance(1)
    assert refusal(sign_in(browser, newer)) == (422, "bad_key")


def test_a_recovery_key_works_however_it_is_typed_until_it_is_replaced(server, browser):
    a = server.player("Ada")
    key = post(a, RECOVERY)["key"]
    post(a, LINK)
    server.time.advance(1000 * 24 * 3600)
    for typed in (
        key,
        f"  {key.lower().replace('-', ' ')}\n",
        key.replace("-", "").replace("0", "O").replace("1", "l"),
        f"La Boca recovery key for Ada:\n{key}\nKeep it safe.",
    ):
        assert sign_in(browser, typed).json()["id"] == a.id, typed

    post(a, RECOVERY)
    for typed in (key, "", "\0", a.token):
        assert refusal(sign_in(browser, typed)) == (422, "bad_key")


def test_no_secret_is_stored(server):
    a = server.player("Ada")
    secrets = [a.token, post(a, RECOVERY)["key"], post(a, LINK)["url"].partition("#")[2]]
    stored = dump(server)
    assert a.id in stored
    for secret in secrets:
        assert secret not in stored
        assert secret.replace("-", "") not in stored


def test_signing_out_the_others_closes_their_sockets_and_leaves_this_one(server, browser):
    a, b = gather(server)
    phone = copy.copy(a)
    phone.socket, phone.token = None, sign_in(browser, post(a, LINK)["url"]).json()["token"]
    phone.join()
    spare = browser.post(LINK).json()["url"]

    a.http.delete("/api/players/me/devices").raise_for_status()
    assert phone.close_code() == 4401
    assert phone.open_socket()["code"] == "unknown_player"
    phone.drop()
    assert browser.get("/api/players/me").status_code == 401
    assert refusal(sign_in(browser, spare)) == (422, "bad_key")
    assert a.state["you"] == a.id
    assert [player["online"] for player in b.state["players"]] == [True, True]


def test_deleting_oneself_leaves_the_others_history_whole_without_the_name(server, browser):
    a, b = server.player("Adalbert"), server.player("Ben")
    match = train(a, b, 5)
    before = fetch(b, f"/api/matches/{match}/export")
    key, link = post(a, RECOVERY)["key"], post(a, f"/api/matches/{match}/shares")["url"]

    a.http.delete("/api/players/me").raise_for_status()
    assert a.close_code() == 4401
    assert a.http.get("/api/matches").status_code == 401
    assert refusal(sign_in(browser, key)) == (422, "bad_key")
    assert browser.get(link.replace("/matches", "/api/matches")).status_code == 404

    before["players"][0] |= {
        "name": None,
        "look": {"colour": "tomato", "emblem": "sun", "chosen": False},
    }
    before["labels"][a.id] = "Deleted player"
    assert fetch(b, f"/api/matches/{match}/export") == before
    assert len(fetch(b, "/api/players/me/profile")["records"]) == 2
    assert "Deleted player" in b.http.get("/api/matches.csv").text
    assert "Adalbert" not in dump(server) + repr(b.state)
    assert (b.state["host"], len(b.state["players"])) == (b.id, 1)
    server.restart()
    assert "Adalbert" not in repr(b.join().state)


def test_a_turn_that_ends_after_a_deletion_sets_no_record_for_the_deleted(server, database_url):
    a, b = start_building(server)
    pass_objective(a, b, 5)
    b.http.delete("/api/players/me").raise_for_status()
    a.do("end_turn", turn=1)
    stored = rows(database_url)
    assert {row[0] for row in stored["records"] | stored["paces"]} == {a.id}


def test_another_site_cannot_sign_a_browser_in_or_delete_its_player(server):
    a = server.player("Ada")
    foreign, body = {"origin": "https://elsewhere.example"}, post(a, RECOVERY)
    assert a.http.post("/api/sign-in", json=body, headers=foreign).status_code == 403
    assert a.http.delete("/api/players/me", headers=foreign).status_code == 403
