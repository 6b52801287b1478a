"""The stages that each player has finished."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec
from sqlalchemy import Select, bindparam
from sqlmodel import Session, col, func, select

from app.features.journey.mode import MODE
from app.features.journey.stages import STAGES
from app.match.modes.mode import Company
from app.model.settings import Settings
from app.model.state import Match, Room
from app.model.turn import PlayerId
from app.rules.faces import Face
from app.store.accounts import players
from app.store.db.tables import MatchRow, StageResultRow
from app.store.history.keeper import Keeper

# One look in the index for each stage, however often it has been played.
_OWN = select(StageResultRow.stage).filter_by(player_id=bindparam("player"))
_IS_DONE = Select[Any](*(_OWN.filter_by(stage=n + 1).exists() for n in range(len(STAGES))))


@dataclass(frozen=True, slots=True)
class Best:
    stars: int
    time_ms: int
    match: str | None
    """None once its room has been removed."""
    earlier_cards: bool


@dataclass(frozen=True, slots=True)
class StageProgress:
    stars: int
    """The most in any company."""
    best: dict[Company, Best]
    house: Face | None


class _Keeper(Keeper):
    def filled_in(
        self, session: Session, settings: Settings, host: PlayerId, date: int
    ) -> Settings:
        if settings.stage is not None:
            return settings
        return replace(settings, stage=next_stage(session, host))

    def moved_on(
        self, session: Session, code: str, room: Room, date: int, utc_offset: int
    ) -> Settings:
        """From a stage that has just been finished here to the host's next."""
        match = room.match
        if match and match.settings.stage == room.settings.stage and _stars(match):
            return replace(room.settings, stage=next_stage(session, room.host))
        return room.settings

    def note_turn(self, session: Session, room: Room, match: Match) -> None:
        stars = _stars(match)
        session.add_all(
            StageResultRow(
                player_id=person,
                match_id=match.id,
                stage=match.settings.stage or 1,
                company=Company.of(match.seats, room.bots),
                stars=stars,
                time_ms=match.results[0].last_pass_ms,
                house=msgspec.json.encode(match.reveals[-1].faces.south).decode(),
            )
            for person in players.living(session, match.seats)
            if stars
        )


KEEPER = _Keeper()


def _stars(match: Match) -> int:
    return sum(MODE.stars(match.settings, turn.passed, turn.last_pass_ms) for turn in match.results)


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
    bests = results.select().add_columns(col(MatchRow.id), col(MatchRow.earlier_cards))
    bests = bests.outerjoin_from(results, MatchRow, col(MatchRow.id) == results.c.match_id)
    bests = bests.where(results.c.place == 1)
    stages = [StageProgress(0, {}, None)] * len(STAGES)
    for row in session.connection().execute(bests.order_by(results.c.stars, -results.c.time_ms)):
        best = {Company(row.company): Best(row.stars, row.time_ms, row.id, bool(row.earlier_cards))}
        house = msgspec.json.decode(row.house, type=Face)
        stages[row.stage - 1] = StageProgress(row.stars, stages[row.stage - 1].best | best, house)
    return stages
