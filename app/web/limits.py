"""How often a player or an address may do each thing. docs/hosting.md states the same table."""

import logging
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from math import ceil

from cachetools import LRUCache
from pyrate_limiter import GCRA, Duration, Rate

from app.protocol.errors import ErrorCode, RefusalError
from app.rooms.quota import Quota
from app.translatable import _
from app.web import metrics

logger = logging.getLogger(__name__)

SECOND, MINUTE, HOUR = Duration.SECOND, Duration.MINUTE, Duration.HOUR
REMEMBERED = 20_000
"""Callers for each limit. Forgetting one, the longest idle, gives them a full burst again."""


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    rate: Rate
    sentence: str
    code: ErrorCode = "too_fast"


class Limit(Enum):
    """Each has its own allowance, so that dragging or talking never uses up a player's moves."""

    __hash__ = object.__hash__  # an Enum's own is written in Python

    # For each player.
    COMMANDS = Rule(Rate(40, SECOND, 120), _("That was too quick. Wait a moment and try again."))
    HOLDS = Rule(Rate(40, SECOND, 120), _("That was too quick. Wait a moment and try again."))
    CALLS = Rule(Rate(30, SECOND, 100), _("Too many squares at once. Let your partner catch up."))
    GESTURES = Rule(Rate(3, SECOND, 40), _("Too many signs at once. Let your partner catch up."))
    CHAT = Rule(Rate(1, SECOND, 20), _("Too many messages at once. Wait a moment, then send it."))
    REACTIONS = Rule(Rate(2, SECOND, 10), _("Too many reactions at once. Wait a moment."))
    VOICE = Rule(Rate(2, SECOND, 30), _("Voice was switched too often. Wait a moment."))
    SIGNALS = Rule(Rate(30, SECOND, 300), _("Too many tries to connect voice. Wait a moment."))
    SOUND = Rule(Rate(100, SECOND, 300), _("That was too quick. Wait a moment and try again."))
    STREETS = Rule(Rate(1, SECOND, 30), _("That was too quick. Wait a moment and try again."))
    BAD_FRAMES = Rule(
        Rate(10, SECOND, 1000),
        _("Too many commands were refused. Connect again, and send more slowly."),
        "flooding",
    )

    # For each address, which a full room of 56 people may share.
    REQUESTS = Rule(
        Rate(100, SECOND, 1000), _("Too many requests come from your network. Wait a moment.")
    )
    CHANGES = Rule(
        Rate(10, SECOND, 400), _("Too many requests come from your network. Wait a moment.")
    )
    REPORTS = Rule(
        Rate(1, SECOND, 60), _("Too many downloads come from your network. Wait a moment.")
    )
    NEW_PLAYERS = Rule(
        Rate(120, HOUR, 200), _("Too many new players come from your network. Wait a minute.")
    )
    NEW_ROOMS = Rule(
        Rate(120, HOUR, 100), _("Too many new rooms come from your network. Wait a minute.")
    )
    CLAIMS = Rule(Rate(30, HOUR, 60), _("Too many requests come from your network. Wait a moment."))
    WRONG_CODES = Rule(
        Rate(10, MINUTE, 60),
        _("Too many wrong room codes come from your network. Wait a minute, then try again."),
        "too_many_guesses",
    )
    WRONG_KEYS = Rule(
        Rate(5, MINUTE, 20),
        _("Too many wrong keys come from your network. Wait a minute, then try again."),
        "too_many_guesses",
    )


class Cap(Enum):
    """How many sockets can be open at once."""

    PLAYER_SOCKETS = 20, _("You have the game open in too many tabs. Close some, then reload.")
    ADDRESS_SOCKETS = 300, _("Too many people are connected from your network. Try again later.")


class TooOftenError(RefusalError):
    def __init__(self, rule: Rule, wait_ms: int) -> None:
        super().__init__(rule.code, rule.sentence)
        self.wait_seconds = ceil(wait_ms / 1000)


class Allowances:
    """What each caller has left of one rate: a single number each, for a bounded few callers."""

    _algorithm = GCRA()

    def __init__(self, rate: Rate) -> None:
        self._rates = [rate]
        self._unused = self._algorithm.initial(self._rates)
        # Every frame comes by, and cachetools' LRUCache takes several times as long.
        self._spent: OrderedDict[str, tuple[float, ...]] = OrderedDict()

    def wait_ms(self, caller: str, now: int, spend: bool = True) -> int:
        """0 if the caller may go ahead. Being refused costs nothing."""
        before = self._spent.get(caller, self._unused)
        after, decision = self._algorithm.step(self._rates, before, now, 1)
        if spend:
            self._spent[caller] = after
            self._spent.move_to_end(caller)
            if len(self._spent) > REMEMBERED:
                self._spent.popitem(last=False)
        return decision.retry_after_ms or 0


class Limiter:
    """Of this process alone. A caller is a player's id, or an address."""

    def __init__(self, enabled: bool, now: Callable[[], int]) -> None:
        self._enabled = enabled
        self._now = now
        self._allowances = {limit: Allowances(limit.value.rate) for limit in Limit}
        self._open: Counter[tuple[Cap, str]] = Counter()
        self._warnings = Allowances(Rate(1, MINUTE))
        self._quotas: LRUCache[str, Quota] = LRUCache(REMEMBERED)

    def quota(self, address: str) -> Quota:
        if address not in self._quotas:
            self._quotas[address] = Quota(self._enabled, self._now)
        return self._quotas[address]

    def spend(self, limit: Limit, caller: str) -> None:
        """Count one use, or raise `TooOftenError`."""
        self.check(limit, caller, spend=True)

    def check(self, limit: Limit, caller: str, spend: bool = False) -> None:
        """Raise `TooOftenError` if the caller has nothing left."""
        if self._enabled and (wait := self._allowances[limit].wait_ms(caller, self._now(), spend)):
            self._report(limit, caller)
            raise TooOftenError(limit.value, wait)

    @contextmanager
    def holding(self, cap: Cap, caller: str) -> Iterator[None]:
        """Take one of the caller's places for a while, or raise `RefusalError`."""
        (most, sentence), key = cap.value, (cap, caller)
        if self._enabled and self._open[key] >= most:
            self._report(cap, caller)
            raise RefusalError("too_many_sockets", sentence)
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]

    def _report(self, limit: Limit | Cap, caller: str) -> None:
        name = limit.name.lower()
        metrics.LIMITED.labels(name).inc()
        # Or a flood of requests would become a flood of lines.
        if not self._warnings.wait_ms(name, self._now()):
            logger.warning("A limit was reached", extra={"limit": name, "caller": caller})
