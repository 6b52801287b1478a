"""Can one visitor slow the room next door? `python -m benchmarks.neighbours [CASE…]`

The server has its limits on, and shares one core with its workers.
"""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from fnmatch import fnmatchcase
from multiprocessing.connection import Connection
from statistics import median
from time import monotonic

from benchmarks.load import machine, servers
from benchmarks.neighbours import old_room, visitor
from benchmarks.neighbours.cases import CASES
from benchmarks.neighbours.clients import ACCEPTED
from benchmarks.neighbours.next_door import NextDoor
from benchmarks.neighbours.old_room import OldRoom
from rigs.nodes import Node

MOST_TIMES_THE_USUAL = 3
WORST_MS = 250
_USUAL_SECONDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=["*"], help="names, in which * is anything")
    parser.add_argument("--seconds", type=float, default=1.5, help="for each case")
    options = parser.parse_args()
    if unknown := [given for given in options.cases if not _matching([given])]:
        sys.exit(f"No case is called {unknown[0]}. There are: {', '.join(CASES)}")
    machine.prepare()
    missed = measure(_matching(options.cases), options.seconds)
    sys.exit(f"A target was missed by: {', '.join(missed)}" if missed else 0)


def measure(names: list[str], seconds: float) -> list[str]:
    """Prints a table, and returns the cases that missed a target."""
    with ExitStack() as running:
        url = running.enter_context(servers.new_sqlite())
        room = old_room.make(url)
        with machine.on_server_core():
            server = running.enter_context(Node(url, rate_limits="on", log_level="error"))
        next_door, until = NextDoor(server), monotonic() + _USUAL_SECONDS
        usual = next_door.move_until(lambda: monotonic() > until)
        print(f"Usually a move takes {median(usual):.1f} ms, and at worst {max(usual):.0f} ms.\n")
        print("| Case | Median ms | Times the usual | Worst ms | Seconds | Answers | Met |")
        print("|---|--:|--:|--:|--:|---|---|")
        pipe = running.enter_context(_visiting(server.port, room, names, seconds))
        return [name for name in names if not _is_met(name, pipe, next_door, median(usual))]


def _is_met(name: str, pipe: Connection, next_door: NextDoor, usual: float) -> bool:
    pipe.recv()
    pipe.send(None)
    started, times = monotonic(), next_door.move_until(pipe.poll)
    answers, ratio = pipe.recv(), median(times) / usual
    has_bitten = bool(answers.get(ACCEPTED)) or CASES[name].is_refused
    is_met = has_bitten and ratio <= MOST_TIMES_THE_USUAL and max(times) < WORST_MS
    figures = f"{median(times):.1f} | {ratio:.1f} | {max(times):.0f} | {monotonic() - started:.1f}"
    told = ", ".join(f"{answer}: {count}" for answer, count in answers.items())
    print(f"| `{name}` | {figures} | {told} | {'yes' if is_met else 'NO'} |", flush=True)
    return is_met


@contextmanager
def _visiting(port: int, room: OldRoom, names: list[str], seconds: float) -> Iterator[Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=visitor.visit, args=(port, room, names, seconds, theirs))
    process.start()
    theirs.close()
    # It shares a core with the room next door, whose timing it must not disturb.
    if sys.platform == "linux" and process.pid:
        os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))
    try:
        yield ours
    finally:
        process.kill()
        process.join()


def _matching(patterns: list[str]) -> list[str]:
    return [name for name in CASES if any(fnmatchcase(name, one) for one in patterns)]


if __name__ == "__main__":
    main()
