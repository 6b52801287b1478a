"""The JSON routes by which a friend with no cookie asks for their player, and an owner agrees."""

import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Request, Response
from pydantic import BaseModel

from app.protocol.errors import RefusalError
from app.rooms.registry import ElsewhereError
from app.store.accounts import claims, owners
from app.store.accounts.claims import ClaimStatus, NewClaim
from app.store.accounts.players import Player
from app.store.overview import people
from app.store.overview.people import Acquaintance
from app.store.rooms import lookups
from app.translatable import _
from app.web.api.players import require_person
from app.web.guesses import find_room
from app.web.identity import Visitor
from app.web.limits import Limit
from app.web.middleware.proxies import address_of
from app.web.names import clean_name
from app.web.ownership import OWNERS_ONLY
from app.web.reporting import Reports
from app.web.services import App, counted

router = APIRouter(prefix="/api/claims")


class AtTheDoor(BaseModel):
    room: str
    name: str


class Claimed(BaseModel):
    name: str
    room: str | None = None


@dataclass(frozen=True, slots=True)
class ClaimProgress:
    status: ClaimStatus


@dataclass(frozen=True, slots=True)
class ClaimAdvice:
    offer: bool


async def _claim_id(claim: str) -> str:
    """Anything else is no claim's id, and may be more than the database accepts."""
    return claim if re.fullmatch("c[0-9a-f]{32}", claim) else ""


ClaimId = Annotated[str, Depends(_claim_id)]


@router.post("", status_code=201, dependencies=[counted(Limit.CLAIMS)])
async def make_claim(body: Claimed, visitor: Visitor, app: App, request: Request) -> NewClaim:
    code = None if body.room is None else (await find_room(request, body.room))[0]
    name, address = clean_name(body.name), address_of(request)
    asker = visitor.id if visitor else None
    return await app.database.write(claims.create, code, name, asker, address, app.time.date())


@router.post("/advice")
async def advise_on_claiming(
    body: AtTheDoor, visitor: Visitor, app: App, request: Request
) -> ClaimAdvice:
    """Whether to offer a claim first. It tells no more than walking into the room would."""
    (code, _host), name = await find_room(request, body.room), clean_name(body.name)
    if visitor or not await app.database.read(owners.exist):
        return ClaimAdvice(False)
    try:
        async with app.rooms.visit(code) as room:
            return ClaimAdvice(room.may_be_returning(name))
    except ElsewhereError:
        return ClaimAdvice(await app.database.read(lookups.may_be_returning, code, name))


@router.get("/{claim}")
async def show_claim(claim_id: ClaimId, app: App) -> ClaimProgress:
    return ClaimProgress(await app.database.read(claims.status, claim_id, app.time.date()))


@router.delete("/{claim}", status_code=204)
async def withdraw_claim(claim_id: ClaimId, app: App) -> None:
    """Only the one who made it and the owners know its id."""
    await app.database.write(claims.withdraw, claim_id)


@router.get("/{claim}/candidates", dependencies=OWNERS_ONLY, response_model=list[Acquaintance])
async def list_candidates(claim_id: ClaimId, app: App, lane: Reports) -> Response:
    claim = await app.database.read(claims.find, claim_id, app.time.date())
    if claim is None:
        raise _no_such_claim()
    return await lane.json(people.candidates, claim.name, claim.room, claim.asker_id)


@router.post("/{claim}/approve", dependencies=OWNERS_ONLY)
async def approve_claim(
    claim_id: ClaimId, player: Annotated[str, Body(embed=True)], app: App
) -> Player:
    person = await require_person(app, player)
    if not await app.database.write(claims.approve, claim_id, person.id, app.time.date()):
        raise _no_such_claim()
    return person


def _no_such_claim() -> RefusalError:
    return RefusalError("no_such_claim", _("That request has expired, or has been answered."))
