"""When Python looks for garbage, which stops every room for as long as it takes.

By itself it goes by counts of objects, and a server at play fools both of its rules. Each move
replaces as many objects as it makes. So the young ones are looked at too seldom, and then all at
once, while the whole heap seems new every few seconds.
"""

import asyncio
import gc
import sys
from time import monotonic, thread_time

_YOUNG_SECONDS = 0.0004
"""How long a look at the young objects should take."""
_SHORTEST_WAIT, _LONGEST_WAIT = 0.005, 0.25
_WEIGH_EVERY_SECONDS = 3
_GROWTH = 1.5
_NEVER = 2**31 - 1


class OldGarbage:
    """Garbage takes up room, so there can't be much until the heap has grown."""

    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()

    def collect_if_grown(self) -> None:
        blocks = sys.getallocatedblocks()
        self._blocks = min(self._blocks, blocks)
        if blocks > self._blocks * _GROWTH:
            gc.collect()
            self._blocks = sys.getallocatedblocks()


async def collect_garbage() -> None:
    """For the whole process, and for good."""
    if not sys.getallocatedblocks():
        return  # with another allocator the heap can't be weighed, and Python's own rules must do
    gc.collect()
    gc.freeze()  # what exists by now lasts, and need never be looked through again
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    old, wait = OldGarbage(), _LONGEST_WAIT
    while True:
        weigh_at = monotonic() + _WEIGH_EVERY_SECONDS
        while monotonic() < weigh_at:
            await asyncio.sleep(wait)
            started = thread_time()
            gc.collect(1)
            wait *= 0.5 if thread_time() - started > _YOUNG_SECONDS else 1.1
            wait = min(max(wait, _SHORTEST_WAIT), _LONGEST_WAIT)
        old.collect_if_grown()
