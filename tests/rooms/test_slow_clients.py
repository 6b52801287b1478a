import asyncio
import socket

from app.protocol.errors import Close
from app.rooms.outbox import Outbox
from rigs.play import start_building


def drained(outbox):
    async def take_all():
        outbox.close(Close.LEFT)
        frames = []
        while (frame := await outbox.take()) is not None:
            frames.append(frame)
        return frames

    return asyncio.run(take_all())


def test_old_news_gives_way_to_a_fresh_state_and_replies_are_kept():
    outbox = Outbox(lambda: "state")
    outbox.put_reply("ack")
    for number in range(10_000):
        outbox.put_news(str(number))
    frames = drained(outbox)
    assert frames[:2] == ["state", "ack"]
    assert frames[-1] == "9999"
    assert len(frames) <= 256


def test_a_client_that_never_reads_its_replies_is_told_to_try_again():
    outbox = Outbox(lambda: "state")
    for _ in range(1000):
        outbox.put_reply("ack")
    assert (drained(outbox), outbox.closing) == ([], Close.TRY_AGAIN)


def test_nobody_waits_for_a_watcher_who_does_not_read(server):
    ada, ben = start_building(server)
    # Small buffers at both ends, or the system would hold all that the watcher leaves unread.
    server.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    slow = server.player("Sloth")
    slow.open_socket(ada.code, sock=narrow, max_queue=1)
    holds = [{"type": "hold", "objective": 1, "block": b} for b in ("black", "white") * 1000]
    ada.send_at_once({**hold, "id": f"hold {n}"} for n, hold in enumerate(holds))
    ack = ada.do("place", objective=1, block="black", cells=[[0, 0, 0]])
    assert ben.receive("board")["seq"] == ack["seq"]
    while slow.receive().get("seq") != ack["seq"]:
        pass
    assert len(slow.frames) < len(holds)


def test_a_burst_of_commands_is_answered_in_order(server):
    ada, _ = start_building(server)
    ids = [f"burst {number}" for number in range(1000)]
    ada.send_at_once({"type": "ping", "id": command_id} for command_id in ids)
    assert [ada.receive("ack")["id"] for _ in ids] == ids
