"""The servers to be measured, each started afresh on the server's core."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from typing import TypeAlias

from benchmarks.load import machine
from rigs.commits import server_at
from rigs.nodes import Node
from rigs.postgres import running_postgres

# Not the system's temporary folder, which may be in memory, where a commit costs nothing.
_ON_DISK = machine.HERE.parents[1] / "build"
_SETTINGS = {"rate_limits": "on", "log_level": "warning"}


@dataclass(frozen=True)
class Running:
    urls: list[str]
    pids: list[int]
    database_pids: Sequence[int] = ()


Start: TypeAlias = Callable[[], AbstractContextManager[Running]]


@contextmanager
def new_sqlite() -> Iterator[str]:
    _ON_DISK.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="load-", dir=_ON_DISK) as folder:
        yield f"sqlite:///{folder}/laboca.db"


@contextmanager
def serving(database_url: str) -> Iterator[Node]:
    """`laboca serve` with its limits on, and without a line of log for each request."""
    with ExitStack() as running:
        with machine.on_server_core():
            server = running.enter_context(Node(database_url, **_SETTINGS))
        server.get("/healthz").raise_for_status()
        yield server


@contextmanager
def laboca() -> Iterator[Running]:
    with new_sqlite() as url, serving(url) as server:
        yield Running([server.url], [server.process.pid])


@contextmanager
def at(commit: str) -> Iterator[Running]:
    with new_sqlite() as url, ExitStack() as running:
        with machine.on_server_core():
            server = running.enter_context(server_at(commit, database_url=url, **_SETTINGS))
        yield Running([server.url], [server.process.pid])


@contextmanager
def laboca_on_postgresql(processes: int) -> Iterator[Running]:
    with ExitStack() as running:
        with machine.on_server_core():
            postgres = running.enter_context(running_postgres(durable=True))
        url = postgres.create_database()
        servers = [running.enter_context(serving(url)) for _ in range(processes)]
        yield Running(
            [server.url for server in servers],
            [server.process.pid for server in servers],
            database_pids=[postgres.pid],
        )
