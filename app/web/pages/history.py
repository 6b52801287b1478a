"""The pages of history, scoreboards and the profile. Fetching one changes nothing."""

from dataclasses import asdict, replace
from functools import partial
from typing import Annotated
from urllib.parse import urlencode

import msgspec
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from sqlmodel import Session

from app.feature_parts import feature_parts
from app.match.modes.registry import MODES
from app.model.settings import Deck
from app.model.turn import PlayerId
from app.protocol.records import Measure
from app.rooms.codes import parse_code
from app.store.accounts import keys, owners, players
from app.store.db import backups, engines
from app.store.history import objectives, reports, sheets, streets
from app.store.history.records import HeldRecord
from app.store.history.sharing import Access
from app.store.history.sheets import Filter, Position
from app.translatable import Translate
from app.web.access import Before, Filtered, Partner, SeenMatch, cursor_of
from app.web.api.matches import PAGE_SIZE, Number, replay_of
from app.web.api.scores import profile_of
from app.web.identity import SignedIn, VisitingDevice, Visitor
from app.web.names import labels
from app.web.pages import charts, long_pages, standings
from app.web.pages.home import summaries
from app.web.pages.long_pages import Part
from app.web.pages.rendering import render
from app.web.reporting import Context, Reports
from app.web.services import App

router = APIRouter(include_in_schema=False)

_RUNNING_SHOWN = 5

PartNumber = Annotated[int, Query(ge=1)]


@router.get("/history")
async def history_page(
    request: Request, visitor: Visitor, only: Filtered, before: Before, app: App, lane: Reports
) -> Response:
    if visitor is None:
        return await sign_in_page(request, None, app)
    return await lane.page("history/list.html", _history, visitor.id, only, before, lane.translate)


@router.api_route("/matches/{key}", methods=["GET", "HEAD"])
async def match_page(access: SeenMatch, lane: Reports, part: PartNumber = 1) -> Response:
    return await lane.page("history/match.html", _match, access, part, lane.translate)


@router.get("/matches/{key}/turns/{number}")
async def replay_page(
    number: Number, access: SeenMatch, lane: Reports, part: PartNumber = 1
) -> Response:
    return await lane.page("history/replay.html", _replay, access, number, part, lane.translate)


@router.get("/me")
async def profile_page(
    request: Request, device: VisitingDevice, partner: Partner, app: App, lane: Reports
) -> Response:
    if device is None:
        return await sign_in_page(request, None, app)
    now = app.time.date()
    return await lane.page("history/profile.html", _profile, device, partner, now, lane.translate)


@router.api_route("/sign-in", methods=["GET", "HEAD"])
async def sign_in_page(request: Request, visitor: Visitor, app: App) -> HTMLResponse:
    """`?room=` is the invitation that the visitor came from, and will go back to."""
    query = dict(request.query_params)
    code = parse_code(query.pop("room", ""))
    invitation = code and f"/r/{code}?{urlencode(query)}".removesuffix("?")
    can_claim = await app.database.read(owners.exist)
    context = {"visitor": visitor, "invitation": invitation, "room": code, "can_claim": can_claim}
    return render(request, "history/sign_in.html", 200, **context)


def _history(
    session: Session, player: PlayerId, only: Filter, before: Position | None, translate: Translate
) -> Context:
    page = partial(sheets.page, session, player, with_turns=False)
    running = [] if before else page(replace(only, running=True), None, _RUNNING_SHOWN)[0]
    ended, following = page(replace(only, running=False), before, PAGE_SIZE)
    houses = streets.own_houses(session, player, [sheet.id for sheet in ended])
    outcomes = {
        sheet.id: last.outcome
        for sheet in ended
        if not (MODES[sheet.mode].is_ranked or sheet.settings.day or sheet.settings.stage)
        for last in objectives.shown(session, sheet.id, player, latest=1)
    }
    companions = sheets.companions(session, player)
    others = {p.id: p for sheet in running + ended for p in sheet.players if p.id != player}
    chosen = {name: value for name, value in asdict(only).items() if isinstance(value, str)}
    return {
        "you": player,
        "running": running,
        "ended": ended,
        "companions": companions,
        "houses": houses,
        "outcomes": outcomes,
        "names": labels(({p.id: p for p in companions} | others).values(), translate),
        "stars": {sheet.id: standings.stars(sheet) for sheet in ended},
        "only": only,
        "filters": urlencode(chosen),
        "is_first_page": before is None,
        "cursor": cursor_of(following),
    }


def _match(session: Session, access: Access, wanted: int, translate: Translate) -> Context:
    match = reports.report(session, access, translate)
    names = labels(match.players, translate)
    last_turn = match.turns[-1].number if match.turns else 0
    part = Part.of(wanted, last_turn, long_pages.TURNS_IN_A_PART)
    shown = [one for one in match.objectives if part.start < one.turn <= part.end]
    return {
        "key": access.key,
        "match": match,
        "part": part,
        "shown_turns": [turn for turn in match.turns if part.start < turn.number <= part.end],
        "shown_objectives": shown,
        "you": access.participant,
        "names": names,
        "built_by": standings.built_by(match),
        "looks": {player.id: player.look for player in match.players},
        "race": charts.race(match),
        "standings": standings.of_match(match),
        "stars": standings.stars(match),
        "winning_turns": standings.winning_turns(match),
        **{name: add(session, match) for name, add in feature_parts("routes", "of_match").items()},
        "data": {"key": access.key, "names": names, "objectives": msgspec.to_builtins(shown)},
    }


def _replay(
    session: Session, access: Access, number: int, wanted: int, translate: Translate
) -> Context:
    replay = replay_of(session, access, number)
    names = labels(replay.players, translate)
    part, played, first = long_pages.of_replay(replay.objectives, wanted)
    return {
        "key": access.key,
        "match": sheets.sheet(session, access.match),
        "turn": replay.turn,
        "part": part,
        "names": names,
        "data": {
            "you": access.participant,
            "names": names,
            "objectives": msgspec.to_builtins(played),
            "span": (first, first + part.size),
        },
    }


def _profile(
    session: Session, device: SignedIn, partner: PlayerId | None, now: int, translate: Translate
) -> Context:
    player = device.player.id
    profile, companions = profile_of(session, player, partner), sheets.companions(session, player)
    return {
        "player": device.player,
        "partner": partner,
        "profile": profile,
        "companions": companions,
        "names": labels({p.id: p for p in companions + profile.people}.values(), translate),
        "progress": charts.progress(profile.paces),
        "levels": _best_by_level(profile.records),
        **summaries(session, player, translate),
        "data": {"now": now, "backupDays": None if engines.is_shared(session) else backups.DAYS},
        "devices": players.devices(session, player, device.token),
        "key_date": keys.recovery_key_date(session, player),
    }


def _best_by_level(records: list[HeldRecord]) -> dict[Deck, HeldRecord]:
    """The quickest objective, since no turn length changes it, and without aids if possible."""

    def place(r: HeldRecord) -> tuple[int, ...]:
        apart = r.format.is_aided + 2 * r.format.earlier_cards
        return apart, r.measure is not Measure.FASTEST_OBJECTIVE, -r.points, r.time_ms

    ranked = sorted((r for r in records if MODES[r.format.rules].ranks_objectives), key=place)
    best = {record.format.level: record for record in reversed(ranked)}
    return {level: best[level] for level in Deck if level in best}
