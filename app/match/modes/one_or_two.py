"""What the modes for one or two have in common: a single turn, and no rivals."""

from collections.abc import Mapping
from typing import ClassVar

from app.match.modes.mode import Mode, Round
from app.model.settings import Option, Settings
from app.model.turn import Seat
from app.protocol.errors import RefusalError
from app.translatable import _

CHOOSES_FOR_ITSELF = _(
    "These rules choose their own cards and clock. Leave out the other settings."
)


class OneOrTwo(Mode):
    excludes: ClassVar[Mapping[Option, str]] = dict.fromkeys(
        ("mixed", "together", "target"), CHOOSES_FOR_ITSELF
    )
    seats = 2
    is_for_one_or_two = True
    idle_limit_ms = 2 * 3600 * 1000
    is_contest = False
    ranks_objectives = False

    def obstacle(self, settings: Settings, players: int) -> RefusalError | None:
        if players < 1:
            return RefusalError("too_few_players", _("Nobody has a seat. Take one, then start."))
        if players > 2:
            sentence = _("These rules are for one or two. Let the others watch.")
            return RefusalError("too_many_players", sentence)
        return None

    def rounds(self, settings: Settings, players: int) -> list[Round]:
        return [((0, players - 1),)]

    def teams(self, players: int) -> list[tuple[Seat, ...]]:
        return [tuple(range(players))]
