"""The room next door, where two people move a block and time each answer."""

from collections.abc import Callable
from itertools import cycle
from random import Random
from time import perf_counter, sleep

from rigs.play import start_building
from rigs.servers import ProcessServer

# Uneven, or the moves could fall in step with the visitor's commands.
_SECONDS_BETWEEN_MOVES = 0.005, 0.035


class NextDoor:
    def __init__(self, server: ProcessServer) -> None:
        self._rng = Random(0)
        pair = start_building(server, turn_seconds=1800)
        self._moves = cycle(zip(pair, ([[0, 0, 0]], [[1, 0, 0]]), strict=True))

    def move_until(self, is_over: Callable[[], bool]) -> list[float]:
        """The milliseconds that each move took."""
        times: list[float] = []
        while not (times and is_over()):
            builder, cells = next(self._moves)
            started = perf_counter()
            builder.do("place", objective=1, block="grey", cells=cells)
            times.append(1000 * (perf_counter() - started))
            builder.frames.clear()
            sleep(self._rng.uniform(*_SECONDS_BETWEEN_MOVES))
        return times
