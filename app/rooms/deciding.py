"""Carrying out a room's commands: fetch what a decision needs, decide, and commit."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from app.lobby import next_match
from app.match.decide.away import free_last_times_seats
from app.match.decide.draft import Context, Draft, Sights
from app.model.events import SettingsChanged
from app.model.state import Role
from app.model.turn import PlayerId
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.protocol.messages import OpenTry
from app.rooms import stored_inputs
from app.rooms.card_stock import Supply
from app.rooms.connections import Connection, Connections
from app.rooms.saved_room import SavedRoom
from app.rooms.services import RoomServices
from app.store.history.keeper import keeper_of

_SINCE_LAST_TIME_MS = 15 * 60_000


@dataclass(slots=True)
class Deciding:
    """Use it under the room's lock."""

    code: str
    saved: SavedRoom
    connections: Connections
    services: RoomServices
    context: Callable[[], Context]
    commit: Callable[[Draft, PlayerId | None, str | None], Awaitable[None]]

    async def carry_out(
        self, sender: Connection, command_id: str, command: cmd.StoredCommand | cmd.Play
    ) -> None:
        if isinstance(command, cmd.Play):
            await self._play(sender, command_id, command)
        else:
            await self._save(await self._decide(sender.viewer.id, command), sender, command_id)
        await self.start_if_due()

    async def start_if_due(self) -> None:
        room = self.saved.room
        if next_match.has_friend_come(room, self.connections.presence):
            # One of the two has a try open elsewhere, and has been told.
            with suppress(RefusalError):
                await self.commit(await self._decide(room.host, cmd.Start()), None, None)

    async def move_on(self, draft: Draft, visitor: PlayerId, utc_offset: int) -> None:
        """For someone who opens the room's page: to a new evening, card or stage."""
        if self.services.time.now() > self.saved.last_change_at + _SINCE_LAST_TIME_MS:
            free_last_times_seats(draft, visitor)
        room = draft.room
        if not room.running and (keeper := keeper_of(room.settings.rules)):
            asked = (self.code, room, self.services.time.date(), utc_offset)
            settings = await self.services.database.read(keeper.moved_on, *asked)
            if settings != room.settings:
                draft.emit(SettingsChanged(settings))

    async def lead_to_open_try(self) -> None:
        """Not someone alone in the lobby, who may be waiting for a friend."""
        room = self.saved.room
        if room.running or (not room.match and len(room.with_role(Role.PLAYER)) > 1):
            self._tell_of(await stored_inputs.sights(room, self.services))

    async def _play(self, sender: Connection, command_id: str, play: cmd.Play) -> None:
        room, actor, presence = self.saved.room, sender.viewer.id, self.connections.presence
        asked = {actor} if play.company in (None, "alone") else set()
        if next_match.leads_to_a_match(room, actor, play):
            asked |= presence.eager
            if play.settings:
                settings = await stored_inputs.filled_in(play.settings, actor, self.services)
                play = cmd.Play(play.company, settings)
            await self._save(next_match.prepare(room, play, self.context()), sender, command_id)
            if play.company != "friend":
                await self._save(await self._decide(actor, cmd.Start()), sender, command_id)
        elif not (room.running or play.company or actor in presence.eager):
            if not presence.eager:
                presence.eager_since = self.services.time.now()
            presence.eager.add(actor)
            self.connections.send_state()
        for builder in next_match.ready_by_asking(self.saved.room, asked):
            await self._save(await self._decide(builder, cmd.Ready()), sender, command_id)

    async def _decide(self, actor: PlayerId, command: cmd.StoredCommand) -> Draft:
        room, services = self.saved.room, self.services
        if isinstance(command, cmd.Configure) and actor == room.host:
            settings = await stored_inputs.filled_in(command.settings, actor, services)
            command = cmd.Configure(settings, command.format)
        card, sights = await stored_inputs.for_shared_card(room, actor, command, services)
        self._tell_of(sights)

        def decide(context: Context) -> Draft:
            context.shared_card, context.sights = card, sights
            return next_match.decide(room, actor, command, context)

        return await self.with_cards(decide)

    async def with_cards(self, decide: Callable[[Context], Draft]) -> Draft:
        """For a decision that may deal a card, or show a block."""

        def with_supply(supply: Supply) -> Draft:
            context = self.context()
            context.cards, context.of_set, context.nearest = supply, supply.of_set, supply.nearest
            return decide(context)

        return await self.services.cards.supply(with_supply, self.services.database)

    async def _save(self, draft: Draft, sender: Connection, command_id: str) -> None:
        sender.quota.store_change(draft.events)
        await self.commit(draft, sender.viewer.id, command_id)

    def _tell_of(self, sights: Sights) -> None:
        if sights.open_elsewhere and sights.room:
            for connection in self.connections.of(sights.open_elsewhere):
                connection.reply(OpenTry(sights.room))
