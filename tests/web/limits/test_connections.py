"""Clients that never finish what they send, or never read what they are sent."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import pytest

from app.protocol.errors import Close
from app.web import uvicorn_protocols
from app.web.uvicorn_protocols import MAX_FRAGMENTS, MAX_HEAD_BYTES, REQUESTS_AT_ONCE, BoundedHttp
from rigs.play import gather, online
from rigs.waiting import PATIENCE, eventually

PING = b"\x89\xfd\0\0\0\0" + b"x" * 125
TEXT_BEGINS, TEXT_GOES_ON = b"\x01\x80\0\0\0\0", b"\x00\x80\0\0\0\0"


@pytest.fixture
def server(serve):
    return serve(rate_limits="off")


def answer_to(server, request):
    """All that the server says before it hangs up."""
    answer = b""
    with (
        socket.create_connection(("127.0.0.1", server.port), PATIENCE) as raw,
        suppress(ConnectionError),
    ):
        raw.sendall(request)
        while chunk := raw.recv(4096):
            answer += chunk
    return answer


@contextmanager
def deaf_socket(server, player, code):
    """With small buffers at both ends, or the system would hold all that it leaves unread."""
    server.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    with socket.socket() as raw:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        raw.settimeout(PATIENCE)
        raw.connect(("127.0.0.1", server.port))
        raw.sendall(
            f"GET /ws/{code} HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {player.token}\r\n"
            "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n"
            f"sec-websocket-key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert raw.recv(12) == b"HTTP/1.1 101"
        yield raw


def test_a_client_that_stops_reading_costs_little_memory_and_is_soon_gone(server):
    (ada,), sloth = gather(server, 1), server.player("Sloth")
    with deaf_socket(server, sloth, ada.code) as raw:
        ada.wait_for(lambda state: sloth.id in online(state))
        transports = [one.transport for one in list(server._uvicorn.server_state.connections)]
        with suppress(ConnectionError):  # on a slow machine, it is gone before it has finished
            raw.sendall(PING * 50_000)
        most = 0

        def is_gone():
            nonlocal most
            most = max(most, *(transport.get_write_buffer_size() for transport in transports))
            return sloth.id not in online(ada.state)

        eventually(is_gone)
        assert most < 1_000_000


def test_a_client_that_carries_on_after_being_turned_away_is_no_longer_heard(server):
    with deaf_socket(server, server.player("Eve"), "nonsense") as raw:
        heard = b""
        while not heard.endswith(Close.NO_ROOM.to_bytes(2)):
            heard += raw.recv(4096)
        raw.sendall(PING * 1000)
        while chunk := raw.recv(4096):
            heard += chunk
    assert heard.count(b"x" * 125) < 50


def test_a_message_of_endless_empty_pieces_is_cut_off(server):
    (ada,) = gather(server, 1)
    ada.socket.send(iter(['{"type": "ping",', ' "id": "in pieces"}']))
    assert ada.receive("ack")["id"] == "in pieces"
    ada.socket.socket.sendall(TEXT_BEGINS + TEXT_GOES_ON * MAX_FRAGMENTS)
    assert ada.close_code() is None


def test_headers_that_never_end_are_cut_off(server):
    endless = b"GET / HTTP/1.1\r\nhost: x\r\ncookie: ".ljust(MAX_HEAD_BYTES + 1, b"x")
    assert answer_to(server, endless).startswith(b"HTTP/1.1 400")
    http = server.player("Ada").http
    for _ in range(5):
        assert http.get("/healthz", headers={"cookie": "x" * (MAX_HEAD_BYTES // 2)}).is_success


HANDSHAKE = (
    b"connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n"
    b"sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


def head(path=b"/healthz", headers=b""):
    return b"GET " + path + b" HTTP/1.1\r\nhost: x\r\n" + headers + b"\r\n"


def cookie(size):
    return b"cookie: " + b"x" * size + b"\r\n"


def test_a_head_that_is_too_large_is_refused_also_in_one_piece(server):
    for kind, request in {
        "one header": head(headers=cookie(70_000)),
        "many headers": head(headers=b"a: b\r\n" * 12_000),
        "an address": head(b"/healthz?" + b"x" * 65_520),
        "a handshake": head(b"/ws/x", HANDSHAKE + cookie(70_000)),
        "behind another request": head() + head(headers=cookie(70_000)),
    }.items():
        assert answer_to(server, request).startswith(b"HTTP/1.1 400"), kind
    last = b"connection: close\r\n"
    fits = MAX_HEAD_BYTES - len(head(headers=last + cookie(0)))
    assert answer_to(server, head(headers=last + cookie(fits))).startswith(b"HTTP/1.1 200")
    assert answer_to(server, head(headers=last + cookie(fits + 1))).startswith(b"HTTP/1.1 400")


def test_a_handshake_that_is_too_large_for_a_socket_is_answered(server):
    for headers in (cookie(20_000), b"a: b\r\n" * 200):
        assert answer_to(server, head(b"/ws/x", HANDSHAKE + headers)).startswith(b"HTTP/1.1 4")


def test_a_request_that_never_ends_is_dropped_and_a_socket_is_not(server, monkeypatch, caplog):
    monkeypatch.setattr(uvicorn_protocols, "REQUEST_SECONDS", 3)
    (ada,) = gather(server, 1)
    starts = (b"", b"GET / HT", b"POST /api/players HTTP/1.1\r\ncontent-length: 9\r\n\r\n{")
    with ThreadPoolExecutor() as clients:
        assert set(clients.map(partial(answer_to, server), starts)) == {b""}
    ada.do("ping")
    assert [record for record in caplog.records if record.exc_info] == []


@pytest.mark.parametrize(("headers", "status"), [(b"", b"404"), (HANDSHAKE, b"101")])
def test_other_work_gets_in_between_requests_that_arrive_together(
    server, monkeypatch, headers, status
):
    accepted, sent, in_this_pass, counts = threading.Event(), threading.Event(), [], []
    parse = BoundedHttp.on_message_begin

    def counted(protocol):
        accepted.set()
        sent.wait(PATIENCE)
        in_this_pass.append(protocol)
        counts.append(len(in_this_pass))
        protocol.loop.call_soon(in_this_pass.clear)
        parse(protocol)

    monkeypatch.setattr(BoundedHttp, "on_message_begin", counted)
    with ExitStack() as stack:
        connect = partial(socket.create_connection, ("127.0.0.1", server.port), PATIENCE)
        clients = [stack.enter_context(connect()) for _ in range(5 * REQUESTS_AT_ONCE)]
        for client in reversed(clients):
            client.sendall(head(b"/ws/x", headers))
            accepted.wait(PATIENCE)
        sent.set()
        assert {client.recv(4096).split()[1] for client in clients} == {status}
    assert max(counts) == REQUESTS_AT_ONCE


def test_a_room_that_everyone_has_left_leaves_memory_and_comes_back(server):
    ada, ben = gather(server)
    rooms = server.app.state.services.rooms
    assert rooms.loaded == 1
    for player in (ada, ben):
        player.drop()
    eventually(lambda: server.time.advance(60) or rooms.loaded == 0)
    assert len(ada.join().state["players"]) == 2
