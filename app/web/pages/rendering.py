"""Turning a template into a page in the visitor's language."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import TypeVar

import msgspec
from babel.dates import format_date
from babel.units import format_unit
from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.lobby.listings import LISTINGS
from app.match.modes.registry import MODES, kinds
from app.model.settings import DEFAULT_RULES
from app.paths import TEMPLATES
from app.rooms.codes import spoken
from app.web import i18n
from app.web.addresses import Site
from app.web.identity import VisitingDevice, renew_token, set_cookie
from app.web.ownership import is_noted_as_owner
from app.web.pages.long_pages import part_with_turn
from app.web.services import services_of

R = TypeVar("R", bound=Response)


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What every page needs to know of its request. Unlike that, it can be sent to a worker."""

    language: str
    site: Site
    version: str
    sources: dict[str, list[str]]
    """Of each script, so that a page is sent only the texts that it needs."""
    is_owner: bool
    query: dict[str, str]

    @classmethod
    def of(cls, request: Request) -> "Surroundings":
        assets = services_of(request).assets
        assets.notice_edits()
        return cls(
            i18n.language_of(request),
            Site.of(request),
            assets.build.version,
            assets.build.sources,
            is_noted_as_owner(request),
            dict(request.query_params),
        )

    def fill(self, template: str, context: Mapping[str, object]) -> str:
        translate = i18n.translations(self.language).gettext
        return (
            _environment(self.language)
            .get_template(template)
            .render(
                site=self.site,
                base=self.site.base,
                static=f"{self.site.base}/static/{self.version}",
                sources=self.sources,
                is_owner=self.is_owner,
                mode_titles={name: translate(one.title) for name, one in LISTINGS.items()},
                query=self.query,
                **context,
            )
        )


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    return keeping_language(request, HTMLResponse(page_text(request, template, **context), status))


def page_text(request: Request, template: str, **context: object) -> str:
    return Surroundings.of(request).fill(template, context)


def keeping_language(request: Request, response: R) -> R:
    if (language := request.query_params.get("lang")) in i18n.LANGUAGES:
        set_cookie(response, request, i18n.LANGUAGE_COOKIE, language)
    return response


def renewing(request: Request, device: VisitingDevice, response: R) -> R:
    """On the pages that people return to, so that their cookie does not run out."""
    if device:
        renew_token(response, request, device.token)
    return response


@cache
def _environment(language: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    environment.policies["ext.i18n.trimmed"] = True
    environment.policies["json.dumps_kwargs"] = {}
    environment.policies["json.dumps_function"] = lambda data: msgspec.json.encode(data).decode()
    environment.install_gettext_translations(i18n.translations(language), newstyle=True)  # type: ignore[attr-defined]
    environment.filters["spoken"] = spoken
    environment.filters["size"] = partial(_size, language)
    environment.filters["day"] = partial(format_date, locale=language)
    environment.globals.update(
        language=language,
        languages=i18n.LANGUAGES,
        modes=MODES,
        kinds=kinds,
        part_with_turn=part_with_turn,
        listings=LISTINGS,
        translate=i18n.translations(language).gettext,
        default_rules=DEFAULT_RULES,
        browser_messages=partial(i18n.browser_messages, language),
    )
    return environment


def _size(language: str, count: int) -> str:
    unit, scale = ("gigabyte", 10**9) if count >= 10**9 else ("megabyte", 10**6)
    return format_unit(count / scale, unit, "short", "#,##0.#", language)
