"""Put the server under load, and print the figures. With no part named, measure real play."""

import argparse
from collections.abc import Callable, Mapping
from functools import partial

from benchmarks.load import machine, scenarios, servers, steady
from benchmarks.load.figures import Figures, medians, print_table
from rigs.commits import LAST_RELEASE


def play(options: argparse.Namespace) -> None:
    measure = partial(steady.measure, rooms=options.rooms or 500)
    _in_turns("Real play", _both(options), measure, options.runs)


def matches(options: argparse.Namespace) -> None:
    """To find what a core holds, raise `--rooms` until the p99 passes 50 ms."""
    measure = partial(scenarios.whole_matches, rooms=options.rooms or 200)
    _in_turns("Whole matches", _both(options), measure, options.runs)


def postgresql(options: argparse.Namespace) -> None:
    starts = {f"Processes: {n}": partial(servers.laboca_on_postgresql, n) for n in (1, 2)}
    measure = partial(steady.measure, rooms=options.rooms or 500)
    _in_turns("Real play", starts, measure, options.runs)


def restart(options: argparse.Namespace) -> None:
    rooms = options.rooms or 500
    runs = [scenarios.restart(rooms) for _ in range(options.runs)]
    print_table("After kill -9", {f"{2 * rooms:,} players": medians(runs)})


def memory(options: argparse.Namespace) -> None:
    readings, figures = scenarios.churn(options.minutes, options.rooms or 1)
    by_minute = {f"MB at {round(at)} min": mb for at, mb in readings[::30]}
    print_table("Rooms coming and going", {f"{options.minutes} minutes": {**figures, **by_minute}})


def _both(options: argparse.Namespace) -> dict[str, servers.Start]:
    return {"This checkout": servers.laboca, options.beside: partial(servers.at, options.beside)}


def _in_turns(
    title: str,
    starts: Mapping[str, servers.Start],
    measure: Callable[[servers.Running], Figures],
    times: int,
) -> None:
    """So that a slow spell of the machine does not fall on one of them alone."""
    runs: dict[str, list[Figures]] = {name: [] for name in starts}
    for _ in range(times):
        for name, start in starts.items():
            with start() as server:
                runs[name].append(measure(server))
    print_table(title, {name: medians(its) for name, its in runs.items()})


PARTS = {part.__name__: part for part in (play, matches, postgresql, restart, memory)}


def main() -> None:
    parser = argparse.ArgumentParser("make bench", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, default="play")
    parser.add_argument("--beside", default=LAST_RELEASE, help="a commit to compare with")
    parser.add_argument("--rooms", type=int, help="how many, or for memory how many a second")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--minutes", type=int, default=60, help="for the part on memory")
    options = parser.parse_args()
    machine.prepare()
    PARTS[options.part](options)


if __name__ == "__main__":
    main()
