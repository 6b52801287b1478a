"""The daily card's page and JSON routes. None holds a face that the caller has not built."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import HTMLResponse

from app.features.daily import store
from app.features.daily.store import DailyOverview, Month, chosen_day
from app.model.days import FURTHEST_WEST, day_at, is_today
from app.model.settings import DEFAULTS, Settings
from app.protocol.errors import RefusalError
from app.store.overview import people
from app.translatable import _
from app.web.access import own_room
from app.web.api.rooms import NewRoom, require_room_maker
from app.web.identity import Caller, VisitingDevice, Visitor
from app.web.limits import Limit
from app.web.pages.rendering import render, renewing
from app.web.reporting import Reports
from app.web.services import App, counted

router = APIRouter(prefix="/api/daily")
pages = APIRouter(include_in_schema=False)


@router.get("", response_model=DailyOverview)
async def show_day(
    caller: Caller,
    app: App,
    request: Request,
    lane: Reports,
    day: str = "",
    today: str = "",
    room: str = "",
) -> Response:
    """`today` is the caller's own date, which decides whether their streak still stands."""
    now = app.time.date()
    chosen = chosen_day(_parse_day(day) if day else None, now)
    own = _parse_day(today) if today else chosen
    own = own if is_today(own, now) else day_at(now, FURTHEST_WEST)
    code = await own_room(room, caller, app, request) if room else None
    return await lane.json(store.overview, caller.id, chosen, own, now, code, lane.translate)


@router.get("/month", response_model=Month)
async def show_month(caller: Caller, app: App, lane: Reports, month: str = "") -> Response:
    day = _parse_day(f"{month.strip()}-01") if month else day_at(app.time.date())
    return await lane.json(store.month, caller.id, day.replace(day=1))


@router.post("/rooms", dependencies=[counted(Limit.NEW_ROOMS)])
async def find_daily_room(
    caller: Caller,
    app: App,
    request: Request,
    company: Annotated[Literal["alone", "friend", "bot"], Body()],
    day: Annotated[date | None, Body()] = None,
) -> NewRoom:
    """The room of an open try or of an earlier invitation, or else a new one."""
    day = chosen_day(day, app.time.date())
    code = await app.database.read(store.room_for, caller.id, day, company)
    if code is None:
        await require_room_maker(app, caller.id)
        settings = Settings("daily", day=day, **DEFAULTS)
        code = await app.rooms.create(caller.id, settings, awaits_friend=company == "friend")
    return NewRoom.of(request, code)


@pages.api_route("/daily", methods=["GET", "HEAD"])
async def daily_page(
    request: Request, visitor: Visitor, device: VisitingDevice, app: App, day: str = ""
) -> HTMLResponse:
    """Which day is today depends on the device's time zone, so the script fetches the card."""
    has_played = await app.database.read(people.has_played, visitor.id) if visitor else False
    data = {"now": app.time.date(), "day": day and _parse_day(day), "isNew": not has_played}
    page = render(request, "features/daily.html", player=visitor, data=data)
    return renewing(request, device, page)


def _parse_day(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError:
        raise RefusalError(
            "bad_filter", _("Write a day as 2026-12-31, and a month as 2026-12.")
        ) from None
