"""Records, as a room's state and the history routes both show them."""

from dataclasses import dataclass
from enum import StrEnum

from app.model.settings import Deck
from app.model.turn import PlayerId


class Measure(StrEnum):
    MOST_OBJECTIVES = "most_objectives"
    LEAST_TIME = "least_time"
    FASTEST_OBJECTIVE = "fastest_objective"


@dataclass(frozen=True, slots=True)
class BestTurn:
    match: str
    turn: int
    points: int
    time_ms: int

    def beats(self, other: "BestTurn") -> bool:
        return (self.points, -self.time_ms) > (other.points, -other.time_ms)


@dataclass(frozen=True, slots=True)
class NewRecord:
    """A record that beat an earlier one. A first result sets one without being announced."""

    turn: int
    holders: tuple[PlayerId, ...]
    """The pair, or one player."""
    measure: Measure
    level: Deck
    points: int
    time_ms: int
    previous_points: int
    previous_time_ms: int
