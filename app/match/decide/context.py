"""What a decision needs from the world outside."""

from dataclasses import dataclass
from random import Random

from app.match.cards import CardSource
from app.match.model.presence import Presence
from app.match.model.turn import PlayerId
from app.match.roster import Roster
from app.rules.generator import GradedObjective


@dataclass(frozen=True, slots=True)
class Sights:
    """What keeps the builders from being dealt a shared card."""

    open_elsewhere: PlayerId | None = None
    """Someone whose first try at it is open in another room."""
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
    """For a `start` whose mode plays the day's card."""
    sights: Sights = Sights()
    """For that `start`, and for each `ready` before its deal."""
