"""Keep other sites from acting as our players, or running anything in our pages."""

from base64 import b64encode
from hashlib import sha256
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.protocol.errors import RefusalError
from app.translatable import _
from app.web.addresses import Site


def allowed_by_hash(inline: str) -> str:
    """How a content security policy names a script or a style that stands in the page."""
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"


_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; "
        "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "manifest-src 'self'; frame-ancestors 'none'"
    ),
    # A page's path can hold a room's code.
    "referrer-policy": "strict-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


def changes_things(connection: HTTPConnection) -> bool:
    return connection.scope.get("method") not in ("GET", "HEAD")


def is_foreign(connection: HTTPConnection) -> bool:
    """Browsers name the page behind each socket and each request that changes something."""
    origin = connection.headers.get("origin", "").lower()
    if not origin or not changes_things(connection):
        return False
    hosts = (
        connection.headers.get("host", "").lower(),
        urlsplit(Site.of(connection).origin).netloc,
    )
    return origin.partition("://")[2] not in hosts


def require_own_origin(connection: HTTPConnection) -> None:
    if is_foreign(connection):
        raise RefusalError(
            "foreign_origin",
            _("That request came from another site. Behind a proxy, set LABOCA_PUBLIC_URL."),
        )


class SecurityHeaders:
    """Adds each header that a response does not set itself."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
