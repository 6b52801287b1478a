"""One move a second in every room: how late each arrives, and what the server spends on it."""

from benchmarks.load.figures import Figures, percentile
from benchmarks.load.generating import generate
from benchmarks.load.machine import Usage, node, once_quiet, usage
from benchmarks.load.servers import Running

WARM_UP_SECONDS = 4
SECONDS = 15
PREVIEWS = 5


def measure(server: Running, rooms: int) -> Figures:
    empty = once_quiet(server.pids)
    readings: list[tuple[int, Usage, Usage]] = []

    def read(arrived: int) -> None:
        readings.append((arrived, usage(server.pids), usage(server.database_pids)))

    plan = {"rooms": rooms, "previews": PREVIEWS, "warmUp": WARM_UP_SECONDS, "seconds": SECONDS}
    result = generate("steady", plan | {"urls": server.urls}, node(), start=read, stop=read)
    (earlier, before, database_before), (later, after, database_after) = readings
    # Not those that were sent, or a server that falls behind would seem cheaper than it is.
    moves = max(1, later - earlier)
    figures = {
        "p50 ms": percentile(result["delays"], 50),
        "p99 ms": percentile(result["delays"], 99),
        "CPU µs a move": 1e6 * (after.cpu_seconds - before.cpu_seconds) / moves,
        "kB a player": (after.memory_bytes - empty.memory_bytes) / 1000 / (2 * rooms),
        "Missing": result["missing"],
        "Generator's p99 ms": percentile(result["lateness"], 99),
    }
    if database_cpu := database_after.cpu_seconds - database_before.cpu_seconds:
        figures["PostgreSQL's µs a move"] = 1e6 * database_cpu / moves
    return figures
