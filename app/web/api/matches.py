"""The JSON routes for past matches. `key` is a match's id, or the token of a share link."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from sqlmodel import Session

from app.protocol.errors import RefusalError
from app.rules.blocks import Block
from app.rules.board import Board
from app.rules.clues import clues_of
from app.rules.search import SearchLimitError
from app.rules.solver import build_order, buildings, solve
from app.rules.space import Cell, mask_of
from app.store.history import objectives, reports, sharing, sheets
from app.store.history.objectives import Finished
from app.store.history.reports import Export, Replay, Report
from app.store.history.sharing import Access
from app.store.history.sheets import Filter, Position, Sheet
from app.translatable import Translate, _
from app.web.access import Before, Filtered, OwnMatch, SeenMatch, cursor_of
from app.web.addresses import Site
from app.web.identity import Caller
from app.web.limits import Limit
from app.web.reporting import Reports, as_download
from app.web.services import App, counted

router = APIRouter(prefix="/api/matches")

PAGE_SIZE = 20
_STEPS_TO_STAY_NEAR = 5000

Number = Annotated[int, Path(ge=1, le=1_000_000)]


@dataclass(frozen=True, slots=True)
class Page:
    items: list[Sheet]
    next: str | None
    """The `cursor` of the next page."""


@dataclass(frozen=True, slots=True)
class Solution:
    board: dict[Block, tuple[Cell, ...]]
    """In an order in which it can be built."""


@dataclass(frozen=True, slots=True)
class Link:
    url: str


@router.get("", response_model=Page)
async def list_matches(
    caller: Caller,
    lane: Reports,
    only: Filtered,
    before: Before,
    limit: Annotated[int, Query(ge=1, le=100)] = PAGE_SIZE,
) -> Response:
    return await lane.json(_page, caller.id, only, before, limit, lane.translate)


@router.get("/{key}", response_model=Report)
async def show_match(access: SeenMatch, lane: Reports) -> Response:
    return await lane.json(reports.report, access, lane.translate)


@router.get("/{key}/export", dependencies=[counted(Limit.REPORTS)], response_model=Export)
async def export_match(access: SeenMatch, lane: Reports) -> Response:
    export = await lane.json(reports.export, access, lane.translate)
    return as_download(export, f"laboca-{access.match}.json")


@router.get("/{key}/turns/{number}", response_model=Replay)
async def replay_turn(access: SeenMatch, number: Number, lane: Reports) -> Response:
    return await lane.json(replay_of, access, number)


@router.get(
    "/{key}/objectives/{number}/solution",
    dependencies=[counted(Limit.REPORTS)],
    response_model=Solution,
)
async def solve_objective(access: SeenMatch, number: Number, lane: Reports) -> Response:
    return await lane.json(_solution, access, number)


@router.post("/{key}/shares", status_code=201)
async def share_match(own: OwnMatch, app: App, request: Request) -> Link:
    token = await app.database.write(sharing.share, own.match, own.player, app.time.date())
    if token is None:
        raise RefusalError(
            "too_many_links",
            _("This match has %(count)s share links. Stop sharing it, then make a new one."),
            count=sharing.MAX_LINKS,
        )
    return Link(Site.of(request).url(f"/matches/{token}"))


@router.delete("/{key}/shares", status_code=204)
async def stop_sharing(own: OwnMatch, app: App) -> None:
    await app.database.write(sharing.revoke, own.match)


def replay_of(session: Session, access: Access, number: int) -> Replay:
    if replay := reports.replay(session, access, number):
        return replay
    raise RefusalError("no_such_turn", _("Only a round that has ended can be replayed."))


def _page(
    session: Session,
    player: str,
    only: Filter,
    before: Position | None,
    limit: int,
    translate: Translate,
) -> Page:
    found, following = sheets.page(session, player, only, before, limit, translate=translate)
    return Page(found, cursor_of(following))


def _solution(session: Session, access: Access, number: int) -> Solution:
    board = _nearest_solution(finished_objective(session, access.match, access.viewer, number))
    cells = board.cells()
    return Solution({block: cells[block] for block in build_order(board)})


def finished_objective(session: Session, match: str, viewer: str | None, number: int) -> Finished:
    if found := objectives.shown(session, match, viewer, number=number):
        return found[0]
    raise RefusalError("no_such_objective", _("Only a card that is over can be shown."))


def _nearest_solution(objective: Finished) -> Board:
    """A building that passes, keeping what the pair had right if that is soon found."""
    theirs = Board({block: mask_of(cells) for block, cells in objective.board.items()})
    clues, board = clues_of(objective.faces), None
    with suppress(SearchLimitError):
        near = buildings(clues, objective.blocks, near=theirs, max_steps=_STEPS_TO_STAY_NEAR)
        board = next(near, None)
    if board := board or solve(objective.faces, objective.blocks):
        return board
    raise RefusalError("no_solution", _("No building fits this card."))
