"""A stand-in for `tailscale`, with the commands and output of its `status` and `funnel`.

It carries no traffic. What Tailscale's service would know is in a file, which a test changes.
"""

import argparse
import json
import os
import sys
import time
from pathlib import Path

NAME = "laptop.tail1234.ts.net"
ALLOW = "https://login.tailscale.com/f/funnel?node=nABC123"
_USUAL = {
    "backend": "Running",  # or NeedsLogin, Stopped, or None if the service is down
    "allowed": True,
    "waits": True,  # for Funnel to be allowed
    "operator": True,
    "slow": False,
    "served": {},
}


def serving(port, target, funnel=False):
    """A configuration, as `tailscale serve status --json` prints it."""
    place = f"{NAME}:{port}"
    served = {"TCP": {str(port): {"HTTPS": True}}}
    served["Web"] = {place: {"Handlers": {"/": {"Proxy": target}}}}
    return served | ({"AllowFunnel": {place: True}} if funnel else {})


class Tailscale:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(exist_ok=True)

    def install(self, **facts):
        self.change(**facts)
        program = self.folder / "tailscale"
        program.write_text(
            f'#!/bin/sh\nexec "{sys.executable}" -IS "{__file__}" "{self.folder}" "$@"\n'
        )
        program.chmod(0o755)
        return self

    @property
    def facts(self):
        file = self.folder / "facts"
        return json.loads(file.read_text()) if file.exists() else _USUAL

    def change(self, **facts):
        (self.folder / "draft").write_text(json.dumps(self.facts | facts))
        (self.folder / "draft").rename(self.folder / "facts")

    @property
    def funnels(self):
        """By process id, the port and target of each that runs in the foreground."""
        found = {}
        for file in self.folder.glob("funnel-*"):
            pid = int(file.name.partition("-")[2])
            try:
                os.kill(pid, 0)
            except ProcessLookupError:
                continue
            found[pid] = tuple(json.loads(file.read_text()))
        return found

    def served(self):
        running = {str(pid): serving(*funnel, True) for pid, funnel in self.funnels.items()}
        return self.facts["served"] | ({"Foreground": running} if running else {})


def _funnel(tailscale, arguments):
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--https", type=int, choices=[443, 8443, 10000], default=443)
    parser.add_argument("target")
    port, target = vars(parser.parse_args(arguments)).values()
    if not tailscale.facts["allowed"]:
        text = "Funnel is not enabled on your tailnet.\nTo enable, visit:"
        print(f"\n{text}\n\n         {ALLOW}\n", flush=True)
        if not tailscale.facts["waits"]:
            return
        _wait_until(lambda: tailscale.facts["allowed"])
        print("Success.")
    _wait_until(lambda: not tailscale.facts["slow"])
    if str(port) in tailscale.facts["served"].get("TCP", {}):
        sys.exit("background configuration already exists")
    if any(port == other for other, _ in tailscale.funnels.values()):
        sys.exit("foreground already exists under this port")
    if not tailscale.facts["operator"]:
        advice = "To not require root, use 'sudo tailscale set --operator=$USER' once."
        sys.exit(f"sending serve config: Access denied: serve config denied\n\n{advice}")
    (tailscale.folder / "opening").write_text(json.dumps([port, target]))
    (tailscale.folder / "opening").rename(tailscale.folder / f"funnel-{os.getpid()}")
    address = f"https://{NAME}:{port}".removesuffix(":443")
    print(f"Available on the internet:\n\n{address}/\n|-- proxy {target}\n")
    print("Press Ctrl+C to exit.", flush=True)
    _wait_until(lambda: not tailscale.facts["backend"])


def _wait_until(condition):
    for _ in range(30_000):
        if condition():
            return
        time.sleep(0.02)


def _main(tailscale, arguments):
    if not (backend := tailscale.facts["backend"]):
        sys.exit("failed to connect to local tailscaled; it doesn't appear to be running")
    if arguments == ["status", "--json"]:
        print('Warning: client version "1.90.1" != tailscaled server version "1.90.0"', flush=True)
        own = {"DNSName": "" if backend == "NeedsLogin" else f"{NAME}."}
        print(json.dumps({"BackendState": backend, "Self": own, "Peer": None}, indent=2))
    elif arguments == ["serve", "status", "--json"]:
        print(json.dumps(tailscale.served(), indent=2))
    elif arguments[0] == "funnel":
        _funnel(tailscale, arguments[1:])
    else:
        sys.exit(f"tailscale: unknown subcommand: {arguments[0]}")


if __name__ == "__main__":
    _main(Tailscale(Path(sys.argv[1])), sys.argv[2:])
