"""The JSON routes of the server's owner."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body, Request

from app.match.names import labels
from app.protocol.errors import RefusalError
from app.rooms import clearing
from app.rooms.codes import parse_code
from app.rooms.registry import no_such_room
from app.store.accounts import claims, owners
from app.store.accounts.claims import WaitingClaim
from app.store.accounts.owners import RoomMakers
from app.store.accounts.players import Player
from app.store.db.disk import Shortage
from app.store.overview import unused
from app.translatable import _
from app.tunnel.lasting import LastingState
from app.tunnel.tunnel import TunnelState
from app.web.access import PLAYER_ID
from app.web.addresses import Site
from app.web.api.account import LINK_MINUTES, Key, SignInLink, link_for
from app.web.api.players import erase_player, require_person
from app.web.identity import Caller
from app.web.limits import Limit
from app.web.middleware.proxies import address_of
from app.web.ownership import OWNERS_ONLY
from app.web.services import App, Services, counted

router = APIRouter(prefix="/api/owner")

_FRIENDS_LINK_MINUTES = 60


class KeyAndOwner(Key):
    player: str


@dataclass(frozen=True, slots=True)
class KnownOwner:
    id: str
    label: str


@dataclass(frozen=True, slots=True)
class OwnerNews:
    tunnel: TunnelState | None
    """None on a server that has an address of its own."""
    lasting: LastingState | None
    """None there too, on PostgreSQL, and under another ASGI server."""
    site: str
    """What invitations begin with just now."""
    is_local: bool
    claims: list[WaitingClaim]
    disk: Shortage | None
    """None while there is room, and for PostgreSQL."""


@dataclass(frozen=True, slots=True)
class UnusedCounts:
    rooms: int
    players: int


@router.post("")
async def become_owner(body: Key, caller: Caller, app: App, request: Request) -> Player:
    app.limiter.check(Limit.WRONG_KEYS, address_of(request))
    if await app.database.write(owners.redeem, body.key, caller.id, app.time.date()):
        return caller
    raise _spent_key(app, request)


@router.post("/preview")
async def list_owners(body: Key, app: App, request: Request) -> list[KnownOwner]:
    """The owners so far, for whoever has an owner's key. Nothing is used up."""
    app.limiter.check(Limit.WRONG_KEYS, address_of(request))
    found = await app.database.read(owners.shown_to, body.key, app.time.date())
    if found is None:
        raise _spent_key(app, request)
    return [KnownOwner(id, label) for id, label in labels(found, _).items()]


@router.post("/sign-in-key")
async def trade_owners_key(body: KeyAndOwner, app: App, request: Request) -> Key:
    """Uses up an owner's key, for one that signs in as an owner whom the server already has."""
    app.limiter.check(Limit.WRONG_KEYS, address_of(request))
    date, owner = app.time.date(), body.player if PLAYER_ID.fullmatch(body.player) else ""
    expires_at = date + LINK_MINUTES * 60_000
    if key := await app.database.write(owners.trade_key, body.key, owner, date, expires_at):
        return Key(key=key)
    raise _spent_key(app, request)


def _spent_key(app: Services, request: Request) -> RefusalError:
    app.limiter.spend(Limit.WRONG_KEYS, address_of(request))
    return RefusalError("bad_key", _("That link has been used, or is too old. Make a new one."))


@router.get("/news", dependencies=OWNERS_ONLY)
async def show_news(app: App, request: Request) -> OwnerNews:
    waiting = await app.database.read(claims.waiting, app.time.date())
    site, tunnel = Site.of(request), None if app.config.public_url else app.tunnel.state
    lasting, disk = app.lasting.state, app.database.shortage
    return OwnerNews(tunnel, lasting, site.url(""), site.is_local, waiting, disk)


@router.put("/room-makers", status_code=204, dependencies=OWNERS_ONLY)
async def choose_room_makers(makers: Annotated[RoomMakers, Body(embed=True)], app: App) -> None:
    if app.config.room_makers:
        raise RefusalError("not_possible", _("LABOCA_ROOM_MAKERS decides this on this server."))
    await app.database.write(owners.choose_room_makers, makers)


@router.get("/unused", dependencies=[*OWNERS_ONLY, counted(Limit.REPORTS)])
async def count_unused(app: App, request: Request) -> UnusedCounts:
    found = await app.lane.read(request, partial(unused.find, date=app.time.date()))
    return UnusedCounts(len(found.rooms), len(found.players))


@router.delete("/unused", dependencies=[*OWNERS_ONLY, counted(Limit.REPORTS)])
async def clear_out_unused(app: App, request: Request) -> UnusedCounts:
    date = app.time.date()
    found = await app.lane.read(request, partial(unused.find, date=date))
    gone = await clearing.clear_out(app.database, found, date)
    await app.database.wipe_deleted()
    await app.database.tend_disk()
    return UnusedCounts(*gone)


@router.delete("/rooms/{typed}", status_code=204, dependencies=OWNERS_ONLY)
async def remove_room(typed: str, app: App, request: Request) -> None:
    if (code := parse_code(typed)) is None:
        raise no_such_room()
    await app.rooms.remove(code, partial(app.lane.read, request))
    await app.database.wipe_deleted()


@router.post("/players/{player}/sign-in-link", status_code=201, dependencies=OWNERS_ONLY)
async def make_friends_link(player: str, app: App, request: Request) -> SignInLink:
    friend = await require_person(app, player)
    return await link_for(friend.id, _FRIENDS_LINK_MINUTES, app, request)


@router.delete("/players/{player}", status_code=204, dependencies=OWNERS_ONLY)
async def remove_player(player: str, app: App) -> None:
    await erase_player(app, (await require_person(app, player)).id)
