"""Two builders at a real room's table, in simulated time and with no server around them."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

from msgspec import to_builtins

from app.bot.player import BotPlayer
from app.lobby.next_match import decide, opening
from app.match.apply.room import apply
from app.match.cards import SameObjective
from app.match.decide.deadlines import apply_due
from app.match.decide.draft import Context, Draft
from app.match.decide.membership import Join
from app.match.roster import Roster
from app.model import events as ev
from app.model.bots import BotPace, Manner
from app.model.person import Person
from app.model.presence import Presence
from app.model.settings import Calls, Deck, Settings
from app.model.state import Reveal, Room
from app.model.turn import Turn
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.protocol.messages import Asked, Held, Message, Pointed, Said, decode, encode
from app.protocol.parsing import parse_command
from app.protocol.views import HandView
from app.rules.faces import Objective, Side
from app.view.room import Extras, RoomView, Viewer
from rigs.bot_partners import Json

TICK_MS = 50
MOVES, WORDS = ("place", "remove"), ("call", "ask", "say")
_HOST = "host"


class Mind(Protocol):
    def step(self, messages: list[Message], now: int) -> list[Json] | list[cmd.Command]: ...


class Sent(NamedTuple):
    at: int
    """Milliseconds since the objective was dealt."""
    command: Json
    refusal: str | None


@dataclass
class Seat:
    mind: Mind
    pace: BotPace | None = None
    """None for a person."""
    builds: Manner = Manner.ALL
    id: str = ""
    inbox: list[Message] = field(default_factory=list)
    sent: list[Sent] = field(default_factory=list)

    def commands(self, *kinds: str) -> list[Sent]:
        return [sent for sent in self.sent if sent.command["type"] in kinds]


def bot(pace: BotPace = BotPace.STEADY, builds: Manner = Manner.ALL) -> Seat:
    return Seat(BotPlayer(), pace, builds)


class SimulatedTable:
    """It starts as `objective` is dealt. Bots look at it on their beat, people on every tick."""

    def __init__(
        self,
        south: Seat,
        north: Seat,
        objective: Objective,
        level: Deck = Deck.EASY,
        calls: Calls = Calls.FREE,
    ) -> None:
        self.now = self._dealt_at = 0
        self.room = Room()
        self._seats = (south, north)
        self._objective = objective
        self._presence = Presence(awake_since=0)
        self._roster = Roster({_HOST: Person.plain(_HOST, "Host")})
        self._holds: dict[str, HandView] = {}
        for event in opening(_HOST, Settings(level=level, turn_seconds=1800, calls=calls)):
            self.room = apply(self.room, event, 0)
        self._presence.arrive(_HOST, 0)
        self._run(_HOST, Join(watch=True))
        for seat, side in zip(self._seats, Side, strict=True):
            self._seat(seat, side)
        self._run(_HOST, cmd.Reorder((south.id, north.id)))
        self._run(_HOST, cmd.Start())
        for seat in self._seats:
            self._run(seat.id, cmd.Ready())
        self.now = self._dealt_at = 3000
        self._publish(apply_due(self.room, self._context()))

    @property
    def elapsed(self) -> int:
        return self.now - self._dealt_at

    @property
    def turn(self) -> Turn:
        assert self.room.match
        [turn] = self.room.match.tables.values()
        return turn

    @property
    def result(self) -> Reveal | None:
        return self.room.match.reveals[0] if self.room.match and self.room.match.reveals else None

    def play(self, seconds: float, until: Callable[[], object] = lambda: False) -> None:
        """Stops early when the objective is over."""
        end = self.now + seconds * 1000
        while self.now < end and not self.result and not until():
            self.now += TICK_MS
            if (draft := apply_due(self.room, self._context())).events:
                self._publish(draft)
            # Both decide before either acts, so that their commands can cross.
            decided = [(seat, command) for seat in self._seats for command in self._think(seat)]
            for seat, command in decided:
                self.send(seat, command)

    def send(self, seat: Seat, command: Json) -> None:
        command, code = {"objective": self.turn.objective, **command}, None
        try:
            parsed = parse_command(json.loads(json.dumps(command)))
            if isinstance(parsed, cmd.StoredCommand):
                self._run(seat.id, parsed)
            else:
                self._relay(seat, parsed)
        except RefusalError as refusal:
            code = refusal.code
        seat.sent.append(Sent(self.elapsed, command, code))

    def restart(self, seat: Seat) -> None:
        """The bot forgets everything, and is sent the state as on connecting."""
        seat.mind, seat.inbox = BotPlayer(), []
        self._publish(Draft(self.room, self._context()))

    def _think(self, seat: Seat) -> list[Json]:
        if isinstance(seat.mind, BotPlayer) and self.now % seat.mind.delays.beat:
            return []
        messages, seat.inbox = seat.inbox, []
        commands: list[Json] = to_builtins(seat.mind.step(messages, self.now))
        return commands

    def _seat(self, seat: Seat, side: Side) -> None:
        if seat.pace:
            self._run(_HOST, cmd.AddBot(seat.pace, builds=seat.builds))
            seat.id = list(self.room.bots)[-1]
        else:
            seat.id = side.value
            self._roster.update(Person.plain(seat.id, seat.id))
            self._run(seat.id, Join())
        self._presence.arrive(seat.id, self.now)

    def _context(self) -> Context:
        return Context(
            self.now, self._presence, self._roster, Random(0), SameObjective(self._objective)
        )

    def _run(self, actor: str, command: Join | cmd.StoredCommand) -> None:
        self._publish(decide(self.room, actor, command, self._context()))

    def _publish(self, draft: Draft) -> None:
        self.room = draft.room
        if any(isinstance(e, ev.TurnPaused | ev.SidesSwapped) for e in draft.events):
            self._holds.clear()
        if self.room.match:
            extras = Extras(holds=[hand for hand in self._holds.values() if hand.block])
            view = RoomView(self.room, self._roster, self._presence, self.now, extras)
            for seat in self._seats:
                seat.inbox.append(decode(encode(view.for_viewer(Viewer(seat.id)))))

    def _relay(self, sender: Seat, command: cmd.Command) -> None:
        news: Message
        match command:
            case cmd.Hold(_, block, cells):
                news = Held(self.turn.number, sender.id, block, cells)
                self._holds[sender.id] = HandView(self.turn.number, sender.id, block, cells)
            case cmd.Say(_, phrase, block):
                news = Said(self.turn.number, sender.id, phrase, block)
            case cmd.Ask(_, row, column):
                news = Asked(self.turn.number, sender.id, row, column)
            case cmd.Point(_, cell, block):
                news = Pointed(self.turn.number, sender.id, cell, block)
            case _:
                raise ValueError(f"{command} is not simulated")
        for seat in self._seats:
            if seat is not sender:
                seat.inbox.append(news)
