"""Opening a tunnel, keeping it open, and saying how it stands."""

import asyncio
import logging
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from app.timekeeper import Timekeeper
from app.tunnel import cloudflared
from app.tunnel.cloudflared import Installation
from app.tunnel.download import Download, DownloadError

logger = logging.getLogger(__name__)

CONNECT_MS = 45_000
"""A program that has not connected after this long is given up on."""

RECONNECT_MS = 360_000
"""One that has connected keeps its name while it retries, and a new one would get another."""

NAME_MS = 20_000
"""Until the new name resolves. Whoever asks too early is told no for up to half an hour."""

_FIRST_PAUSE_MS = 1000
_LONGEST_PAUSE_MS = 60_000


class TunnelPhase(StrEnum):
    OFF = "off"
    MISSING = "missing"
    DOWNLOADING = "downloading"
    FAILED = "failed"
    CONNECTING = "connecting"
    NAMING = "naming"
    OPEN = "open"
    RECONNECTING = "reconnecting"


@dataclass(frozen=True, slots=True)
class TunnelState:
    phase: TunnelPhase
    address: str | None
    """Only once it works."""
    replaces: str | None
    """An address that friends may have been sent, and that has stopped working."""
    wait_ms: int | None
    problem: str | None
    """The program's last words, or why it could not be downloaded."""
    downloaded: float | None
    """From 0 to 1."""
    installation: Installation | None


class Tunnel:
    def __init__(self, time: Timekeeper, data_folder: Path, downloads: str) -> None:
        self._time = time
        self._folder, self._downloads = data_folder, downloads
        self._download: Download | None = None
        self._switching = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None
        self._idle_phase = TunnelPhase.OFF
        self._name: str | None = None
        self._usable_at: int | None = None
        self._is_connected = False
        self._lost_address: str | None = None
        self._last_words: str | None = None

    @property
    def is_wanted(self) -> bool:
        return self._task is not None and not self._task.done()

    @property
    def address(self) -> str | None:
        is_usable = self._usable_at is not None and self._usable_at <= self._time.now()
        return self._name if is_usable else None

    @property
    def state(self) -> TunnelState:
        phase = self._phase()
        return TunnelState(
            phase=phase,
            address=self.address,
            replaces=self._lost_address,
            wait_ms=(self._usable_at or 0) - self._time.now() if phase == "naming" else None,
            problem=self._last_words if phase in ("failed", "missing") else None,
            downloaded=self._download.done if self._download else None,
            installation=cloudflared.installation() if phase == "missing" else None,
        )

    async def start(self, target: str, may_download: bool = False) -> None:
        """Returns at once. `target` is where this computer reaches the server."""
        async with self._switching:
            if self.is_wanted:
                return
            program, self._last_words = cloudflared.find(self._folder), None
            self._idle_phase = TunnelPhase.FAILED if program else TunnelPhase.MISSING
            if program:
                self._task = asyncio.create_task(self._keep_open(program, target))
            elif may_download:
                self._download = Download(self._downloads, self._folder)
                self._task = asyncio.create_task(self._download_and_open(self._download, target))

    async def stop(self) -> None:
        async with self._switching:
            if self._task:
                self._task.cancel()
                await asyncio.wait([self._task])
            self._idle_phase, self._lost_address, self._download = TunnelPhase.OFF, None, None

    def _phase(self) -> TunnelPhase:
        if not self.is_wanted:
            return self._idle_phase
        if self._download:
            return TunnelPhase.DOWNLOADING
        if self._is_connected:
            return TunnelPhase.OPEN if self.address else TunnelPhase.NAMING
        was_open = self.address or self._lost_address
        return TunnelPhase.RECONNECTING if was_open else TunnelPhase.CONNECTING

    async def _download_and_open(self, download: Download, target: str) -> None:
        try:
            program = await asyncio.to_thread(download.run)
        except DownloadError as error:
            self._last_words = str(error)
            return
        finally:
            download.is_cancelled, self._download = True, None
        self._idle_phase = TunnelPhase.FAILED
        await self._keep_open(program, target)

    async def _keep_open(self, program: str, target: str) -> None:
        """A tunnel that has never worked is not tried again. One that has is, for ever."""
        pause = _FIRST_PAUSE_MS
        while True:
            lost_before = self._lost_address
            await self._run(program, target)
            if self._lost_address is None:
                return
            pause = (
                min(2 * pause, _LONGEST_PAUSE_MS)
                if self._lost_address == lost_before
                else _FIRST_PAUSE_MS
            )
            logger.warning(
                "The tunnel is down, and is started again", extra={"cloudflared": self._last_words}
            )
            await self._time.sleep(pause)

    async def _run(self, program: str, target: str) -> None:
        """Until the program ends, or has been without a connection for too long."""
        async with cloudflared.running(program, target) as log:
            reading = asyncio.create_task(self._read(log))
            try:
                await asyncio.wait([reading])
            finally:
                reading.cancel()
                self._lost_address = self.address or self._lost_address
                self._name, self._usable_at, self._is_connected = None, None, False

    async def _read(self, log: asyncio.StreamReader) -> None:
        task = asyncio.current_task()
        assert task
        giving_up = self._time.call_at(self._time.now() + CONNECT_MS, task.cancel)
        async for raw in log:
            line = raw.decode(errors="replace").strip()
            self._last_words = line or self._last_words
            if self._name is None:
                found = cloudflared.ADDRESS.search(line)
                self._name = found[0] if found else None
            elif cloudflared.CONNECTED.search(line):
                giving_up.cancel()
                self._is_connected = True
                self._usable_at = self._usable_at or self._time.now() + NAME_MS
            elif self._is_connected and cloudflared.DISCONNECTED.search(line):
                self._is_connected = False
                giving_up = self._time.call_at(self._time.now() + RECONNECT_MS, task.cancel)
