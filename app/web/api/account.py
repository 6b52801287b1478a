"""The JSON routes by which a player moves between devices and gets back in."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from sqlmodel import Session

from app.match.names import plain
from app.store.accounts import keys, players
from app.store.accounts.players import Player
from app.store.overview import people
from app.web import qr
from app.web.addresses import Site
from app.web.api.players import NewPlayer
from app.web.guesses import find_key_owner
from app.web.identity import (
    PLAYER_HEADER,
    Caller,
    CallingDevice,
    VisitingDevice,
    forget_token,
    remember_token,
    require_signed_in,
)
from app.web.reporting import Reports
from app.web.services import App, Services

router = APIRouter(prefix="/api")

LINK_MINUTES = 10


class Key(BaseModel):
    key: str = Field(max_length=2000, description="A sign-in link or a recovery key, as typed.")


class KeyToRetry(Key):
    retry: str = Field("", max_length=100, description="A secret with which the key works again.")


class SignIn(KeyToRetry):
    merge: bool = Field(False, description="Give all that is the caller's to the key's player.")


@dataclass(frozen=True, slots=True)
class PlayerSummary(Player):
    matches: int


@dataclass(frozen=True, slots=True)
class SignInPreview(PlayerSummary):
    caller: PlayerSummary | None
    same_name: bool


@dataclass(frozen=True, slots=True)
class SignInLink:
    url: str
    expires_at: int
    qr: str
    """An SVG element."""


@dataclass(frozen=True, slots=True)
class RecoveryKey:
    key: str


@dataclass(frozen=True, slots=True)
class ReplacedKey:
    key: str | None
    """None if the player had none."""


@dataclass(frozen=True, slots=True)
class KeyDate:
    made_at: int | None


def sign_in_url(site: str, key: str) -> str:
    """A fragment is not sent to the server, so no log or link preview ever holds the key."""
    return f"{site}/sign-in#{key}"


@router.post("/players/me/sign-in-link", status_code=201)
async def make_sign_in_link(caller: Caller, app: App, request: Request) -> SignInLink:
    return await link_for(caller.id, LINK_MINUTES, app, request)


async def link_for(player: str, minutes: int, app: Services, request: Request) -> SignInLink:
    date = app.time.date()
    expires_at = date + minutes * 60_000
    key = await app.database.write(keys.new_link_key, player, date, expires_at)
    url = sign_in_url(Site.of(request).url(""), key)
    return SignInLink(url, expires_at, await qr.svg_of(request, url))


@router.get("/players/me/recovery-key")
async def show_recovery_key_date(caller: Caller, app: App) -> KeyDate:
    return KeyDate(await app.database.read(keys.recovery_key_date, caller.id))


@router.post("/players/me/recovery-key", status_code=201)
async def make_recovery_key(caller: Caller, app: App) -> RecoveryKey:
    return RecoveryKey(await app.database.write(keys.new_recovery_key, caller.id, app.time.date()))


@router.post("/sign-in/preview")
async def preview_sign_in(
    body: KeyToRetry, device: VisitingDevice, app: App, request: Request
) -> SignInPreview:
    """Whom the key would sign in, and who the caller is now. Nothing is used up."""
    player = await find_key_owner(request, body.key, body.retry)
    return await app.database.read(_preview, player, device.player if device else None)


def _preview(session: Session, player: Player, caller: Player | None) -> SignInPreview:
    matches = people.count_matches(session, player.id)
    if caller is None:
        return SignInPreview(player.id, player.name, matches, None, same_name=False)
    own = PlayerSummary(caller.id, caller.name, people.count_matches(session, caller.id))
    return SignInPreview(
        player.id, player.name, matches, own, plain(own.name) == plain(player.name)
    )


@router.post("/sign-in")
async def sign_in(
    body: SignIn, device: VisitingDevice, app: App, request: Request, response: Response
) -> NewPlayer:
    player, date = await find_key_owner(request, body.key, body.retry), app.time.date()
    if body.merge and device and device.player.id != player.id:
        # Only the player whom the page named is given away, whatever another tab has done since.
        await require_signed_in(request, device, request.headers.get(PLAYER_HEADER))
        caller, token = device.player.id, device.token
        player, changed = await app.database.write(
            keys.redeem_and_merge, body.key, caller, date, body.retry
        )
        await app.rooms.merge(caller)
        for person in changed:
            app.rooms.update_person(person)
    elif redeemed := await app.database.write(keys.redeem, body.key, date, body.retry):
        player, token = redeemed
    else:
        raise keys.bad_key()
    remember_token(response, request, token)
    return NewPlayer(id=player.id, name=player.name, token=token)


@router.get("/players/me/devices", response_model=list[players.Device])
async def list_devices(device: CallingDevice, lane: Reports) -> Response:
    return await lane.json(players.devices, device.player.id, device.token)


@router.delete("/players/me/devices/current", status_code=204)
async def sign_out(device: CallingDevice, app: App, request: Request, response: Response) -> None:
    ended = await app.database.write(players.sign_out, device.player.id, device.token)
    await app.open_sockets.close(ended)
    forget_token(response, request, device.token)


@router.delete("/players/me/devices", status_code=204)
async def sign_out_other_devices(device: CallingDevice, app: App) -> None:
    ended = await app.database.write(players.sign_out_others, device.player.id, device.token)
    await app.open_sockets.close(ended)


@router.post("/players/me/lock-out-others")
async def lock_out_other_devices(device: CallingDevice, app: App) -> ReplacedKey:
    """Signs them out and replaces the recovery key, with no moment between to come back in."""
    ended, key = await app.database.write(
        keys.lock_out_others, device.player.id, device.token, app.time.date()
    )
    await app.open_sockets.close(ended)
    return ReplacedKey(key)
