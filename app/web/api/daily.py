"""The JSON routes for the daily card. Neither holds a face that the caller has not built."""

from datetime import date

from fastapi import APIRouter, Response

from app.match.model.days import day_at
from app.protocol.errors import RefusalError
from app.rooms.stored_inputs import chosen_day
from app.store.history import daily
from app.store.history.daily import DailyOverview, Month
from app.translatable import _
from app.web.identity import Caller
from app.web.reporting import Reports
from app.web.services import App

router = APIRouter(prefix="/api/daily")


@router.get("", response_model=DailyOverview)
async def show_day(caller: Caller, app: App, lane: Reports, day: str = "") -> Response:
    now = app.time.date()
    chosen = chosen_day(parse_day(day) if day else None, now)
    return await lane.json(daily.overview, caller.id, chosen, now, lane.translate)


@router.get("/month", response_model=Month)
async def show_month(caller: Caller, app: App, lane: Reports, month: str = "") -> Response:
    day = parse_day(f"{month.strip()}-01") if month else day_at(app.time.date())
    return await lane.json(daily.month, caller.id, day.replace(day=1))


def parse_day(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError:
        raise RefusalError(
            "bad_filter", _("Write a day as 2026-12-31, and a month as 2026-12.")
        ) from None
