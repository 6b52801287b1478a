"""Fixtures for every test. Helpers to import are in `rigs`."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from app.store.db.database import Database
from rigs.cloudflared import Cloudflared
from rigs.manual_time import ManualTime
from rigs.nodes import ForkedNode
from rigs.postgres import running_postgres
from rigs.programs import require_program
from rigs.releases import Releases
from rigs.servers import ProcessServer, ThreadServer
from rigs.tailscale import Tailscale


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database."""
    return postgres.create_database()


@pytest.fixture(scope="session")
def _migrated_postgres(postgres):
    url = postgres.create_database()
    Database(url).close()
    return url


@pytest.fixture(scope="session")
def _migrated_sqlite(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "laboca.db"
    Database(f"sqlite:///{file}").close()
    return file


def _starts_migrated(request):
    """`server` would migrate it before the test begins, and copying is quicker."""
    return not {"server", "patchable_server"}.isdisjoint(request.fixturenames)


@pytest.fixture
def sqlite_url(request, tmp_path):
    file = tmp_path / "laboca.db"
    if _starts_migrated(request):
        shutil.copy(request.getfixturevalue("_migrated_sqlite"), file)
    return f"sqlite:///{file}"


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.programs)])
def any_database_url(request):
    """Runs the test once on each."""
    get = request.getfixturevalue
    if request.param == "sqlite":
        return get("sqlite_url")
    if _starts_migrated(request):
        return get("postgres").create_database(copy_of=get("_migrated_postgres"))
    return get("postgres_url")


@pytest.fixture
def database_url(sqlite_url):
    """Override this to run the server fixtures on another database."""
    return sqlite_url


@pytest.fixture
def serve(database_url):
    """Start a server in a thread: `serve(time=None)` for real time, `serve(public_url=…)`."""
    with ExitStack() as servers:
        yield lambda **options: servers.enter_context(
            ThreadServer(**{"time": ManualTime(), "database_url": database_url, **options})
        )


@pytest.fixture
def server(serve):
    """A server whose time moves only by `server.time.advance(seconds)`."""
    return serve()


@pytest.fixture
def patchable_server(serve):
    """As `server`, with reports and bots in this process, where a test's patches reach them."""
    with ThreadPoolExecutor(1) as thread:
        yield (server := serve(workers=thread))
        server.stop()


@pytest.fixture
def process(database_url):
    """A `laboca serve` process."""
    with ProcessServer(database_url=database_url) as server:
        yield server


@pytest.fixture
def launch(database_url):
    """Start a server process quickly: `launch(rig="…")`, `launch(database_url=…)`."""
    with ExitStack() as nodes:
        yield lambda **options: nodes.enter_context(
            ForkedNode(**{"database_url": database_url, **options})
        )


@pytest.fixture
def no_crash_in_the_log(capfd, caplog):
    yield
    assert "Traceback" not in capfd.readouterr().err
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def node():
    """The path of Node.js."""
    return require_program("node", package="nodejs")


def _put_on_path(name, stand_in, monkeypatch):
    """The PATH has the stand-in once it is installed, and never the real program."""
    others = [folder for folder in os.get_exec_path() if not shutil.which(name, path=folder)]
    monkeypatch.setenv("PATH", os.pathsep.join([str(stand_in.folder), *others]))
    monkeypatch.setattr(f"app.tunnel.{name}._INSTALLERS_FOLDERS", {})
    return stand_in


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    return _put_on_path("cloudflared", Cloudflared(tmp_path / "stand-in"), monkeypatch)


@pytest.fixture
def tailscale(tmp_path, monkeypatch):
    return _put_on_path("tailscale", Tailscale(tmp_path / "tailscale"), monkeypatch)


@pytest.fixture
def releases(cloudflared):
    """From where the stand-in for cloudflared can be downloaded."""
    with Releases(cloudflared.program) as site:
        yield site
