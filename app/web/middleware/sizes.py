"""How large and how slow a request may be. No setting lifts this."""

import asyncio

from starlette.requests import Request

from app.protocol.errors import RefusalError
from app.protocol.parsing import require_shallow
from app.translatable import _

MAX_HEAD_BYTES = 64 * 1024
MAX_BODY_BYTES = 16 * 1024
BODY_SECONDS = 30


def require_small_head(request: Request) -> None:
    """uvicorn bounds only a head that is still incomplete."""
    scope = request.scope
    headers = sum(len(name) + len(value) + len(": \r\n") for name, value in scope["headers"])
    if len(scope["path"]) + len(scope["query_string"]) + headers > MAX_HEAD_BYTES:
        raise _too_large(MAX_HEAD_BYTES)


async def read_body(request: Request) -> bytes:
    """Reads no further than the limit, whatever length was announced."""
    body = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    raise _too_large(MAX_BODY_BYTES)
    except TimeoutError:
        raise RefusalError("malformed", _("That request took too long. Try again.")) from None
    require_shallow(body.decode("latin-1"))
    return body


def _too_large(most: int) -> RefusalError:
    return RefusalError(
        "too_large", _("That request is too large. Keep it to %(count)s bytes."), count=most
    )
