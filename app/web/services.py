"""What the routes work with, as named dependencies."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import Depends, params
from starlette.requests import HTTPConnection

from app.config import Config
from app.rooms.quota import Quota
from app.rooms.registry import Registry
from app.store.db.database import Database
from app.timekeeper import Timekeeper
from app.tunnel.lasting import Lasting
from app.tunnel.tunnel import Tunnel
from app.web.lane import Lane
from app.web.limits import Limit, Limiter
from app.web.middleware.proxies import address_of
from app.web.pages.assets import Assets
from app.web.socket.open_sockets import OpenSockets


@dataclass(frozen=True, slots=True)
class Services:
    config: Config
    database: Database
    time: Timekeeper
    rooms: Registry
    assets: Assets
    limiter: Limiter
    open_sockets: OpenSockets
    tunnel: Tunnel
    lasting: Lasting
    lane: Lane
    restart_from: Callable[[Path], None] | None
    """None under another ASGI server."""


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def quota_of(connection: HTTPConnection) -> Quota:
    return services_of(connection).limiter.quota(address_of(connection))


async def _services(connection: HTTPConnection) -> Services:
    # FastAPI would send a plain function to a thread.
    return services_of(connection)


def counted(limit: Limit) -> params.Depends:
    """For a route's `dependencies`: each request counts against its address."""

    async def count(connection: HTTPConnection) -> None:
        services_of(connection).limiter.spend(limit, address_of(connection))

    return params.Depends(count)


App = Annotated[Services, Depends(_services)]
