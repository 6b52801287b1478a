"""What one process does to a player or a room reaches the process that has the room."""

from concurrent.futures import ThreadPoolExecutor

from app.store.accounts import merging, players
from app.store.db.database import beside_server
from rigs.cluster import build_across, meet_across
from rigs.outages import query
from rigs.owner import make_owner
from rigs.play import pass_objective
from rigs.waiting import PATIENCE, eventually
from tests.web.history.steps import fetch, join_players


def test_a_builder_who_is_merged_through_another_process_builds_on(peer):
    owner, other = peer(), peer()
    ada, ben = build_across(owner, other)
    join_players(ben, old := other.player("Ben"))
    ben.wait_for(lambda state: state["you"] == old.id)
    assert ada.turn["phase"] == "building"
    pass_objective(ada, ben)
    ada.do("finish")
    assert fetch(old, "/api/matches")["items"][0]["scores"] == {ada.id: 1, old.id: 1}


def test_a_result_that_is_written_during_a_merge_waits_for_it(peer, database_url):
    server = peer()
    new, old = server.player("Ben"), server.player("Ben")

    def resolve():
        with beside_server(database_url, writing=True) as session:
            return players.current_id(session, new.id)

    with ThreadPoolExecutor() as threads:
        with beside_server(database_url, writing=True) as session:
            merging.merge(session, new.id, old.id, 0)
            resolved = threads.submit(resolve)
            eventually(lambda: query(server, "SELECT pid FROM pg_locks WHERE NOT granted"))
        assert resolved.result(PATIENCE) == old.id


def test_two_who_merge_into_each_other_at_once_become_one(peer):
    bens = [peer().player("Ben") for _ in range(2)]
    keys = [ben.http.post("/api/players/me/recovery-key").json()["key"] for ben in bens]

    def join(ben, key):
        ben.http.post("/api/sign-in", json={"key": key, "merge": True})

    with ThreadPoolExecutor() as threads:
        list(threads.map(join, bens, keys[::-1]))
    assert len({fetch(ben, "/api/players/me")["id"] for ben in bens}) == 1


def test_a_room_that_is_removed_through_another_process_closes(peer):
    owner, other = peer(), peer()
    ada, ben = meet_across(owner, other)
    make_owner(other.player("Owner")).http.delete(f"/api/owner/rooms/{ada.code}").raise_for_status()
    assert (ada.close_code(), ben.close_code()) == (1013, 1013)
    assert ada.open_socket()["code"] == "no_such_room"
