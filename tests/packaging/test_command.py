"""The `laboca` command, as a host meets it."""

import re
import shlex
import signal
import socket
import subprocess
import sys
from importlib.metadata import version

import httpx
import pytest
from typer.testing import CliRunner

from app.cli import cli
from rigs.servers import LABOCA, REPOSITORY, environment
from rigs.waiting import PATIENCE, eventually


def failure(*arguments, **settings):
    """The one line with which the command gives up."""
    run = CliRunner().invoke(cli, ["serve", *arguments], env=environment(**settings))
    assert (run.exit_code, run.stdout, type(run.exception)) == (1, "", SystemExit)
    (line,) = run.stderr.splitlines()
    return line


@pytest.mark.parametrize("option", [["--port", "9000"], ["--share"]])
def test_an_option_before_the_command_is_not_ignored(option):
    run = CliRunner().invoke(cli, [*option, "serve"], env=environment(database_url="unusable"))
    assert (run.exit_code, "after the command" in run.stderr) == (1, True)


def test_the_version():
    assert CliRunner().invoke(cli, ["--version"]).stdout == f"{version('laboca')}\n"


def test_a_port_that_is_taken(database_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert "Try another" in failure("--port", port, database_url=database_url)


def test_a_database_that_is_in_use(server, database_url):
    assert "Another La Boca" in failure("--port", "0", database_url=database_url)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 100)
    assert "database" in failure("--port", "0", database_url=f"sqlite:///{notes}")
    assert notes.read_text() == "Not a database. " * 100


@pytest.mark.parametrize(
    ("setting", "example"), [("database_url", "sqlite:///FILE"), ("public_url", "https://")]
)
def test_a_bad_setting_is_answered_with_an_example(database_url, setting, example):
    settings = {"database_url": database_url, setting: "nonsense"}
    assert example in failure("--port", "0", **settings)


def test_plain_laboca_serves_opens_the_browser_and_stops_on_ctrl_c(tmp_path, database_url):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    variables = environment(database_url=database_url)
    variables["BROWSER"] = shlex.join([sys.executable, str(browser), "%s"])
    with subprocess.Popen(
        [*LABOCA, "--port", "0", "--open"],
        cwd=REPOSITORY,
        env=variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            (address,) = re.findall(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
            assert httpx.get(f"{address}/healthz", timeout=PATIENCE, trust_env=False).is_success
            link = eventually(lambda: opened.exists() and opened.read_text())
            assert link.startswith(f"{address}/owner#")
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=PATIENCE) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()


@pytest.mark.parametrize(
    "url",
    [
        '"https://boca.example"',
        'https://boca.example"',
        "https://boca.example/my game",
        "https://boca example",
        "https://boca.example:abc",
        "https://boca.example:99999",
        "https://ada:secret@boca.example",
        "https://boca.example/#top",
    ],
)
def test_an_address_that_would_break_links_is_refused(database_url, url):
    assert failure(database_url=database_url, public_url=url).startswith("LABOCA_PUBLIC_URL: ")


def test_a_slip_in_a_settings_name_or_folder_serves_no_empty_database(tmp_path, database_url):
    (tmp_path / "empty").mkdir()
    for folder in ("missing", "empty"):
        said = failure(database_url=database_url, secrets_dir=tmp_path / folder)
        assert said.startswith("LABOCA_SECRETS_DIR: ")
    said = failure(database_url=database_url, secret_dir=tmp_path)
    assert said == "LABOCA_SECRET_DIR: there is no such setting. Did you mean LABOCA_SECRETS_DIR?"
    (tmp_path / "laboca_databse_url").write_text(database_url)
    assert "Did you mean LABOCA_DATABASE_URL?" in failure(secrets_dir=tmp_path)
