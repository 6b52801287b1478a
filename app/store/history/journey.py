"""The stages that each player has finished."""

from dataclasses import dataclass
from typing import Any

import msgspec
from sqlalchemy import Select, bindparam
from sqlmodel import Session, col, func, select

from app.match.model.state import Match, Room
from app.match.model.turn import PlayerId
from app.match.modes.mode import Company
from app.match.stages import STAGES
from app.rules.faces import Face
from app.store.db.tables import MatchRow, StageResultRow

# One look in the index for each stage, however often it has been played.
_OWN = select(StageResultRow.stage).filter_by(player_id=bindparam("player"))
_IS_DONE = Select[Any](*(_OWN.filter_by(stage=n + 1).exists() for n in range(len(STAGES))))


@dataclass(frozen=True, slots=True)
class Best:
    stars: int
    time_ms: int
    match: str | None
    """None once its room has been removed."""


@dataclass(frozen=True, slots=True)
class StageProgress:
    stars: int
    """The most in any company."""
    best: dict[Company, Best]
    house: Face | None


def note_end(
    session: Session, room: Room, match: Match, stage: int, people: list[PlayerId]
) -> None:
    result = match.results[-1]
    stars = STAGES[stage - 1].stars(result.passed, result.last_pass_ms)
    session.add_all(
        StageResultRow(
            player_id=person,
            match_id=match.id,
            stage=stage,
            company=Company.of(match.seats, room.bots),
            stars=stars,
            time_ms=result.last_pass_ms,
            house=msgspec.json.encode(match.reveals[-1].faces.south).decode(),
        )
        for person in people
        if stars
    )


def next_stage(session: Session, player: PlayerId) -> int:
    """The first without a star, or the last."""
    done = session.connection().execute(_IS_DONE, {"player": player}).one()
    return next((n for n, is_done in enumerate(done, 1) if not is_done), len(STAGES))


def progress(session: Session, player: PlayerId) -> list[StageProgress]:
    """From stage 1. A stage's house is that of its best result."""
    place = func.row_number().over(
        partition_by=(col(StageResultRow.stage), col(StageResultRow.company)),
        order_by=(col(StageResultRow.stars).desc(), col(StageResultRow.time_ms)),
    )
    results = select(StageResultRow, place.label("place")).filter_by(player_id=player).subquery()
    stored = select(MatchRow.id).where(MatchRow.id == results.c.match_id).scalar_subquery()
    bests = results.select().add_columns(stored.label("match")).where(results.c.place == 1)
    stages = [StageProgress(0, {}, None)] * len(STAGES)
    for row in session.connection().execute(bests.order_by(results.c.stars, -results.c.time_ms)):
        best = {Company(row.company): Best(row.stars, row.time_ms, row.match)}
        house = msgspec.json.decode(row.house, type=Face)
        stages[row.stage - 1] = StageProgress(row.stars, stages[row.stage - 1].best | best, house)
    return stages
