"""Worker processes: what becomes of their errors, of their deaths, and of the server's."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from app.workers import FOR_BOTS, WorkerError, Workers
from rigs.servers import REPOSITORY
from rigs.waiting import PATIENCE, eventually

BUSY_SERVER = """
import os, signal, sys
from app.workers import FOR_BOTS
signal.signal(signal.SIGINT, lambda *_: None)
worker = FOR_BOTS.submit(os.getpid).result()
os.killpg(0, signal.SIGINT)
assert FOR_BOTS.submit(os.getpid).result() == worker
FOR_BOTS.submit(exec, f"open({sys.argv[1]!r}, 'w').close()\\nwhile True: pass")
print(worker, flush=True)
input()
"""


def run(job, *arguments):
    return FOR_BOTS.submit(job, *arguments).result(PATIENCE)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_worker_outlasts_a_job_that_fails_or_prints_and_is_replaced_if_it_dies():
    first = run(os.getpid)
    with pytest.raises(ValueError, match="non-negative"):
        run(time.sleep, -1)
    assert run(os.write, 1, b"noise") == 5
    assert run(os.getpid) == first != os.getpid()
    assert psutil.Process(first).nice() > psutil.Process().nice()

    os.kill(first, signal.SIGKILL)
    assert run(os.getpid) != first
    with pytest.raises(WorkerError, match="status 3"):
        run(os._exit, 3)
    assert run(abs, -1) == 1


def test_a_worker_that_hangs_is_replaced_and_its_job_is_done(serve):
    workers = Workers(1, "hanging", niceness=0, patience=(0.2, PATIENCE))
    ada = serve(workers=workers).player("Ada")
    hung = psutil.Process(workers.submit(os.getpid).result())
    hung.suspend()
    assert ada.http.get("/api/matches").json()["items"] == []
    assert is_gone(hung)
    with pytest.raises(WorkerError):
        Workers(1, "hanging", patience=(0.1, 0.1)).submit(time.sleep, PATIENCE).result(PATIENCE)


def test_a_worker_ignores_ctrl_c_and_ends_in_mid_job_when_the_server_is_killed(tmp_path):
    command = [sys.executable, "-c", BUSY_SERVER, str(begun := tmp_path / "begun")]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=REPOSITORY, start_new_session=True, **pipes) as server:
        worker = psutil.Process(int(server.stdout.readline()))
        eventually(begun.exists)
        server.kill()
        assert server.communicate(timeout=PATIENCE) == (b"", b"")
    eventually(lambda: is_gone(worker))
