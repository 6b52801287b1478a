"""What a server meets besides a steady load: whole matches, a restart, and time."""

from time import monotonic
from typing import Any

from benchmarks.load import machine, servers
from benchmarks.load.figures import Figures, percentile
from benchmarks.load.generating import generate
from benchmarks.load.machine import Usage, usage
from rigs.play import solution


def whole_matches(server: servers.Running, rooms: int) -> Figures:
    readings: list[tuple[float, Usage]] = []

    def read() -> None:
        readings.append((monotonic(), usage(server.pids)))

    plan = {"urls": server.urls, "rooms": rooms, "bots": rooms // 20}
    result = generate("matches", plan, machine.node(), start=read, stop=read, solve=_solve)
    (started, before), (stopped, after) = readings
    cpu_seconds, delays = after.cpu_seconds - before.cpu_seconds, result["delays"]
    return {
        "p50 ms": percentile(delays, 50),
        "p99 ms": percentile(delays, 99),
        "Longest ms": max(delays),
        "Moves": len(delays),
        "Commands": result["commands"],
        "Objectives passed": result["passed"],
        "Refused": result["refused"],
        "Missing": result["missing"],
        "Seconds": stopped - started,
        "CPU seconds": cpu_seconds,
    }


def restart(rooms: int) -> Figures:
    with servers.new_sqlite() as url, servers.serving(url) as server:

        def kill_and_start() -> None:
            server.kill()
            with machine.on_server_core():
                server.start()

        plan = {"urls": [server.url], "rooms": rooms}
        result = generate("restart", plan, machine.node(), restart=kill_and_start)
    return {
        "Half are back, s": percentile(result["waits"], 50) / 1000,
        "All are back, s": max(result["waits"]) / 1000,
        "Tries a player": result["tries"] / (2 * rooms),
        "Missing": result["missing"],
    }


def churn(minutes: int, per_second: int) -> tuple[list[tuple[float, float]], Figures]:
    """The server's memory in MB, by the minute at which it was read, and the moves' delays."""
    memory: list[tuple[float, float]] = []
    with servers.laboca() as server:
        started = monotonic()

        def weigh() -> None:
            memory.append(((monotonic() - started) / 60, usage(server.pids).memory_bytes / 1e6))

        plan = {"urls": server.urls, "perSecond": per_second, "minutes": minutes}
        result = generate("churn", plan, machine.node(), weigh=weigh, solve=_solve)
    return memory, {"Moves": len(result["delays"]), "Refused": result["refused"]}


def _solve(faces: list[Any], level: str) -> object:
    return solution(*faces, level)
