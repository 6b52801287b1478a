"""Comparing names, and telling namesakes apart."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count

from app.model.person import Person
from app.model.turn import PlayerId
from app.translatable import Translate, _

DELETED = _("Deleted player")

# Letters whose stroke or ligature Unicode does not treat as an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """The name without case, accents or invisible joiners."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


def numbered(name: str, number: int | None) -> str:
    return f"{name} ({number})" if number and number > 1 else name


def labels(people: Iterable[Person], translate: Translate) -> dict[PlayerId, str]:
    """What to call each: their name, with their own number.

    Any who would still look alike, such as two deleted players, get the next number that is free.
    """
    known = {person.id: person for person in people}
    names = {id: person.name or translate(DELETED) for id, person in known.items()}
    wanted = {id: numbered(names[id], person.number) for id, person in known.items()}
    in_order = sorted(known, key=lambda id: (known[id].bot, known[id].number is None, id))
    holders = {plain(wanted[id]): id for id in reversed(in_order)}
    numbers = defaultdict[str, Iterator[int]](lambda: count(2))
    for id in in_order:
        while holders.setdefault(plain(wanted[id]), id) != id:
            wanted[id] = numbered(names[id], next(numbers[plain(names[id])]))
    return wanted
