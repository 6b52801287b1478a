"""SQLite's log stays small, the owner is warned in time, and a full disk recovers."""

import subprocess
from pathlib import Path

import pytest

from app.store.db import disk
from rigs.outages import insist, query, rejoin
from rigs.owner import news
from rigs.play import agree, gather, start_building
from rigs.servers import LABOCA, ProcessServer, environment
from rigs.small_disk import small_disk
from rigs.waiting import eventually

PAGE = 4096


@pytest.fixture
def log(database_url):
    return Path(database_url.removeprefix("sqlite:///") + "-wal")


def test_the_log_stays_small_and_a_quiet_server_empties_it(serve, log, monkeypatch):
    monkeypatch.setattr(disk, "MAX_LOG_PAGES", 50)
    server = serve()
    (ada,) = gather(server, 1)
    for locked in (True, False) * 50:
        ada.do("lock", locked=locked)
        server.player("Someone")
    assert 40 * PAGE < log.stat().st_size < 80 * PAGE
    eventually(lambda: server.time.advance(10) or log.stat().st_size == 0)


def test_the_heartbeat_writes_only_while_a_clock_runs(server):
    def last_beat():
        return query(server, "SELECT clock FROM nodes")[0][0]

    ada, ben = start_building(server)
    began = server.time.now()
    eventually(lambda: server.time.advance(1) or last_beat() > began)
    agree(ada, ben, "pause")
    paused = server.time.now()
    for _ in range(5):
        server.time.advance(2)
        ada.do("sync")
    assert last_beat() <= paused


def test_a_small_disk_is_used_to_its_end_and_recovers(tmp_path, database_url, capfd):
    with small_disk(tmp_path, 4) as small:
        small.fill(leaving=2_520_000)
        laboca = (*small.enter, *LABOCA)
        with ProcessServer(laboca, database_url=database_url) as server:
            link = subprocess.check_output(
                [*laboca, "owner-link"], env=environment(database_url=database_url), text=True
            )
            (ada,), sam = gather(server, 1), server.player("Sam")
            ada.http.post("/api/owner", json={"key": link.split("#")[1].split()[0]})
            assert news(ada)["disk"] == "low"
            assert capfd.readouterr().err.count("The disk has room for only") == 1

            # The game's own data fills it.
            spam = sam.create_room()
            sam.join(spam)
            seq = fill_up(sam)
            assert news(ada)["disk"] == "full"
            assert small.free > 1_000_000
            assert "The disk has room" not in capfd.readouterr().err

            server.kill()
            server.start()
            assert rejoin(sam)["seq"] == seq
            assert "The disk is full" in ada.http.get("/owner").text
            ada.http.delete(f"/api/owner/rooms/{spam}").raise_for_status()
            rejoin(ada)
            for locked in (False, True) * 5:
                insist(ada, "lock", locked=locked)

            # Another program takes the rest. The log's own room is enough to go on in.
            small.fill()
            for locked in (False, True) * 20:
                insist(ada, "lock", locked=locked)

            # It takes that too while the server is down, and then lets go.
            server.stop()
            small.fill(leaving=9 * PAGE)
            server.start()
            assert ada.open_socket()["code"] == "storage_unavailable"
            (small.files / "filler").unlink()
            rejoin(ada)
            insist(ada, "chat", text="Back")


def fill_up(host):
    """Returns the last `seq` that was saved."""
    seq = 0
    while (reply := host.send("configure", settings={"turn_seconds": 5 + seq % 99}))[
        "type"
    ] == "ack":
        seq = reply["seq"]
    assert reply["code"] == "storage_unavailable"
    return seq


def test_a_server_with_no_room_to_start_says_so(tmp_path, database_url):
    with small_disk(tmp_path, 1) as small:
        small.fill()
        ended = subprocess.run(
            [*small.enter, *LABOCA, "serve", "--port", "0"],
            env=environment(database_url=database_url),
            capture_output=True,
            text=True,
            check=False,
        )
    assert (ended.returncode, "is full. Free some space" in ended.stderr) == (1, True)
