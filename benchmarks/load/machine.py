"""The two cores, the programs that run on them, and what those programs use."""

import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

HERE = Path(__file__).parent
_server_core: set[int] = set()


class Usage(NamedTuple):
    cpu_seconds: float
    memory_bytes: int


def usage(pids: Iterable[int]) -> Usage:
    """Of all their threads and children, in the kernel too. Memory is the resident set."""
    cpu, memory = 0.0, 0
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            for process in (parent := psutil.Process(pid), *parent.children(recursive=True)):
                cpu += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
    return Usage(cpu, memory)


def once_quiet(pids: list[int]) -> Usage:
    """A server that has just started is still warming up its workers."""
    before = usage(pids)
    while True:
        time.sleep(0.5)
        if (now := usage(pids)).cpu_seconds - before.cpu_seconds < 0.05:
            return now
        before = now


def prepare() -> None:
    """Move to the load's core. Whatever is started from here stays there too."""
    cores = os.sched_getaffinity(0) if sys.platform == "linux" else set()
    if len(cores) < 2:
        sys.exit("The benchmark needs Linux, and two cores.")
    _server_core.add(min(cores))
    os.sched_setaffinity(0, {max(cores)})


@contextmanager
def on_server_core() -> Iterator[None]:
    """A program that is started meanwhile stays there, with all its threads and children."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, _server_core or before)
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def node() -> str:
    return shutil.which("node") or sys.exit("The benchmark needs Node.js.")
