"""Logs and metrics."""

import json
import logging
import secrets
import socket
import sqlite3
from contextlib import closing

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from app.config import Config
from app.hosting.logs import scrub, start_logging
from app.rooms.codes import new_code, spoken
from rigs.play import start_match
from rigs.ports import free_port
from rigs.waiting import PATIENCE
from tests.hosting.command import serving


def test_a_visit_is_logged_as_json_and_counted_without_any_secret(tmp_path):
    port = free_port()
    with serving(tmp_path, log_level="DEBUG", metrics_port=port, trusted_proxies="none") as server:
        ada, ben = start_match(server)
        ada.do("finish")
        share = ada.http.post(f"/api/matches/{ada.match['id']}/shares").json()["url"]
        key = ada.http.post("/api/players/me/recovery-key").json()["key"]
        ada.http.post("/api/sign-in/preview", json={"key": key}).raise_for_status()
        for path in (share, f"/r/{ada.code}", f"/join?code={ada.code}", f"/x/{ada.token}"):
            ada.http.get(path, headers={"x-forwarded-for": "203.0.113.7"})
        for _ in range(40):
            ada.send("react", reaction="wow")
        ben.socket.send(b"\xff", text=True)
        assert ben.close_code() == 1007
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as raw:
            raw.sendall(b"\0\r\n\r\n")
            assert raw.recv(12) == b"HTTP/1.1 400"
        # A database's error quotes the row that it objects to.
        with closing(sqlite3.connect(tmp_path / "laboca.db", timeout=PATIENCE)) as database:
            database.execute(
                "CREATE TRIGGER refuse BEFORE INSERT ON changes "
                f"BEGIN SELECT RAISE(ABORT, 'Key (room)=({ada.code})'); END"
            )
        assert ada.send("lock", locked=True)["code"] == "storage_unavailable"

        assert ada.http.get("/metrics").status_code == 404
        listening = psutil.Process(server.process.pid).net_connections()
        assert {c.laddr.ip for c in listening if c.laddr.port == port} == {"127.0.0.1"}
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text

    for secret in (ada.code, ada.token, ben.token, key, share.rpartition("/")[2]):
        assert secret not in server.log + metrics
    lines = [json.loads(line) for line in server.log.splitlines()]
    assert all({"timestamp", "level", "logger", "event"} <= line.keys() for line in lines)
    assert {"/r/{typed}", "/matches/{key}", "/api/sign-in/preview"} <= {
        line.get("route") for line in lines
    }
    assert [line["limit"] for line in lines if "limit" in line] == ["reactions"]
    assert sum("LABOCA_TRUSTED_PROXIES" in line["event"] for line in lines) == 1
    assert "Key (room)=([hidden])" in server.log
    assert "Invalid" not in server.log

    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(metrics)
        for sample in family.samples
    }
    assert samples["laboca_rooms",] == 1
    assert samples["laboca_sockets",] in (1, 2)
    assert samples["laboca_command_seconds_count", "start"] == 1
    assert samples["laboca_request_seconds_count", "/api/players", "201"] == 2
    assert samples["laboca_limited_total", "reactions"] >= 1
    assert samples["laboca_log_lines_total", "warning"] >= 3


def test_by_default_nothing_listens_but_the_game_and_the_host_is_told_how_to_share(tmp_path):
    with serving(tmp_path) as server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert [f"http://{c.laddr.ip}:{c.laddr.port}" for c in sockets] == [server.url]
        assert "--share" in server.greeting


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_a_traceback_is_kept_and_its_secrets_are_not(log_format, monkeypatch, capsys):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging, "captureWarnings", lambda _: None)
    start_logging(Config(log_format=log_format))
    code = new_code()
    try:
        raise KeyError(code)
    except KeyError:
        logging.getLogger("library").exception("Lost %s", code, extra={"rooms": [code]})
    logging.root.handlers[0].close()
    log = capsys.readouterr().err
    assert (code in log, "KeyError: '[hidden]'" in log) == (False, True)
    assert log.startswith("{") is (log_format == "json")


def test_every_kind_of_secret_is_hidden(server):
    ada = server.player("Ada")
    key = ada.http.post("/api/players/me/recovery-key").json()["key"]
    share = f"s{secrets.token_hex(16)}"
    for secret in (ada.token, key, key.replace("-", ""), share, new_code(), spoken(new_code())):
        assert scrub(f"Key=({secret}), it said") == "Key=([hidden]), it said"
    assert scrub("GET /ws/abcd-2345-wxyz?watch=1") == "GET /ws/[hidden]?watch=1"
    assert scrub("postgresql://laboca:pass@db/laboca") == "postgresql://[hidden]@db/laboca"
    assert scrub(plain := f"{ada.id} at 2030-01-02T03:04:05Z in /r/{{typed}}") == plain
