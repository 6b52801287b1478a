"""What a frame shows that could be a secret."""

import json
import sys
from collections.abc import Iterator

from rigs.faults.ledger import Json, Sighting

_SIDE = 4


def sightings_in(frame: Json, viewer: str, seq: int) -> Iterator[Sighting]:
    for face in _faces(frame):
        yield Sighting(viewer, seq, "face", value=as_text(face))
    if frame["type"] == "board" and frame["board"]:
        yield Sighting(viewer, seq, "board", frame["turn"], as_text(frame["board"]))
    for hand in [frame] if frame["type"] == "hold" else frame.get("holds", []):
        yield Sighting(viewer, seq, "hand", hand["turn"])
    match = frame.get("match") or {}
    for table in [*match["tables"], match["turn"]] if match.get("turn") else []:
        if table["board"]:
            yield Sighting(viewer, seq, "board", table["number"], as_text(table["board"]))
        if table.get("calls"):
            yield Sighting(viewer, seq, "calls", table["number"])
        if match["mode"]["name"] == "rush":
            limit = table["elapsed_ms"] + table["remaining_ms"]
            yield Sighting(viewer, seq, "limit", table["number"], as_text(limit))


def as_text(value: object) -> str:
    return sys.intern(json.dumps(value, sort_keys=True))


def _faces(value: object) -> Iterator[object]:
    """By their shape, so that one in a field which nobody thought of is found too."""
    if isinstance(value, dict):
        value = list(value.values())
    elif not isinstance(value, list):
        return
    elif len(value) == _SIDE and all(map(_is_row, value)):
        yield value
        return
    for part in value:
        if isinstance(part, dict | list):
            yield from _faces(part)


def _is_row(value: object) -> bool:
    if not (isinstance(value, list) and len(value) == _SIDE):
        return False
    return all(isinstance(square, str | None) for square in value)
