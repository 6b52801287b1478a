"""Choosing a language, and its gettext catalogues."""

from contextlib import suppress
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from starlette.requests import HTTPConnection

from app.paths import LOCALE

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "it": "Italiano"}
LANGUAGE_COOKIE = "laboca_language"
_SOURCE = "en"


def language_of(connection: HTTPConnection) -> str:
    """The one asked for in the address, else the one chosen before, else the browser's."""
    wishes = [
        connection.query_params.get("lang"),
        connection.cookies.get(LANGUAGE_COOKIE),
        *_accepted(connection.headers.get("accept-language", "")),
    ]
    return next((wish for wish in wishes if wish in LANGUAGES), _SOURCE)


@cache
def translations(language: str) -> GNUTranslations:
    """For the server's own text. Compiled here, so that there is no build step."""
    compiled = BytesIO()
    write_mo(compiled, _catalog(language, "server"))
    compiled.seek(0)
    return GNUTranslations(compiled)


@cache
def browser_messages(language: str, *modules: str) -> dict[str, str | tuple[str, ...]]:
    """For these scripts: each English text's translation, or its singular and plural."""
    return {
        message.id if isinstance(message.id, str) else message.id[0]: (
            message.string if isinstance(message.string, str) else tuple(message.string)
        )
        for message in _catalog(language, "browser")
        if message.id and message.string and all(message.string) and not message.fuzzy
        if any(file.removeprefix("static/") in modules for file, _line in message.locations)
    }


@cache
def _catalog(language: str, domain: str) -> Catalog:
    if language == _SOURCE:
        return Catalog(locale=language)
    with (LOCALE / language / f"{domain}.po").open("rb") as file:
        return read_po(file, locale=language)


def _accepted(header: str) -> list[str]:
    weighted = []
    for entry in header.lower().replace(" ", "").split(","):
        tag, _, weight = entry.partition(";q=")
        with suppress(ValueError):
            weighted.append((float(weight or 1), tag.partition("-")[0]))
    return [tag for weight, tag in sorted(weighted, key=lambda pair: -pair[0]) if weight > 0]
