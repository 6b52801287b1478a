"""The JSON routes that make, name and delete a player."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from sqlmodel import Session

from app.model.person import Colour, Emblem, Look, Person
from app.protocol.errors import RefusalError
from app.store.accounts import namesakes, players
from app.store.accounts.players import Player
from app.translatable import _
from app.web.access import PLAYER_ID
from app.web.identity import Caller, CallingDevice, Visitor, forget_token, remember_token
from app.web.limits import Limit
from app.web.middleware.proxies import address_of
from app.web.names import clean_name
from app.web.services import App, Services

router = APIRouter(prefix="/api/players")


class Name(BaseModel):
    name: str


class NewLook(BaseModel):
    colour: Colour
    emblem: Emblem


class NewPlayer(BaseModel):
    id: str
    name: str
    token: str


@router.post("", status_code=201)
async def create_player(body: Name, app: App, request: Request, response: Response) -> NewPlayer:
    app.limiter.spend(Limit.NEW_PLAYERS, address_of(request))
    player, token = await app.database.write(players.create, clean_name(body.name), app.time.date())
    remember_token(response, request, token)
    return NewPlayer(id=player.id, name=player.name, token=token)


@router.get("/me")
async def show_player(caller: Caller) -> Player:
    return caller


@router.patch("/me")
async def rename_player(body: Name, caller: Caller, app: App) -> Player:
    name = clean_name(body.name)
    for person in await app.database.write(_rename, caller.id, name):
        app.rooms.update_person(person)
    return Player(caller.id, name)


def _rename(session: Session, player: str, name: str) -> list[Person]:
    players.rename(session, player, name)
    return namesakes.number_anew(session, player)


@router.put("/me")
async def name_player(
    body: Name, visitor: Visitor, app: App, request: Request, response: Response
) -> Player:
    """Makes a player only for a caller who is none yet, so that nobody's cookie is overwritten."""
    if visitor:
        return await rename_player(body, visitor, app)
    made = await create_player(body, app, request, response)
    return Player(made.id, made.name)


@router.put("/me/look", status_code=204)
async def choose_look(body: NewLook, caller: Caller, app: App) -> None:
    await app.database.write(players.set_look, caller.id, Look(body.colour, body.emblem))
    for person in (await app.database.read(players.people, [caller.id])).values():
        app.rooms.update_person(person)


@router.delete("/me", status_code=204)
async def delete_player(
    device: CallingDevice, app: App, request: Request, response: Response
) -> None:
    await erase_player(app, device.player.id)
    forget_token(response, request, device.token)


async def erase_player(app: Services, player: str) -> None:
    await app.open_sockets.close(await app.database.write(players.erase, player))
    await app.rooms.forget(player)
    await app.database.wipe_deleted()


async def require_person(app: Services, player: str) -> Player:
    """Someone who can sign in: no bot, and nobody who has been deleted."""
    person = await app.database.read(players.find, player) if PLAYER_ID.fullmatch(player) else None
    if person is None:
        raise RefusalError("no_such_player", _("There is no such player."))
    return person
