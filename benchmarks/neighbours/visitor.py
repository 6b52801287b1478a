"""The visitor, in a process of their own, who attacks only the server that the benchmark starts."""

import asyncio
from multiprocessing.connection import Connection
from time import monotonic

from benchmarks.neighbours.cases import CASES
from benchmarks.neighbours.clients import answers
from benchmarks.neighbours.crowd import Crowd
from benchmarks.neighbours.old_room import OldRoom


def visit(port: int, room: OldRoom, names: list[str], seconds: float, pipe: Connection) -> None:
    """For each case it says when it is ready, waits for the word, and tells what was answered."""

    async def run() -> None:
        crowd = Crowd(port, room)
        for name in names:
            await CASES[name].prepare(crowd)
            pipe.send(None)
            await asyncio.to_thread(pipe.recv)
            answers.clear()
            crowd.until = monotonic() + seconds
            await CASES[name].attack(crowd)
            # What can be done only once would otherwise have the median of a single move.
            await asyncio.sleep(crowd.until - monotonic())
            pipe.send(dict(answers))

    asyncio.run(run())
