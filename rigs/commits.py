"""The server as it was at any commit, to compare with or to upgrade from."""

import atexit
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import pytest

from app.bundling import TOOLS
from rigs.programs import require_program
from rigs.servers import REPOSITORY, ProcessServer

LAST_RELEASE = "1d10ca4"


def server_at(commit, **settings):
    """With today's libraries."""
    return ProcessServer(cwd=checkout(commit), **settings)


@cache
def checkout(commit):
    folder = Path(tempfile.mkdtemp(prefix="laboca-commit-"))
    atexit.register(shutil.rmtree, folder)
    archive = folder / "source.zip"
    command = [require_program("git"), "archive", "--output", archive, commit]
    if subprocess.run(command, cwd=REPOSITORY).returncode:
        pytest.skip(f"This clone has no commit {commit}. Run: git fetch --unshallow")
    shutil.unpack_archive(archive, folder)
    (folder / TOOLS).parent.mkdir()
    (folder / TOOLS).symlink_to(REPOSITORY / TOOLS)
    return folder
