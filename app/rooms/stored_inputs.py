"""What a decision needs from the calendar and the database, fetched before it is made."""

from dataclasses import replace

from app.match.cards import Wanted
from app.match.decide.context import Sights
from app.match.decide.settings_checks import start_obstacle
from app.match.model.days import Day, day_at, has_begun
from app.match.model.settings import Settings
from app.match.model.state import Role, Room
from app.match.model.turn import PlayerId
from app.match.modes import MODES, next_mode
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.rooms.services import RoomServices
from app.rules.generator import GradedObjective
from app.store.history import daily_cards, daily_tries, journey
from app.translatable import _


def chosen_day(day: Day | None, date: int) -> Day:
    if day and not has_begun(day, date):
        raise RefusalError("bad_settings", _("That day has not begun yet. Come back when it has."))
    return day or day_at(date)


async def filled_in(settings: Settings, host: PlayerId, services: RoomServices) -> Settings:
    needs = MODES[settings.rules].needs if settings.rules in MODES else None
    if needs == "day":
        return replace(settings, day=chosen_day(settings.day, services.time.date()))
    if needs == "stage" and settings.stage is None:
        return replace(settings, stage=await services.database.read_small(journey.next_stage, host))
    return settings


async def for_shared_card(
    room: Room, actor: PlayerId, command: cmd.StoredCommand, services: RoomServices
) -> tuple[GradedObjective | None, Sights]:
    """The day's card if the command starts a match on it, and who has seen that card."""
    database, match = services.database, room.running
    if isinstance(command, cmd.Start) and actor == room.host and not match:
        card, seats = await _shared_card(room, services), room.with_role(Role.PLAYER)
        if card and (day := room.settings.day):
            return card, await database.read_small(daily_tries.sights, day, seats, None)
    elif isinstance(command, cmd.Ready) and match and match.shared_card:
        turn, day = match.table_of(actor), match.settings.day
        if day and turn and turn.phase.needs_ready and not turn.has_begun:
            asked = (day, match.seats, match.id)
            if turn.awaits_only(actor):
                return None, await database.write(daily_tries.reserve, *asked)
            return None, await database.read_small(daily_tries.sights, *asked)
    return None, Sights()


async def _shared_card(room: Room, services: RoomServices) -> GradedObjective | None:
    """For the match that would start now. The first room to ask for a half makes it."""
    day = room.settings.day
    shared = next_mode(room).shared_half(room.settings, len(room.with_role(Role.PLAYER)))
    if not (day and shared) or start_obstacle(room):
        return None
    half, recipe = shared
    if card := await services.database.read_small(daily_cards.find, day, half):
        return card
    card = services.cards.deal(Wanted(1, half, *recipe))
    return await services.database.write(daily_cards.keep_first, day, half, card)
