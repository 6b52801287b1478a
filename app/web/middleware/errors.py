"""Every failure as a code and a sentence: JSON for programs, a page for browsers."""

import logging
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from msgspec.structs import asdict
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from app.protocol.errors import ErrorCode, RefusalError, malformed, storage_refusal
from app.store.db.errors import StorageError
from app.translatable import _
from app.web import i18n
from app.web.addresses import route_path
from app.web.limits import TooOftenError
from app.web.pages.rendering import render
from app.workers import WorkerError

logger = logging.getLogger(__name__)

_STATUS: dict[ErrorCode, int] = {
    "unknown_player": 401,
    "foreign_origin": 403,
    "not_owner": 403,
    "friends_only": 403,
    "not_builder": 403,
    "not_found": 404,
    "no_such_challenge": 404,
    "no_such_claim": 404,
    "no_such_player": 404,
    "no_such_room": 404,
    "no_such_match": 404,
    "no_such_turn": 404,
    "no_such_objective": 404,
    "wrong_method": 405,
    "other_player": 409,
    "not_possible": 409,
    "too_large": 413,
    "too_fast": 429,
    "too_many_guesses": 429,
    "storage_unavailable": 503,
    "server_error": 503,
}


class Refusal(BaseModel):
    code: str
    message: str


RESPONSES: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}, 503: {"model": Refusal}}
"""For the schema, which would otherwise promise FastAPI's own errors."""


def not_found() -> RefusalError:
    return RefusalError("not_found", _("There is nothing at this address."))


def handle_errors(app: FastAPI) -> None:
    for kind in (RefusalError, RequestValidationError, HTTPException, StorageError, WorkerError):
        app.add_exception_handler(kind, respond)
    app.add_exception_handler(Exception, _failed)


async def _failed(request: Request, error: Exception) -> Response:
    """The server logs the error and closes the connection, so the client must not reuse it."""
    return Response("Internal Server Error", 500, {"connection": "close"}, "text/plain")


async def respond(request: Request, error: Exception) -> Response:
    refusal = _as_refusal(request, error)
    status = _STATUS.get(refusal.code, 422)
    explanation = refusal.explain(i18n.translations(i18n.language_of(request)).gettext)
    response: Response
    if route_path(request).startswith(("/api/", "/healthz")):
        response = JSONResponse(asdict(explanation), status)
    else:
        response = render(request, "error.html", status, error=explanation)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    elif isinstance(error, TooOftenError):
        response.headers["retry-after"] = str(error.wait_seconds)
    return response


def _as_refusal(request: Request, error: Exception) -> RefusalError:
    match error:
        case RefusalError():
            return error
        case RequestValidationError(body=bytes()) if "json" not in request.headers.get(
            "content-type", ""
        ):
            return RefusalError("malformed", _("Send JSON, with Content-Type: application/json."))
        case RequestValidationError():
            first = error.errors()[0]
            return malformed(f"{'.'.join(map(str, first['loc']))}: {first['msg']}")
        case HTTPException(status_code=404):
            return not_found()
        case HTTPException(status_code=405):
            return RefusalError("wrong_method", _("This address does not take that method."))
        case HTTPException():
            return malformed(error.detail)
        case WorkerError():
            logger.error("%s", error)
            return RefusalError("server_error", _("The server could not do that. Try again."))
        case _:
            logger.warning("The database did not answer: %s", error)
            return storage_refusal()
