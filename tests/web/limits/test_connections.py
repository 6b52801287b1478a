"""Clients that never finish what they send, or never read what they are sent."""

import socket
from contextlib import contextmanager, suppress

import pytest

from app.web.middleware import sizes
from app.web.middleware.sizes import MAX_HEAD_BYTES
from rigs.play import gather, online
from rigs.waiting import PATIENCE, eventually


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


def test_a_client_that_stops_reading_is_soon_gone(serve, monkeypatch):
    monkeypatch.setattr("app.hosting.server.UNREAD_MS", 500)
    server = serve()
    (ada,), sloth = gather(server, 1), server.player("Sloth")
    with deaf_socket(server, sloth, ada.code):
        ada.wait_for(lambda state: sloth.id in online(state))
        eventually(lambda: ada.do("chat", text="x" * 500) and sloth.id not in online(ada.state))


def test_a_message_may_come_in_pieces(server):
    (ada,) = gather(server, 1)
    ada.socket.send(iter(['{"type": "ping",', ' "id": "in pieces"}']))
    assert ada.receive("ack")["id"] == "in pieces"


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
    last = b"connection: close\r\n"
    for kind, request in {
        "one header": head(headers=last + cookie(70_000)),
        "many headers": head(headers=last + b"a: b\r\n" * 12_000),
        "an address": head(b"/healthz?" + b"x" * 66_000, last),
        "a handshake": head(b"/ws/x", HANDSHAKE + cookie(70_000)),
    }.items():
        assert answer_to(server, request).startswith(b"HTTP/1.1 4"), kind
    assert answer_to(server, head(headers=last + cookie(60_000))).startswith(b"HTTP/1.1 200")


def test_a_handshake_that_is_too_large_for_a_socket_is_answered(server):
    for headers in (cookie(20_000), b"a: b\r\n" * 200):
        assert answer_to(server, head(b"/ws/x", HANDSHAKE + headers)).startswith(b"HTTP/1.1 4")


def test_a_body_that_never_ends_is_refused(server, monkeypatch):
    monkeypatch.setattr(sizes, "BODY_SECONDS", 0.1)
    start = b"POST /api/players HTTP/1.1\r\nhost: x\r\nconnection: close\r\n"
    assert b"took too long" in answer_to(server, start + b"content-length: 9\r\n\r\n{")


def test_a_room_that_everyone_has_left_leaves_memory_and_comes_back(server):
    ada, ben = gather(server)
    rooms = server.app.state.services.rooms
    assert rooms.loaded == 1
    for player in (ada, ben):
        player.drop()
    eventually(lambda: server.time.advance(60) or rooms.loaded == 0)
    assert len(ada.join().state["players"]) == 2
