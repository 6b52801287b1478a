"""Who is an owner, and what an owner can do to the server."""

import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import event

from rigs.outages import query
from rigs.owner import make_owner, owner_key
from rigs.play import begin_turn, go_offline, pass_objective
from rigs.waiting import eventually
from tests.web.history.steps import dump, fetch, meet, post, refusal, train

OWNERS_ROUTES = [
    ("GET", "/api/owner/news"),
    ("PUT", "/api/owner/tunnel"),
    ("DELETE", "/api/owner/tunnel"),
    ("PUT", "/api/owner/room-makers"),
    ("PUT", "/api/owner/lasting"),
    ("DELETE", "/api/owner/lasting"),
    ("GET", "/api/owner/backup"),
    ("POST", "/api/owner/restore"),
    ("POST", "/api/owner/backups/{name}/restore"),
    ("GET", "/api/owner/unused"),
    ("DELETE", "/api/owner/unused"),
    ("DELETE", "/api/owner/rooms/{typed}"),
    ("DELETE", "/api/owner/players/{player}"),
    ("POST", "/api/owner/players/{player}/sign-in-link"),
    ("GET", "/api/claims/{claim}/candidates"),
    ("POST", "/api/claims/{claim}/approve"),
]


def test_a_key_makes_one_owner_once_within_a_day(server):
    ada, ben = server.player("Ada"), server.player("Ben")
    key, late = owner_key(server), owner_key(server)
    assert refusal(ben.http.post("/api/sign-in", json={"key": key})) == (422, "bad_key")
    post(ada, "/api/owner", key=f" {server.url}/owner#{key.lower()} ")
    assert "Who may make rooms" in ada.http.get("/owner").text
    server.time.advance(24 * 3600)
    for spent in (key, late):
        assert refusal(ben.http.post("/api/owner", json={"key": spent})) == (422, "bad_key")
    assert key not in dump(server)


def test_neither_hosting_nor_a_local_address_makes_an_owner(server, ada, cloudflared):
    host = server.player("Ben")
    names = {"typed": meet(host), "player": ada.id, "claim": "c" + "0" * 32, "name": "a.db"}
    paths = server.get("/openapi.json").json()["paths"]
    listed = {
        (m.upper(), path) for path in paths for m in paths[path] if path.startswith("/api/owner/")
    }
    by_key = {("POST", "/api/owner/preview"), ("POST", "/api/owner/sign-in-key")}
    assert listed - by_key <= set(OWNERS_ROUTES)
    for token in (host.token, "nobody"):
        for method, path in OWNERS_ROUTES:
            body, headers = (
                {"player": ada.id, "makers": "friends"},
                {"authorization": f"Bearer {token}"},
            )
            answer = host.http.request(method, path.format(**names), json=body, headers=headers)
            assert refusal(answer) == (403, "not_owner"), path
    page = host.http.get("/owner").text
    assert ("Ada" in page, "data-owner" in page) == (False, False)


def test_with_friends_only_a_stranger_must_first_be_invited(server, ada):
    ben = server.player("Ben")
    ada.http.put("/api/owner/room-makers", json={"makers": "friends"}).raise_for_status()
    assert refusal(ben.http.post("/api/rooms")) == (403, "friends_only")
    ben.join(ada.create_room()).do("leave")
    server.restart()
    ben.create_room()
    assert refusal(server.player("Cleo").http.post("/api/rooms")) == (403, "friends_only")


def test_a_strangers_own_room_makes_nobody_a_friend(server, ada):
    stranger, second_name, host = map(server.player, ("Sam", "Sam again", "Ben"))
    train(host, ada, 5)
    alone = meet(stranger)
    for command in ("add_bot", "start", "ready"):
        stranger.do(command)
    stranger.wait_for(lambda state: state["match"]["turn"]["face"] or server.time.advance(1))
    stranger.do("finish")
    practice = f"/api/matches/{stranger.match['id']}/objectives/1/practice"
    ada.http.put("/api/owner/room-makers", json={"makers": "friends"}).raise_for_status()
    for path in ("/api/rooms", practice):
        assert refusal(stranger.http.post(path, json={})) == (403, "friends_only")

    second_name.join(alone)
    for code in (alone, host.code):
        ada.http.delete(f"/api/owner/rooms/{code}").raise_for_status()
    made = [one.http.post("/api/rooms").status_code for one in (stranger, second_name, host)]
    assert made == [403, 403, 201]


def test_a_new_owners_key_can_be_traded_for_the_first_owner(server, ada):
    stranger, key = server.player("Nobody"), owner_key(server)
    assert post(stranger, "/api/owner/preview", key=key) == [{"id": ada.id, "label": "Ada"}]

    def trade(key, player):
        return stranger.http.post("/api/owner/sign-in-key", json={"key": key, "player": player.id})

    for refused in (trade("A" * 24, ada), trade(key, server.player("Ben"))):
        assert refusal(refused) == (422, "bad_key")
    assert post(stranger, "/api/sign-in", **trade(key, ada).json())["id"] == ada.id
    assert refusal(trade(key, ada)) == (422, "bad_key")
    assert refusal(stranger.http.post("/api/owner/preview", json={"key": key})) == (422, "bad_key")


def test_an_owner_makes_a_friends_sign_in_link(server, ada):
    ben, newcomer = server.player("Ben"), server.player("Ben")
    link = post(ada, f"/api/owner/players/{ben.id}/sign-in-link")["url"]
    server.time.advance(3599)
    assert post(newcomer, "/api/sign-in", key=link, merge=True)["id"] == ben.id
    gone = ada.http.post(f"/api/owner/players/{newcomer.id}/sign-in-link")
    assert refusal(gone) == (404, "no_such_player")


@pytest.mark.parametrize(
    ("setting", "chosen", "status"), [("Friends", "anyone", 403), ("anyone", "friends", 201)]
)
def test_the_setting_wins_over_the_owners_choice(serve, setting, chosen, status):
    server = serve()
    ada = make_owner(server.player("Ada"))
    ada.http.put("/api/owner/room-makers", json={"makers": chosen}).raise_for_status()
    server.settings["room_makers"] = setting
    server.restart()
    assert server.player("Ben").http.post("/api/rooms").status_code == status
    assert refusal(ada.http.put("/api/owner/room-makers", json={"makers": chosen})) == (
        409,
        "not_possible",
    )


def test_a_removed_room_leaves_nothing_behind_and_the_others_stay(server, ada):
    ben, sam = server.player("Ben"), server.player("ben")
    kept = train(ada, ben, 30)
    code = meet(ada, ben, target=1)
    sam.join(code, watch=True).do("chat", text="Hello")
    ada.do("start")
    begin_turn(ada, ben)
    pass_objective(ada, ben, 5)
    match = ada.match["id"]
    ada.do("finish")
    post(ben, f"/api/matches/{match}/shares")
    post(ben, "/api/claims", room=code, name="Ben")
    ada.do("start")

    ada.http.delete(f"/api/owner/rooms/{code.lower()}").raise_for_status()
    assert (ben.close_code(), ben.open_socket()["code"]) == (1013, "no_such_room")
    assert match not in dump(server)
    # On PostgreSQL, a notice names it until each process has read that.
    eventually(lambda: server.time.advance(1) or code not in dump(server))
    assert [one["id"] for one in fetch(ben, "/api/matches")["items"]] == [kept]
    assert ben.http.get("/me").status_code == 200
    assert refusal(ada.http.delete(f"/api/owner/rooms/{code}")) == (404, "no_such_room")


def test_stars_and_streaks_outlast_their_room(server, ada):
    ben = server.player("Ben")
    for rules in ("journey", "daily"):
        meet(ben, rules=rules)
        ben.do("start")
        begin_turn(ben, ben)
        pass_objective(ben, ben, 5)
        ada.http.delete(f"/api/owner/rooms/{ben.code}").raise_for_status()
    journey = fetch(ben, "/api/journey")
    assert (journey["next"], fetch(ben, "/api/daily")["streak"]) == (2, 1)
    best = {"stars": 3, "time_ms": 5000, "match": None, "earlier_cards": False}
    assert journey["stages"][0]["best"] == {"alone": best}


def test_removing_a_room_writes_no_more_for_a_long_history_elsewhere(server, ada):
    ben, writes = server.player("Ben"), []

    def note(*_):
        if threading.current_thread().name.startswith("store-write"):
            writes[-1] += 1

    for more in (1, 8):
        for _ in range(more):
            train(ada, ben, 30)
        train(ada, ben, 5, 5)
        writes.append(0)
        engine = server.app.state.services.database.engine
        event.listen(engine, "before_cursor_execute", note)
        ada.http.delete(f"/api/owner/rooms/{ada.code}").raise_for_status()
        event.remove(engine, "before_cursor_execute", note)
    assert 0 < writes[1] < writes[0] + 8


def test_records_and_paces_are_as_if_a_removed_room_had_never_been(server, ada):
    ben, cleo, gone = map(server.player, ("Ben", "Cleo", "Gone"))
    train(ada, ben, 20, 30)
    train(ben, cleo, 40, level="hard")
    train(gone, ben, 25)
    gone.http.delete("/api/players/me")
    # Its first turn changes hands, and so never counted.
    meet(ben, cleo)
    ada.join(ben.code, watch=True)
    ben.do("start")
    begin_turn(ben, cleo)
    pass_objective(ben, cleo, 8)
    go_offline(cleo, ben)
    ben.do("substitute", player=cleo.id, substitute=ada.id)
    ben.do("finish")

    def tables():
        return [sorted(query(server, f"SELECT * FROM {t}")) for t in ("records", "paces")]

    before = tables()
    train(ben, ada, 5, 5, 5)
    assert all(now != then for now, then in zip(tables(), before, strict=True))
    ada.http.delete(f"/api/owner/rooms/{ben.code}").raise_for_status()
    assert tables() == before


def test_a_removed_player_is_signed_out_and_the_others_keep_their_matches(server, ada):
    ben = make_owner(server.player("Ben"))
    match = train(ada, ben, 30)
    ada.http.delete(f"/api/owner/players/{ben.id}").raise_for_status()
    assert (ben.close_code(), ben.http.get("/api/owner/news").status_code) == (4401, 403)
    assert [one["name"] for one in fetch(ada, f"/api/matches/{match}")["players"]] == ["Ada", None]
    for gone in (ben.id, "%00"):
        assert refusal(ada.http.delete(f"/api/owner/players/{gone}")) == (404, "no_such_player")


def test_a_backup_holds_the_latest_move(server, ada, database_url, tmp_path):
    meet(ada)
    seq = ada.do("lock", locked=True)["seq"]
    answer = ada.http.get("/api/owner/backup")
    if database_url.startswith("postgres"):
        assert "pg_dump" in answer.json()["message"]
        return
    assert answer.headers["content-disposition"] == 'attachment; filename="laboca-2027-01-15.db"'
    (tmp_path / "saved.db").write_bytes(answer.content)
    with closing(sqlite3.connect(tmp_path / "saved.db")) as saved:
        assert saved.execute("SELECT max(seq) FROM changes").fetchone() == (seq,)
