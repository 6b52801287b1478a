"""A player made of rules: messages and the time go in, commands come out."""

from collections.abc import Iterable

from app.bot.delays import DELAYS, Delays
from app.bot.knowledge import Knowledge
from app.bot.listening import Listener
from app.bot.moving import Mover
from app.bot.questions import Questioner
from app.bot.table import THEIRS, Table, TableReader
from app.bot.talking import Talker
from app.model.turn import Action, Choice, Phase
from app.protocol import commands as cmd
from app.protocol.messages import Asked, Held, Message, Moved, Pointed, Said, State

_SUGGEST_DECK_MS = 8000


class BotPlayer:
    """Call `step` a `delays.beat` after any message, and on every beat while it `is_busy`.

    It never counts on a command having worked. It looks at the table again, so a refusal or a
    lost command costs one beat.
    """

    def __init__(self) -> None:
        self._reader = TableReader()
        self._table: Table | None = None
        self._work: _Work | None = None
        self._choosing_since: int | None = None
        self._suggested = False

    @property
    def delays(self) -> Delays:
        return DELAYS[self._reader.pace]

    @property
    def is_busy(self) -> bool:
        if (table := self._table) is None:
            return False
        return not table.ready if table.phase.needs_ready else table.phase is not Phase.COUNTDOWN

    def step(self, messages: Iterable[Message], now: int) -> list[cmd.Command]:
        for message in messages:
            self._take(message, now)
        table = self._table
        if table is None or not self.is_busy:
            return []
        if table.phase.needs_ready:
            return [cmd.Ready()]
        commands = self._negotiate(table, now)
        if not commands and self._work and table.phase is Phase.BUILDING:
            commands = self._work.step(self.delays, now)
        return commands

    def _take(self, message: Message, now: int) -> None:
        if isinstance(message, State | Moved | Held):
            self._reader.take(message)
            self._look(now)
        elif (
            isinstance(message, Asked | Said | Pointed)
            and self._work
            and self._reader.is_partner(message.by)
        ):
            self._work.listener.hear(message, now)

    def _look(self, now: int) -> None:
        before, table = self._table, self._reader.table()
        self._table = table
        if table is None or table.phase is not Phase.CHOOSING:
            self._choosing_since, self._suggested = None, False
        elif self._choosing_since is None:
            self._choosing_since = now
        if table is None or table.phase is not Phase.BUILDING:
            return
        known = self._work and self._work.known
        if not known or known.table.task != table.task:
            self._work = _Work(Knowledge(table, now))
        elif known.table.side is not table.side:
            # The partner now has the face that the bot had, which it remembers as anyone would.
            face = {spot._replace(side=THEIRS): seen for spot, seen in known.table.card.items()}
            self._work = _Work(Knowledge(table, now, face))
        elif table.last and table.last != known.table.last and table.last.action is Action.CLEAR:
            self._work = _Work(Knowledge(table, now, known.beliefs.facts))
        else:
            known.observe(table, now)
            if before and before.phase is not Phase.BUILDING:
                # A pause is no sign that the partner is stuck.
                known.hands.used_at = now

    def _negotiate(self, table: Table, now: int) -> list[cmd.Command]:
        """It is the partner's game: the bot goes along with whatever they propose."""
        if table.partner_proposed:
            return [cmd.Agree(table.objective, table.partner_proposed)]
        if table.proposed and not self._suggested:
            # Its consent crossed with the partner's change of mind, and now stands as a proposal.
            return [cmd.Decline(table.objective)]
        if self._choosing_since is None or table.proposed:
            return []
        overdue = not self._suggested and now >= self._choosing_since + _SUGGEST_DECK_MS
        if table.with_bot or overdue:
            self._suggested = True
            return [cmd.Agree(table.objective, Choice.EASY)]
        return []


class _Work:
    """The bot at one objective."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self._mover = Mover(known)
        self._questioner = Questioner(known)
        self._talker = Talker(known, self._mover, self._questioner)
        self.listener = Listener(known, self._mover, self._talker)

    def step(self, delays: Delays, now: int) -> list[cmd.Command]:
        known, table = self.known, self.known.table
        self._questioner.wait(now)
        if (plan := known.plan()) is None:
            return []
        self.listener.answer(plan)
        moves = self._mover.act(plan, delays, now)
        if any(isinstance(command, cmd.Say) for command in moves):
            self._talker.keep_quiet(now)
        words = self._talker.speak(plan, delays, now)
        if plan != table.board or known.has_failed:
            return (
                words + moves + ([cmd.NotDone(table.objective)] if table.done and not moves else [])
            )
        # While the partner is still at it, each of their moves would only withdraw the word.
        settled = table.partner_done or table.with_bot or now >= known.hands.used_at + delays.grace
        if settled and not table.done:
            moves.append(cmd.Done(table.objective, table.revision))
        return words + moves
