"""The page of the server's owner."""

from fastapi import APIRouter, Request, Response
from sqlmodel import Session

from app.config import Config
from app.rooms.codes import parse_code
from app.store.accounts import owners
from app.store.accounts.players import Player
from app.store.db import backups, engines
from app.store.db.disk import Shortage
from app.store.overview import people, rooms, space
from app.web.identity import Visitor
from app.web.ownership import is_noted_as_owner
from app.web.pages.rendering import render
from app.web.reporting import Context, Reports
from app.web.services import App

router = APIRouter(include_in_schema=False)


@router.api_route("/owner", methods=["GET", "HEAD"])
async def owner_page(
    request: Request, visitor: Visitor, app: App, lane: Reports, search: str = ""
) -> Response:
    """Anyone else gets the page that takes a key from the address's fragment."""
    if not (visitor and is_noted_as_owner(request)):
        return render(request, "owner/entry.html", player=visitor)
    asked = (visitor, app.config, app.database.shortage, app.restart_from is not None, search)
    return await lane.page("owner/page.html", _overview, *asked)


def _overview(
    session: Session,
    owner: Player,
    config: Config,
    shortage: Shortage | None,
    can_restore: bool,
    search: str,
) -> Context:
    file = engines.file_at(config.database_url)
    found = people.listed(session, search)
    theirs = [one.id for one in found] if search.strip() else None
    return {
        "player": owner,
        "config": config,
        "shortage": shortage,
        "search": search,
        "people": found,
        "rooms": rooms.listed(session, parse_code(search), theirs),
        "last_rooms": rooms.last_played(session),
        "backups": backups.listed(file) if file else [],
        "backup_days": file and backups.DAYS,
        "can_restore": can_restore,
        "space": space.space(session),
        "room_makers": owners.room_makers(session),
    }
