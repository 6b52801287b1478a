"""Tailscale's program: where it is, what it serves already, and running a funnel with it."""

import asyncio
import re
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any

import msgspec

from app.tunnel import programs

PORTS = (443, 8443, 10000)
"""The only ones that a funnel may use."""
ALLOWING_LINK = re.compile(r"https://login\.tailscale\.com/\S+")
OPEN = "Available on the internet:"
DENIED = "Access denied"

_INSTALLERS_FOLDERS = {
    "darwin": ("/usr/local/bin", "/opt/homebrew/bin", "/Applications/Tailscale.app/Contents/MacOS"),
    "win32": (r"%ProgramFiles%\Tailscale",),
}
_ANSWER_SECONDS = 15


class _Self(msgspec.Struct):
    DNSName: str = ""


class _Status(msgspec.Struct):
    BackendState: str
    Self: _Self | None = None


class _Site(msgspec.Struct):
    Handlers: dict[str, dict[str, Any]] = {}


class _Served(msgspec.Struct):
    TCP: dict[int, Any] = {}
    Web: dict[str, _Site] = {}
    AllowFunnel: dict[str, bool] = {}
    Foreground: dict[str, "_Served"] = {}


class TailscaleError(Exception):
    """With what the program said."""


@dataclass(frozen=True, slots=True)
class Machine:
    name: str
    taken: set[int]
    """The ports on which Tailscale serves something."""
    standing: dict[str, int]
    """The port of each funnel that runs in the background, by the address that it leads to."""

    def address(self, port: int) -> str:
        return f"https://{self.name}:{port}".removesuffix(":443")


def find() -> str | None:
    return programs.find("tailscale", _INSTALLERS_FOLDERS)


async def machine(program: str) -> Machine | None:
    """None unless Tailscale is running and signed in. Raises `TailscaleError`."""
    try:
        status = msgspec.json.decode(await _json(program, "status"), type=_Status)
    except TailscaleError:  # it can't reach its own service
        return None
    except msgspec.DecodeError as error:
        raise TailscaleError(f"tailscale status: {error}") from None
    if status.BackendState != "Running" or not (status.Self and status.Self.DNSName):
        return None
    try:
        answer = await _json(program, "serve", "status")
        served = msgspec.json.decode(answer, type=_Served | None) or _Served()
    except msgspec.DecodeError as error:
        raise TailscaleError(f"tailscale serve status: {error}") from None
    return Machine(
        name=status.Self.DNSName.removesuffix("."),
        taken={port for one in (served, *served.Foreground.values()) for port in one.TCP},
        standing={
            site.Handlers.get("/", {}).get("Proxy", ""): int(place.rpartition(":")[2])
            for place, site in served.Web.items()
            if served.AllowFunnel.get(place)
        },
    )


def funnel(
    program: str, port: int, target: str
) -> AbstractAsyncContextManager[asyncio.StreamReader]:
    """In the foreground, so that Tailscale drops it, and nothing else, when the program ends."""
    return _running(program, "funnel", f"--https={port}", target)


def _running(*command: str) -> AbstractAsyncContextManager[asyncio.StreamReader]:
    # On a Mac, the same program would otherwise open its window.
    return programs.running(*command, TAILSCALE_BE_CLI="1")


async def _json(*command: str) -> str:
    """Without the warnings that may come first, such as that its service has another version."""
    try:
        async with _running(*command, "--json") as output, asyncio.timeout(_ANSWER_SECONDS):
            said = (await output.read()).decode(errors="replace")
    except TimeoutError:
        raise TailscaleError("Tailscale did not answer.") from None
    if start := re.search(r"^(\{|null$)", said, re.MULTILINE):
        return said[start.start() :]
    raise TailscaleError(said.strip())
