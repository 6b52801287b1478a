"""`--share`: opening the tunnel at the start, and saying in the terminal how it goes."""

import asyncio
from pathlib import Path
from typing import NoReturn

import typer

from app.hosting.greeting import greeting
from app.hosting.logs import scrub
from app.store.db.errors import StartupError
from app.timekeeper import Timekeeper
from app.tunnel import cloudflared
from app.tunnel.tunnel import Tunnel, TunnelPhase

_LOOK_EVERY_MS = 100
_PROGRESS = {
    TunnelPhase.CONNECTING: "Connecting to Cloudflare...",
    TunnelPhase.NAMING: "Connected. The address will work in about 20 seconds...",
    TunnelPhase.RECONNECTING: "The tunnel is down. Connecting again...",
}


def require_cloudflared(data_folder: Path) -> None:
    if cloudflared.find(data_folder) is None:
        how = cloudflared.installation()
        advice = f"run `{how.command}`" if how.command else f"install it from {how.download}"
        raise StartupError(
            f"--share needs Cloudflare's free program cloudflared. To get it, {advice}"
        )


async def share(tunnel: Tunnel, here: str, time: Timekeeper) -> NoReturn:
    """Prints each address once it works. Raises `StartupError` if the first never does."""
    await tunnel.start(here)
    phase, greeted = TunnelPhase.OFF, None
    while True:
        state = tunnel.state
        if state.phase is TunnelPhase.FAILED and not greeted:
            raise StartupError(
                "cloudflared gave no address that works. Check your internet connection and try "
                f"again. It last said: {scrub(state.problem or 'nothing')}"
            )
        if state.phase is not phase and state.phase in _PROGRESS:
            await asyncio.to_thread(typer.echo, _PROGRESS[state.phase], err=True)
        if state.address and state.address != greeted:
            await asyncio.to_thread(typer.echo, greeting(state.address, here, shared=True))
        phase, greeted = state.phase, state.address or greeted
        await time.sleep(_LOOK_EVERY_MS)
