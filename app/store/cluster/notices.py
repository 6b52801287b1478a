"""Telling the other processes that a player has changed, or that a room has been removed.

A notice is a row, written with the change itself. Unlike NOTIFY, it outlasts a lost connection.
"""

import secrets
from collections.abc import Collection, Iterable

from sqlmodel import Session, col, delete, select

from app.model.turn import PlayerId
from app.store.db.engines import is_shared
from app.store.db.tables import NodeRow, NoticeRow


def post(session: Session, player: PlayerId, signed_out: Iterable[str] = ()) -> None:
    """To the writer's own process too, in case the write seems to fail and has not."""
    _post(session, player, None, " ".join(signed_out))


def post_removal(session: Session, room: str) -> None:
    _post(session, None, room, "")


def _post(session: Session, player: PlayerId | None, room: str | None, devices: str) -> None:
    if is_shared(session):
        session.add_all(
            NoticeRow(
                node=node, id=secrets.token_hex(8), player_id=player, room=room, signed_out=devices
            )
            for node in session.exec(select(NodeRow.id)).all()
        )


def waiting(session: Session, node: str) -> list[NoticeRow]:
    return list(session.exec(select(NoticeRow).where(NoticeRow.node == node)))


def dismiss(session: Session, node: str, ids: Collection[str]) -> None:
    session.exec(delete(NoticeRow).filter_by(node=node).where(col(NoticeRow.id).in_(ids)))
