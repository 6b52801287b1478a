"""Installed in a new environment, far from the checkout, with only what it declares."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from rigs.play import pass_objective, start_building, start_match
from rigs.programs import require_program
from rigs.servers import REPOSITORY, ProcessServer
from tests.hosting.command import serving

PIP = (sys.executable, "-m", "pip", "--python")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def dockerfile_steps(root):
    """With the image's folders moved under another, since there may be no Docker engine."""
    text = (REPOSITORY / "Dockerfile").read_text().replace("\\\n", " ")
    text = re.sub(r"/opt/laboca|/data\b", lambda path: f"{root}{path[0]}", text)
    return re.findall(r"^([A-Z]+) (.*)", text, re.MULTILINE)


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    """The folder in which the Dockerfile's install step has run."""
    root = tmp_path_factory.mktemp("image")
    source = root / "source"
    source.mkdir()
    for name in re.findall(r"^!(.*)", (REPOSITORY / ".dockerignore").read_text(), re.MULTILINE):
        copy = shutil.copytree if (REPOSITORY / name).is_dir() else shutil.copy
        copy(REPOSITORY / name, source / name)
    path = os.pathsep.join((str(Path(sys.executable).parent), os.defpath))
    install = next(command for step, command in dockerfile_steps(root) if step == "RUN")
    run("sh", "-c", install, cwd=source, env={**os.environ, "PATH": path, "PIP_COMPILE": "0"})
    shutil.rmtree(source)
    return root


def test_the_images_steps_install_and_start_a_healthy_server(image, tmp_path):
    """On loopback and a free port."""
    last = dict(dockerfile_steps(image))
    assignments = shlex.split(last["ENV"].replace("$PATH", os.defpath))
    variables = dict(assignment.split("=", 1) for assignment in assignments)
    start = [word.replace("0.0.0.0", "127.0.0.1") for word in json.loads(last["CMD"])]
    with serving(tmp_path, command=start, variables=variables) as server:
        variables["PORT"] = str(server.port)
        check = json.loads(last["HEALTHCHECK"].partition("CMD ")[2])
        run(*check, env=variables)
        assert start_match(server)[1].match["status"] == "playing"
    assert subprocess.run(check, env=variables, capture_output=True).returncode == 1
    assert list(Path(last["VOLUME"]).glob("*/laboca.db"))
    assert int(last["USER"].partition(":")[0]) > 0


def as_wheel(source):
    run(sys.executable, "-m", "build", "--wheel", cwd=source)
    return next((source / "dist").glob("*.whl"))


def as_git_url(source):
    git = [require_program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Release"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture
def home(image, tmp_path):
    """A new environment with the image's dependencies: fetching them takes most of the time."""
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    (packages,) = (image / "opt/laboca").glob("lib/*/site-packages")
    into = home / packages.relative_to(image / "opt/laboca")
    shutil.copytree(packages, into, copy_function=os.link, dirs_exist_ok=True)
    run(*PIP, home, "uninstall", "--yes", "laboca", "pip", "setuptools")
    return home


@pytest.mark.parametrize("publish", [as_wheel, as_git_url])
def test_an_installed_copy_serves_the_whole_game(publish, home, tmp_path, database_url):
    source = tmp_path / "source"
    unpublished = shutil.ignore_patterns(".*", "node_modules", "build", "dist", "__pycache__")
    shutil.copytree(REPOSITORY, source, ignore=unpublished)
    shutil.copy(REPOSITORY / ".gitignore", source)
    install = ["install", "--no-compile", "--constraint", source / "constraints.txt"]
    run(*PIP, home, *install, publish(source))
    source.rename(tmp_path / "gone")

    with ProcessServer([home / "bin/laboca"], cwd=home, database_url=database_url) as server:
        ada, ben = start_building(server, level="hard")
        pass_objective(ada, ben)
        assert ben.match["scores"] == {ada.id: 1, ben.id: 1}
        for path in ("/", "/rules", f"/r/{ada.code}", "/?lang=de"):
            page = ada.http.get(path)
            assert page.status_code == 200, path
            for file in re.findall(r'(?:src|href)="(/static/.*?)"', page.text):
                assert ada.http.get(file).is_success, file
        assert "Try again" in ada.http.get("/service-worker.js?lang=en").text
