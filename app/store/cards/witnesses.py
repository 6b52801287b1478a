"""Who may be shown a match's cards without having played them, and who has been."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, exists
from sqlmodel import Session, col, select

from app.model.turn import PlayerId
from app.store.accounts import players
from app.store.db.engines import upsert
from app.store.db.tables import (
    MatchRow,
    ObjectiveRow,
    OfferedTurnRow,
    ParticipantRow,
    TryRow,
    WitnessRow,
)

_EVERY_TURN = 0


def is_kept_from(viewer: PlayerId | None) -> ColumnElement[bool]:
    """Of an objective and its match: whether the viewer may yet have a ranked try at it.

    Also while their first try runs, when seeing another's building would be a help.
    """
    tried = select(TryRow.card_set).where(TryRow.player_id == (viewer or ""), TryRow.is_over)
    is_offered = exists().where(
        col(OfferedTurnRow.match_id) == ObjectiveRow.match_id,
        col(ObjectiveRow.turn).between(OfferedTurnRow.first_turn, OfferedTurnRow.last_turn),
        col(OfferedTurnRow.card_set).not_in(tried),
    )
    is_stored = col(MatchRow.card_set).is_not(None) & col(MatchRow.card_set).not_in(tried)
    return is_stored | is_offered


def new_to(session: Session, match: str, viewer: PlayerId) -> list[int]:
    """The turns of which the viewer would now be shown cards for the first time."""
    if session.get(ParticipantRow, (match, viewer)):
        return []
    noted = set(session.exec(select(WitnessRow.turn).filter_by(match_id=match, player_id=viewer)))
    shown = select(ObjectiveRow.turn).join(MatchRow).where(MatchRow.id == match)
    shown = shown.where(col(ObjectiveRow.reveal).is_not(None), ~is_kept_from(viewer))
    return [] if _EVERY_TURN in noted else sorted({*session.exec(shown)} - noted)


def note(session: Session, match: str, viewer: PlayerId, turns: Iterable[int]) -> None:
    rows = [{"match_id": match, "player_id": viewer, "turn": turn} for turn in turns]
    session.connection().execute(upsert(session, WitnessRow).on_conflict_do_nothing(), rows)


def note_watchers(session: Session, match: str, watchers: list[PlayerId], date: int) -> None:
    """A room shows its cards even if one of its turns has been offered meanwhile."""
    offered = session.exec(select(OfferedTurnRow.card_set).filter_by(match_id=match)).all()
    for watcher in players.living(session, watchers):
        note(session, match, watcher, [_EVERY_TURN])
        for card_set in offered:
            seen = spent_try(watcher, card_set, date).model_dump()
            session.connection().execute(upsert(session, TryRow).on_conflict_do_nothing(), seen)


def of_turns(session: Session, match: str, first: int, last: int) -> set[PlayerId]:
    """With all who were in the match."""
    turn = col(WitnessRow.turn)
    others = select(WitnessRow.player_id).filter_by(match_id=match)
    others = others.where((turn == _EVERY_TURN) | turn.between(first, last))
    seated = select(ParticipantRow.player_id).filter_by(match_id=match)
    return {*session.exec(others), *session.exec(seated)}


def spent_try(player: PlayerId, card_set: str, date: int) -> TryRow:
    return TryRow(
        player_id=player,
        card_set=card_set,
        partner_id=player,
        match_id=None,
        dealt_at=date,
        is_over=True,
    )
