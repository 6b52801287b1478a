"""Static files and the pages' bundles, served under a hash of all their contents.

A browser may keep them for ever, and can never mix those of two versions.
"""

import gzip
import hashlib
import json
import logging
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from app.bundling import CONTENTS, TOOLS, BuildError, bundle
from app.paths import IS_CHECKOUT, ROOT

logger = logging.getLogger(__name__)

# Not `mimetypes`: on Windows it asks the registry, which often calls scripts plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".map": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


@dataclass
class Asset:
    body: bytes
    media_type: str

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, 6, mtime=0)


class _Build:
    def __init__(self, static: Path, bundles: Path) -> None:
        self.files = {
            file.relative_to(folder).as_posix(): Asset(file.read_bytes(), _TYPES[file.suffix])
            for folder in (static, bundles)
            for file in sorted(folder.rglob("*"))
            if file.suffix in _TYPES
        }
        self.sources: dict[str, list[str]] = json.loads((bundles / CONTENTS).read_bytes())
        digest = hashlib.sha256()
        for path, asset in self.files.items():
            if not path.endswith(".map"):  # which names the folder that it was built in
                digest.update(path.encode() + hashlib.sha256(asset.body).digest())
        self.version = digest.hexdigest()[:12]


class Assets:
    """A wheel has its bundles. A checkout makes them, and raises `BuildError` if it can't."""

    def __init__(self, static: Path) -> None:
        self._static = static
        self.build = self._from_sources() if IS_CHECKOUT else _Build(static, ROOT / "bundle")

    def notice_edits(self) -> None:
        """Before a page is served, so that an edit shows after a reload."""
        try:
            self.build = self._from_sources() if IS_CHECKOUT else self.build
        except BuildError as error:
            logger.error("%s", error)

    def _from_sources(self) -> _Build:
        return _bundled(self._static, max(f.stat().st_mtime_ns for f in self._static.rglob("*")))


@lru_cache(maxsize=1)
def _bundled(static: Path, _edited_at: int) -> _Build:
    with TemporaryDirectory() as folder:
        bundle(static, ROOT / TOOLS / "node_modules", Path(folder))
        return _Build(static, Path(folder))
