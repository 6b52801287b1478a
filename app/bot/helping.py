"""Help me: the bot places one more block, and says why it goes there."""

from dataclasses import dataclass

from app.bot.knowledge import Knowledge
from app.bot.steps import Step
from app.bot.table import MINE, THEIRS, showing
from app.protocol.commands import Phrase
from app.rules.blocks import Block
from app.rules.board import Board

_FORGET_AFTER_MS = 30_000


@dataclass(frozen=True, slots=True)
class Favour:
    asked_at: int
    block: Block | None = None
    """The one that the partner named or pointed at."""

    def is_stale(self, now: int) -> bool:
        return now >= self.asked_at + _FORGET_AFTER_MS

    def rank(self, step: Step, plan: Board, known: Knowledge) -> tuple[bool, ...]:
        """The least is the best: what was asked for, and then what the bot is surest of."""
        return (
            step.block is not self.block,
            not step.to,
            step.block in known.table.board,
            step.block not in known.hands.struggles,
            reason(step.block, plan, known) is not Phrase.BECAUSE_YOURS,
            step.block not in known.table.card.values(),
        )


def reason(block: Block, plan: Board, known: Knowledge) -> Phrase:
    if block in known.beliefs.facts.values():
        return Phrase.BECAUSE_YOURS
    if block in showing(plan, MINE).values():
        return Phrase.BECAUSE_MINE
    if block in showing(plan, THEIRS).values():
        return Phrase.BECAUSE_NOT_MINE
    return Phrase.BECAUSE_HIDDEN
