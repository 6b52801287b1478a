"""What the home page and the profile show of rush."""

from sqlmodel import Session

from app.match.modes.mode import Company
from app.model.turn import PlayerId
from app.store.history import records
from app.store.history.records import HeldRecord
from app.translatable import Translate


def summary(session: Session, player: PlayerId, _: Translate) -> dict[Company, HeldRecord]:
    """The best in each company. One without aids goes before any with them."""
    ranked = sorted(
        (record for record in records.held_by(session, player) if record.format.rules == "rush"),
        key=lambda r: (r.format.hints or r.format.open_cards, -r.points, r.time_ms),
    )
    best = {_company(record): record for record in reversed(ranked)}
    return {company: best[company] for company in Company if company in best}


def _company(record: HeldRecord) -> Company:
    if record.format.bot:
        return Company.BOT
    return Company.ALONE if record.format.alone else Company.PAIR
