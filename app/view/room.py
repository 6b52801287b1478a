"""A whole state, for each viewer."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from app.match.names import DELETED, labels
from app.match.roster import Roster
from app.model.person import Look
from app.model.presence import Presence
from app.model.revisit import Revisit
from app.model.state import Match, Role, Room
from app.model.turn import PlayerId, Turn
from app.protocol.messages import State
from app.protocol.records import BestTurn, NewRecord
from app.protocol.views import ChatLine, HandView, PlanView, PlayerView, VoicePeer, WatcherView
from app.translatable import Translate, _
from app.view.match import ViewMemory, match_view
from app.view.plan import plan_view
from app.view.secrets import has_missed_it, is_hidden_table, is_kept_from, is_public, may_see_reveal
from app.view.settings import settings_view
from app.view.table import hidden_view, revisit_view, with_secrets, without_secrets


@dataclass(slots=True)
class Viewer:
    id: PlayerId
    translate: Translate = _
    follows: PlayerId | None = None
    """While not building, the viewer watches this player's table."""

    def table_in(self, match: Match) -> Turn:
        return (
            match.home_table(self.id)
            or (self.follows and match.table_of(self.follows))
            or next(iter(match.tables.values()))
        )


@dataclass(frozen=True, slots=True)
class Extras:
    """What a state holds besides the room itself. It is the same for everyone."""

    seq: int = 0
    stalled: bool = False
    version: str = ""
    record: BestTurn | None = None
    new_records: list[NewRecord] = field(default_factory=list)
    revisits: list[Revisit] = field(default_factory=list)
    holds: list[HandView] = field(default_factory=list)
    voices: list[VoicePeer] = field(default_factory=list)
    chat_authors: list[PlayerId] = field(default_factory=list)


class _Names(NamedTuple):
    names: dict[PlayerId, str]
    labels: dict[PlayerId, str]
    looks: dict[PlayerId, Look]
    watchers: list[WatcherView]


class RoomView:
    """A room at one moment. What several see alike is worked out once."""

    def __init__(
        self,
        room: Room,
        roster: Roster,
        presence: Presence,
        now: int,
        extras: Extras,
        memory: ViewMemory | None = None,
    ) -> None:
        self._room = room
        self._roster = roster
        self._presence = presence
        self._now = now
        self._extras = extras
        self._memory = memory or ViewMemory()
        self._public: dict[Translate, State] = {}
        self._seen: dict[tuple[Translate, PlayerId | None, PlayerId | None, bool], State] = {}

    def for_viewer(self, viewer: Viewer, chat: list[ChatLine] | UnsetType = UNSET) -> State:
        return replace(self.unaddressed(viewer), you=viewer.id, chat=chat)

    def unaddressed(self, viewer: Viewer) -> State:
        """Without `you`. Those who have had no seat, and follow one player, get the same object."""
        match, translate = self._room.match, viewer.translate
        has_sat = match and (viewer.id in match.seats or viewer.id in match.replaced)
        has_missed = bool(match and has_missed_it(match, viewer.id))
        kind = (translate, viewer.id if has_sat else None, viewer.follows, has_missed)
        if kind not in self._seen:
            if translate not in self._public:
                self._public[translate] = self._public_state(translate)
            state = self._public[translate]
            if running := self._room.running:
                state = _as_seen_by(viewer, state, running)
            elif match and (has_missed or is_kept_from(match, viewer.id)):
                state = replace(state, match=state.match and replace(state.match, reveals=[]))
            for revisit in self._extras.revisits if has_sat else ():
                if viewer.id in (revisit.missed.south, revisit.missed.north):
                    state = replace(state, revisit=revisit_view(revisit))
            self._seen[kind] = state
        return self._seen[kind]

    def for_screen(self, translate: Translate) -> State:
        """Builders can see a big screen, so it gets only what every rival may know."""
        state = replace(self._public_state(translate), holds=[], voices=[], removed=())
        if not (state.match and (match := self._room.match)):
            return state
        tables = [hidden_view(table) for table in state.match.tables]
        # Its clock is that of the first table that is building.
        first = min(tables, key=lambda table: not table.running, default=None)
        pairs = zip(state.match.reveals, match.reveals, strict=True)
        reveals = [view for view, reveal in pairs if is_public(match, reveal)]
        turn = first and replace(without_secrets(first, match), grade=None)
        return replace(state, match=replace(state.match, tables=tables, turn=turn, reveals=reveals))

    def _names(self, shown: list[PlayerId], translate: Translate) -> _Names:
        room = self._room
        people = [self._roster.person(room, id) for id in dict.fromkeys(shown)]
        names = {person.id: person.name or translate(DELETED) for person in people}
        return _Names(
            names,
            labels=labels(people, translate),
            looks={person.id: person.look for person in people},
            watchers=[
                WatcherView(member, names[member], queued=role is Role.QUEUED)
                for member, role in room.members.items()
                if role is not Role.PLAYER and member in self._presence.online
            ],
        )

    def _plan(self, players: list[PlayerId], translate: Translate) -> PlanView:
        room = self._room
        inputs = (players, room.settings, room.format, room.practice, room.order)
        return self._memory.part(
            ("plan", translate), inputs, lambda: plan_view(room, players, translate)
        )

    def _public_state(self, translate: Translate) -> State:
        room, online, extras = self._room, self._presence.online, self._extras
        players, match = self._roster.lineup(room), room.match
        shown = room.people(online) + extras.chat_authors
        names, labels, looks, watchers = self._memory.part(
            ("names", translate),
            (shown, room.members, [*online], self._roster.revision),
            lambda: self._names(shown, translate),
        )
        return State(
            seq=extras.seq,
            you="",
            title=room.title,
            host=room.host,
            settings=settings_view(room.settings),
            practice=room.practice is not None,
            locked=room.locked,
            hides_code=room.hides_code,
            players=[
                PlayerView(
                    id=player,
                    name=names[player],
                    online=player in (room.members if player in room.bots else online),
                    idle=player in room.idle,
                    bot=room.bots[player].pace if player in room.bots else None,
                    builds=room.bots[player].builds if player in room.bots else None,
                )
                for player in players
            ],
            watchers=watchers,
            removed=room.removed,
            labels=labels,
            looks=looks,
            stand_ins=room.stand_ins(),
            visiting_bot=room.visiting_bot,
            awaits_friend=room.awaits_friend,
            eager=[player for player in players if player in self._presence.eager],
            plan=None if room.running else self._plan(players, translate),
            match=match_view(match, self._now, translate, self._memory) if match else None,
            stalled=extras.stalled,
            version=extras.version,
            record=extras.record,
            new_records=extras.new_records,
            revisit=None,
            holds=extras.holds,
            voices=extras.voices,
        )


def _as_seen_by(viewer: Viewer, state: State, match: Match) -> State:
    """With the viewer's own secrets, and without what is kept from them."""
    assert state.match, "a room with a match shows it"
    turn = viewer.table_in(match)
    hidden = {number for number in match.tables if is_hidden_table(match, number, viewer.id)}
    tables = [hidden_view(t) if t.number in hidden else t for t in state.match.tables]
    table = next(table for table in tables if table.number == turn.number)
    reveals = zip(state.match.reveals, match.reveals, strict=True)
    seen = replace(
        state.match,
        turn=with_secrets(table, match, viewer.id),
        tables=tables,
        reveals=[view for view, reveal in reveals if may_see_reveal(match, reveal, viewer.id)],
    )
    return replace(state, match=seen, holds=[h for h in state.holds if h.turn not in hidden])
