"""A room's page for its members, and its JSON routes."""

from fastapi import APIRouter, Response
from sqlmodel import Session

from app.feature_parts import feature_parts
from app.features.league import standings, street, table
from app.features.league.standings import Standing
from app.features.league.table import League
from app.model.turn import PlayerId
from app.store.history.sheets import Position
from app.translatable import Translate
from app.web.access import Before, OwnRoom, cursor_of
from app.web.identity import Caller
from app.web.names import labels
from app.web.reporting import Context, Reports
from app.web.services import App

router = APIRouter(prefix="/api/rooms")
pages = APIRouter(include_in_schema=False)


@router.get("/{typed}/league", response_model=League)
async def show_league(code: OwnRoom, app: App, lane: Reports) -> Response:
    return await lane.json(table.league, code, app.time.date(), lane.translate)


@router.get("/{typed}/standings", response_model=dict[str, list[Standing]])
async def show_standings(code: OwnRoom, lane: Reports) -> Response:
    return await lane.json(standings.of_room, code, lane.translate)


@pages.get("/r/{typed}/standings")
@pages.get("/r/{typed}/league")
async def league_page(
    code: OwnRoom, caller: Caller, before: Before, app: App, lane: Reports
) -> Response:
    asked = (code, caller.id, before, app.time.date(), lane.translate)
    return await lane.page("features/league.html", _page, *asked)


def _page(
    session: Session,
    code: str,
    viewer: PlayerId,
    before: Position | None,
    now: int,
    translate: Translate,
) -> Context:
    evenings, following = street.evenings(session, code, viewer, before)
    seated = {p.id: p for evening in evenings for match in evening.matches for p in match.players}
    league = table.league(session, code, now, translate)
    others = feature_parts("routes", "of_room")
    return {
        "code": code,
        "you": viewer,
        "now": now,
        "league": league,
        "names": labels(seated.values(), translate) | league.labels,
        "evenings": evenings,
        "is_first_page": before is None,
        "cursor": cursor_of(following),
        **{name: of_room(session, code, viewer, translate) for name, of_room in others.items()},
    }
