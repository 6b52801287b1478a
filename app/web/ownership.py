"""Whether the caller runs this server. Only a key shows it: a tunnel makes every address local."""

from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request

from app.protocol.errors import RefusalError
from app.store.accounts import owners
from app.store.accounts.players import Player
from app.store.db.errors import StorageError
from app.translatable import _
from app.web.identity import Visitor, find_device
from app.web.services import App


async def _owner(visitor: Visitor, app: App) -> Player:
    if visitor is None or not await app.database.read(owners.is_owner, visitor.id):
        raise RefusalError("not_owner", _("Only the owner of this server can do that."))
    return visitor


async def note_ownership(request: Request, app: App) -> None:
    """For every page, since an owner hears of claims wherever they are."""
    # Some pages need no database, and must not fail for this.
    with suppress(StorageError):
        device = await find_device(request)
        if device:
            is_owner = await app.database.read(owners.is_owner, device.player.id)
            request.state.is_owner = is_owner


def is_noted_as_owner(request: Request) -> bool:
    return getattr(request.state, "is_owner", False)


Owner = Annotated[Player, Depends(_owner)]
OWNERS_ONLY = [Depends(_owner)]
