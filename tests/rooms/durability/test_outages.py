"""While nothing can be saved, moves are refused and clocks stand still. Then play goes on."""

import resource
import signal
import time

import psycopg
import pytest

from app.rooms.heartbeat import HELD_UP_MS
from rigs.outages import BLACK, WHITE, Stopwatch, health, insist, query
from rigs.play import go_offline, start_building, start_match
from rigs.postgres import running_postgres
from rigs.waiting import eventually

# Long enough that charging it to the builders would show.
OUTAGE_SECONDS = HELD_UP_MS / 1000 + 0.5


def break_writes(server, table="changes", kind="INSERT"):
    """Returns the way to mend them."""
    refuse = "BEGIN SELECT RAISE(ABORT, 'disk full'); END"
    query(server, f"CREATE TRIGGER no_{table} BEFORE {kind} ON {table} {refuse}")
    return lambda: query(server, f"DROP TRIGGER no_{table}")


def play_through(server, begin, end):
    """Real time passes between `begin` and `end`, and none of it is charged."""
    ada, ben = start_building(server)
    ada.do("place", **BLACK)
    clock = Stopwatch(ada)
    with clock.stopping():
        begin()
    try:
        eventually(lambda: health(server) == 503)
        refusal = ben.send("place", id="move", **WHITE)
        assert (refusal["code"], "can't save" in refusal["message"]) == (
            "storage_unavailable",
            True,
        )
        state = ada.state
        assert (state["stalled"], state["match"]["turn"]["running"]) == (True, False)
        time.sleep(OUTAGE_SECONDS)
    finally:
        with clock.resuming():
            end()
    with clock.resuming():
        # Ada only listens: nobody has to do anything.
        while (state := ada.receive("state"))["stalled"]:
            pass
    turn = state["match"]["turn"]
    assert (turn["phase"], turn["running"], list(turn["board"])) == ("building", True, ["black"])
    clock.check(turn)
    insist(ben, "place", id="move", **WHITE)
    assert list(ada.turn["board"]) == ["black", "white"]
    eventually(lambda: health(server) == 200)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk(launch):
    server = launch()
    _, ceiling = resource.getrlimit(resource.RLIMIT_FSIZE)

    def allow(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, ceiling))

    play_through(server, lambda: allow(4096), lambda: allow(ceiling))


def test_a_restart_of_postgresql(launch):
    with running_postgres() as own:
        server = launch(database_url=own.create_database())
        play_through(server, own.stop, own.start)
        server.stop()


def test_a_database_that_hangs(launch, postgres_url):
    server = launch(database_url=postgres_url)
    with psycopg.connect(postgres_url) as other:
        play_through(server, lambda: other.execute("LOCK nodes, changes"), other.rollback)


def test_a_server_that_was_frozen_gives_the_time_back(launch):
    server = launch()
    ada, _ = start_building(server)
    clock = Stopwatch(ada)
    with clock.stopping():
        server.freeze()
    time.sleep(OUTAGE_SECONDS)
    with clock.resuming():
        server.thaw()
        insist(ada, "place", **BLACK)
        turn = ada.turn
    assert turn["phase"] == "building"
    clock.check(turn)


def test_an_outage_longer_than_the_turn_costs_nothing(server):
    ada, ben = start_building(server)
    server.time.advance(40)
    mend = break_writes(server)
    assert ada.refused("place", **BLACK) == "storage_unavailable"
    go_offline(ben, ada)
    server.time.advance(3600)
    assert (ada.turn["number"], ada.turn["remaining_ms"]) == (1, 200_000)
    mend()
    assert ada.turn["running"]
    # Ben could not have come back, so his three seconds start now.
    server.time.advance(2)
    ben.join()
    server.time.advance(8)
    assert (ada.turn["phase"], ada.turn["remaining_ms"]) == ("building", 190_000)


def test_a_countdown_starts_again_after_an_outage(server):
    ada, ben = start_match(server)
    ada.do("ready")
    ben.do("ready")
    mend = break_writes(server, "nodes", "UPDATE")
    server.time.advance(2)
    ada.wait_for(lambda state: state["stalled"])
    assert health(server) == 503
    server.time.advance(100)
    mend()
    assert health(server) == 200
    assert (ada.turn["countdown_ms"], ada.turn["face"]) == (3000, None)


def test_a_first_commit_that_fails_does_not_charge_the_downtime(server):
    ada, _ = start_building(server)
    server.time.advance(40)
    mend = break_writes(server)
    for _ in range(2):
        server.stop()
        server.time.advance(50)
        server.start()
        for _ in range(2):
            assert ada.open_socket()["code"] == "storage_unavailable"
            server.time.advance(20)
    mend()
    turn = ada.join().turn
    assert (turn["phase"], turn["remaining_ms"]) == ("paused", 200_000)


def test_health_fails_when_moves_do_although_heartbeats_pass(serve, postgres_url):
    server = serve(database_url=postgres_url, time=None)
    ada, _ = start_match(server)
    query(
        server,
        """
        CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER no_room BEFORE INSERT ON changes EXECUTE FUNCTION refuse()
        """,
    )
    eventually(lambda: ada.refused("ready") == "storage_unavailable" and health(server) == 503)
    query(server, "DROP TRIGGER no_room ON changes")
    ada.do("ready")
    assert health(server) == 200


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stop_signal_pauses_the_turn_and_tells_players_to_come_back(launch, stop):
    server = launch()
    ada, _ = start_building(server)
    server.process.send_signal(getattr(signal, stop))
    assert ada.close_code() == 1012
    last = ada.frames[-1]["match"]["turn"]
    assert (last["phase"], last["pause_reason"]) == ("paused", "restart")
    assert server.process.wait() == 0
    assert query(server, "SELECT * FROM nodes") == []


def test_health_fails_while_the_server_is_stopping(serve, postgres_url):
    server = serve(database_url=postgres_url, time=None)
    with psycopg.connect(postgres_url) as other:
        # Stopping ends by clearing this table, so it lasts while the lock does.
        other.execute("LOCK notices")
        assert health(server) == 200
        server._uvicorn.should_exit = True
        eventually(lambda: health(server) == 503)
