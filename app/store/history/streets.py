"""What streets are drawn from: the objectives of a room's match, and the houses of past ones."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlmodel import Session, col, func, select

from app.model.turn import PlayerId
from app.rules.faces import Face
from app.store.db.tables import ObjectiveRow, ParticipantRow
from app.store.eventlog import codec
from app.store.history import objectives
from app.store.history.objectives import Finished
from app.store.rooms import lookups

MOST_OBJECTIVES = 120
HOUSES_IN_A_LIST = 10


@dataclass(frozen=True, slots=True)
class RoomObjectives:
    match: str | None
    objectives: list[Finished]
    more: bool
    """Whether earlier ones were left out."""


def of_room(session: Session, code: str, viewer: PlayerId | None) -> RoomObjectives:
    """The latest finished objectives of the match that the room's state shows."""
    match = lookups.latest_match(session, code)
    if match is None:
        return RoomObjectives(None, [], more=False)
    found = objectives.shown(session, match, viewer, latest=MOST_OBJECTIVES + 1)
    return RoomObjectives(match, found[-MOST_OBJECTIVES:], more=len(found) > MOST_OBJECTIVES)


def own_houses(session: Session, player: PlayerId, matches: Sequence[str]) -> dict[str, list[Face]]:
    """By match, the first houses that the player built. Only ended ones have no secrets."""
    place = func.row_number().over(
        partition_by=col(ObjectiveRow.match_id), order_by=col(ObjectiveRow.number)
    )
    houses = (
        select(ObjectiveRow.match_id, ObjectiveRow.reveal, place.label("place"))
        .where(col(ParticipantRow.match_id).in_(matches), ParticipantRow.player_id == player)
        .where(~col(ParticipantRow.running), ObjectiveRow.match_id == ParticipantRow.match_id)
        .where(objectives.HAS_PASSED)
        .where(col(ObjectiveRow.reveal).contains(f'"{player}"'))
        .subquery()
    )
    first = houses.select().where(houses.c.place <= HOUSES_IN_A_LIST).order_by(houses.c.place)
    faces = defaultdict(list)
    for row in session.connection().execute(first):
        faces[row.match_id].append(codec.decode_reveal(row.reveal).faces.south)
    return dict(faces)
