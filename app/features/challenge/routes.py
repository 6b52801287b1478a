"""A challenge's page and JSON routes. Its link is its only key, and holds no room's code."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Path, Request, Response
from sqlmodel import Session, col, select

from app.features.challenge import results, store
from app.features.challenge.results import Challenge, Standing
from app.model.turn import PlayerId
from app.store.accounts.players import Player
from app.store.db.tables import MatchRow, OfferedTurnRow
from app.store.history.objectives import Finished
from app.store.history.reports import Played, Report
from app.translatable import Translate
from app.web.access import OwnMatch, Partner
from app.web.addresses import Site
from app.web.api.matches import Number
from app.web.api.rooms import NewRoom
from app.web.identity import Caller, VisitingDevice, Visitor
from app.web.limits import Limit
from app.web.pages.rendering import renewing
from app.web.reporting import Context, Reports
from app.web.services import App, counted

router = APIRouter(prefix="/api")
pages = APIRouter(include_in_schema=False)

MatchId = Annotated[str, Path(pattern="^m[0-9a-f]{20}$")]


@dataclass(frozen=True, slots=True)
class ChallengeLink:
    url: str
    is_local: bool
    will_last: bool


@router.post(
    "/matches/{key}/turns/{number}/challenges",
    status_code=201,
    dependencies=[counted(Limit.REPORTS)],
)
async def make_challenge(
    own: OwnMatch, number: Number, app: App, request: Request
) -> ChallengeLink:
    """Asking again gives the same link."""
    look = partial(store.offer_of, match_id=own.match, number=number, player=own.player)
    found = await app.lane.read(request, look)
    if isinstance(found, store.Offer):
        found = await app.database.write(store.make, found, own.player, app.time.date())
    site = Site.of(request)
    return ChallengeLink(site.url(f"/c/{found}"), site.is_local, site.will_last)


@router.get("/challenges/{key}", response_model=Challenge)
async def show_challenge(key: str, visitor: Visitor, partner: Partner, lane: Reports) -> Response:
    viewer = visitor.id if visitor else None
    return await lane.json(results.challenge, key, viewer, partner, lane.translate)


@router.delete("/challenges/{key}", status_code=204)
async def revoke_challenge(key: str, caller: Caller, app: App) -> None:
    await app.database.write(store.revoke, key, caller.id)


@router.post("/challenges/{key}/rooms", status_code=201, dependencies=[counted(Limit.NEW_ROOMS)])
async def make_challenge_room(
    key: str,
    caller: Caller,
    app: App,
    request: Request,
    company: Annotated[Literal["friend", "bot"] | None, Body(embed=True)] = None,
) -> NewRoom:
    """Also for someone who may make no other room, since it can play nothing else."""
    settings, code = await app.database.read(store.settings_of, key), None
    if company == "friend":
        code = await app.database.read(store.invitation, settings, caller.id)
    return NewRoom.of(request, code or await app.rooms.create(caller.id, settings))


@router.get("/challenges/{key}/replays/{match}/{card}", response_model=Played)
async def replay_card(
    key: str, match: MatchId, card: Number, caller: Caller, lane: Reports
) -> Response:
    return await lane.json(results.replay, key, caller.id, match, card)


@pages.api_route("/c/{key}", methods=["GET", "HEAD"])
async def challenge_page(
    key: str, request: Request, visitor: Visitor, device: VisitingDevice, lane: Reports
) -> Response:
    page = await lane.page("features/challenge/page.html", _page, key, visitor, lane.translate)
    return renewing(request, device, page)


def _page(session: Session, key: str, visitor: Player | None, translate: Translate) -> Context:
    viewer = visitor.id if visitor else None
    return {
        "player": visitor,
        "challenge": results.challenge(session, key, viewer, None, translate),
    }


def summary(session: Session, player: PlayerId, translate: Translate) -> list[Standing]:
    return results.of_player(session, player, translate)


of_room = results.of_room


@dataclass(frozen=True, slots=True)
class OfMatch:
    links: dict[int, str]
    """Of the challenges that play the same cards, by turn."""
    fit: list[int]
    """The turns that their builders could make one of."""


def of_match(session: Session, match: Report) -> OfMatch:
    played = select(MatchRow.card_set).filter_by(id=match.id).scalar_subquery()
    is_own = col(OfferedTurnRow.match_id) == match.id
    rows = session.exec(select(OfferedTurnRow).where(is_own | (OfferedTurnRow.card_set == played)))
    cards = {turn.number: list[Finished]() for turn in match.turns}
    for objective in match.objectives:
        cards.get(objective.turn, []).append(objective)
    return OfMatch(
        links={row.turn if row.match_id == match.id else 1: row.link for row in rows},
        fit=[
            turn.number
            for turn in match.turns
            if turn.passed
            and store.is_fit(match.mode, turn.kind, {turn.south, turn.north}, cards[turn.number])
        ],
    )
