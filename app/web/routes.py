"""Every HTTP route."""

from fastapi import APIRouter, Depends

from app.feature_parts import feature_parts
from app.web.api import (
    account,
    backups,
    claims,
    health,
    inviting,
    matches,
    owner,
    players,
    rooms,
    scores,
    spreadsheet,
)
from app.web.ownership import note_ownership
from app.web.pages import game, history, home, install, static_files
from app.web.pages import owner as owner_page

_PLAIN = (health, players, account, rooms, matches, spreadsheet, scores)
_OWNERS = (owner, inviting, backups, claims)
_FILES = (static_files, install)
_PAGES = (home, game, history, owner_page)

router = APIRouter()
for one in (
    *(m.router for m in _PLAIN + _OWNERS + _FILES),
    *feature_parts("routes", "router").values(),
):
    router.include_router(one)
for one in (*(m.router for m in _PAGES), *feature_parts("routes", "pages").values()):
    router.include_router(one, dependencies=[Depends(note_ownership)])
