"""Which blocks a sharing bot takes from the tray, and which it leaves to its partner."""

from app.bot.delays import Delays
from app.bot.knowledge import Knowledge
from app.bot.steps import Step, foundations
from app.bot.table import THEIRS, fills_outline, showing
from app.rules.blocks import Block
from app.rules.board import Board

_HEAD_START = 2
_TURNS_OF_REST = 4
_TURNS_TO_GUESS = 8


class Share:
    """At most half of the blocks. After a head start it keeps in step with its partner."""

    def __init__(self, known: Knowledge) -> None:
        self._known = known
        # After a restart it can't tell who placed what, and must not begin a second share.
        self._size = len(known.table.blocks) // 2 - len(known.table.board)
        self._taken: set[Block] = set()
        self.lifted: set[Block] = set()
        """The blocks that it has taken out of the way, and has to put back."""
        self._took_at = known.began_at

    @property
    def tray(self) -> set[Block]:
        table = self._known.table
        return set(table.blocks) - set(table.board) - self.lifted

    def is_over(self, delays: Delays, now: int) -> bool:
        """Whether it is spent, or has offered nothing to place for a good while."""
        return len(self._taken) >= self._size or now > self._took_at + 2 * delays.turn

    def is_handed_over(self, plan: Board) -> bool:
        """By saying that the side they built is right, a partner asks for the rest."""
        known = self._known
        return bool(known.hands.tries) and known.beliefs.confirmed == showing(plan, THEIRS)

    def withheld(self, plan: Board, delays: Delays, now: int) -> set[Block]:
        """A block that the partner struggles with is theirs, and moved only with their leave."""
        if self.is_handed_over(plan):
            return set()
        others = self.tray - self._taken - self._known.hands.struggles
        return others - self._wanted(others, plan, delays, now)

    def note(self, step: Step, asked: bool, now: int) -> None:
        if step.block in self.tray - self._taken - self._known.hands.struggles and not asked:
            self._taken.add(step.block)
            self._took_at = now
        self.lifted.discard(step.block)
        if not step.to:
            self.lifted.add(step.block)

    def _wanted(self, others: set[Block], plan: Board, delays: Delays, now: int) -> set[Block]:
        """Blocks of its own card, unless the partner is struggling for want of others."""
        known, hands, table = self._known, self._known.hands, self._known.table
        is_reading = not hands.tries and now < known.began_at + delays.turn
        if is_reading or len(self._taken) >= self._size:
            return set()
        mine = others.intersection(table.card.values())
        rested, paused = (now - self._took_at) / delays.turn, now - hands.used_at
        if hands.struggles:
            if rested < 1:
                return set()
            return others & self._remedies(plan) or (others if rested >= _TURNS_TO_GUESS else set())
        has_built = fills_outline(known.their_view, table.card) and paused >= delays.grace
        is_due = rested >= _TURNS_OF_REST or (rested >= 1 and paused >= delays.turn)
        is_behind = len(self._taken) < max(_HEAD_START, len(hands.partners_blocks) + 1)
        return mine if is_behind or has_built or is_due else set()

    def _remedies(self, plan: Board) -> set[Block]:
        """What belongs where the partner keeps trying a block, and what must stand under both."""
        hands, planned = self._known.hands, showing(plan, THEIRS)
        blocks = {block for spot in hands.trouble_spots if (block := planned[spot])}
        blocks |= hands.struggles
        return blocks.union(*(foundations(plan, block) for block in blocks))
