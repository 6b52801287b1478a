"""Comparing what the clients were told with what the database holds."""

from collections import Counter

from sqlmodel import Session, select

from app.model import events as ev
from app.rules.space import cells_of
from app.store.accounts.players import digest
from app.store.db.tables import DeviceRow, RoomRow
from app.store.eventlog.log import Change
from rigs.faults import audit_secrets, audit_tables
from rigs.faults.findings import Check, Findings
from rigs.faults.ledger import Answer, Claim, Ledger, RoomLedger
from rigs.faults.replayed import Replayed

_FIRST_EVENT: dict[str, tuple[type, ...]] = {
    "start": (ev.MatchStarted,),
    "ready": (ev.ReadyChanged,),
    "done": (ev.DoneChanged,),
    "call": (ev.SquareCalled, ev.CallDropped),
    "agree": (ev.ChoiceProposed, ev.ObjectiveEnded),
}


def audit(session: Session, ledger: Ledger) -> Findings:
    found, dailies = Findings(), []
    for number, went_on in enumerate(ledger.recoveries):
        found.check(Check.RECOVERY, went_on, number)
    found.check(Check.ORDER, not ledger.rewinds, ledger.rewinds)
    for code in {*session.exec(select(RoomRow.code)), *ledger.rooms}:
        room, told = Replayed(session, code), ledger.rooms.get(code, RoomLedger())
        _check_answers(found, room, told.answers)
        audit_secrets.check(found, room, told)
        audit_tables.check_room(found, session, room)
        if room.match and room.match.settings.day:
            dailies.append(room)
    audit_tables.check_dailies(found, session, dailies)
    for claim in ledger.claims:
        _check_claim(found, session, claim)
    return found


def _check_answers(found: Findings, room: Replayed, answers: list[Answer]) -> None:
    entries = {change.seq: change for change in room.changes}
    applied = Counter((one.actor, one.command_id) for one in room.changes if one.command_id)
    for command, times in applied.items():
        found.check(Check.ONCE, times == 1, room.code, command)
    for answer in answers:
        if answer.seq is None:
            is_applied = (answer.player, answer.command["id"]) in applied
            found.check(Check.REFUSAL, not is_applied, room.code, answer)
        else:
            found.check(
                Check.ACK, _is_entry_for(entries.get(answer.seq), answer), room.code, answer
            )


def _is_entry_for(change: Change | None, answer: Answer) -> bool:
    command = answer.command
    if change is None or (change.actor, change.command_id) != (answer.player, command["id"]):
        return False
    first = change.events[0]
    if isinstance(first, ev.BoardChanged) and command["type"] == "place":
        # A block that the partner had just put in the same place has not moved.
        mask = first.moved.get(command["block"])
        cells = cells_of(mask) if mask else command["cells"]
        return first.block == command["block"] and sorted(cells) == sorted(command["cells"])
    return isinstance(first, _FIRST_EVENT.get(command["type"], ()))


def _check_claim(found: Findings, session: Session, claim: Claim) -> None:
    """By the devices stored, since a sign-in may have worked and not been answered."""
    devices = set(session.exec(select(DeviceRow.token_hash).filter_by(player_id=claim.player)))
    uses, allowed = len(devices) - 1, int(claim.is_approved)
    is_right = uses == allowed if claim.is_settled else uses <= allowed
    found.check(Check.KEY, is_right and devices.issuperset(map(digest, claim.tokens)), claim.player)
