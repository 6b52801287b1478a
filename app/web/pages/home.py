"""The home page. Fetching it changes nothing."""

from fastapi import APIRouter, Request, Response
from sqlmodel import Session

from app.feature_parts import feature_parts
from app.model.turn import PlayerId
from app.store.accounts.players import Player
from app.store.history import sheets
from app.store.overview import people
from app.store.rooms import groups, lookups
from app.translatable import Translate
from app.web.identity import VisitingDevice, Visitor
from app.web.pages.rendering import render, renewing
from app.web.reporting import Context, Reports
from app.web.services import App

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def home(
    request: Request, visitor: Visitor, device: VisitingDevice, app: App, lane: Reports
) -> Response:
    has_played = await app.database.read(people.has_played, visitor.id) if visitor else False
    if visitor and has_played:
        page = await lane.page("home.html", _home, visitor, app.time.date(), lane.translate)
    else:
        found = await app.database.read(groups.of_player, visitor.id) if visitor else []
        page = render(request, "welcome.html", player=visitor, groups=found)
    return renewing(request, device, page)


def summaries(session: Session, player: PlayerId, translate: Translate) -> Context:
    """By feature, how far the player has got in it."""
    found = feature_parts("routes", "summary")
    return {feature: summary(session, player, translate) for feature, summary in found.items()}


def _home(session: Session, visitor: Player, now: int, translate: Translate) -> Context:
    player = visitor.id
    running = lookups.running(session, player)
    return {
        "player": visitor,
        "now": now,
        "running": sheets.of_matches(session, [match.id for match in running], False, translate),
        "groups": groups.of_player(session, player),
        **summaries(session, player, translate),
    }
