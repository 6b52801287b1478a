"""Who the bots are."""

from dataclasses import dataclass
from enum import StrEnum

from app.model.turn import PlayerId

# One for every seat.
NAMES = (
    *("Tito", "Lola", "Coco", "Nina", "Beto", "Mora", "Pepe", "Luli"),
    *("Nico", "Pili", "Tato", "Mimi", "Lalo", "Cata", "Fito", "Juli"),
)


class BotPace(StrEnum):
    PATIENT = "patient"
    STEADY = "steady"
    QUICK = "quick"


class Manner(StrEnum):
    """How much of a building a bot makes unasked."""

    ALL = "all"
    SHARE = "share"


@dataclass(frozen=True, slots=True, order=True)
class Bot:
    pace: BotPace
    builds: Manner = Manner.ALL


def bots_of(host: PlayerId) -> list[PlayerId]:
    """A host meets the same bots in every room, so a pair's record is there to be beaten."""
    return [f"{host}-{name.lower()}" for name in NAMES]


def name_of(bot: PlayerId) -> str:
    return bot.rpartition("-")[2].title()
