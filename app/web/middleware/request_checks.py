"""What every request passes before it is routed, so that no route can forget it."""

import logging
from time import perf_counter

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.protocol.errors import RefusalError
from app.web import metrics
from app.web.addresses import route_path
from app.web.limits import Limit
from app.web.middleware.errors import respond
from app.web.middleware.proxies import address_of, notice_untrusted_proxy
from app.web.middleware.security import changes_things, require_own_origin
from app.web.middleware.sizes import read_body, require_small_head
from app.web.services import quota_of, services_of

logger = logging.getLogger(__name__)

# Files are served from memory, and a health check must not be turned away.
_UNCOUNTED = ("/static/", "/healthz")
# It reads its body only once it knows that an owner is asking.
_TAKES_A_FILE = "/api/owner/restore"
_POINTS_TO_CHANGE, _POINTS_TO_READ, _POINTS_UNCOUNTED = 60, 40, 10


class RequestChecks:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._measured_request if scope["type"] == "http" else self._app
        await app(scope, receive, send)

    async def _measured_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status = perf_counter(), 500
        # No redirect for a stray slash: behind a proxy, it could name the wrong address.
        scope["path"] = scope.get("root_path", "") + route_path(HTTPConnection(scope))

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._request(Request(scope, receive), send_noting_status)
        except ClientDisconnect:
            status = 400
        finally:
            _record(scope, status, perf_counter() - started)

    async def _request(self, request: Request, send: Send) -> None:
        try:
            notice_untrusted_proxy(request)
            require_own_origin(request)
            require_small_head(request)
            await _count(request)
            unread = []
            if route_path(request) != _TAKES_A_FILE:
                unread.append({"type": "http.request", "body": await read_body(request)})
        except RefusalError as refusal:
            response = await respond(request, refusal)
            await response(request.scope, request.receive, send)
            return

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        await self._app(request.scope, receive, send)


async def _count(request: Request) -> None:
    limiter, address = services_of(request).limiter, address_of(request)
    pace = quota_of(request).requests
    if changes_things(request):
        await pace.take(_POINTS_TO_CHANGE)
        limiter.spend(Limit.CHANGES, address)
    elif route_path(request).startswith(_UNCOUNTED):
        await pace.take(_POINTS_UNCOUNTED)
    else:
        await pace.take(_POINTS_TO_READ)
        limiter.spend(Limit.REQUESTS, address)


def _record(scope: Scope, status: int, seconds: float) -> None:
    """By the route's pattern: a path can hold a room's code or a share link's token."""
    route = getattr(scope.get("route"), "path", "none")
    metrics.REQUESTS.labels(route, status).observe(seconds)
    level = logging.DEBUG if route.startswith(_UNCOUNTED) else logging.INFO
    fields = {"method": scope["method"], "route": route, "status": status}
    logger.log(level, "Request", extra={**fields, "ms": round(seconds * 1000, 1)})
