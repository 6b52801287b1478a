"""Answers that a worker reads, encodes and compresses. The event loop only passes on the bytes."""

import gzip
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Annotated, Any, Concatenate, ParamSpec, TypeAlias

from fastapi import Depends, Request, Response
from pydantic import TypeAdapter
from sqlmodel import Session

from app.translatable import Translate
from app.web import i18n
from app.web.pages.rendering import Surroundings, keeping_language
from app.web.services import services_of

P = ParamSpec("P")

Context: TypeAlias = Mapping[str, object]
"""What a template is given."""

_WORTH_COMPRESSING = 500


@dataclass(frozen=True, slots=True)
class Reporter:
    """Each `query` is a function at the top of a module, and may raise `RefusalError`."""

    request: Request

    @property
    def translate(self) -> Translate:
        """One that can be sent to a worker."""
        return partial(_translate, i18n.language_of(self.request))

    async def json(
        self, query: Callable[Concatenate[Session, P], object], *args: P.args, **kwargs: P.kwargs
    ) -> Response:
        """As the route's `response_model`."""
        encode = partial(_as_json, self.request.scope["route"].response_model)
        return await self._answer("application/json", encode, query, *args, **kwargs)

    async def page(
        self,
        template: str,
        query: Callable[Concatenate[Session, P], Context],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Response:
        encode = partial(_as_page, Surroundings.of(self.request), template)
        response = await self._answer("text/html", encode, query, *args, **kwargs)
        return keeping_language(self.request, response)

    async def file(
        self,
        media_type: str,
        query: Callable[Concatenate[Session, P], bytes],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Response:
        return await self._answer(media_type, bytes, query, *args, **kwargs)

    async def _answer(
        self,
        media_type: str,
        encode: Callable[[Any], bytes],
        query: Callable[..., object],
        *args: object,
        **kwargs: object,
    ) -> Response:
        takes_gzip = "gzip" in self.request.headers.get("accept-encoding", "")
        job = partial(_body, partial(query, **kwargs), args, encode, takes_gzip)
        body, headers = await services_of(self.request).lane.read(self.request, job)
        return Response(body, media_type=media_type, headers=headers)


def as_download(response: Response, name: str) -> Response:
    response.headers["content-disposition"] = f'attachment; filename="{name}"'
    return response


def _body(
    query: Callable[..., object],
    args: tuple[object, ...],
    encode: Callable[[Any], bytes],
    takes_gzip: bool,
    session: Session,
) -> tuple[bytes, dict[str, str]]:
    found = query(session, *args)
    session.commit()  # or SQLite's log could not be emptied until the encoding is done
    body = encode(found)
    if takes_gzip and len(body) >= _WORTH_COMPRESSING:
        return gzip.compress(body, 6), {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    return body, {}


def _as_json(model: type, found: object) -> bytes:
    return _adapter(model).dump_json(found)


def _as_page(surroundings: Surroundings, template: str, context: Context) -> bytes:
    return surroundings.fill(template, context).encode()


def _translate(language: str, text: str) -> str:
    return i18n.translations(language).gettext(text)


@cache
def _adapter(model: type) -> TypeAdapter[Any]:
    return TypeAdapter(model)


async def _reporter(request: Request) -> Reporter:
    return Reporter(request)


Reports = Annotated[Reporter, Depends(_reporter)]
