"""The JSON route that makes a room for a past objective."""

from typing import Annotated

from fastapi import APIRouter, Body, Request
from sqlmodel import Session

from app.model.practice import Practice
from app.model.turn import PlayerId
from app.protocol.errors import RefusalError
from app.rules.faces import Side
from app.store.db.tables import MatchRow, OfferedTurnRow
from app.translatable import _
from app.web.access import Member, OwnMatch
from app.web.api.matches import Number, finished_objective
from app.web.api.rooms import NewRoom, require_room_maker
from app.web.limits import Limit
from app.web.services import App, counted

router = APIRouter(prefix="/api/matches")


@router.post(
    "/{key}/objectives/{number}/practice", status_code=201, dependencies=[counted(Limit.NEW_ROOMS)]
)
async def practise_objective(
    own: OwnMatch,
    number: Number,
    app: App,
    request: Request,
    side: Annotated[Side, Body(embed=True)] = Side.SOUTH,
) -> NewRoom:
    await require_room_maker(app, own.player)
    practice, builders, played_in = await app.database.read(_practice, own, number, side)
    code = await app.rooms.create(own.player, practice.settings, practice)
    if room := app.rooms.if_loaded(played_in):
        room.bring_partner(own.player, builders, code)
    return NewRoom.of(request, code)


def _practice(
    session: Session, own: Member, number: int, side: Side
) -> tuple[Practice, set[PlayerId], str]:
    """With the objective's builders, and its room's code."""
    objective = finished_objective(session, own.match, own.player, number)
    # Whoever joined the practice would see a stored card without having had their try.
    match = session.get_one(MatchRow, own.match)
    if match.card_set or session.get(OfferedTurnRow, (own.match, objective.turn)):
        raise RefusalError("not_possible", _("To practise these cards, play them again."))
    practice = Practice(objective.level, objective.faces, own.player, side, objective.blocks)
    return practice, {objective.south, objective.north}, match.room
