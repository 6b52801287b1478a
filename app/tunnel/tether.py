"""Runs a program, and ends it when standard input closes, as it does however the server ends.

It is run as a file, so it uses only the standard library.
"""

import os
import subprocess
import sys
from threading import Thread

STOP_SECONDS = 3


def _end_with_input(program: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)
    program.terminate()
    try:
        # Asked nicely, cloudflared waits half a minute for connections that have nowhere to go.
        program.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        program.kill()


def _main(command: list[str]) -> None:
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"{command[0]}: {error.strerror}")
    Thread(target=_end_with_input, args=[program], daemon=True).start()
    sys.exit(program.wait())


if __name__ == "__main__":
    _main(sys.argv[1:])
