"""Starting the server with all that it needs around it, and stopping it all again."""

import asyncio
import gc
import logging
import socket
import sys
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, TypeAlias
from urllib.parse import urlsplit

import typer
import uvicorn
from prometheus_client import start_http_server

from app.config import Config
from app.hosting import sharing, windows
from app.hosting.awake import keep_awake_while
from app.hosting.greeting import greeting
from app.hosting.logs import start_logging
from app.hosting.network import network_address, own_address
from app.hosting.owner_link import new_owner_link, open_in_browser
from app.hosting.running_server import noted_address, noting_address
from app.hosting.server import Server
from app.hosting.stopping import stopping_on_signals
from app.main import create_app
from app.store.db.errors import AlreadyServedError, StartupError

logger = logging.getLogger(__name__)

Job: TypeAlias = Callable[[], Coroutine[Any, Any, None]]

_LOOKS_FOR_A_SERVER = 300
_OPEN_FILES = (1_048_576, 65_536, 10_240)


def launch(config: Config, host: str, port: int, browser: bool, share: bool) -> None:
    """Serve until told to stop. Raises `StartupError`."""
    if share and config.public_url:
        raise StartupError("--share makes its own address. Drop it, or unset LABOCA_PUBLIC_URL.")
    if share:
        sharing.require_cloudflared()
    start_logging(config)
    _allow_many_sockets()
    with stopping_on_signals() as stop, ExitStack() as running:
        listener = running.enter_context(_listen(host, port))
        port = listener.getsockname()[1]
        here = own_address(host, port) + urlsplit(config.public_url or "").path
        running.enter_context(_serving_metrics(config))
        lan_url = config.lan_url or network_address(host, port)
        app = create_app(config.model_copy(update={"lan_url": lan_url}))
        app.openapi()  # made at its first request, it would hold up every room
        server, services = Server(app), app.state.services
        running.enter_context(noting_address(config.database_url, here))
        address = config.public_url or lan_url or here
        jobs: list[Job] = [
            partial(keep_awake_while, lambda: services.rooms.is_in_play, services.time),
        ]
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


def open_for_owner(config: Config, port: int) -> None:
    """Open the owner's page of the server that is running, or else of a new one."""
    try:
        launch(config, "127.0.0.1", port if _is_free(port) else 0, browser=True, share=False)
    except AlreadyServedError:
        # That server may itself be starting.
        for _ in range(_LOOKS_FOR_A_SERVER):
            if address := noted_address(config.database_url):
                typer.echo(f"La Boca is running already, at {address}")
                link = new_owner_link(config.database_url, config.public_url or address)
                open_in_browser(link).join()
                return
            time.sleep(0.1)
        raise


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


def _is_free(port: int) -> bool:
    with suppress(StartupError), _listen("127.0.0.1", port):
        return True
    return False


def _listen(host: str, port: int) -> socket.socket:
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
