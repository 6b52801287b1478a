"""Knowing who is calling, by cookie or by bearer token."""

import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from app.protocol.errors import RefusalError
from app.store.accounts import players
from app.store.accounts.players import Account
from app.translatable import _
from app.web.addresses import Site
from app.web.services import services_of

_SHARED_COOKIE = "laboca"
PLAYER_HEADER = "laboca-player"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it
_PORT = re.compile(r":([0-9]{1,5})$")


@dataclass(frozen=True, slots=True)
class SignedIn:
    player: Account
    token: str


def tokens_of(connection: HTTPConnection) -> list[str]:
    """Those that the caller offers. A cookie may be from a server on another port."""
    scheme, _space, bearer = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return [bearer.strip()]
    cookies = (connection.cookies.get(name) for name in _cookie_names(connection))
    return list(dict.fromkeys(filter(None, cookies)))


async def find_device(connection: HTTPConnection) -> SignedIn | None:
    for token in tokens_of(connection):
        if player := await services_of(connection).database.read(players.by_token, token):
            return SignedIn(player, token)
    return None


async def require_signed_in(
    connection: HTTPConnection, device: SignedIn | None, expected: str | None
) -> SignedIn:
    """`expected` is the player whom the caller's page shows. Another tab can change the cookie."""
    if device is None:
        sentence = (
            _("This browser has been signed out, in another tab or from another device.")
            if expected
            else _("We don't know who you are yet. Enter a name first.")
        )
        raise RefusalError("unknown_player", sentence)
    if expected and not await _is_or_has_become(connection, expected, device.player.id):
        raise RefusalError(
            "other_player",
            _("This browser is now signed in as %(name)s. Reload the page to go on as them."),
            name=device.player.name,
        )
    return device


async def _is_or_has_become(connection: HTTPConnection, expected: str, player: str) -> bool:
    if expected == player or not expected.isalnum():
        return expected == player
    aliases = await services_of(connection).database.read(players.aliases, [expected])
    return aliases.get(expected) == player


def remember_token(response: Response, connection: HTTPConnection, token: str) -> None:
    for name in _cookie_names(connection):
        set_cookie(response, connection, name, token)


def renew_token(response: Response, connection: HTTPConnection, token: str) -> None:
    """Leaves another server's cookie alone. That server may have no second one to fall back on."""
    shared, own = _cookie_names(connection)
    if connection.cookies.get(shared) == token:
        remember_token(response, connection, token)
    elif connection.cookies.get(own) == token:
        set_cookie(response, connection, own, token)


def forget_token(response: Response, connection: HTTPConnection, token: str) -> None:
    for name in _cookie_names(connection):
        if connection.cookies.get(name, token) == token:
            response.delete_cookie(name, path=Site.of(connection).base or "/")


def set_cookie(response: Response, connection: HTTPConnection, name: str, value: str) -> None:
    site = Site.of(connection)
    response.set_cookie(
        name,
        value,
        max_age=_COOKIE_SECONDS,
        path=site.base or "/",
        secure=site.is_secure,
        httponly=True,
        samesite="lax",
    )


def _cookie_names(connection: HTTPConnection) -> tuple[str, str]:
    """All the ports of a host share their cookies, so each port also has a name of its own."""
    port = _PORT.search(connection.headers.get("host", ""))
    return _SHARED_COOKIE, f"{_SHARED_COOKIE}_{port[1] if port else 'default'}"


async def _device(device: "VisitingDevice", connection: HTTPConnection) -> SignedIn:
    return await require_signed_in(connection, device, connection.headers.get(PLAYER_HEADER))


async def _caller(device: "CallingDevice") -> Account:
    return device.player


async def _visitor(device: "VisitingDevice", connection: HTTPConnection) -> Account | None:
    if expected := connection.headers.get(PLAYER_HEADER):
        await require_signed_in(connection, device, expected)
    return device.player if device else None


VisitingDevice = Annotated[SignedIn | None, Depends(find_device)]
CallingDevice = Annotated[SignedIn, Depends(_device)]
Caller = Annotated[Account, Depends(_caller)]
Visitor = Annotated[Account | None, Depends(_visitor)]
