"""What others may know of someone. It is stored apart from the log, so that it can change."""

from dataclasses import dataclass, field
from enum import StrEnum
from zlib import crc32

from app.model.turn import PlayerId


class Colour(StrEnum):
    TOMATO = "tomato"
    AMBER = "amber"
    OLIVE = "olive"
    EMERALD = "emerald"
    TEAL = "teal"
    COBALT = "cobalt"
    VIOLET = "violet"
    ROSE = "rose"


class Emblem(StrEnum):
    SUN = "sun"
    MOON = "moon"
    STAR = "star"
    HEART = "heart"
    ANCHOR = "anchor"
    BOAT = "boat"
    FISH = "fish"
    CAT = "cat"
    FLOWER = "flower"
    NOTE = "note"
    BOLT = "bolt"
    CROWN = "crown"


@dataclass(frozen=True, slots=True)
class Look:
    colour: Colour
    emblem: Emblem
    chosen: bool = True

    @classmethod
    def of(cls, name: str | None, colour: str | None = None, emblem: str | None = None) -> "Look":
        """Until someone chooses, theirs follows from their name."""
        if colour and emblem:
            return cls(Colour(colour), Emblem(emblem))
        rest, shade = divmod(crc32((name or "").encode()), len(_COLOURS))
        return cls(_COLOURS[shade], _EMBLEMS[rest % len(_EMBLEMS)], chosen=False)


_COLOURS, _EMBLEMS = list(Colour), list(Emblem)


@dataclass(frozen=True, slots=True)
class Person:
    id: PlayerId
    name: str | None
    """None if they have deleted themselves."""
    bot: bool
    look: Look
    number: int | None = field(default=None, kw_only=True)
    """The 2 in "Sam (2)". None until they have met a namesake."""

    @classmethod
    def plain(cls, player: PlayerId, name: str | None, bot: bool = False) -> "Person":
        """Someone who has chosen no look."""
        return cls(player, name, bot, Look.of(name))
