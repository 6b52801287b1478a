"""A room and its match. Values only: `apply` makes new ones and nothing edits them."""

from collections.abc import Container
from enum import StrEnum

from msgspec import Struct, field

from app.model.bots import Bot
from app.model.practice import Practice
from app.model.settings import Format, Settings
from app.model.turn import Ending, Outcome, Phase, PlayerId, Seat, Turn, TurnKind
from app.rules.blocks import Blocks, Level
from app.rules.board import Board
from app.rules.checking import Fault
from app.rules.faces import Objective
from app.rules.generator import GradedObjective


class Role(StrEnum):
    PLAYER = "player"
    QUEUED = "queued"
    """Watching until a seat is free."""
    WATCHER = "watcher"
    GUEST = "guest"
    """Watching for as long as they ask to when they connect."""


class Status(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Reason(StrEnum):
    """Why a match ended as it did."""

    POINTS = "points"
    TIEBREAK = "tiebreak"
    SHARED = "shared"
    TRAINING = "training"
    IDLE = "idle"
    ABANDONED = "abandoned"


class TurnResult(Struct, frozen=True):
    number: int
    kind: TurnKind
    south: PlayerId
    north: PlayerId
    seats: tuple[Seat, Seat]
    points: int
    passed: int
    last_pass_ms: int
    used_ms: int
    ending: Ending
    changed_hands: bool
    bot_changed: bool = False
    built_by: tuple[PlayerId, ...] = ()
    was_helped: bool = False
    round: int = 0


class Reveal(Struct, frozen=True):
    """An objective that is over, and so no longer a secret."""

    turn: int
    objective: int
    south: PlayerId
    north: PlayerId
    faces: Objective
    board: Board
    faults: tuple[Fault, ...]
    outcome: Outcome
    points: int
    time_ms: int
    place: int = 0
    """In its table's deck."""
    blocks: Blocks = ()
    """Empty in what version 0.1.0 stored, where they are those of the level."""
    move_count: int = 0
    failed_checks: int = 0


class Original(Struct, frozen=True):
    """In a race, the first objective to be dealt at its place in the deck. The rest are twins."""

    place: int
    level: Level
    faces: Objective
    grade: int


class FormerSeat(Struct, frozen=True):
    seat: Seat
    round_start: int
    """Of the round in which it was given up."""


class Handover(Struct, frozen=True):
    seat: Seat
    leaver: PlayerId
    taker: PlayerId


class Match(Struct, frozen=True):
    id: str
    mode: str
    settings: Settings
    seats: tuple[PlayerId, ...]
    status: Status = Status.PLAYING
    tables: dict[int, Turn] = field(default_factory=dict)
    """The open turns, by number."""
    results: tuple[TurnResult, ...] = ()
    banked: dict[Seat, int] = field(default_factory=dict)
    """The points of those turns."""
    dealt: int = 0
    reveals: tuple[Reveal, ...] = ()
    """The latest finished objective of each of the latest tables, oldest first."""
    winners: tuple[Seat, ...] = ()
    reason: Reason | None = None
    practice: Practice | None = None
    shared_card: GradedObjective | None = None
    """The first of a set that other rooms play too. Only its builders may ever see this table."""
    seen_by: PlayerId | None = None
    """Set if the shared card was withheld, because only this builder had seen it."""
    originals: tuple[Original, ...] = ()
    """Those of the open round."""
    round: int = 0
    """How many have been opened, without the warm-up."""
    starters: int = 0
    """How many seats it began with."""
    awaited_since: int | None = None
    """When a person was first ready for the open round."""
    absences: dict[int, tuple[Seat, ...]] = field(default_factory=dict)
    """By round, those who were left out for being away or idle."""
    medians: tuple[int, ...] = ()
    """By seat, the points for rounds that were sat out."""
    is_ending: bool = False
    earlier_cards: bool = False
    """Whether it began before every card took two, so that its records stand apart."""
    round_start: int = 1
    """The number of the open round's first turn."""
    replaced: dict[PlayerId, FormerSeat] = field(default_factory=dict)
    """Everyone whose seat went to someone else, and who has none now."""
    handovers: tuple[Handover, ...] = ()
    built_by: dict[Seat, tuple[PlayerId, ...]] = field(default_factory=dict)
    """Everyone who has passed an objective in each seat, earliest first."""
    watched_by: tuple[PlayerId, ...] = ()
    """The latest of those who were shown its cards without having a seat."""

    @property
    def stored_card(self) -> tuple[Objective, int | None] | None:
        """If it is dealt one that has been played before: its faces, and its grade if known."""
        return (self.practice.faces, None) if self.practice else self.shared_card

    @property
    def has_round_begun(self) -> bool:
        """Whether any table of the open round has got as far as its countdown."""
        ended = (r for r in self.results[self.round_start - 1 :] if r.number >= self.round_start)
        return any(turn.phase is not Phase.WAITING for turn in self.tables.values()) or any(
            result.used_ms or result.ending is not Ending.STOPPED for result in ended
        )

    @property
    def is_as_planned(self) -> bool:
        """Whether nobody has come, or been left out, and no turn was stopped."""
        stopped = (r.ending is Ending.STOPPED for r in self.results if r.round)
        is_same_group = len(self.seats) == self.starters and not any(self.absences.values())
        return is_same_group and not any(stopped)

    def was_there(self, person: PlayerId) -> bool:
        return person in self.seats or person in self.replaced or person in self.watched_by

    def held_for(self) -> dict[PlayerId, PlayerId]:
        """Who holds the seat of each player who first had it, and has none now."""
        first = {handover.seat: handover.leaver for handover in reversed(self.handovers)}
        return {owner: self.seats[seat] for seat, owner in first.items() if owner in self.replaced}

    def builders(self) -> list[list[PlayerId]]:
        """By seat, who gets the credit: those who passed an objective there, or else its holder."""
        built = (self.built_by.get(seat, (holder,)) for seat, holder in enumerate(self.seats))
        return [list(dict.fromkeys(people)) for people in built]

    def original_at(self, place: int, level: Level) -> Original | None:
        return next((o for o in self.originals if (o.place, o.level) == (place, level)), None)

    def table_of(self, player: PlayerId) -> Turn | None:
        for turn in self.tables.values():
            if player in (turn.south, turn.north):
                return turn
        return None

    def home_table(self, player: PlayerId) -> Turn | None:
        """Their own or, in a race, that of the seat which they may get back."""
        former = self.replaced.get(player) if self.settings.same_cards else None
        return self.table_of(self.seats[former.seat] if former else player)

    def scores(self) -> list[int]:
        """By seat, the running turns included."""
        scores = [self.banked.get(seat, 0) for seat in range(len(self.seats))]
        for seat, points in enumerate(self.medians):
            scores[seat] += points
        for turn in self.tables.values():
            for builder in turn.builders:
                scores[self.seats.index(builder)] += turn.points
        return scores

    def leaders(self) -> list[Seat]:
        scores = self.scores()
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def tiebreak_total(self, seat: Seat) -> tuple[int, int]:
        """Objectives passed, and the time to the last of them, over a seat's tie-break turns."""
        turns = [r for r in self.results if r.kind is TurnKind.TIEBREAK and seat in r.seats]
        return sum(turn.passed for turn in turns), sum(turn.last_pass_ms for turn in turns)


class Room(Struct, frozen=True):
    """`Room()` is what a room is before its first event."""

    title: str | None = None
    host: PlayerId = ""
    absent_hosts: tuple[PlayerId, ...] = ()
    """Those who lost the role by being away, and get it back on returning, earliest first."""
    host_has_left: bool = False
    """On purpose, with nobody there to take over."""
    settings: Settings = field(default_factory=Settings)
    format: Format | None = None
    members: dict[PlayerId, Role] = field(default_factory=dict)
    """In order of arrival."""
    order: tuple[PlayerId, ...] = ()
    """The host's order of players. Empty means alphabetical."""
    locked: bool = False
    removed: tuple[PlayerId, ...] = ()
    readmitted: tuple[PlayerId, ...] = ()
    """Let back in, and not here yet. The lock does not keep them out."""
    match: Match | None = None
    practice: Practice | None = None
    """While set, each match is this one objective."""
    bots: dict[PlayerId, Bot] = field(default_factory=dict)
    """Every bot that has been here. Those that still are, are members."""
    visiting_bot: PlayerId | None = None
    """It leaves when the match ends."""
    idle: tuple[PlayerId, ...] = ()
    """They kept others waiting, and count as away until they press something."""
    hides_code: bool = False
    """On the big screen."""
    awaits_friend: bool = False
    """From the host's invitation until the first card is dealt."""

    @property
    def running(self) -> Match | None:
        return self.match if self.match and self.match.status is Status.PLAYING else None

    def stand_ins(self) -> dict[PlayerId, PlayerId]:
        """The bot that holds each person's seat in the running match."""
        match = self.running
        holders = {p: match.seats[s.seat] for p, s in match.replaced.items()} if match else {}
        return {p: bot for p, bot in holders.items() if bot in self.bots and p not in self.bots}

    def with_role(self, role: Role) -> list[PlayerId]:
        return [member for member, held in self.members.items() if held is role]

    def seated_people(self) -> list[PlayerId]:
        return [player for player in self.with_role(Role.PLAYER) if player not in self.bots]

    def people(self, online: Container[PlayerId] | None = None) -> list[PlayerId]:
        """Everyone whom a view can name, members first. Of watchers, only those `online`."""
        people = [
            member
            for member, role in self.members.items()
            if online is None or role is Role.PLAYER or member in online
        ]
        people += (self.host, *self.removed)
        if self.match:
            people += (*self.match.seats, *self.match.replaced)
        return list(dict.fromkeys(people))
