"""Coming, going, and moving between playing and watching."""

from dataclasses import dataclass

from app.match.apply.merging import merged
from app.match.decide import flow
from app.match.decide.draft import Context, Draft
from app.match.decide.next_host import next_host, replace_host, restore_host
from app.match.decide.seats import pause_table_of, take_seat
from app.match.modes.registry import next_mode
from app.model import events as ev
from app.model.state import Role, Room
from app.model.turn import PlayerId
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.translatable import _

MAX_WATCHERS = 50
_MAX_MEMBERS = 200  # past this, the room forgets its earliest absent watcher


@dataclass(frozen=True, slots=True)
class Join:
    """Not on the wire: connecting is what asks for it."""

    watch: bool = False


def decide_for_member(draft: Draft, actor: PlayerId, command: Join | cmd.MemberCommand) -> None:
    match command:
        case Join(watch):
            _join(draft, actor, watch)
            if draft.room.running:
                flow.note_watchers(draft, {actor})
        case cmd.Leave():
            remove_member(draft, actor)
        case cmd.SetRole(player, role):
            if player != actor:
                require_host(draft.room, actor)
            _set_role(draft, player, Role.QUEUED if role == "waiting" else Role(role))
        case cmd.TakeSeat(player):
            take_seat(draft, actor, player)


def merge_players(room: Room, context: Context, alias: PlayerId, into: PlayerId) -> Draft:
    """What follows here from two players having become one. Nothing, if it has been done."""
    draft, online = Draft(room, context), context.presence.online
    is_one_bot_of_two = into in room.bots and {alias, into} <= {*room.people()}
    if is_one_bot_of_two or merged(room, ev.PlayersMerged(alias, into, False)) == room:
        return draft
    draft.emit(ev.PlayersMerged(alias, into, swaps_seats=bool(room.running) and into not in online))
    if draft.room.host == into or alias in online or into in online:
        restore_host(draft, into)
    has_seat = room.running and into in draft.match.seats
    if has_seat and draft.room.members.get(into, Role.PLAYER) is not Role.PLAYER:
        draft.emit(ev.RoleTaken(into, Role.PLAYER))
    flow.seat_the_queue(draft)
    return draft


def require_host(room: Room, actor: PlayerId) -> None:
    if actor != room.host:
        raise RefusalError("not_host", _("Only the host can do that. Ask them."))


def require_member(room: Room, player: PlayerId) -> None:
    if player not in room.members:
        raise RefusalError("not_in_room", _("That person is not in this room. Send them the link."))


def require_person(room: Room, player: PlayerId) -> None:
    if player in room.bots:
        raise RefusalError("is_bot", _("A bot can only play. Choose a person, or remove the bot."))


def remove_member(draft: Draft, player: PlayerId) -> None:
    """Take someone out of the room. Their seat waits for them, or for a substitute."""
    draft.emit(ev.MemberLeft(player))
    pause_table_of(draft, player)
    if player == draft.room.host and (host := next_host(draft.room, draft.context.presence)):
        replace_host(draft, host)
    flow.seat_the_queue(draft)


def _join(draft: Draft, player: PlayerId, watch: bool) -> None:
    if player in draft.room.removed:
        raise RefusalError(
            "removed", _("The host has removed you from this room. Only they can let you back in.")
        )
    if player not in draft.room.idle:
        restore_host(draft, player)
    room = draft.room
    seated = room.running is not None and player in room.running.seats
    known = room.members.get(player)
    if room.locked and not (known or seated or player == room.host or player in room.readmitted):
        raise RefusalError("room_locked", _("This room is locked. Ask its host to unlock it."))
    if seated or known is Role.PLAYER:
        role = Role.PLAYER
    elif known is Role.WATCHER or watch:
        role = known or Role.GUEST
    else:
        role = Role.PLAYER if _has_free_seat(room) else Role.QUEUED
    is_here = known and player in draft.context.presence.online
    if role is not Role.PLAYER and player != room.host and not is_here:
        _require_space_to_watch(draft, player)
    if role is not known:
        draft.emit(ev.RoleTaken(player, role))
        flow.remove_surplus_bots(draft)


def _require_space_to_watch(draft: Draft, newcomer: PlayerId) -> None:
    room, online = draft.room, draft.context.presence.online
    watchers = [m for m, role in room.members.items() if role is not Role.PLAYER and m != newcomer]
    if sum(watcher in online for watcher in watchers) >= MAX_WATCHERS:
        raise RefusalError(
            "room_full",
            _("This room already has %(count)s people watching. Try again when one has left."),
            count=MAX_WATCHERS,
        )
    if newcomer not in room.members and len(room.members) >= _MAX_MEMBERS:
        draft.emit(ev.MemberLeft(next(w for w in watchers if w not in online and w != room.host)))


def _set_role(draft: Draft, player: PlayerId, role: Role) -> None:
    room = draft.room
    require_member(room, player)
    require_person(room, player)
    if room.members[player] is Role.PLAYER:
        draft.require_no_match()
    elif role is Role.PLAYER and not _has_free_seat(room):
        role = Role.QUEUED
        if room.members[player] is Role.QUEUED and not room.running:
            raise RefusalError(
                "no_free_seat", _("Every seat is taken. Move a player to watching first.")
            )
    draft.emit(ev.RoleTaken(player, role))
    flow.seat_the_queue(draft)


def _has_free_seat(room: Room) -> bool:
    return not room.running and len(room.seated_people()) < next_mode(room).seats
