"""The rules, the tutorial and a room's page. Fetching one changes nothing."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from app.store.accounts import owners
from app.store.rooms import lookups
from app.web import qr
from app.web.addresses import Site
from app.web.guesses import find_room
from app.web.identity import VisitingDevice, Visitor
from app.web.pages.rendering import render, renewing
from app.web.services import App

router = APIRouter(include_in_schema=False)


@router.get("/rules")
async def rules(request: Request) -> HTMLResponse:
    return render(request, "rules.html")


@router.get("/learn")
async def tutorial(request: Request, visitor: Visitor) -> HTMLResponse:
    return render(request, "learn.html", player=visitor)


@router.get("/join")
async def join(request: Request, code: str = "") -> RedirectResponse:
    code, _ = await find_room(request, code)
    return RedirectResponse(f"{Site.of(request).base}/r/{code}", 303)


@router.api_route("/r/{typed}", methods=["GET", "HEAD"])
async def room(
    typed: str, request: Request, visitor: Visitor, device: VisitingDevice, app: App
) -> HTMLResponse:
    code, host = await find_room(request, typed)
    can_claim = await app.database.read(owners.exist)
    page = render(
        request,
        "room.html",
        code=code,
        host=host,
        player=visitor,
        can_claim=can_claim,
        title=await app.database.read(lookups.title, code),
        is_locked=await app.database.read(lookups.is_locked, code),
    )
    return renewing(request, device, page)


@router.get("/r/{typed}/screen")
async def big_screen(typed: str, request: Request) -> HTMLResponse:
    code, _ = await find_room(request, typed)
    return render(request, "screen.html", code=code)


@router.get("/r/{typed}/qr.svg")
async def invitation_qr(typed: str, request: Request) -> Response:
    code, _ = await find_room(request, typed)
    image = await qr.svg_of(request, Site.of(request).url(f"/r/{code}"))
    return Response(image, media_type="image/svg+xml")
