"""One small card before the first round, with no clock and no points."""

from collections.abc import Container, Sequence

from app.match.cards import Recipe, blocks_named
from app.match.modes.mode import Mode, Round
from app.model.settings import Settings
from app.model.state import Match
from app.model.turn import PlayerId, Turn
from app.rules.blocks import Block, Level
from app.rules.board import Board
from app.rules.faces import Objective
from app.rules.generator import GradedObjective
from app.rules.space import mask_of

# Yellow and green stand up. Both builders see pink end-on, and it lies on blocks of each of them.
_BUILDING = Board(
    {
        Block.YELLOW: mask_of([(1, 1, 0), (1, 1, 1), (1, 1, 2)]),
        Block.GREEN: mask_of([(2, 1, 0), (2, 1, 1)]),
        Block.BLACK: mask_of([(2, 2, 0)]),
        Block.WHITE: mask_of([(2, 2, 1)]),
        Block.PINK: mask_of([(2, 1, 2), (2, 2, 2)]),
        Block.GREY: mask_of([(3, 1, 0)]),
    }
)
CARD = GradedObjective(Objective.of(_BUILDING), 1)


class WarmUp(Mode):
    """The rules of one turn, in a match of any mode."""

    name = "warm_up"

    def rounds(self, settings: Settings, players: int) -> list[Round]:
        return []

    def is_timed(self, settings: Settings) -> bool:
        return False

    def recipe(self, match: Match, turn: Turn, level: Level, number: int) -> Recipe:
        return Recipe(blocks_named(" ".join(_BUILDING)), CARD.grade)

    def is_turn_complete(self, turn: Turn) -> bool:
        return True


def warm_up_pairs(seats: Sequence[PlayerId], newcomers: Container[PlayerId]) -> Round:
    """Neighbours, all at once. Of an odd number, someone who has played before sits out."""
    order = list(range(len(seats)))
    if len(order) % 2:
        order.remove(min(reversed(order), key=lambda seat: seats[seat] in newcomers))
    return tuple(zip(order[::2], order[1::2], strict=True))
