"""What the bot makes of its partner's questions, phrases and pointing."""

from app.bot.helping import Favour
from app.bot.knowledge import Knowledge
from app.bot.moving import Mover
from app.bot.planning import Guess
from app.bot.table import MINE, THEIRS, opposite, showing, spot_of
from app.bot.talking import Talker
from app.protocol.commands import Phrase
from app.protocol.messages import Asked, Pointed, Said
from app.rules.blocks import Block
from app.rules.board import Board
from app.rules.clues import Spot
from app.rules.space import Cell, mask_of

_POINTING_LASTS_MS = 10_000


class Listener:
    def __init__(self, known: Knowledge, mover: Mover, talker: Talker) -> None:
        self._known = known
        self._mover = mover
        self._talker = talker
        self._subject: Block | None = None
        """The block that the partner has just pointed at."""
        self._pointed_at = 0
        self._to_leave: Block | None = None
        self._to_put: Guess | None = None

    def hear(self, message: Asked | Said | Pointed, now: int) -> None:
        table = self._known.table
        subject = self._subject if now < self._pointed_at + _POINTING_LASTS_MS else None
        self._subject = None
        if isinstance(message, Asked):
            self._talker.tell(opposite(Spot(THEIRS, message.row, message.column)))
        elif message.block and message.block not in table.blocks:
            self._talker.reply(Phrase.CANT_SEE, message.block)
        elif isinstance(message, Said):
            self._hear_phrase(message.phrase, message.block, subject, now)
        elif message.block:
            self._see_block(message.block, now)
        elif message.cell:
            self._see_cell(table.own_cell(message.cell), subject, now)

    def answer(self, plan: Board) -> None:
        """What can be answered only with a plan that takes the news in."""
        mover, board = self._mover, self._known.table.board
        if block := self._to_leave:
            stays = block not in board or board[block] == plan[block]
            self._talker.reply(Phrase.YES if stays else Phrase.NO)
        if wish := self._to_put:
            fits = wish.holds_in(showing(plan, THEIRS))
            self._talker.reply(Phrase.YES if fits else Phrase.NO)
        if mover.favour and plan == board:
            mover.favour = None
            self._talker.reply(Phrase.CALL_A_SQUARE)
        self._to_leave = self._to_put = None

    def _hear_phrase(
        self, phrase: Phrase, block: Block | None, subject: Block | None, now: int
    ) -> None:
        known, permission = self._known, self._mover.permission
        known.hear(phrase, block or subject, now)
        if phrase is Phrase.LEAVE_THAT:
            self._to_leave = block or subject
        elif phrase is Phrase.HELP_ME:
            self._mover.favour = Favour(now, block or subject)
        elif phrase in (Phrase.YES, Phrase.NO) and (block or permission.is_pending or not subject):
            self._talker.hear_answer(phrase is Phrase.YES, block, now)
        elif subject and phrase in (Phrase.YES, Phrase.SIDE_RIGHT):
            known.pin(subject, now)
        elif subject and phrase in (Phrase.NO, Phrase.SIDE_WRONG):
            known.hear_verdict(subject, right=False)
            permission.grant(subject)

    def _see_block(self, block: Block, now: int) -> None:
        """It says what that block is to its own side."""
        table = self._known.table
        self._subject, self._pointed_at = block, now
        view = showing(table.board, MINE)
        needed = [spot for spot, square in table.card.items() if square is block]
        if not needed:
            self._talker.reply(Phrase.CANT_SEE, block)
        elif missing := [spot for spot in needed if view[spot] is not block]:
            self._talker.tell(missing[-1])
        else:
            self._talker.tell(needed[-1])

    def _see_cell(self, cell: Cell, subject: Block | None, now: int) -> None:
        """After a block, a cell is where the partner needs it. By itself, it is a question."""
        table, spot = self._known.table, spot_of(cell)
        there = next((b for b, mask in table.board.items() if mask & mask_of([cell])), None)
        if there:
            self._see_block(there, now)
        elif subject:
            self._to_put = Guess(subject, frozenset([opposite(spot)]))
            self._known.beliefs.hear(self._to_put)
            self._subject, self._pointed_at = subject, now
        else:
            self._talker.tell(spot)
