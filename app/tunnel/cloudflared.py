"""Cloudflare's program: where it is, how it is run, and what its log means."""

import asyncio
import re
import sys
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path

from app.tunnel import download, programs

# When it can't get a tunnel, its error names the service that it asked: api.trycloudflare.com.
ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
CONNECTED = re.compile("Registered tunnel connection")
DISCONNECTED = re.compile(
    "Lost connection with the edge|Unregistered tunnel connection|Retrying connection in"
)

_OPTIONS = (
    # The owner's own configuration would win over --url, and could publish another service.
    *("--config", ""),
    # QUIC needs UDP, which many networks block.
    *("--protocol", "http2"),
    # It must drop an idle connection before our server does, after 5 s.
    *("--proxy-keepalive-timeout", "4s"),
    "--no-autoupdate",
)
_INSTALLERS_FOLDERS = {
    "darwin": ("/opt/homebrew/bin", "/usr/local/bin"),
    "win32": (r"%ProgramFiles(x86)%\cloudflared", r"%LOCALAPPDATA%\Microsoft\WinGet\Links"),
}


@dataclass(frozen=True, slots=True)
class Installation:
    download: str
    command: str | None


def installation() -> Installation:
    """How to get it on this system."""
    releases = "https://github.com/cloudflare/cloudflared/releases/latest"
    return {
        "darwin": Installation(releases, "brew install cloudflared"),
        "win32": Installation(
            f"{releases}/download/cloudflared-windows-amd64.msi",
            "winget install --id Cloudflare.cloudflared",
        ),
    }.get(sys.platform, Installation(releases, None))


def find(data_folder: Path) -> str | None:
    """One that is installed is preferred to our own download."""
    return programs.find("cloudflared", _INSTALLERS_FOLDERS) or download.kept_in(data_folder)


def running(program: str, target: str) -> AbstractAsyncContextManager[asyncio.StreamReader]:
    return programs.running(program, "tunnel", *_OPTIONS, "--url", target)
