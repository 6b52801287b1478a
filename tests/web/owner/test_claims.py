"""A friend with no cookie asks for their player, and an owner approves."""

import httpx
import pytest

from rigs.owner import make_owner, news
from rigs.play import go_offline
from rigs.waiting import PATIENCE
from tests.web.history.steps import dump, fetch, meet, post, refusal, train


@pytest.fixture
def stranger(server):
    with httpx.Client(
        base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False
    ) as client:
        yield client


def claim(stranger, room, name):
    answer = stranger.post("/api/claims", json={"room": room, "name": name})
    assert answer.status_code == 201
    return answer.json()


def status(stranger, made):
    return stranger.get(f"/api/claims/{made['id']}").json()["status"]


def approve(owner, made, player_id):
    return owner.http.post(f"/api/claims/{made['id']}/approve", json={"player": player_id})


def sign_in(stranger, made):
    return stranger.post("/api/sign-in", json={"key": made["key"]})


def test_an_approved_key_signs_in_once_as_that_player(server, ada, stranger):
    ben, other = server.player("Ben"), server.player("Cleo")
    match = train(ada, ben, 5)
    made = claim(stranger, ada.create_room(), " bén ")
    assert news(ada)["claims"] == [{"id": made["id"], "number": made["number"], "name": "bén"}]
    assert (status(stranger, made), sign_in(stranger, made).status_code) == ("waiting", 422)
    assert made["key"] not in dump(server)

    server.restart()
    assert [approve(ada, made, one.id).status_code for one in (ben, ben, other)] == [200, 200, 404]
    assert (status(stranger, made), news(ada)["claims"]) == ("approved", [])
    assert sign_in(stranger, made).json()["id"] == ben.id
    assert stranger.get("/api/matches").json()["items"][0]["id"] == match
    assert refusal(sign_in(stranger, made)) == (422, "bad_key")
    assert fetch(ben, "/api/players/me")["id"] == ben.id


def test_a_stranger_learns_nothing_of_who_exists(server, ada, stranger):
    room = ada.create_room()
    known, unknown = (claim(stranger, room, name) for name in ("Ada", "Nobody"))
    assert known["number"] != unknown["number"]
    assert {n: len(str(v)) for n, v in known.items()} == {
        n: len(str(v)) for n, v in unknown.items()
    }
    assert known.keys() == {"id", "key", "number"}
    ada.http.delete(f"/api/claims/{known['id']}").raise_for_status()
    server.time.advance(599)
    assert status(stranger, unknown) == "waiting"
    server.time.advance(1)
    assert {status(stranger, made) for made in (known, unknown, {"id": "%00"})} == {"closed"}
    assert [approve(ada, made, ada.id).status_code for made in (known, unknown)] == [404, 404]


def test_an_approval_expires_too_and_is_only_ever_for_a_person(server, ada, stranger):
    gone = server.player("Gone")
    gone.http.delete("/api/players/me")
    made = claim(stranger, meet(ada), "Tito")
    ada.do("add_bot")
    for player in (f"{ada.id}-tito", gone.id, "\0"):
        assert refusal(approve(ada, made, player)) == (404, "no_such_player")
    approve(ada, made, ada.id).raise_for_status()
    server.time.advance(600)
    assert refusal(sign_in(stranger, made)) == (422, "bad_key")


def test_the_owner_is_shown_who_it_could_be_the_likeliest_first(server, ada, stranger):
    ben, benjamin, cleo, _ = map(server.player, ("Ben", "Benjamin", "Cleo", "Zoe"))
    never_played = server.player("BEN")
    train(benjamin, cleo, 5)
    train(ada, ben, 5)

    def candidates(name):
        return fetch(ada, f"/api/claims/{claim(stranger, ada.code, name)['id']}/candidates")

    found = candidates("ben")
    assert [one["id"] for one in found] == [ben.id, never_played.id, benjamin.id]
    assert (found[0]["matches"], found[0]["companions"]) == (1, ["Ada"])
    assert [one["id"] for one in candidates("Cloe")] == [cleo.id]
    assert [one["id"] for one in candidates("Someone else")] == [ben.id]


def test_of_two_namesakes_the_one_from_that_room_is_first(server, ada, stranger):
    ours, theirs, zoe = map(server.player, ("Cleo", "Cleo", "Zoe"))
    train(ada, ours, 5)
    train(zoe, theirs, 5)
    found = fetch(ada, f"/api/claims/{claim(stranger, ada.code, 'Cleo')['id']}/candidates")
    assert [one["id"] for one in found] == [ours.id, theirs.id]


def test_a_crowd_hides_neither_a_friends_claim_nor_their_player(server, ada, stranger):
    ben = server.player("Ben")
    train(ada, ben, 5)

    def flood():
        for _ in range(16):
            server.time.advance(1)
            server.player("Ben")
            claim(stranger, ada.code, "Ben")

    flood()
    elsewhere = {"x-forwarded-for": "203.0.113.7"}
    body = {"room": ada.code, "name": "Ben"}
    real = stranger.post("/api/claims", json=body, headers=elsewhere).json()["id"]
    flood()
    assert news(ada)["claims"][1]["id"] == real
    assert fetch(ada, f"/api/claims/{real}/candidates")[0]["id"] == ben.id
    assert ben.id in ada.http.get("/owner?search=ben").text


def test_a_claim_is_offered_for_the_name_of_a_member_who_is_away(server, stranger):
    ada, ben, _ = map(server.player, ("Ada", "Ben", "Cleo"))
    room = meet(ada, ben)
    go_offline(ben, ada)

    def offered():
        advice = (
            stranger.post("/api/claims/advice", json={"room": room, "name": name})
            for name in ("ada", " BÉN", "Cleo", "Nobody")
        )
        return [answer.json()["offer"] for answer in advice]

    assert offered() == [False] * 4, "with no owner, nobody could approve"
    make_owner(ada)
    assert offered() == [False, True, False, False]
    assert post(ben, "/api/claims/advice", room=room, name="Ben") == {"offer": False}
    ada.do("lock", locked=True)
    assert offered() == [True] * 4


def test_claims_and_wrong_rooms_are_limited(serve):
    ada = serve(rate_limits="on").player("Ada")
    body = {"room": ada.create_room(), "name": "Ben"}
    assert refusal(ada.http.post("/api/claims", json={**body, "room": "A" * 12})) == (
        404,
        "no_such_room",
    )
    assert refusal(ada.http.post("/api/claims", json={**body, "name": " "})) == (422, "bad_name")
    statuses = [ada.http.post("/api/claims", json=body).status_code for _ in range(59)]
    assert statuses == [201] * 58 + [429]


def test_a_friend_who_has_played_as_a_newcomer_gets_one_history(server, ada):
    old, new = server.player("Ben"), server.player("Ben")
    matches = [train(ada, ben, 5) for ben in (old, new)]
    for room in (ada.code, None):
        made = post(new, "/api/claims", room=room, name="Ben")
        assert [one["id"] for one in fetch(ada, f"/api/claims/{made['id']}/candidates")] == [old.id]
    approve(ada, made, old.id).raise_for_status()
    post(new, "/api/sign-in", key=made["key"], merge=True)
    assert [match["id"] for match in fetch(new, "/api/matches")["items"]] == matches[::-1]


def test_an_approved_key_works_again_only_for_the_browser_whose_answer_was_lost(server, ada):
    ben, visitor = server.player("Ben"), server.player("Visitor")
    made = visitor.http.post("/api/claims", json={"name": "Ben"}).json()
    ada.http.post(f"/api/claims/{made['id']}/approve", json={"player": ben.id})

    def sign_in(**more):
        return visitor.http.post("/api/sign-in", json={"key": made["key"], **more}).json().get("id")

    assert [sign_in(retry="mine"), sign_in(retry="mine")] == [ben.id] * 2
    assert [sign_in(), sign_in(retry="other")] == [None] * 2
    server.time.advance(600)
    assert sign_in(retry="mine") is None
