"""The people whom a room knows: what they are called, and in which order they sit."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from app.match.names import plain
from app.model.bots import name_of
from app.model.person import Person
from app.model.state import Role, Room
from app.model.turn import Outcome, PlayerId

_GONE_REMEMBERED = 100


@dataclass(slots=True)
class Roster:
    people: dict[PlayerId, Person] = field(default_factory=dict)
    revision: int = 0
    """Rises when someone's name or look changes."""
    newcomers: set[PlayerId] = field(default_factory=set)
    """Those who have never passed an objective with another person."""

    def update(self, person: Person) -> None:
        old = self.people.get(person.id, person)
        self.people[person.id] = person
        self.revision += old != person

    def person(self, room: Room, id: PlayerId) -> Person:
        return Person.plain(id, name_of(id), bot=True) if id in room.bots else self.people[id]

    def name(self, room: Room, person: PlayerId) -> str | None:
        """None for someone who has deleted themselves."""
        return name_of(person) if person in room.bots else self.people[person].name

    def forget_earliest_gone(self, room: Room, others: Iterable[PlayerId]) -> None:
        """So that a room does not grow with everyone who ever came. These `others` stay."""
        kept = {*room.people(), *others}
        for person in [person for person in self.people if person not in kept][:-_GONE_REMEMBERED]:
            del self.people[person]
            self.newcomers.discard(person)

    def note_passes(self, room: Room) -> None:
        for reveal in room.match.reveals if room.match and self.newcomers else ():
            pair = {reveal.south, reveal.north}
            if reveal.outcome is Outcome.PASSED and len(pair - room.bots.keys()) == 2:
                self.newcomers -= pair

    def lineup(self, room: Room) -> list[PlayerId]:
        """The seats of the running match, or else of the match that would start now."""
        if match := room.running:
            return list(match.seats)
        players = room.with_role(Role.PLAYER)
        players.sort(key=lambda player: plain(self.name(room, player) or ""))
        if room.practice:
            players = room.practice.seated(players)
        placed = [player for player in room.order if player in players]
        return placed + [player for player in players if player not in placed]
