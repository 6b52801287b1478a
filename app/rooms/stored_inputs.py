"""What a decision needs from the calendar and the database, fetched before it is made."""

from app.match.cards import Wanted, WantedOfSet
from app.match.decide.draft import Sights
from app.match.decide.settings_checks import start_obstacle
from app.match.modes.mode import CardSet
from app.match.modes.registry import card_set_of, next_mode
from app.model.settings import Settings
from app.model.state import Role, Room
from app.model.turn import PlayerId
from app.protocol import commands as cmd
from app.rooms.services import RoomServices
from app.rules.generator import GradedObjective
from app.store.cards import tries
from app.store.history.keeper import keeper_of


async def filled_in(settings: Settings, host: PlayerId, services: RoomServices) -> Settings:
    if keeper := keeper_of(settings.rules):
        return await services.database.read(keeper.filled_in, settings, host, services.time.date())
    return settings


async def for_shared_card(
    room: Room, actor: PlayerId, command: cmd.StoredCommand, services: RoomServices
) -> tuple[GradedObjective | None, Sights]:
    """The stored card if the command starts a match on it, and who has seen that card."""
    match, card_set = room.running, _card_set(room)
    if card_set and isinstance(command, cmd.Start) and actor == room.host and not match:
        await filled_in(room.settings, actor, services)  # which refuses cards that are withdrawn
        first = WantedOfSet(card_set.name, Wanted(1, 1, *card_set.recipe))
        card = await services.cards.of_set(first, services.database)
        return GradedObjective(card.faces, card.grade), await sights(room, services)
    turn = match and match.table_of(actor)
    if card_set and isinstance(command, cmd.Ready) and match and turn and turn.phase.needs_ready:
        if not turn.awaits_only(actor):
            return None, await sights(room, services)
        asked = (card_set, match.seats, match.id)
        return None, await services.database.write(tries.reserve, *asked)
    return None, Sights()


async def sights(room: Room, services: RoomServices) -> Sights:
    """What keeps those who are seated from being dealt the room's stored card."""
    if not (card_set := _card_set(room)):
        return Sights()
    match = room.running
    seats = match.seats if match else room.with_role(Role.PLAYER)
    return await services.database.read(tries.sights, card_set, seats, match.id if match else None)


def _card_set(room: Room) -> CardSet | None:
    """The one that is about to be dealt, by the running match or by the next."""
    if match := room.running:
        return None if match.dealt else card_set_of(match)
    card_set = next_mode(room).card_set(room.settings, len(room.with_role(Role.PLAYER)))
    return card_set if card_set and not start_obstacle(room) else None
