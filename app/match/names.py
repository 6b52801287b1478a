"""Comparing names, and telling namesakes apart."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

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
    names = {person: person.name or translate(DELETED) for person in people}
    wanted = {person: numbered(name, person.number) for person, name in names.items()}
    holders: dict[str, Person] = {}
    in_order = sorted(names, key=lambda person: (person.bot, person.number is None, person.id))
    for person in in_order:
        holders.setdefault(plain(wanted[person]), person)
    for person in in_order:
        number = 1
        while holders.setdefault(plain(wanted[person]), person) is not person:
            number += 1
            wanted[person] = numbered(names[person], number)
    return {person.id: label for person, label in wanted.items()}
