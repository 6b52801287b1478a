"""Wiring the application together."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from random import Random, SystemRandom
from urllib.parse import urlsplit

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from app.config import Config, data_folder
from app.match.cards import CardSource, FreshCards
from app.paths import STATIC
from app.rooms.card_stock import CardStock
from app.rooms.heartbeat import HELD_UP_MS, Heartbeat
from app.rooms.registry import Registry
from app.rooms.services import RoomServices
from app.rooms.talk.ice import CLOUDFLARE_STUN, IceServers
from app.store.db.database import Database
from app.store.eventlog.writer import Writer
from app.store.overview.safekeeping import keep_backing_up
from app.timekeeper import Timekeeper
from app.tunnel import download
from app.tunnel.lasting import Lasting, choice_file
from app.tunnel.tunnel import Tunnel
from app.web import metrics
from app.web.cluster.forward_auth import ForwardedSockets
from app.web.lane import Lane
from app.web.limits import Limiter
from app.web.middleware.errors import RESPONSES, handle_errors
from app.web.middleware.request_checks import RequestChecks
from app.web.middleware.security import SecurityHeaders
from app.web.pages.assets import Assets
from app.web.routes import router
from app.web.services import Services
from app.web.socket.handler import with_sockets
from app.web.socket.open_sockets import OpenSockets
from app.workers import FOR_BOTS, FOR_CARDS, FOR_REPORTS


def create_app(
    config: Config,
    time: Timekeeper | None = None,
    rng: Random | None = None,
    cards: CardSource | None = None,
    workers: Executor | None = None,
    downloads: str | None = None,
    restart_from: Callable[[Path], None] | None = None,
) -> FastAPI:
    """Open the database, which the application closes when it stops.

    `restart_from` stops the server, and starts it on that copy of a database. Raises `StartupError`
    or `BuildError`.
    """
    # Time that is passed in may jump, which must not be taken for a frozen process.
    held_up_ms = math.inf if time else HELD_UP_MS
    assets = Assets(STATIC)
    time = time or Timekeeper()
    database = Database(config.database_url, time.date())
    file = database.file
    tunnel = Tunnel(time, data_folder(file), downloads or download.SERVICE)
    lasting = Lasting(time, choice_file(file) if file and not config.public_url else None)
    ice = IceServers(
        partial(_ice_urls, config, tunnel), config.turn_secret, config.voice_relay_only
    )
    heartbeat = Heartbeat(database, time, config.node_url, held_up_ms)
    # Randomness that is passed in decides every card, which it could not if a worker's pace did.
    given = cards or (FreshCards(rng) if rng else None)
    stock = CardStock(SystemRandom(), workers or FOR_CARDS, given)
    services = RoomServices(
        database,
        Writer(database),
        time,
        rng or SystemRandom(),
        stock,
        ice,
        heartbeat,
        lambda: assets.build.version,
        workers or FOR_BOTS,
        time.now(),
    )
    rooms, open_sockets = Registry(services), OpenSockets()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        if workers is None:
            lane.start_worker(_load_pages)
        backing_up = file and asyncio.create_task(keep_backing_up(database, file, time))
        try:
            async with rooms.running(open_sockets.close):
                yield
        finally:
            stock.close()
            if backing_up:
                backing_up.cancel()
            await asyncio.gather(tunnel.stop(), lasting.pause())
            database.close()

    app = FastAPI(
        title="La Boca",
        version=version("laboca"),
        lifespan=lifespan,
        responses=RESPONSES,
        redirect_slashes=False,
        # These two pages would load scripts from other sites.
        docs_url=None,
        redoc_url=None,
    )
    limiter = Limiter(config.rate_limits, time.now)
    metrics.ROOMS.set_function(lambda: rooms.loaded)
    lane = Lane(workers or FOR_REPORTS, database, config.rate_limits)
    app.state.services = Services(
        config,
        database,
        time,
        rooms,
        assets,
        limiter,
        open_sockets,
        tunnel,
        lasting,
        lane,
        restart_from,
    )
    app.include_router(router)
    handle_errors(app)
    app.add_middleware(RequestChecks)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(SecurityHeaders)
    app.add_middleware(with_sockets)
    if prefix := urlsplit(config.public_url or "").path:
        app.add_middleware(_under_prefix, prefix)
    app.add_middleware(ForwardedSockets)
    return app


def _load_pages() -> None:
    """A worker imports this module to run it, and with that every page."""


def _ice_urls(config: Config, tunnel: Tunnel) -> tuple[str, ...]:
    """Whoever shares through Cloudflare already relies on it. Nobody else is sent to a stranger."""
    if config.ice_servers is not None:
        return config.ice_servers
    return (CLOUDFLARE_STUN,) if tunnel.is_wanted else ()


def _under_prefix(app: ASGIApp, prefix: str) -> ASGIApp:
    """Routes answer with or without the prefix, since some proxies strip it and some don't."""
    return lambda scope, receive, send: app({**scope, "root_path": prefix}, receive, send)
