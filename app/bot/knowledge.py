"""What the bot has learnt about one objective, and the plan that follows from it."""

from app.bot.beliefs import Beliefs
from app.bot.hands import Hands
from app.bot.planning import Guess, Requirements, make_plan
from app.bot.table import THEIRS, LastAct, Table, showing, spots_of
from app.model.turn import Action
from app.protocol.commands import Phrase
from app.rules.blocks import Block
from app.rules.board import Board
from app.rules.clues import Clues

_WAIT_MS = 8000


class Knowledge:
    def __init__(self, table: Table, now: int, remembered: Clues | None = None) -> None:
        self.table = table
        self.began_at = now
        self.stirred_at = now
        """When the board last changed, or the partner last told it something."""
        self.wait_until = 0
        self.hands = Hands(table.board, now)
        self.beliefs = Beliefs(table.card, {**(remembered or {}), **table.told})
        self._plan: Board | None = None
        self._planned_for: Requirements | None = None
        if table.last and table.last.action is Action.CHECK and table.their_side_failed:
            self.beliefs.failed.append(self.their_view)

    @property
    def their_view(self) -> Clues:
        return showing(self.table.board, THEIRS)

    @property
    def has_failed(self) -> bool:
        """Whether a check has shown that the partner's side is wrong as it stands."""
        return self.their_view in self.beliefs.failed

    @property
    def is_disputed(self) -> bool:
        return self.beliefs.is_wrong(self.their_view)

    def plan(self) -> Board | None:
        """It stands until there is news, so the bot never undoes its own work on a whim."""
        table = self.table
        if self._may_pass():
            self._plan, self._planned_for = table.board, None
        elif self._required() != self._planned_for and not self._suits_another_bot():
            self._planned_for = self._required()
            self._plan = make_plan(self._planned_for, table.board, table.blocks)
        return self._plan

    def observe(self, table: Table, now: int) -> None:
        before, self.table = self.table, table
        if not table.told.items() <= self.beliefs.facts.items():
            self.beliefs.facts |= table.told
            self.stirred_at, self.wait_until = now, 0
        if (table.held, table.hover) != (before.held, before.hover):
            self.hands.used_at = now
        if table.last and table.last != before.last:
            self._note(table.last, before.board, now)
        elif table.partner_done and not before.partner_done:
            self.hear(Phrase.SIDE_RIGHT, None, now)
        elif before.partner_done and not table.partner_done:
            self.beliefs.confirmed = None

    def hear(self, phrase: Phrase, block: Block | None, now: int) -> None:
        self.stirred_at = now
        self.wait_until = now + _WAIT_MS if phrase is Phrase.WAIT else 0
        if phrase is Phrase.SIDE_RIGHT:
            self.beliefs.confirm(self.their_view)
        elif phrase is Phrase.SIDE_WRONG:
            self.beliefs.dispute(self.their_view)
        elif phrase is Phrase.CANT_SEE and block:
            self.beliefs.hear(Guess(block, not_at=frozenset(self.their_view)))
        elif phrase is Phrase.LEAVE_THAT and block:
            self.pin(block, now)

    def pin(self, block: Block, now: int) -> None:
        self.hands.pinned[block] = now
        self.hear_verdict(block, right=True)

    def hear_verdict(self, block: Block, right: bool) -> None:
        """The block is right, or wrong, where the partner sees it."""
        if spots := spots_of(block, self.their_view):
            self.beliefs.hear(Guess(block, at=spots) if right else Guess(block, not_at=spots))

    def _may_pass(self) -> bool:
        """A whole building that fits all that the bot was told outranks whatever it guessed."""
        table, confirmed = self.table, self.beliefs.confirmed
        if not table.suits_me(table.board) or not self.beliefs.allow(self.their_view):
            return False
        is_my_doing = table.last and not table.last.by_partner
        return not (is_my_doing and confirmed and confirmed != self.their_view)

    def _required(self) -> Requirements:
        table, beliefs, hands = self.table, self.beliefs, self.hands
        guesses = [] if table.with_bot else beliefs.guesses
        return Requirements(
            table.card, dict(beliefs.facts), [*hands.pinned], guesses, [*hands.partners_blocks]
        )

    def _suits_another_bot(self) -> bool:
        """Two bots have news on every beat, and most of it needs no new plan."""
        if not (self._plan and self.table.with_bot):
            return False
        fits = self.beliefs.facts.items() <= showing(self._plan, THEIRS).items()
        still_trading = bool(self.beliefs.unknown_spots())
        return still_trading or (fits and self.table.board.items() <= self._plan.items())

    def _note(self, last: LastAct, before: Board, now: int) -> None:
        self.stirred_at = now
        if last.action is Action.CHECK:
            self.beliefs.hear_check(self.their_view, self.table.their_side_failed)
        elif last.action is not Action.DECLINE:
            self._note_move(last, before, now)

    def _note_move(self, last: LastAct, before: Board, now: int) -> None:
        """A move that follows the plan is no news."""
        block, board = last.block, self.table.board
        plan_stands = self._required() == self._planned_for
        if last.by_partner:
            for moved in [block] if block else board:
                self.hands.partner_moved(moved, board, now)
            self.beliefs.read_move(block, showing(before, THEIRS), self.their_view)
            plan_stands &= bool(block and self._plan and self._plan[block] == board.get(block))
        elif block:
            self.hands.bot_moved(block)
        self._planned_for = self._required() if plan_stands else None
