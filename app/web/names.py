"""People's names: as they typed them, and as the pages of history show them."""

from collections.abc import Iterable
from dataclasses import replace

from app.match import names
from app.match.typed_text import is_longer, is_visible, one_line
from app.model.person import Person
from app.model.turn import PlayerId
from app.protocol.errors import RefusalError
from app.translatable import Translate, _

_BOT = _("%(name)s (bot)")


def labels(people: Iterable[Person], translate: Translate) -> dict[PlayerId, str]:
    """With bots marked, since nothing else marks them on those pages."""
    marked = (replace(p, name=translate(_BOT) % {"name": p.name}) if p.bot else p for p in people)
    return names.labels(marked, translate)


MAX_LETTERS = 32


def clean_name(typed: str) -> str:
    name = one_line(typed)
    if not is_visible(name):
        raise RefusalError("bad_name", _("A name needs at least one character that can be seen."))
    if is_longer(name, MAX_LETTERS):
        raise RefusalError(
            "bad_name",
            _("That name is too long. Keep it to %(count)s characters."),
            count=MAX_LETTERS,
        )
    return name
