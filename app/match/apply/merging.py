"""A room in which two ids have become one person."""

import dataclasses
from collections.abc import Mapping
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from app.model.events import PlayersMerged
from app.model.practice import Practice
from app.model.state import Match, Role, Room
from app.model.turn import PlayerId

T = TypeVar("T")


def merged(room: Room, event: PlayersMerged) -> Room:
    """The person gets the better of their two roles. If either id is welcome, they are."""
    both = (event.alias, event.into)
    roles = [room.members[id] for id in both if id in room.members]
    match = room.match and _merged_match(room.match, event)
    room = _renamed(replace(room, match=None), {event.alias: event.into})
    if roles:
        room = replace(room, members=room.members | {event.into: min(roles, key=list(Role).index)})
    welcome = {*room.members, *room.readmitted, room.host}
    return replace(
        room,
        match=match,
        order=tuple(dict.fromkeys(room.order)),
        absent_hosts=tuple(dict.fromkeys(room.absent_hosts)),
        readmitted=tuple(dict.fromkeys(room.readmitted)),
        removed=tuple(id for id in dict.fromkeys(room.removed) if id not in welcome),
    )


def _merged_match(match: Match, event: PlayersMerged) -> Match:
    alias, into = event.alias, event.into
    if alias in match.seats and into in match.seats:
        # Nobody can build in two seats. The other keeps the alias, and counts as absent.
        return _renamed(match, {alias: into, into: alias}) if event.swaps_seats else match
    match = _renamed(match, {alias: into})
    replaced = {id: former for id, former in match.replaced.items() if id not in match.seats}
    return replace(match, replaced=replaced)


def _renamed(value: T, ids: Mapping[PlayerId, PlayerId]) -> T:
    """Wherever an id stands, so that no field can be forgotten."""
    return cast(T, _rebuilt(value, ids))


def _rebuilt(value: object, ids: Mapping[PlayerId, PlayerId]) -> object:
    match value:
        case str():
            return ids.get(value, value)
        case Struct():
            return type(value)(*_renamed(astuple(value), ids))
        case Practice():
            return dataclasses.replace(value, player=_renamed(value.player, ids))
        case dict():
            return dict(_renamed(tuple(value.items()), ids))
        case tuple() if type(value) is tuple:
            return tuple(_renamed(part, ids) for part in value)
    return value
