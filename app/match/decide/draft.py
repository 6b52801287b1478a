"""A change in the making, and what it needs from the world outside."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from app.match.apply.room import apply
from app.match.cards import CardSource, StoredCard, WantedOfSet
from app.match.roster import Roster
from app.model.events import Event
from app.model.presence import Presence
from app.model.state import Match, Room
from app.model.turn import PlayerId
from app.protocol.errors import RefusalError
from app.rules.board import Board
from app.rules.generator import GradedObjective
from app.rules.helping import Puzzle, nearest_building
from app.translatable import _


@dataclass(frozen=True, slots=True)
class Sights:
    """What keeps the builders from being dealt a shared card."""

    open_elsewhere: PlayerId | None = None
    """Someone whose first try at it is open in another room."""
    room: str | None = None
    """The code of that room."""
    seen_by: PlayerId | None = None
    """Someone who has seen it, while their partner has not."""


@dataclass(slots=True)
class Context:
    now: int
    presence: Presence
    roster: Roster
    rng: Random
    cards: CardSource
    shared_card: GradedObjective | None = None
    """For a `start` whose mode has a card set."""
    sights: Sights = Sights()
    """For that `start`, and for each `ready` before its deal."""
    nearest: Callable[[Puzzle], Board] = nearest_building
    of_set: Callable[[WantedOfSet], StoredCard] | None = None
    """For each deal after the first, where the mode has a card set."""


class Draft:
    """The events decided so far, and the room as they would leave it.

    Each step of a decision sees the steps before it, and nothing counts until it is committed.
    """

    __slots__ = ("context", "events", "room")

    def __init__(self, room: Room, context: Context) -> None:
        self.room = room
        self.context = context
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.room = apply(self.room, event, self.context.now)
        self.events.append(event)

    @property
    def match(self) -> Match:
        """The running match. Whatever needs one is refused when there is none."""
        if match := self.room.running:
            return match
        raise RefusalError("no_match", _("No match is running. The host can start one."))

    def require_no_match(self) -> None:
        if self.room.running:
            raise RefusalError(
                "match_running", _("A match is running. Try again when it has ended.")
            )


class Deadline(NamedTuple):
    at: int
    act: Callable[[Draft], None]
