"""The application runs under any ASGI server."""

import socket
import subprocess
import sys
from contextlib import closing, suppress
from types import SimpleNamespace

import httpx
import pytest
from starlette.testclient import TestClient

from app.config import Config
from app.main import create_app
from app.protocol.parsing import MAX_FRAME_BYTES
from rigs.play import begin_turn, pass_objective
from rigs.player import Player
from rigs.servers import REPOSITORY, environment
from rigs.sound_client import assert_sound_passes
from rigs.waiting import PATIENCE, eventually


def test_starlettes_test_client_plays_over_a_socket(database_url):
    with TestClient(create_app(Config(database_url=database_url))) as client:
        client.post("/api/players", json={"name": "Ada"}, headers={"x-forwarded-for": "127.0.0.9"})
        code = client.post("/api/rooms").json()["code"]
        with client.websocket_connect(f"/ws/{code}") as room:
            assert room.receive_json()["players"][0]["name"] == "Ada"
            room.send_json({"type": "lock", "id": "1", "locked": True})
            assert room.receive_json()["locked"]
            assert room.receive_json() == {"type": "ack", "id": "1", "seq": 3}


@pytest.fixture(
    params=["hypercorn --bind=127.0.0.1:{}", "uvicorn --port={}"], ids=["hypercorn", "uvicorn"]
)
def other_server(request, database_url):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", *request.param.format(port).split(), "app.asgi:app"]
    server = SimpleNamespace(url=f"http://127.0.0.1:{port}")

    def is_up():
        with suppress(httpx.TransportError):
            return httpx.get(f"{server.url}/healthz", trust_env=False).is_success

    with subprocess.Popen(
        command, cwd=REPOSITORY, env=environment(database_url=database_url, rate_limits="off")
    ) as process:
        try:
            eventually(is_up)
            yield server
        finally:
            process.terminate()
            process.wait(PATIENCE)


def test_another_asgi_server_plays_an_objective_and_keeps_the_limit_on_frames(other_server):
    with closing(Player(other_server, "Ada")) as ada, closing(Player(other_server, "Ben")) as ben:
        ben.join(ada.join(ada.create_room()).code)
        ada.do("start")
        begin_turn(ada, ben)
        pass_objective(ada, ben)
        assert_sound_passes(ada, ben)
        ben.socket.send("é" * (MAX_FRAME_BYTES // 2 + 1))
        assert ben.close_code() == 1009
        assert ada.match["scores"][ada.id] == 1
