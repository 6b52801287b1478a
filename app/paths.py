"""Where the files that are not Python live: inside a wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
IS_CHECKOUT = not (_PACKAGE / "_bundled").is_dir()
ROOT = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE / "_bundled"

STATIC = ROOT / "static"
TEMPLATES = ROOT / "templates"
MIGRATIONS = ROOT / "migrations"
LOCALE = _PACKAGE / "locale"
