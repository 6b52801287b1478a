"""The home page. Fetching it changes nothing."""

from fastapi import APIRouter, Request, Response
from sqlmodel import Session

from app.feature_parts import feature_parts
from app.model.turn import PlayerId
from app.store.accounts.players import Player
from app.store.history import sheets, streets
from app.store.overview import people
from app.store.rooms import lookups
from app.translatable import Translate
from app.web.identity import VisitingDevice, Visitor
from app.web.names import labels
from app.web.pages.rendering import render, renewing
from app.web.reporting import Context, Reports
from app.web.services import App

router = APIRouter(include_in_schema=False)

_HOUSES_OF_LAST_TIME = 3


@router.api_route("/", methods=["GET", "HEAD"])
async def home(
    request: Request, visitor: Visitor, device: VisitingDevice, app: App, lane: Reports
) -> Response:
    has_played = await app.database.read(people.has_played, visitor.id) if visitor else False
    if visitor and has_played:
        page = await lane.page("home.html", _home, visitor, app.time.date(), lane.translate)
    else:
        rooms = await app.database.read(lookups.recent_rooms, visitor.id) if visitor else []
        page = render(request, "welcome.html", player=visitor, rooms=rooms)
    return renewing(request, device, page)


def summaries(session: Session, player: PlayerId, translate: Translate) -> Context:
    """By feature, how far the player has got in it."""
    found = feature_parts("routes", "summary")
    return {feature: summary(session, player, translate) for feature, summary in found.items()}


def _home(session: Session, visitor: Player, now: int, translate: Translate) -> Context:
    player = visitor.id
    last = lookups.last_time(session, player)
    houses = streets.own_houses(session, player, [last.match]).get(last.match, []) if last else []
    running = lookups.running(session, player)
    listed = {*(match.room for match in running), last and last.room}
    return {
        "player": visitor,
        "now": now,
        "running": sheets.of_matches(session, [match.id for match in running], False, translate),
        "last": last,
        "names": labels(last.people if last else (), translate),
        "houses": houses[:_HOUSES_OF_LAST_TIME],
        "rooms": [
            room for room in lookups.recent_rooms(session, player) if room.code not in listed
        ],
        **summaries(session, player, translate),
    }
