"""Keeping a laptop from going to sleep while friends are playing on it, or may come in."""

import threading
from collections.abc import Callable
from typing import NoReturn

from wakepy import keep

from app.timekeeper import Timekeeper

_LOOK_EVERY_MS = 10_000


async def keep_awake_while(is_needed: Callable[[], bool], time: Timekeeper) -> NoReturn:
    while True:
        await time.sleep(_LOOK_EVERY_MS)
        if is_needed():
            over = threading.Event()
            threading.Thread(target=_keep_awake, args=[over], daemon=True).start()
            try:
                while is_needed():
                    await time.sleep(_LOOK_EVERY_MS)
            finally:
                over.set()


def _keep_awake(until: threading.Event) -> None:
    """On a thread, since asking the desktop can take seconds. A server has nobody to ask."""
    with keep.running(on_fail="pass"):
        until.wait()
