"""What a feature adds to the storing of rooms and matches."""

from functools import cache

from sqlmodel import Session

from app.feature_parts import feature_parts
from app.model.settings import Settings
from app.model.state import Match, Room
from app.model.turn import PlayerId


class Keeper:
    def filled_in(
        self, session: Session, settings: Settings, host: PlayerId, date: int
    ) -> Settings:
        """With the option that the mode needs, if it was left out. May raise `RefusalError`."""
        return settings

    def moved_on(
        self, session: Session, code: str, room: Room, date: int, utc_offset: int
    ) -> Settings:
        """For someone who opens the room between matches, when its settings may be out of date."""
        return room.settings

    def note_turn(self, session: Session, room: Room, match: Match) -> None:
        """In the transaction that ends the match's latest turn."""


def keeper_of(mode: str) -> Keeper | None:
    return _keepers().get(mode)


@cache
def _keepers() -> dict[str, Keeper]:
    """Not on import, since the features' stores import this package."""
    return feature_parts("store", "KEEPER")
