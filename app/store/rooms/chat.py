"""A room's latest lines of chat. They are kept out of the log, so that they can be deleted."""

from sqlalchemy import bindparam
from sqlmodel import Session, col, func, select

from app.model.turn import PlayerId
from app.protocol.views import ChatLine
from app.store.accounts import players
from app.store.db.tables import ChatRow, PlayerRow
from app.store.eventlog.log import RECEIPTS_KEPT

LINES_SHOWN = 50

_RECENT = (
    select(ChatRow.number, ChatRow.player_id, PlayerRow.name, ChatRow.text)
    .join(PlayerRow)
    .where(ChatRow.room == bindparam("code"))
    .order_by(col(ChatRow.number).desc())
    .limit(LINES_SHOWN)
)


def add(session: Session, code: str, by: PlayerId, command_id: str, text: str) -> int | None:
    """The new line's number, or None if this command has been stored before."""
    by = players.current_id(session, by)
    if players.people(session, [by])[by].name is None:  # deleted while the line was on its way
        return None
    own = session.exec(
        select(ChatRow).filter_by(room=code, player_id=by).order_by(col(ChatRow.number).desc())
    ).all()
    if any(row.command_id == command_id for row in own):
        return None
    # Enough of each player's lines stay to recognise a command that is sent again.
    for row in own[RECEIPTS_KEPT - 1 :]:
        session.delete(row)
    last = session.exec(select(func.max(ChatRow.number)).where(ChatRow.room == code)).one()
    number = (last or 0) + 1
    session.add(ChatRow(room=code, number=number, player_id=by, command_id=command_id, text=text))
    return number


def is_stored(session: Session, code: str, by: PlayerId, command_id: str) -> bool:
    line = select(ChatRow.number).filter_by(room=code, player_id=by, command_id=command_id)
    return session.exec(line).first() is not None


def recent(session: Session, code: str) -> list[ChatLine]:
    rows = session.connection().execute(_RECENT, {"code": code}).all()
    return [ChatLine(number, by, name or "", text) for number, by, name, text in reversed(rows)]
