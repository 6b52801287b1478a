"""The JSON routes by which an owner opens the server to friends on the internet."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Body, Request

from app.config import as_web_address
from app.protocol.errors import RefusalError
from app.translatable import _
from app.tunnel.lasting import LastingState
from app.tunnel.tunnel import TunnelState
from app.web.addresses import is_local, is_temporary, web_address
from app.web.ownership import OWNERS_ONLY
from app.web.services import App, Services

router = APIRouter(prefix="/api/owner", dependencies=OWNERS_ONLY)


@router.put("/tunnel")
async def start_tunnel(
    app: App, request: Request, download: Annotated[bool, Body(embed=True)] = False
) -> TunnelState:
    """With `download`, cloudflared is fetched first if it is missing."""
    # The socket that this request came in on, which no header can change.
    host, port = request.scope.get("server") or ("", None)
    if app.config.public_url or not port:
        raise RefusalError("not_possible", _("This server has an address of its own."))
    await app.tunnel.start(web_address(host, port), download)
    return app.tunnel.state


@router.delete("/tunnel")
async def stop_tunnel(app: App) -> TunnelState:
    await app.tunnel.stop()
    return app.tunnel.state


@router.put("/lasting")
async def choose_lasting_address(
    app: App, address: Annotated[str | None, Body(embed=True, max_length=300)] = None
) -> LastingState:
    """The owner's own `address`, or else a Tailscale funnel."""
    _lasting(app)
    await (app.lasting.start_funnel() if address is None else app.lasting.use_own(_clean(address)))
    return _lasting(app)


@router.delete("/lasting")
async def drop_lasting_address(app: App) -> LastingState:
    _lasting(app)
    await app.lasting.turn_off()
    return _lasting(app)


def _lasting(app: Services) -> LastingState:
    if app.lasting.state is None:
        sentence = _("On this server, LABOCA_PUBLIC_URL sets the address.")
        raise RefusalError("not_possible", sentence)
    return app.lasting.state


def _clean(typed: str) -> str:
    typed = typed.strip()
    address = as_web_address(typed if "://" in typed else f"https://{typed}")
    parts = urlsplit(address or "")
    if not address or parts.path or is_local(address) or "." not in parts.netloc:
        sentence = _("Give an address such as boca.example.org, with nothing after the name.")
        raise RefusalError("malformed", sentence)
    if is_temporary(address):
        sentence = _("That is one of Cloudflare's addresses for one evening. It will not last.")
        raise RefusalError("malformed", sentence)
    return address
