"""The JSON routes for records and streets."""

from fastapi import APIRouter, Request, Response
from sqlmodel import Session

from app.model.turn import PlayerId
from app.protocol.errors import RefusalError
from app.rooms.registry import no_such_room
from app.store.history import profiles, streets
from app.store.history.profiles import Profile
from app.store.history.streets import RoomObjectives
from app.store.rooms import lookups
from app.translatable import _
from app.web.access import OwnRoom, Partner, note_sight
from app.web.guesses import find_room
from app.web.identity import Caller, Visitor
from app.web.limits import Limit
from app.web.middleware.proxies import address_of
from app.web.reporting import Reports
from app.web.services import App

router = APIRouter(prefix="/api")


@router.get("/players/me/profile", response_model=Profile)
async def show_profile(caller: Caller, partner: Partner, lane: Reports) -> Response:
    return await lane.json(profile_of, caller.id, partner)


def profile_of(session: Session, player: PlayerId, partner: PlayerId | None) -> Profile:
    if profile := profiles.profile(session, player, partner):
        return profile
    raise RefusalError("not_found", _("You have not played with that person yet."))


@router.get("/rooms/{typed}/objectives", response_model=RoomObjectives)
async def show_objectives(code: OwnRoom, caller: Caller, app: App, lane: Reports) -> Response:
    """What the match has built so far, which its state does not carry."""
    app.limiter.spend(Limit.STREETS, caller.id)
    if match := await app.database.read(lookups.latest_match, code):
        await note_sight(app, match, caller.id)
    return await lane.json(streets.of_room, code, caller.id)


@router.get("/rooms/{typed}/screen/objectives", response_model=RoomObjectives)
async def show_public_objectives(
    typed: str, request: Request, visitor: Visitor, app: App, lane: Reports
) -> Response:
    """The same for a big screen, which builders can see."""
    code, _host = await find_room(request, typed)
    app.limiter.spend(Limit.STREETS, address_of(request))
    read, caller = app.database.read, visitor.id if visitor else ""
    if await read(lookups.is_locked, code) and not await read(lookups.is_member, code, caller):
        raise no_such_room()
    return await lane.json(streets.of_room, code, None)
