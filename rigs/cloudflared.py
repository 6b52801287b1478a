"""A stand-in for `cloudflared`, with its flags and its log lines. It carries no traffic.

Run as a program, it acts out the next of the starts that a test has planned.
"""

import argparse
import json
import os
import signal
import sys
import time
from pathlib import Path

REGISTERED = "INF Registered tunnel connection connIndex=0 event=0 location=fra08 protocol=http2"
LOST = "INF Lost connection with the edge connIndex=0"
RETRYING = "INF Retrying connection in up to 1s connIndex=0 event=0"


def address(start):
    return f"https://plain-words-number-{start}.trycloudflare.com"


class Cloudflared:
    """Lives in a folder, for the PATH. Each start takes the next plan, and then `works`."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        self.plan()

    @property
    def program(self):
        return (
            f'#!/bin/sh\nexec "{sys.executable}" -IS "{__file__}" "{self.folder}" "$@"\n'.encode()
        )

    def install(self):
        program = self.folder / "cloudflared"
        program.write_bytes(self.program)
        program.chmod(0o755)
        return self

    def plan(self, *starts):
        """`works`, `offline`, `silent`, `slow` (it connects when told to), or `stubborn`."""
        (self.folder / "plan").write_text(json.dumps(starts))

    @property
    def starts(self):
        """The process id and the options of each."""
        files = sorted(self.folder.glob("start-*.json"))
        return [json.loads(file.read_text()) for file in files]

    def say(self, *lines):
        with (self.folder / f"lines-{len(self.starts)}").open("a") as file:
            file.write("".join(f"{line}\n" for line in lines))

    def crash(self):
        os.kill(self.starts[-1]["pid"], signal.SIGKILL)


def _options(arguments):
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--config", default="~/.cloudflared/config.yml")
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"], default="quic")
    parser.add_argument("--proxy-keepalive-timeout", default="1m30s")
    parser.add_argument("--no-autoupdate", action="store_true")
    return vars(parser.parse_args(arguments))


def _log(line):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()), line, file=sys.stderr, flush=True)


def _main(folder, options):
    number = len(list(folder.glob("start-*.json"))) + 1
    plan = [*json.loads((folder / "plan").read_text()), *["works"] * number][number - 1]
    if plan == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    lines = folder / f"lines-{number}"
    lines.touch()
    (folder / "draft").write_text(json.dumps({"pid": os.getpid(), **options}))
    (folder / "draft").rename(folder / f"start-{number}.json")

    _log("INF Subject to the terms of use (https://www.cloudflare.com/website-terms/)")
    _log("INF Requesting new quick Tunnel on trycloudflare.com...")
    if plan == "offline":
        service = "https://api.trycloudflare.com/tunnel"
        sys.exit(f'failed to request quick Tunnel: Post "{service}": no such host')
    if plan != "silent":
        _log(f"INF |  {address(number)}      |")
    # As on a network that blocks UDP: the address is printed, and never works.
    if options["protocol"] == "quic":
        _log("ERR Failed to dial a quic connection")
    elif plan in ("works", "stubborn"):
        _log(REGISTERED)
    with lines.open() as told:
        for _ in range(30_000):
            for line in told.readlines():
                _log(line.strip())
            time.sleep(0.02)


if __name__ == "__main__":
    _main(Path(sys.argv[1]), _options(sys.argv[2:]))
