import gc
import sys
import weakref

from app.hosting.garbage import OldGarbage
from app.web.protocols import BoundedSocket
from tests.support.play import gather, go_offline
from tests.support.waiting import eventually


class Knot:
    def __init__(self):
        self.itself = self


def test_old_garbage_is_collected_once_the_heap_has_grown_by_half_and_not_before(monkeypatch):
    blocks = 1000
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    old, knot = OldGarbage(), Knot()
    gc.collect()  # which makes it old
    knot = weakref.ref(knot)

    blocks = 1400
    old.collect_if_grown()
    assert knot()

    # Growth counts from the lowest point, or a busy evening would excuse garbage for ever after.
    blocks = 600
    old.collect_if_grown()
    blocks = 1000
    old.collect_if_grown()
    assert not knot()


def test_a_socket_that_has_closed_needs_no_collection(server):
    ada, ben = gather(server)
    before = set(server._uvicorn.server_state.connections)
    watcher = server.player("Wu").join(ada.code, watch=True)
    [protocol] = (
        weakref.ref(one)
        for one in server._uvicorn.server_state.connections - before
        if isinstance(one, BoundedSocket)
    )
    gc.disable()
    try:
        go_offline(watcher, ben)
        eventually(lambda: protocol() is None)
    finally:
        gc.enable()
