import os
import subprocess
import sys

from rigs.servers import REPOSITORY


def test_the_javascript_unit_tests_pass(node):
    files = sorted((REPOSITORY / "tests/js").glob("*.test.js"))
    assert files
    run = subprocess.run(
        [node, "--test", *files],
        cwd=REPOSITORY,
        env={**os.environ, "PYTHON": sys.executable},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
