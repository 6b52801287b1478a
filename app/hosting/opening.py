"""`laboca open`: the owner's page, on the port that is free or the one that friends are led to."""

import time
from contextlib import ExitStack, suppress

import typer

from app.config import Config
from app.hosting.launch import launch, listen
from app.hosting.owner_link import new_owner_link, open_in_browser
from app.hosting.running_server import noted_address
from app.store.db import engines
from app.store.db.database import reserve
from app.store.db.errors import AlreadyServedError, StartupError
from app.tunnel.lasting import Choice, choice_file

_LOOKS_FOR_A_SERVER = 300


def open_for_owner(config: Config, port: int) -> None:
    """Open the owner's page of the server that is running, or else of a new one."""
    try:
        port = port if _is_free(port) else _in_place_of(config, port)
        launch(config, "127.0.0.1", port, browser=True, share=False)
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


def _in_place_of(config: Config, taken: int) -> int:
    """Any free port, unless a lasting address leads to this one."""
    if not (config.public_url or forwarded_port(config) == taken):
        return 0
    if file := engines.file_at(config.database_url):
        with ExitStack() as for_a_moment:
            reserve(file, for_a_moment)  # which raises if that program is La Boca
    raise StartupError(
        f"Your lasting address leads to port {taken}, and another program is using that. Friends "
        "would reach that program. Close it, then start La Boca again."
    )


def forwarded_port(config: Config) -> int | None:
    """The port that the owner's own lasting address leads to."""
    file = engines.file_at(config.database_url)
    choice = Choice.read(choice_file(file)) if file else None
    return choice.port if choice else None


def _is_free(port: int) -> bool:
    with suppress(StartupError), listen("127.0.0.1", port):
        return True
    return False
