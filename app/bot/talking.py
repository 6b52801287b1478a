"""What the bot says: answers at once, and anything else sparingly."""

from collections.abc import Iterator

from app.bot.calling import Caller
from app.bot.delays import Delays
from app.bot.knowledge import Knowledge
from app.bot.moving import Mover
from app.bot.questions import Questioner
from app.bot.table import MINE, opposite, showing
from app.protocol import commands as cmd
from app.protocol.commands import Phrase
from app.rules.blocks import Block
from app.rules.board import Board
from app.rules.clues import Spot

_ANSWER_MS = 750
_WARN_EVERY_MS = 8000
_TURNS_UNTIL_STUCK = 2


class Talker:
    def __init__(self, known: Knowledge, mover: Mover, questioner: Questioner) -> None:
        self._known = known
        self._mover = mover
        self._questioner = questioner
        self._caller = Caller(known)
        self._spoke_at = known.began_at
        self._owed: list[cmd.Command] = []
        self._remarks: list[cmd.Command] = []
        self._warn_from = 0
        self._offers = 0
        self._offered_at = known.began_at

    def tell(self, spot: Spot) -> None:
        """Call this square of its own at the next chance."""
        self._owe(self._call(spot))

    def reply(self, phrase: Phrase, block: Block | None = None) -> None:
        self._owe(self._say(phrase, block))

    def hear_answer(self, yes: bool, block: Block | None, now: int) -> None:
        """Unless it names a block, it is to whatever the bot asked last."""
        if self._questioner.open and not block:
            self._questioner.hear(yes)
        else:
            self._mover.permission.hear(yes, now)

    def keep_quiet(self, now: int) -> None:
        """Something was said along with a move."""
        self._spoke_at = self._offered_at = now

    def speak(self, plan: Board, delays: Delays, now: int) -> list[cmd.Command]:
        if now < self._spoke_at + _ANSWER_MS:
            return []
        words = self._owed.pop(0) if self._owed else self._own_accord(plan, delays, now)
        if not words:
            return []
        if isinstance(words, cmd.CallOut):
            self._caller.note(Spot(MINE, words.row, words.column), now)
        self._spoke_at = now
        return [words]

    def _owe(self, words: cmd.Command) -> None:
        if words not in self._owed:
            self._owed.append(words)

    def _own_accord(self, plan: Board, delays: Delays, now: int) -> cmd.Command | None:
        table, mover, quiet = self._known.table, self._mover, now - self._spoke_at
        if table.with_bot or not (table.called or table.sharing):
            # Another bot is told the whole card, and a person one square to start from.
            spot = self._caller.untold()
            return self._call(spot) if spot else self._ask(plan, delays, now)
        if mover.permission.is_pending:
            return None
        words = self._request(plan, delays, now) if table.sharing else None
        words = words or self._warning(now)
        if quiet >= (delays.talk if table.sharing else delays.talk // 2):
            words = words or self._remark(plan, now)
        if quiet >= self._gap(delays):
            words = words or self._offer(delays, now)
            if table.sharing and self._known.hands.struggles:
                # It is about to spend its share on their trouble, and had better know what it is.
                words = words or self._ask(plan, delays, now)
            words = words or self._need(delays, now) or self._ask(plan, delays, now)
        return words

    def _gap(self, delays: Delays) -> int:
        """A partner who builds has less time to listen."""
        return delays.turn if self._known.table.sharing else delays.talk

    def _request(self, plan: Board, delays: Delays, now: int) -> cmd.Command | None:
        """One question covers all that it means to move, and waits for a pause in the work."""
        known, mover = self._known, self._mover
        permission, favour = mover.permission, mover.favour
        lull = now >= known.hands.used_at + delays.turn
        is_time = lull or favour or known.beliefs.confirmed or known.hands.struggles
        if not (mover.is_stuck and is_time) or now < known.wait_until:
            return None
        if not (blocks := mover.in_the_way(plan, delays, now)):
            return None
        is_for_help = favour and favour.asked_at > permission.asked_at
        if not (is_for_help or permission.may_ask(blocks, delays, now)):
            return None
        permission.ask(blocks, now)
        self._questioner.open = None
        if len(blocks) > 1:
            return self._say(Phrase.MAY_I_MOVE_SOME)
        return self._say(Phrase.MAY_I_MOVE, blocks[0])

    def _warning(self, now: int) -> cmd.Command | None:
        """Their side is about to look wrong for a moment. Unwarned, they would put it back."""
        if now < self._warn_from or not self._mover.is_lifting_partners_block:
            return None
        self._warn_from = now + _WARN_EVERY_MS
        return self._say(Phrase.WAIT)

    def _remark(self, plan: Board, now: int) -> cmd.Command | None:
        """Each is made once in an objective."""
        remark = next((r for r in self._fitting_remarks(plan) if r not in self._remarks), None)
        if remark:
            self._remarks.append(remark)
            self._offered_at = now
        return remark

    def _fitting_remarks(self, plan: Board) -> Iterator[cmd.Command]:
        known, table = self._known, self._known.table
        view = showing(table.board, MINE)
        if table.sharing and self._mover.share.tray and self._mover.share.is_handed_over(plan):
            yield self._say(Phrase.MY_TURN)
        elif table.partner_done and plan != table.board:
            yield self._say(Phrase.WAIT if view == table.card else Phrase.SIDE_WRONG)
        for block in known.hands.partners_blocks:
            is_stray = block in view.values() and block not in table.card.values()
            if is_stray and table.board[block] != plan[block]:
                yield self._say(Phrase.CANT_SEE, block)
        for block, times in known.hands.overruled.items():
            needed = [spot for spot, square in table.card.items() if square is block]
            put_back = times and block not in known.hands.partners_blocks
            if put_back and needed and all(view[spot] is block for spot in needed):
                yield self._say(Phrase.LEAVE_THAT, block)
        if view == table.card and len(table.board) < len(plan):
            yield self._say(Phrase.SIDE_RIGHT)
        if table.sharing and table.board and self._mover.is_stuck and not known.hands.tries:
            yield self._say(Phrase.YOUR_TURN)

    def _offer(self, delays: Delays, now: int) -> cmd.Command | None:
        """Help, to a partner who has stopped or goes in circles. It is offered less and less."""
        known, mover = self._known, self._mover
        wait = delays.turn * _TURNS_UNTIL_STUCK
        lost = now >= known.hands.used_at + wait or known.hands.struggles
        due = now >= self._offered_at + wait * 2**self._offers
        if not (known.table.sharing and mover.is_stuck and lost and due) or mover.favour:
            return None
        self._offers, self._offered_at = self._offers + 1, now
        return self._say(Phrase.STUCK)

    def _need(self, delays: Delays, now: int) -> cmd.Command | None:
        mover = self._mover
        helpless = mover.is_stuck and (
            not self._known.table.sharing or mover.share.is_over(delays, now)
        )
        return self._call(spot) if (spot := self._caller.need(helpless, now)) else None

    def _ask(self, plan: Board, delays: Delays, now: int) -> cmd.Command | None:
        """It has built all that it knows of and the partner isn't content, or is in trouble."""
        known, table = self._known, self._known.table
        lull = now >= max(known.stirred_at, known.hands.used_at) + self._gap(delays)
        in_doubt = known.hands.struggles or (plan == table.board and (lull or known.is_disputed))
        if table.with_bot:
            # After starting afresh, it has missed the calls that have faded.
            in_doubt = lull
        if not in_doubt or table.partner_done:
            return None
        if spot := self._questioner.ask(delays, now - self._spoke_at):
            return cmd.Ask(table.objective, spot.row, opposite(spot).column)
        return None

    def _call(self, spot: Spot) -> cmd.CallOut:
        return cmd.CallOut(self._known.table.objective, spot.row, spot.column)

    def _say(self, phrase: Phrase, block: Block | None = None) -> cmd.Say:
        return cmd.Say(self._known.table.objective, phrase, block)
