"""The stored format of events and checkpoints. The wire format is in `app.protocol`."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import msgspec

from app.model import events as ev
from app.model.settings import Settings
from app.model.state import Handover, Match, Reveal, Room
from app.model.turn import PlayerId
from app.rules.blocks import Block
from app.rules.board import Board
from app.store.db.errors import CorruptLogError

_EVENTS: dict[str, type[ev.Event]] = {name: event for event, name in ev.STORED_NAMES.items()}


@dataclass(slots=True)
class Snapshot:
    """All that is needed to carry on with a room."""

    room: Room
    seq: int
    at: int
    receipts: dict[PlayerId, dict[str, int]]
    """Each player's latest command ids, oldest first, with the `seq` that they led to."""


class Seating(msgspec.Struct, frozen=True):
    """Of a match in which a seat has changed hands."""

    builders: list[list[PlayerId]]
    handovers: tuple[Handover, ...]


def encode_events(events: Iterable[ev.Event]) -> str:
    return msgspec.json.encode([(ev.STORED_NAMES[type(event)], event) for event in events]).decode()


def decode_events(text: str) -> list[ev.Event]:
    try:
        entries = msgspec.json.decode(text, type=list[tuple[str, dict[str, Any]]])
        return [msgspec.convert(body, _EVENTS[name], str_keys=True) for name, body in entries]
    except KeyError as error:
        raise CorruptLogError(f"unknown event {error}") from None
    except msgspec.DecodeError as error:
        raise CorruptLogError(f"unreadable event: {error}") from None


def encode_settings(settings: Settings) -> str:
    return msgspec.json.encode(settings).decode()


def decode_settings(text: str) -> Settings:
    return msgspec.json.decode(text, type=Settings)


def encode_reveal(reveal: Reveal) -> str:
    return msgspec.json.encode(reveal, enc_hook=dict).decode()


def decode_reveal(text: str) -> Reveal:
    return msgspec.json.decode(text, type=Reveal, dec_hook=_decode_board)


def encode_seating(match: Match) -> str:
    return msgspec.json.encode(Seating(match.builders(), match.handovers)).decode()


def decode_seating(text: str) -> Seating:
    return msgspec.json.decode(text, type=Seating)


def encode_snapshot(snapshot: Snapshot) -> str:
    return msgspec.json.encode(snapshot, enc_hook=dict).decode()


def decode_snapshot(text: str) -> Snapshot:
    return msgspec.json.decode(text, type=Snapshot, dec_hook=_decode_board)


def _decode_board(_: type, masks: dict[str, int]) -> Board:
    return Board({Block(block): mask for block, mask in masks.items()})


def layout_of(state: type) -> str:
    """Changes with the fields and their types, and not with docstrings."""
    schema = msgspec.json.schema(state, schema_hook=lambda _: {"type": "object"})
    for definition in schema["$defs"].values():
        definition.pop("description", None)
    return hashlib.sha256(msgspec.json.encode(schema, order="sorted")).hexdigest()[:16]


SNAPSHOT_LAYOUT = layout_of(Snapshot)
"""A checkpoint of another layout is rebuilt from the log, not misread."""
