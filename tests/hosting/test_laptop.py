"""Friends on the same Wi-Fi, and friends anywhere by a tunnel. The tunnel is a stand-in."""

import json
import re
import signal
import socket
import subprocess
from io import StringIO

import httpx
import psutil
import pytest
import segno

from app.hosting.network import likeliest, network_address
from app.tunnel.lasting import choice_file
from rigs.cloudflared import address
from rigs.nodes import rigged
from rigs.owner import lasting_becomes, make_owner
from rigs.play import gather
from rigs.servers import LABOCA, REPOSITORY, environment
from rigs.waiting import PATIENCE, eventually
from tests.hosting.command import serving
from tests.packaging.test_command import failure

SHARED = address(1)
QUICKLY = (*rigged("has_tunnel_names_at_once"), "serve")


def shows_qr_code(greeting, url):
    drawing = StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    return drawing.getvalue() in greeting


def invitation(player):
    """The link on the room's page, and whether the page warns that it is of no use to friends."""
    page = player.http.get(f"/r/{player.code}").text
    return re.search(r'data-url="(.*?)"', page)[1], "data-local" in page


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_share_opens_a_tunnel_invites_through_it_and_closes_it(tmp_path, cloudflared, stop):
    cloudflared.install()
    with serving(tmp_path, "--share", command=QUICKLY) as server:
        (start,) = cloudflared.starts
        assert start["url"] == server.url
        assert server.greeting.startswith(f"La Boca is at {SHARED} ")
        assert shows_qr_code(server.greeting, SHARED)
        assert "Connecting to Cloudflare" in server.log
        (host,) = gather(server, 1)
        assert invitation(host) == (f"{SHARED}/r/{host.code}", False)
        server.process.send_signal(getattr(signal, stop))
        assert server.process.wait(PATIENCE) == 0
        assert not psutil.pid_exists(start["pid"])


def test_the_terminal_is_told_of_a_new_address(tmp_path, cloudflared):
    cloudflared.install()
    with serving(tmp_path, "--share", command=QUICKLY) as server:
        cloudflared.crash()
        eventually(lambda: f"La Boca is at {address(2)} " in server.greeting)


def test_a_signal_while_the_tunnel_connects_closes_it(cloudflared, database_url):
    cloudflared.install().plan("slow")
    command, variables = (
        [*QUICKLY, "--share", "--port", "0"],
        environment(database_url=database_url),
    )
    with subprocess.Popen(
        command, cwd=REPOSITORY, env=variables, stdout=subprocess.PIPE
    ) as process:
        (start,) = eventually(lambda: cloudflared.starts)
        process.terminate()
        assert (process.communicate(timeout=PATIENCE)[0], process.returncode) == (b"", 0)
    assert not psutil.pid_exists(start["pid"])


def test_without_the_program_the_host_is_told_how_to_get_it(cloudflared, database_url):
    line = failure("--share", "--port", "0", database_url=database_url)
    assert re.search("cloudflared. To get it, (install it from https://|run `)", line)


def test_share_does_not_go_with_another_public_address(cloudflared):
    assert "LABOCA_PUBLIC_URL" in failure("--share", public_url="https://boca.example")


def test_the_service_named_in_an_error_is_not_taken_for_the_address(cloudflared, database_url):
    cloudflared.install().plan("offline")
    command, variables = (
        [*QUICKLY, "--share", "--port", "0"],
        environment(database_url=database_url),
    )
    run = subprocess.run(command, cwd=REPOSITORY, env=variables, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr.splitlines()[-1].endswith("no such host")


def test_no_tunnel_is_opened_if_the_server_cannot_start(cloudflared):
    cloudflared.install()
    assert "sqlite:///FILE" in failure("--share", "--port", "0", database_url="nonsense")
    assert cloudflared.starts == []


def test_listening_everywhere_invites_by_the_network_address_even_from_localhost(tmp_path):
    with serving(tmp_path, "--host", "0.0.0.0") as server:
        found = network_address("0.0.0.0", server.port)
        (host,) = gather(server, 1)
        # A computer that is on no network has only its own address to offer.
        assert server.greeting.startswith(f"La Boca is at {found or server.url} ")
        assert invitation(host) == (f"{found or server.url}/r/{host.code}", found is None)
        assert found is None or shows_qr_code(server.greeting, found)


def test_an_invitation_keeps_an_address_that_friends_can_already_open(serve):
    (host,) = gather(serve(lan_url="http://192.168.1.20:8000"), 1)
    assert invitation(host) == (f"http://192.168.1.20:8000/r/{host.code}", False)
    host.http.headers["host"] = "laptop.local:8000"
    assert invitation(host) == (f"http://laptop.local:8000/r/{host.code}", False)


def test_an_invitation_to_localhost_comes_with_a_warning(server):
    (host,) = gather(server, 1)
    assert invitation(host) == (f"{server.url}/r/{host.code}", True)


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"vEthernet (WSL)": "192.168.80.1", "Wi-Fi": "192.168.1.20"}, "192.168.1.20"),
        ({"Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "10.1.1.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"lo": "::1", "en0": "fe80::1%en0", "en1": "fd00::7"}, "fd00::7"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, None),
    ],
)
def test_the_home_network_is_told_from_the_others(interfaces, chosen):
    assert likeliest(interfaces.items()) == chosen


def test_neither_program_outlives_a_server_that_is_killed(tmp_path, cloudflared, tailscale):
    cloudflared.install().plan("stubborn")
    tailscale.install()
    with serving(tmp_path, "--share", command=QUICKLY) as server:
        server.settings = {"database_url": f"sqlite:///{tmp_path / 'laboca.db'}"}
        ada = make_owner(server.player("Ada"))
        ada.http.put("/api/owner/lasting")
        lasting_becomes(ada, "open")
        programs = [cloudflared.starts[0]["pid"], *tailscale.funnels]
        server.process.kill()
        eventually(lambda: not any(map(psutil.pid_exists, programs)))


@pytest.mark.parametrize("chosen_by", ["setting", "owner"])
def test_a_lasting_address_never_leads_to_another_program(tmp_path, chosen_by):
    settings = {"database_url": f"sqlite:///{tmp_path / 'laboca.db'}"}
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        if chosen_by == "owner":
            choice = {"address": "https://boca.example", "port": port}
            choice_file(tmp_path / "laboca.db").write_text(json.dumps(choice))
            variables = environment(**settings) | {"PORT": ""}
        else:
            variables = environment(**settings, public_url="https://a.example") | {
                "PORT": str(port)
            }
        run = subprocess.run(
            [*LABOCA, "open"], env=variables, capture_output=True, text=True, timeout=PATIENCE
        )
    assert (run.returncode, run.stdout) == (1, "")
    assert f"leads to port {port}, and another program is using that" in run.stderr


def test_rooms_go_on_while_nobody_reads_the_log(database_url):
    variables = environment(database_url=database_url, log_level="info", rate_limits="off")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "pipesize": 4096}
    with subprocess.Popen([*LABOCA, "--port", "0"], env=variables, text=True, **pipes) as process:
        url = re.search(r"http://\S+", process.stdout.readline())[0]
        try:
            with httpx.Client(trust_env=False, timeout=PATIENCE) as client:
                assert {client.get(f"{url}/api/players/me").status_code for _ in range(150)} == {
                    401
                }
        finally:
            process.terminate()
            log = process.communicate()[1]
    assert log.count('"status": 401') == 150
