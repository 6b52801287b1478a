"""The one entry for commands: a change, or a refusal."""

from app.match.decide.builder_commands import decide_for_builder
from app.match.decide.draft import Context, Draft
from app.match.decide.host_commands import decide_for_host
from app.match.decide.membership import Join, decide_for_member, require_host
from app.model.state import Room
from app.model.turn import PlayerId
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.translatable import _


def decide(
    room: Room, actor: PlayerId, command: Join | cmd.StoredCommand, context: Context
) -> Draft:
    """What follows from a command. Raises `RefusalError` if nothing may."""
    draft = Draft(room, context)
    if actor not in room.members and not isinstance(command, Join):
        raise RefusalError("not_in_room", _("You have left this room. Open its link to come back."))
    if isinstance(command, cmd.BuilderCommand):
        decide_for_builder(draft, actor, command)
    elif isinstance(command, Join | cmd.MemberCommand):
        decide_for_member(draft, actor, command)
    else:
        if not _is_for_partner(room, actor, command):
            require_host(room, actor)
        decide_for_host(draft, command)
    return draft


def _is_for_partner(room: Room, actor: PlayerId, command: cmd.HostCommand) -> bool:
    """A builder who is left alone need not wait for the host to seat a bot."""
    turn = room.running and room.running.table_of(actor)
    if not (turn and isinstance(command, cmd.AddBot)):
        return False
    return command.replaces == turn.partner_of(actor) and command.replaces not in room.bots
