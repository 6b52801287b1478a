"""Starting the server with all that it needs around it, and stopping it all again."""

import asyncio
import gc
import logging
import shutil
import socket
import sys
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import urlsplit

import typer
import uvicorn
from prometheus_client import start_http_server

from app.config import Config, data_folder
from app.hosting import sharing, windows
from app.hosting.awake import keep_awake_while
from app.hosting.greeting import greeting
from app.hosting.logs import start_logging
from app.hosting.network import network_address, own_address
from app.hosting.owner_link import new_owner_link, open_in_browser
from app.hosting.running_server import noting_address
from app.hosting.server import Server
from app.hosting.stopping import Stop, stopping_on_signals
from app.main import create_app
from app.store.db import backups, engines, transfer
from app.store.db.errors import StartupError
from app.timekeeper import Timekeeper
from app.web.services import Services

logger = logging.getLogger(__name__)

Job: TypeAlias = Callable[[], Coroutine[Any, Any, None]]

_OPEN_FILES = (1_048_576, 65_536, 10_240)


def launch(config: Config, host: str, port: int, browser: bool, share: bool) -> None:
    """Serve until told to stop. Raises `StartupError`."""
    if share and config.public_url:
        raise StartupError("--share makes its own address. Drop it, or unset LABOCA_PUBLIC_URL.")
    if share:
        sharing.require_cloudflared(data_folder(engines.file_at(config.database_url)))
    start_logging(config)
    _allow_many_sockets()
    with stopping_on_signals() as stop, _serving_metrics(config):
        while True:
            with listen(host, port) as listener:
                port = listener.getsockname()[1]
                backup = _serve_once(config, listener, stop, browser, share)
            if backup is None:
                return
            _restore(config, backup)
            browser = False


def _serve_once(
    config: Config, listener: socket.socket, stop: Stop, browser: bool, share: bool
) -> Path | None:
    """Returns the backup to start again from, if an owner has asked for that."""
    host, port = listener.getsockname()[:2]
    here = own_address(host, port) + urlsplit(config.public_url or "").path
    lan_url, backups_asked_for = config.lan_url or network_address(host, port), list[Path]()

    def restart_from(backup: Path) -> None:
        backups_asked_for.append(backup)
        server.should_exit = True

    app = create_app(config.model_copy(update={"lan_url": lan_url}), restart_from=restart_from)
    app.openapi()  # made at its first request, it would hold up every room
    server, services = Server(app), app.state.services
    with noting_address(config.database_url, here):
        address = config.public_url or lan_url or here
        jobs: list[Job] = [partial(keep_awake_while, partial(_is_needed, services), services.time)]
        if share:
            jobs.append(partial(sharing.share, services.tunnel, here, services.time))
        else:
            typer.echo(greeting(address, here, shared=False, opens_page=browser))
        logger.info("Serving", extra={"address": address, "rate_limits": config.rate_limits})
        if browser:
            # A cookie belongs to one address, and a tunnel's or a network's does not last.
            open_in_browser(new_owner_link(config.database_url, config.public_url or here))
        gc.freeze()  # what exists by now lasts, so collections need not look through it
        with asyncio.Runner(loop_factory=_loop_factory(server)) as runner, stop.through(server):
            runner.run(_serve(server, listener, jobs))
    return next(iter(backups_asked_for), None)


def _is_needed(services: Services) -> bool:
    is_open = services.tunnel.is_wanted or services.lasting.address is not None
    return is_open or services.rooms.is_in_play


def _restore(config: Config, backup: Path) -> None:
    """If that fails, the server starts again on what it had."""
    aside = partial(backups.place_for, occasion="replaced", date=Timekeeper().date())
    try:
        transfer.restore(config.database_url, backup, aside)
    except StartupError as error:
        logger.error("Nothing was restored: %s", error)
    shutil.rmtree(backup.parent, ignore_errors=True)


async def _serve(server: uvicorn.Server, listener: socket.socket, jobs: Sequence[Job]) -> None:
    """A job runs for as long as the server does. One that fails stops it."""

    def stop(_: object) -> None:
        server.should_exit = True

    tasks = [asyncio.create_task(job()) for job in jobs]
    for task in tasks:
        task.add_done_callback(stop)
    await server.serve([listener])
    for task in tasks:
        if not task.cancel():
            task.result()


def _loop_factory(server: uvicorn.Server) -> Callable[[], asyncio.AbstractEventLoop] | None:
    if sys.platform == "win32":
        return windows.new_event_loop
    return server.config.get_loop_factory()


def listen(host: str, port: int) -> socket.socket:
    """Listening before the address is printed means that it works as soon as it is seen."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise StartupError(
            f"Can't listen on {host} port {port}: {error.strerror}. Try another --host or --port."
        ) from None


@contextmanager
def _serving_metrics(config: Config) -> Iterator[None]:
    """On a port of their own, which no proxy or tunnel to the game leads to."""
    if config.metrics_port is None:
        yield
        return
    try:
        server, _ = start_http_server(config.metrics_port, config.metrics_host)
    except OSError as error:
        raise StartupError(
            f"Can't serve metrics on {config.metrics_host} port {config.metrics_port}: "
            f"{error.strerror}. Try another LABOCA_METRICS_PORT."
        ) from None
    with server:
        try:
            yield
        finally:
            server.shutdown()


def _allow_many_sockets() -> None:
    """A process may start with room for as few as 256, which one full room's browsers exceed."""
    with suppress(ImportError):  # Windows has no such limit
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no ceiling, and then refuses large numbers.
        for wanted in (ceiling, *_OPEN_FILES):
            with suppress(ValueError, OSError):
                if wanted > allowed:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
                    return
