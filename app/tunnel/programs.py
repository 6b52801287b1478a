"""Finding and running the programs that bring friends in. None outlives the server."""

import asyncio
import os
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

from app.tunnel import tether


def find(name: str, folders: Mapping[str, Sequence[str]]) -> str | None:
    """On the PATH, or where its installer puts it on this system: our PATH may be older than it."""
    usual = map(os.path.expandvars, folders.get(sys.platform, ()))
    return shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), *usual]))


@asynccontextmanager
async def running(*command: str, **variables: str) -> AsyncIterator[asyncio.StreamReader]:
    """All that it prints, which must be read to the end or it stalls."""
    # In a group of its own, where Ctrl+C does not end the tether before the program.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-IS", tether.__file__, *command),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | variables,
        start_new_session=True,
        creationflags=flags,
    )
    assert process.stdin
    assert process.stdout
    try:
        yield process.stdout
    finally:
        process.stdin.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), 2 * tether.STOP_SECONDS)
