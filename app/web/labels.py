"""What to call people on the pages of history, where nothing else marks a bot."""

from collections.abc import Iterable
from dataclasses import replace

from app.match import names
from app.match.model.person import Person
from app.match.model.turn import PlayerId
from app.translatable import Translate, _

_BOT = _("%(name)s (bot)")


def labels(people: Iterable[Person], translate: Translate) -> dict[PlayerId, str]:
    marked = (replace(p, name=translate(_BOT) % {"name": p.name}) if p.bot else p for p in people)
    return names.labels(marked, translate)
