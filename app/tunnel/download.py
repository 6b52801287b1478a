"""Getting Cloudflare's own build of cloudflared, by the service that it updates itself from."""

import hashlib
import platform
import shutil
import sys
import tarfile
import time
import zlib
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import msgspec

SERVICE = "https://update.argotunnel.com"

_NAME = "cloudflared.exe" if sys.platform == "win32" else "cloudflared"
# Go's names. There is no build for Windows on ARM, which runs that for amd64.
_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64", "x86": "386", "i686": "386"}
_MOST_BYTES = 300_000_000
_SILENCE_SECONDS = 30
_SUPPORTED_SECONDS = 365 * 24 * 3600  # by Cloudflare, after a release


class DownloadError(Exception):
    pass


class _Release(msgspec.Struct):
    url: str = ""
    checksum: str = ""
    """The SHA-256 of the program, also where that comes in an archive."""
    compressed: bool = False
    error: str = ""


def kept_in(folder: Path) -> str | None:
    program = folder / _NAME
    is_usable = program.is_file() and time.time() < program.stat().st_mtime + _SUPPORTED_SECONDS
    return str(program) if is_usable else None


def this_system() -> dict[str, str]:
    system, machine = platform.system().lower(), platform.machine().lower()
    architecture = "arm" if machine.startswith("armv") else _ARCHITECTURES.get(machine, machine)
    is_emulated = (system, architecture) == ("windows", "arm64")
    return {"os": system, "arch": "amd64" if is_emulated else architecture}


@dataclass(slots=True)
class Download:
    """`run` blocks. Other threads may read `done`, and set `is_cancelled`."""

    service: str
    folder: Path
    done: float | None = None
    """From 0 to 1, once its size is known."""
    is_cancelled: bool = False

    def run(self) -> str:
        """The program's path, which it gets only once it is checked. Raises `DownloadError`."""
        import httpx  # which takes a moment, and most starts never need

        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            with (
                TemporaryDirectory(dir=self.folder) as drafts,
                httpx.Client(follow_redirects=True, timeout=_SILENCE_SECONDS) as client,
            ):
                answer = client.get(self.service, params=this_system()).raise_for_status()
                release, draft = (
                    msgspec.json.decode(answer.content, type=_Release),
                    Path(drafts, "new"),
                )
                if release.error:
                    raise DownloadError(release.error)
                with client.stream("GET", release.url) as response, draft.open("wb") as file:
                    size = int(response.raise_for_status().headers.get("content-length", 0))
                    for chunk in response.iter_bytes():
                        file.write(chunk)
                        self._note(file.tell(), size)
                if release.compressed or urlsplit(release.url).path.endswith(".tgz"):
                    draft = _unpacked(draft)
                _require_checksum(draft, release.checksum)
                draft.chmod(0o700)
                return str(draft.replace(self.folder / _NAME))
        except (httpx.HTTPError, httpx.InvalidURL, msgspec.DecodeError, OSError) as error:
            raise DownloadError(str(error)) from None

    def _note(self, received: int, size: int) -> None:
        if self.is_cancelled or received > _MOST_BYTES:
            raise DownloadError("The download was stopped.")
        self.done = min(1, received / size) if size else None


def _unpacked(archive: Path) -> Path:
    """It holds just the program. The name that it gives that is not used."""
    program = archive.with_name("unpacked")
    try:
        with tarfile.open(archive, "r:gz") as packed:
            member = packed.next()
            content = member and member.isfile() and packed.extractfile(member)
            if not (member and content and member.size <= _MOST_BYTES):
                raise DownloadError("The archive holds no program.")
            with program.open("wb") as file:
                shutil.copyfileobj(content, file)
    except (tarfile.TarError, EOFError, zlib.error) as error:
        raise DownloadError(f"The archive is damaged: {error}") from None
    return program


def _require_checksum(program: Path, published: str) -> None:
    with program.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != published.lower():
            raise DownloadError("The file's SHA-256 is not the one that Cloudflare publishes.")
