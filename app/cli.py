"""The `laboca` command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from rich.progress import Progress

from app.bundling import BuildError
from app.config import Config, SettingError
from app.hosting.launch import launch
from app.hosting.opening import forwarded_port, open_for_owner
from app.hosting.owner_link import new_owner_link, prepare_database
from app.hosting.running_server import noted_address
from app.store.accounts import keys, owners, players
from app.store.accounts.players import Namesake
from app.store.db import transfer
from app.store.db.database import beside_server
from app.store.db.errors import StartupError
from app.timekeeper import Timekeeper
from app.web.api.account import sign_in_url

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

Host = Annotated[str, typer.Option(help="Address to listen on. 0.0.0.0 lets other devices in.")]
Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="0 takes any free port.", show_default="$PORT, or 8000"),
]
Open = Annotated[bool, typer.Option("--open", help="Open the owner's page in a browser.")]
Share = Annotated[
    bool, typer.Option("--share", help="Let friends anywhere in, through a cloudflared tunnel.")
]


@cli.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    host: Host = "127.0.0.1",
    port: Port = None,
    browser: Open = False,
    share: Share = False,
    say_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play La Boca with friends. With no command, this is `laboca serve`."""
    if say_version:
        typer.echo(version("laboca"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(host, port, browser, share)
    elif any(context.params[option.name] != option.default for option in context.command.params):
        _fail("Put the options after the command, as in: laboca serve --port 9000")


@cli.command()
def serve(
    host: Host = "127.0.0.1", port: Port = None, browser: Open = False, share: Share = False
) -> None:
    """Bring the database up to date and serve the game."""
    with _failing_plainly():
        launch(_read_config(), host, _usual_port() if port is None else port, browser, share)


@cli.command("open")
def open_page() -> None:
    """Open the owner's page, and first start the server if it is not running."""
    with _failing_plainly():
        open_for_owner(_read_config(), _usual_port())


@cli.command()
def owner_link() -> None:
    """Make a link that makes whoever opens it an owner of this server."""
    config = _read_config()
    with _failing_plainly():
        prepare_database(config.database_url)
        typer.echo(new_owner_link(config.database_url, _site(config)))
    typer.echo(f"It works once, within {owners.KEY_HOURS} hours. Keep it to yourself.", err=True)


@cli.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Put a backup in the place of the SQLite database. Stop the server first."""
    with _failing_plainly():
        stamp = f"{datetime.now():%Y%m%d-%H%M%S-%f}"
        kept = transfer.restore(
            _read_config().database_url,
            file.expanduser(),
            lambda old: old.with_stem(f"{old.stem}-before-{stamp}"),
        )
    typer.echo(
        f"Restored {file}" + (f". The database that it replaces is now {kept}" if kept else "")
    )


@cli.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Save a consistent copy of the SQLite database. The server can keep running."""
    with _failing_plainly():
        transfer.backup(_read_config().database_url, file.expanduser())
    typer.echo(f"Saved to {file}")


@cli.command()
def copy(url: Annotated[str, typer.Argument(help="postgresql://USER:PASSWORD@HOST/NAME")]) -> None:
    """Copy everything from the SQLite database into an empty PostgreSQL database."""
    with _failing_plainly(), Progress() as progress:
        bar = progress.add_task("Copying", visible=False)
        rows = transfer.copy(
            _read_config().database_url,
            url.strip(),
            lambda done, total: progress.update(bar, completed=done, total=total, visible=True),
        )
    typer.echo(f"Copied {rows} rows. To use the copy, set LABOCA_DATABASE_URL to it and restart.")


@cli.command()
def sign_in_link(
    player: Annotated[str, typer.Argument(help="The player's name or id.")],
    minutes: Annotated[int, typer.Option(min=1, max=7 * 24 * 60, help="How long it works.")] = 60,
) -> None:
    """Make a link that signs a device in as a player who has lost their cookie."""
    config, date = _read_config(), Timekeeper().date()
    with _failing_plainly():
        with beside_server(config.database_url) as session:
            found = _only_one(player, players.search(session, player))
        with beside_server(config.database_url, writing=True) as session:
            key = keys.new_link_key(session, found.player.id, date, date + minutes * 60_000)
    typer.echo(sign_in_url(_site(config), key))
    typer.echo(f"It signs in {found.player.name}, once, within {minutes} minutes.", err=True)
    if not config.public_url:
        typer.echo("If players use another address, put that before /sign-in.", err=True)


def _usual_port() -> int:
    given = os.environ.get("PORT", "").strip() or str(forwarded_port(_read_config()) or 8000)
    if not (given.isdecimal() and int(given) <= 65535):
        _fail("PORT: give a number from 0 to 65535")
    return int(given)


def _site(config: Config) -> str:
    running = noted_address(config.database_url)
    return config.public_url or running or f"http://127.0.0.1:{_usual_port()}"


def _only_one(asked: str, found: list[Namesake]) -> Namesake:
    if not found:
        _fail(f"No player is called {asked}. Give the whole name as the others see it.")
    if len(found) > 1:
        lines = (
            f"  {one.player.id}  {one.player.name}  last in a room "
            f"{datetime.fromtimestamp(one.last_seen_at / 1000):%Y-%m-%d %H:%M}"
            for one in found
        )
        _fail("\n".join(("Several players have that name. Give one of these ids:", *lines)))
    return found[0]


@contextmanager
def _failing_plainly() -> Iterator[None]:
    try:
        yield
    except (StartupError, BuildError) as error:
        _fail(str(error))


def _read_config() -> Config:
    try:
        return Config.read()
    except SettingError as error:
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
