"""The real server on a free loopback port: in a thread, or as a `laboca serve` process."""

import os
import socket
import subprocess
import sys
import threading
from pathlib import Path
from random import Random

import httpx

from app.config import Config
from app.hosting.server import Server
from app.main import create_app
from app.workers import Workers
from rigs.player import Player
from rigs.ports import free_port
from rigs.waiting import PATIENCE, eventually

REPOSITORY = Path(__file__).resolve().parents[1]
LABOCA = (sys.executable, "-m", "app")
# At the usual priority, or they would starve on a machine that is busy with other tests.
_WORKERS = Workers(1, "tests", niceness=0)


def environment(**settings):
    """This process's environment, with these `LABOCA_*` settings and no others."""
    inherited = {name: v for name, v in os.environ.items() if not name.startswith("LABOCA_")}
    return inherited | {f"LABOCA_{name.upper()}": str(v) for name, v in settings.items()}


class _Server:
    def __init__(self, settings):
        # Every test's players share one address, and act faster than people.
        self.settings = {"rate_limits": "off", **settings}
        self.port = 0
        self._players = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def player(self, name):
        """A new player, who is in no room yet."""
        self._players.append(Player(self, name))
        return self._players[-1]

    def get(self, path, **options):
        """A request from someone who is not a player."""
        return httpx.get(
            self.url + path, timeout=PATIENCE, trust_env=False, verify=False, **options
        )

    def restart(self):
        """Come back on the same port and database. Players must `join` again."""
        self.stop()
        self.start()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        for player in self._players:
            player.close()


class ThreadServer(_Server):
    """Quick to start, with seeded cards. `time` is a `ManualTime`, or None for real time."""

    def __init__(
        self, time=None, seed=0, cards=None, workers=_WORKERS, downloads="nowhere:", **settings
    ):
        super().__init__(settings)
        self.time, self._downloads = time, downloads
        self._rng, self._cards, self._workers = Random(seed), cards, workers

    def start(self):
        config = Config(**self.settings)
        self.app = create_app(
            config, self.time, self._rng, self._cards, self._workers, self._downloads
        )
        self.listener = listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self._uvicorn = Server(self.app)
        self._thread = threading.Thread(target=self._uvicorn.run, args=[[listener]], daemon=True)
        self._thread.start()
        eventually(lambda: self._uvicorn.started or not self._thread.is_alive())
        assert self._uvicorn.started, "the server did not start"

    @property
    def loop(self):
        return self._uvicorn.servers[0].get_loop()

    def stop(self):
        self._uvicorn.should_exit = True
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive(), "the server did not stop"


class ProcessServer(_Server):
    """Runs in real time, and can be killed."""

    def __init__(self, command=LABOCA, cwd=REPOSITORY, **settings):
        super().__init__(settings)
        self._command, self._cwd = command, cwd

    def start(self):
        self.port = self.port or free_port()
        command = [*self._command, "serve", "--port", str(self.port)]
        self.process = self._run(command, environment(**self.settings))
        # The address is printed once the port is open.
        self.greeting = self.process.stdout.readline()
        assert self.greeting, "the server did not start"

    def stop(self):
        self.process.terminate()
        self._reap()

    def kill(self):
        """As `kill -9` does. `start` brings it back."""
        self.process.kill()
        self._reap()

    def _run(self, command, env):
        return subprocess.Popen(command, cwd=self._cwd, env=env, stdout=subprocess.PIPE, text=True)

    def _reap(self):
        self.process.wait(PATIENCE)
        self.process.stdout.close()
