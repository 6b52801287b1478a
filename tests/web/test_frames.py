"""Our own reading and writing of frames agrees with the library's."""

from random import Random

import pytest
from websockets.frames import Frame, Opcode

from app.web.socket.frames import offer_short_texts, text_frame


def from_client(data, opcode=Opcode.TEXT, fin=True, mask=True):
    return Frame(opcode, data, fin).serialize(mask=mask)


def offered(data, refusing=None):
    taken = []
    rest = offer_short_texts(data, lambda text: text != refusing and not taken.append(text))
    return taken, rest


@pytest.mark.parametrize("size", [0, 1, 125, 126, 127, 2**16 - 1, 2**16])
def test_a_frame_is_written_as_the_library_would(size):
    for text in ("a" * size, "é" * (size // 2) + "a" * (size % 2)):
        assert text_frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def test_wherever_a_read_ends_whole_frames_are_taken_and_no_byte_is_lost():
    texts = [Random(size).randbytes(size) for size in (1, 125, 7)]
    frames = [from_client(text) for text in texts]
    stream = b"".join(frames)
    for end in range(len(stream) + 1):
        whole = sum(len(b"".join(frames[:count])) <= end for count in (1, 2, 3))
        rest = stream[len(b"".join(frames[:whole])) : end]
        assert offered(stream[:end]) == (texts[:whole], rest)


@pytest.mark.parametrize(
    "other",
    [
        from_client(b"refused"),
        from_client(b""),
        from_client(b"x" * 126),
        from_client(b"x" * 2**16),
        from_client(b"binary", Opcode.BINARY),
        from_client(b"ping", Opcode.PING),
        from_client(b"a first piece", fin=False),
        from_client(b"not masked", mask=False),
    ],
    ids=range(8),
)
def test_any_other_frame_and_all_after_it_are_left_to_the_library(other):
    last = from_client(b"last")
    assert offered(from_client(b"first") + other + last, b"refused") == ([b"first"], other + last)
