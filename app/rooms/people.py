"""Keeping a room in step with the store's players: their names, numbers, merges and deletions."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from app.lobby.next_match import decide
from app.match.decide.draft import Context, Draft
from app.match.decide.membership import merge_players
from app.model.person import Person
from app.model.turn import PlayerId
from app.protocol.commands import Leave
from app.rooms.connections import Connections
from app.rooms.saved_room import SavedRoom
from app.store.accounts import namesakes, players
from app.store.db.database import Database
from app.store.history.profiles import newcomers


@dataclass(slots=True)
class People:
    """Use it under the room's lock."""

    saved: SavedRoom
    connections: Connections
    database: Database
    context: Callable[[], Context]
    commit: Callable[[Draft], Awaitable[None]]
    tell_rooms: Callable[[Person], None]
    """Passes a change to a person on to every room of this process."""
    may_have_merges: bool = False

    async def read(self, *ids: PlayerId) -> None:
        for person in (await self.database.read(players.people, ids)).values():
            self.connections.update_person(person)
            self.connections.roster.update(person)
        roster = self.connections.roster
        roster.newcomers = roster.newcomers - {*ids} | await self.database.read(newcomers, ids)

    def shown(self) -> list[PlayerId]:
        return [*self.saved.room.people(), *(line.by for line in self.connections.chat)]

    async def number_namesakes(self, newcomer: PlayerId) -> None:
        changed = await self.database.write(namesakes.number_among, self.shown(), newcomer)
        for person in changed:
            self.tell_rooms(person)

    async def follow_merges(self, *newcomers: PlayerId) -> None:
        """Give the place of each id that has become an alias to its player."""
        self.may_have_merges = True  # so that a failure is tried again
        found = await self.database.read(players.aliases, {*self.shown(), *newcomers})
        for alias, into in found.items():
            await self.read(alias, into)
            self.connections.note_alias(alias, into)
            await self.commit(merge_players(self.saved.room, self.context(), alias, into))
        self.may_have_merges = False

    async def remove_deleted(self) -> None:
        """The room's last owner may have died before it heard of them."""
        for person in list(self.connections.roster.people.values()):
            if person.name is None:
                await self.remove(person.id)

    async def remove(self, player: PlayerId) -> None:
        if player in self.saved.room.members:
            await self.commit(decide(self.saved.room, player, Leave(), self.context()))
