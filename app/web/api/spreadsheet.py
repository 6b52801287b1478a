"""A player's history as CSV, written for Excel: it is the pickiest reader."""

import csv
import re
from datetime import UTC, datetime
from io import StringIO
from string import ascii_lowercase
from typing import Literal

from fastapi import APIRouter, Response
from sqlmodel import Session

from app.match.modes.registry import MODES
from app.model.settings import MAX_PLAYERS
from app.model.turn import PlayerId
from app.store.history import sheets
from app.store.history.sheets import Filter, Sheet
from app.translatable import Translate
from app.web.access import Filtered
from app.web.identity import Caller
from app.web.limits import Limit
from app.web.names import labels
from app.web.reporting import Reports, as_download
from app.web.services import counted

router = APIRouter()

_LETTERS = ascii_lowercase[:MAX_PLAYERS]
_SEATS = [f"{column}_{letter}" for letter in _LETTERS for column in ("player", "score")]
_COLUMNS = (
    *("match", "started_utc", "ended_utc", "status", "mode", "level", "turn_seconds", "target"),
    *("together", "open_cards", "hints", "turns", "your_score", "you_won"),
    *_SEATS[:12],
    *("winners", "replaced", "day", "stage", "kind"),
    *_SEATS[12:],  # last, so that the other columns keep their places
    "title",
)
_MATCHES_AT_ONCE = 500
# A cell can also begin after a separator, if the reader's is not the one that we wrote.
_FORMULA = re.compile(r'(^|[,;])(?=[\s"]*[-+=@－＋＝＠])')


@router.get("/api/matches.csv", dependencies=[counted(Limit.REPORTS)], response_class=Response)
async def export_history(
    caller: Caller,
    only: Filtered,
    lane: Reports,
    separator: Literal["comma", "semicolon"] = "comma",
) -> Response:
    delimiter = "," if separator == "comma" else ";"
    file = await lane.file("text/csv", _file, caller.id, only, delimiter, lane.translate)
    return as_download(file, "laboca-history.csv")


def _file(
    session: Session,
    player: PlayerId,
    only: Filter,
    delimiter: str,
    translate: Translate,
) -> bytes:
    file = StringIO()
    writer = csv.DictWriter(file, _COLUMNS, delimiter=delimiter)
    writer.writeheader()
    position = None
    while True:
        found, position = sheets.page(session, player, only, position, _MATCHES_AT_ONCE)
        writer.writerows(_row(sheet, player, translate) for sheet in found)
        if position is None:
            # Without the mark, Excel assumes a legacy code page.
            return file.getvalue().encode("utf-8-sig")


def _row(sheet: Sheet, player: PlayerId, translate: Translate) -> dict[str, object]:
    names, settings = labels(sheet.players, translate), sheet.settings
    row: dict[str, object] = {
        "match": sheet.id,
        "started_utc": _moment(sheet.started_at),
        "ended_utc": sheet.ended_at and _moment(sheet.ended_at),
        "status": sheet.status,
        "mode": sheet.mode,
        "kind": sheet.kind,
        "title": _as_text(sheet.title or ""),
        "level": settings.level,
        "turn_seconds": settings.seconds,
        "target": settings.target,
        "day": settings.day,
        "stage": settings.stage,
        **{name: int(getattr(settings, name)) for name in ("together", "open_cards", "hints")},
        "turns": len(sheet.turns),
        "your_score": sheet.scores.get(player),
        "replaced": _as_text(" & ".join(names[p.id] for p in sheet.players if p.replaced)),
    }
    if MODES[sheet.mode].is_contest:
        row["you_won"] = int(player in sheet.winning_builders)
        row["winners"] = _as_text(" & ".join(names[winner] for winner in sheet.winning_builders))
    for letter, (seated, score) in zip(_LETTERS, sheet.scores.items(), strict=False):
        row |= {f"player_{letter}": _as_text(names[seated]), f"score_{letter}": score}
    return row


def _moment(date: int) -> str:
    return f"{datetime.fromtimestamp(date / 1000, UTC):%Y-%m-%d %H:%M:%S}"


def _as_text(typed: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return _FORMULA.sub(r"\1'", typed)
