"""Named dependencies for history: who may see what, and which part of it they ask for."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from app.match.modes.registry import MODES, kinds
from app.match.modes.rulebook import RACE
from app.model.settings import Deck
from app.model.turn import PlayerId
from app.protocol.errors import RefusalError
from app.rooms.codes import parse_code
from app.rooms.registry import no_such_room
from app.store.cards import witnesses
from app.store.db.errors import StorageError
from app.store.history import sharing
from app.store.history.sharing import Access
from app.store.history.sheets import Filter, Position
from app.store.rooms import lookups
from app.translatable import _
from app.web.guesses import count_wrong_code
from app.web.identity import Visitor
from app.web.services import App, Services

T = TypeVar("T", bound=str)

PLAYER_ID = re.compile(r"p[0-9a-f]{16}(-[a-z]{1,16})?")  # a bot's id has its name added
_CURSOR = re.compile(r"([0-9]{1,15})-(m[0-9a-f]{20})")


@dataclass(frozen=True, slots=True)
class Member:
    """The caller's place in a match that they were in."""

    match: str
    player: PlayerId


def cursor_of(position: Position | None) -> str | None:
    return f"{position.started_at}-{position.match}" if position else None


async def note_sight(app: Services, match: str, viewer: PlayerId) -> None:
    """Someone is about to be shown a match's cards, and so can't be ranked on them later."""
    if turns := await app.database.read(witnesses.new_to, match, viewer):
        with suppress(StorageError):  # history stays open while the disk is full
            await app.database.write(witnesses.note, match, viewer, turns)


async def _match(key: str, visitor: Visitor, app: App) -> Access:
    """Whether a match exists is itself private, so there is one answer for both."""
    if access := await app.database.read(sharing.access, key, visitor.id if visitor else None):
        if visitor and not access.participant:
            await note_sight(app, access.match, visitor.id)
        return access
    if sharing.is_token(key):
        raise RefusalError(
            "no_such_match", _("This link is incomplete or has been withdrawn. Ask for a new one.")
        )
    raise _private()


async def _own_match(access: "SeenMatch") -> Member:
    if access.participant is None:
        raise _private()
    return Member(access.match, access.participant)


async def own_room(typed: str, visitor: Visitor, app: App, request: Request) -> str:
    code = parse_code(typed)
    if code is None:
        count_wrong_code(request)
        raise no_such_room()
    if visitor is None or not await app.database.read(lookups.is_member, code, visitor.id):
        count_wrong_code(request)
        raise RefusalError(
            "not_found", _("A room's league is for those who are in it. Join the room first.")
        )
    return code


async def _partner(partner: str = "") -> PlayerId | None:
    if partner and not PLAYER_ID.fullmatch(partner):
        raise RefusalError("bad_filter", _("To filter by partner, give that player's id."))
    return partner or None


async def _filter(
    partner: "Partner",
    mode: str = "",
    kind: str = "",
    level: str = "",
    status: str = "",
) -> Filter:
    """An empty value, which is what a form sends for "any", filters nothing."""
    if mode.strip().lower() == RACE:  # as anyone would try first
        mode, kind = "", RACE
    return Filter(
        running=_choice("status", status, ("ended", "playing")) == "playing",
        partner=partner,
        mode=_choice("mode", mode, MODES),
        kind=_choice("kind", kind, kinds()),
        level=_choice("level", level, list(Deck)),
    )


async def _position(cursor: str = "") -> Position | None:
    if not cursor:
        return None
    if parts := _CURSOR.fullmatch(cursor):
        return Position(int(parts[1]), parts[2])
    raise RefusalError(
        "bad_cursor", _("That is not a place in the history. Start again from the first page.")
    )


def _choice(name: str, given: str, choices: Collection[T]) -> T | None:
    chosen = next((choice for choice in choices if choice == given.strip().lower()), None)
    if given and chosen is None:
        raise RefusalError(
            "bad_filter",
            _("For %(name)s, choose one of these: %(choices)s."),
            name=name,
            choices=", ".join(choices),
        )
    return chosen


def _private() -> RefusalError:
    return RefusalError(
        "no_such_match",
        _("A match is shown only to those who were in it. Ask one of them for a share link."),
    )


SeenMatch = Annotated[Access, Depends(_match)]
OwnMatch = Annotated[Member, Depends(_own_match)]
OwnRoom = Annotated[str, Depends(own_room)]
Partner = Annotated[PlayerId | None, Depends(_partner)]
Filtered = Annotated[Filter, Depends(_filter)]
Before = Annotated[Position | None, Depends(_position)]
