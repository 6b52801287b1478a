"""The journey's page and its JSON route."""

from dataclasses import asdict, dataclass

from fastapi import APIRouter, Response
from sqlmodel import Session

from app.features.journey import store
from app.features.journey.stages import STAGES
from app.features.journey.store import Best
from app.match.modes.mode import Company
from app.model.turn import PlayerId
from app.protocol.views import StageView
from app.rules.faces import Face
from app.store.accounts.players import Player
from app.store.rooms import lookups
from app.translatable import Translate
from app.web.identity import Caller, Visitor
from app.web.reporting import Context, Reports

router = APIRouter(prefix="/api")
pages = APIRouter(include_in_schema=False)


@dataclass(frozen=True, slots=True)
class OwnStage(StageView):
    stars: int
    best: dict[Company, Best]
    house: Face | None
    room: str | None
    """Where the caller has left it half built."""


@dataclass(frozen=True, slots=True)
class Journey:
    next: int
    stages: list[OwnStage]


@router.get("/journey", response_model=Journey)
async def show_journey(caller: Caller, lane: Reports) -> Response:
    return await lane.json(summary, caller.id, lane.translate)


@pages.api_route("/journey", methods=["GET", "HEAD"])
async def journey_page(visitor: Visitor, lane: Reports) -> Response:
    return await lane.page("features/journey.html", _page, visitor, lane.translate)


def _page(session: Session, visitor: Player | None, translate: Translate) -> Context:
    found = summary(session, visitor.id if visitor else "", translate)
    return {"player": visitor, "data": {"journey": found}}


def summary(session: Session, player: PlayerId, translate: Translate) -> Journey:
    rooms = {match.settings.stage: match.room for match in lookups.running(session, player)}
    stages = [
        OwnStage(
            **asdict(stage.view(translate)),
            stars=own.stars,
            best=own.best,
            house=own.house,
            room=rooms.get(number),
        )
        for number, (stage, own) in enumerate(
            zip(STAGES, store.progress(session, player), strict=True), 1
        )
    ]
    return Journey(store.next_stage(session, player), stages)
