"""The JSON route that makes a room."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request
from pydantic import BaseModel

from app.protocol.errors import RefusalError
from app.protocol.parsing import parse_format, parse_settings
from app.store.accounts import owners
from app.translatable import _
from app.web.addresses import Site
from app.web.identity import Caller
from app.web.limits import Limit
from app.web.services import App, Services, counted

router = APIRouter()


class NewRoom(BaseModel):
    code: str
    url: str

    @classmethod
    def of(cls, request: Request, code: str) -> "NewRoom":
        return cls(code=code, url=Site.of(request).url(f"/r/{code}"))


@router.post("/api/rooms", status_code=201, dependencies=[counted(Limit.NEW_ROOMS)])
async def create_room(
    caller: Caller,
    app: App,
    request: Request,
    body: Annotated[dict[str, Any] | None, Body()] = None,
) -> NewRoom:
    """The body is the settings, bare, or under `settings` with a `format` beside them."""
    await require_room_maker(app, caller.id)
    given = body or {}
    is_wrapped = given.keys() - {"format"} == {"settings"}
    settings = parse_settings(given["settings"] if is_wrapped else given)
    format = parse_format(given.get("format"))
    code = await app.rooms.create(caller.id, settings, format=format)
    return NewRoom.of(request, code)


async def require_room_maker(app: Services, player: str) -> None:
    if not await app.database.read(owners.may_make_rooms, player, app.config.room_makers):
        raise RefusalError(
            "friends_only",
            _("On this server, only friends can make a room. Ask one of them for an invitation."),
        )
