"""An address that is the same every evening: a Tailscale funnel, or one of the owner's own."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from app.timekeeper import Timekeeper
from app.tunnel import tailscale
from app.tunnel.tailscale import TailscaleError

RETRY_MS = 5000


class LastingPhase(StrEnum):
    OFF = "off"
    OWN = "own"
    STARTING = "starting"
    MISSING = "missing"
    SIGNED_OUT = "signed_out"
    ALLOWING = "allowing"
    DENIED = "denied"
    TAKEN = "taken"
    FAILED = "failed"
    OPEN = "open"


@dataclass(frozen=True, slots=True)
class LastingState:
    phase: LastingPhase
    address: str | None = None
    """Only while it works."""
    port: int | None = None
    """That an own address must lead to."""
    link: str | None = None
    """Where Tailscale asks its user to allow funnels."""
    problem: str | None = None


class Choice(msgspec.Struct, frozen=True):
    """Kept in a file and not in the database, whose backups may go to another computer."""

    address: str
    port: int | None = None
    """Set if something other than our own funnel forwards to it."""

    @classmethod
    def read(cls, file: Path) -> "Choice | None":
        with suppress(FileNotFoundError, msgspec.DecodeError):
            return msgspec.json.decode(file.read_bytes(), type=cls)
        return None


def choice_file(database: Path) -> Path:
    return Path(f"{database}.lasting.json")


class Lasting:
    def __init__(self, time: Timekeeper, file: Path | None) -> None:
        """With no `file`, the server offers none."""
        self.state: LastingState | None = None
        self._time, self._file = time, file
        self._target = ""
        self._switching = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None

    @property
    def address(self) -> str | None:
        return self.state.address if self.state else None

    async def resume(self, target: str) -> None:
        """What was last chosen. `target` is where this computer reaches the server."""
        if self._file:
            self._target, choice = target, Choice.read(self._file)
            self.state = LastingState(LastingPhase.OFF)
            if choice and choice.port:
                self.state = LastingState(LastingPhase.OWN, choice.address, urlsplit(target).port)
            elif choice:
                await self.start_funnel()

    async def start_funnel(self) -> None:
        """Returns at once. It keeps trying, so it goes on when the owner has done their part."""
        async with self._switching:
            if self._task is None or self._task.done():
                self.state = LastingState(LastingPhase.STARTING)
                self._task = asyncio.create_task(self._keep_open())

    async def use_own(self, address: str) -> None:
        async with self._switching:
            await self.pause()
            self.state = self._adopt(address)

    async def turn_off(self) -> None:
        async with self._switching:
            await self.pause()
            self._remember(None)
            self.state = LastingState(LastingPhase.OFF)

    async def pause(self) -> None:
        """Until the next start."""
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def _adopt(self, address: str) -> LastingState:
        port = urlsplit(self._target).port
        self._remember(Choice(address, port))
        return LastingState(LastingPhase.OWN, address, port)

    def _remember(self, choice: Choice | None) -> None:
        assert self._file, "it has a state"
        if choice is None:
            self._file.unlink(missing_ok=True)
        elif choice != Choice.read(self._file):
            self._file.touch(0o600)
            self._file.write_bytes(msgspec.json.encode(choice))

    async def _keep_open(self) -> None:
        while True:
            try:
                self.state = await self._open()
            except (TailscaleError, OSError) as error:
                self.state = LastingState(LastingPhase.FAILED, problem=str(error))
            if self.state.phase is LastingPhase.OWN:
                return
            await self._time.sleep(RETRY_MS)

    async def _open(self) -> LastingState:
        """Returns when the funnel has ended or could not begin, and says why."""
        assert self._file, "it has a state"
        if not (program := tailscale.find()):
            return LastingState(LastingPhase.MISSING)
        if not (machine := await tailscale.machine(program)):
            return LastingState(LastingPhase.SIGNED_OUT)
        if port := machine.standing.get(self._target):  # the owner has set it up themselves
            return self._adopt(machine.address(port))
        # Another port would be another address.
        before = Choice.read(self._file)
        ports = (
            [urlsplit(before.address).port or 443]
            if before and not before.port
            else tailscale.PORTS
        )
        if not (port := next((one for one in ports if one not in machine.taken), None)):
            return LastingState(LastingPhase.TAKEN)
        said, link = list[str](), None
        async with tailscale.funnel(program, port, self._target) as output:
            async for raw in output:
                said = [*said[-5:], raw.decode(errors="replace").strip()]
                if found := tailscale.ALLOWING_LINK.search(said[-1]):
                    link = found[0]
                    self.state = LastingState(LastingPhase.ALLOWING, link=link)
                elif tailscale.OPEN in said[-1]:
                    self._remember(Choice(machine.address(port)))
                    self.state, link = LastingState(LastingPhase.OPEN, machine.address(port)), None
        problem = " ".join(filter(None, said))
        if link:  # it does not always wait
            return LastingState(LastingPhase.ALLOWING, link=link)
        phase = LastingPhase.DENIED if tailscale.DENIED in problem else LastingPhase.FAILED
        return LastingState(phase, problem=problem)
