"""PostgreSQL behind PgBouncer, which may run each transaction on another connection."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url

from app.store.db.database import Database
from app.store.db.errors import StartupError
from rigs.coturn import is_listening
from rigs.play import pass_objective, start_building
from rigs.ports import free_port
from rigs.programs import require_program
from rigs.waiting import eventually


@pytest.fixture
def database_url(postgres_url):
    program = shutil.which("pgbouncer", path="/usr/sbin") or require_program("pgbouncer")
    url, port = make_url(postgres_url), free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "users").write_text(f'"{url.username}" "{url.password}"\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={url.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = scram-sha-256\nauth_file = users\n"
            "pool_mode = transaction\nserver_round_robin = 1\n"
        )
        user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        with subprocess.Popen([program, "pgbouncer.ini"], cwd=folder, user=user) as process:
            try:
                eventually(lambda: is_listening(port))
                yield url.set(port=port).render_as_string(hide_password=False)
            finally:
                process.kill()


def test_a_match_is_played_and_kept_in_transaction_mode(server, caplog):
    ada, ben = start_building(server)
    for _ in range(3):
        pass_objective(ada, ben)
    server.restart()
    assert ada.join().match["scores"][ada.id] == 3
    assert caplog.text == ""


def test_it_is_refused_while_commits_could_be_lost(postgres_url, database_url):
    with psycopg.connect(postgres_url, autocommit=True) as database:
        database.execute(f'ALTER DATABASE "{database.info.dbname}" SET synchronous_commit = off')
    with pytest.raises(StartupError, match="synchronous_commit"):
        Database(database_url)
