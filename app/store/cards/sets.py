"""The cards of each set. Whichever process stores one first decides it for all."""

import msgspec
from sqlmodel import Session

from app.match.cards import StoredCard, blocks_named
from app.rules.faces import Objective
from app.store.db.engines import upsert
from app.store.db.tables import StoredCardRow


def find(session: Session, card_set: str, place: int = 1) -> StoredCard | None:
    row = session.get(StoredCardRow, (card_set, place))
    if row is None:
        return None
    return StoredCard(decode_faces(row.faces), row.grade, blocks_named(row.blocks or ""))


def keep_first(session: Session, card_set: str, card: StoredCard, place: int = 1) -> StoredCard:
    faces, blocks = msgspec.json.encode(card.faces).decode(), " ".join(card.blocks)
    row = StoredCardRow(
        card_set=card_set, place=place, faces=faces, grade=card.grade, blocks=blocks
    )
    insert = upsert(session, StoredCardRow).on_conflict_do_nothing()
    session.connection().execute(insert, row.model_dump())
    return find(session, card_set, place) or card


def decode_faces(text: str) -> Objective:
    return msgspec.json.decode(text, type=Objective)
