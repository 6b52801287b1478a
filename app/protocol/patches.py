"""The difference between two states, for clients that would rather not get the whole again."""

from collections.abc import Iterable
from itertools import compress, count, repeat
from operator import ne
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

Path: TypeAlias = tuple[str | int, ...]
Change: TypeAlias = tuple[Path, Any]


def changes(old: Any, new: Any, path: Path = ()) -> list[Change]:
    """Setting each value at its path turns `old` into `new`. Whatever shrinks is set whole."""
    parts = _differing_parts(old, new) if type(old) is type(new) else None
    if parts is None:
        return [(path, new)]
    found: list[Change] = []
    for key, before, after in parts:
        found += changes(before, after, (*path, key))
    return found


def _differing_parts(old: Any, new: Any) -> Iterable[tuple[str | int, Any, Any]] | None:
    """Each with its key, as it was and as it is. None if `new` can't be set part by part."""
    keys: Iterable[str | int]
    if isinstance(new, Struct):
        keys, before, after = new.__struct_fields__, astuple(old), astuple(new)
    elif isinstance(new, dict) and old.keys() <= new.keys():
        keys, before, after = new, tuple(map(old.get, new, repeat(...))), tuple(new.values())
    elif isinstance(new, list) and len(old) <= len(new):
        keys, before, after = count(), (*old, *repeat(..., len(new) - len(old))), tuple(new)
    else:
        return None
    return compress(zip(keys, before, after, strict=False), map(ne, before, after))
