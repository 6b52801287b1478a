"""The cards of each set. Whichever process stores one first decides it for all."""

import msgspec
from sqlmodel import Session

from app.rules.faces import Objective
from app.rules.generator import GradedObjective
from app.store.db.engines import upsert
from app.store.db.tables import StoredCardRow


def find(session: Session, card_set: str, place: int = 1) -> GradedObjective | None:
    row = session.get(StoredCardRow, (card_set, place))
    return GradedObjective(decode_faces(row.faces), row.grade) if row else None


def keep_first(
    session: Session, card_set: str, card: GradedObjective, place: int = 1
) -> GradedObjective:
    faces = msgspec.json.encode(card.faces).decode()
    row = {"card_set": card_set, "place": place, "faces": faces, "grade": card.grade}
    session.connection().execute(upsert(session, StoredCardRow).on_conflict_do_nothing(), row)
    return find(session, card_set, place) or card


def decode_faces(text: str) -> Objective:
    return msgspec.json.decode(text, type=Objective)
