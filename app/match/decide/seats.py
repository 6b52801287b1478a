"""A seat that changes hands in a running match."""

from app.match.decide import flow
from app.match.decide.draft import Draft
from app.match.modes.registry import mode_of
from app.model import events as ev
from app.model.state import Match, Role
from app.model.turn import PauseReason, Phase, PlayerId, Seat
from app.protocol.errors import RefusalError
from app.translatable import _


def take_seat(draft: Draft, taker: PlayerId, holder: PlayerId | None) -> None:
    """An absent, idle or bot's seat. With no `holder`, the taker's own seat."""
    match = draft.match
    if taker in match.seats and holder:
        raise RefusalError("already_seated", _("You have a seat already."))
    stand_in = draft.room.stand_ins().get(taker) or match.held_for().get(taker)
    if not (holder := holder or stand_in):
        raise RefusalError("not_seated", _("Nobody is playing for you."))
    table = match.table_of(holder)
    if holder != stand_in or (table and table.phase is not Phase.WAITING):
        require_seat_to_give(draft, holder)
    give_seat(draft, holder, taker)


def require_seat_to_give(draft: Draft, absentee: PlayerId) -> None:
    if absentee not in draft.match.seats:
        raise RefusalError("not_seated", _("That person has no seat in this match."))
    if mode_of(draft.match).is_for_one_or_two:
        raise RefusalError(
            "no_substitutes",
            _("Seats can't change hands under these rules. Start anew."),
        )
    is_here = absentee in draft.room.members and absentee in draft.context.presence.online
    if is_here and absentee not in draft.room.bots and absentee not in draft.room.idle:
        raise RefusalError(
            "not_absent", _("That player is here. Only an absent player's seat can be given away.")
        )


def give_seat(draft: Draft, absentee: PlayerId, substitute: PlayerId) -> None:
    seat = draft.match.seats.index(absentee)
    if substitute not in draft.room.bots and _knows_too_much(draft.match, substitute, seat):
        raise RefusalError(
            "knows_other_side",
            _("That person has seen the other side in this round. End the round first."),
        )
    pause_table_of(draft, absentee)
    draft.emit(ev.SeatChanged(seat, substitute))
    draft.emit(ev.RoleTaken(substitute, Role.PLAYER))
    if absentee in draft.room.members:
        is_bot = absentee in draft.room.bots
        draft.emit(ev.MemberLeft(absentee) if is_bot else ev.RoleTaken(absentee, Role.QUEUED))
    if draft.room.order:
        draft.emit(ev.OrderChanged(draft.match.seats))


def pause_table_of(draft: Draft, absentee: PlayerId) -> None:
    turn = draft.room.running and draft.match.table_of(absentee)
    if turn and not turn.phase.needs_ready:
        flow.pause(draft, turn, PauseReason.ABSENCE, draft.context.now)
    elif turn and absentee in turn.ready:
        draft.emit(ev.ReadyChanged(turn.number, absentee, ready=False))


def _knows_too_much(match: Match, substitute: PlayerId, seat: Seat) -> bool:
    """Whether from another seat they may have seen this one's far side, or a twin of its card."""
    turn, former = match.table_of(match.seats[seat]), match.replaced.get(substitute)
    if turn is None or former is None or former.seat == seat:
        return False
    if substitute in turn.former:
        return True
    could_see = match.settings.same_cards or (match.settings.onlookers and turn.has_begun)
    return could_see and former.round_start == match.round_start
