"""The two kinds of WebSocket frame that nearly all play consists of, as RFC 6455 lays them out.

`websockets` handles every other. For these it would take a sixth of the event loop's time.
"""

from collections.abc import Callable
from struct import Struct

from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_LONGEST_SHORT = 125
_SHORT_HEAD, _MEDIUM_HEAD = Struct("!BB"), Struct("!BBH")
_CLIENT_HEAD_BYTES = 6


def offer_short_texts(data: bytes, take: Callable[[bytes], bool]) -> bytes:
    """Offer the frames that `data` starts with, until one is not taken. Returns all the rest.

    `data` may start within a frame. That is masked, so only by design could `take` accept it.
    """
    start, size = 0, len(data)
    while (body := start + _CLIENT_HEAD_BYTES) < size and data[start] == _WHOLE_TEXT:
        end = body + data[start + 1] - _MASKED
        is_short_and_whole = body < end <= size and end - body <= _LONGEST_SHORT
        if not (is_short_and_whole and take(apply_mask(data[body:end], data[start + 2 : body]))):
            break
        start = end
    return data[start:]


def text_frame(text: str) -> bytes:
    """As a server sends it."""
    data = text.encode()
    if (size := len(data)) <= _LONGEST_SHORT:
        return _SHORT_HEAD.pack(_WHOLE_TEXT, size) + data
    if size < 2**16:
        return _MEDIUM_HEAD.pack(_WHOLE_TEXT, _LONGEST_SHORT + 1, size) + data
    return Frame(Opcode.TEXT, data).serialize(mask=False)
