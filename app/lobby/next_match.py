"""What comes next in a room: the format for those present, and the steps to a running clock."""

from dataclasses import replace

from app.lobby.formats import check_format, refitted
from app.match.decide import command as match_commands
from app.match.decide.draft import Context, Draft
from app.match.decide.host_commands import decide_for_host
from app.match.decide.membership import Join
from app.match.decide.settings_checks import check_settings, start_obstacle
from app.match.modes.registry import mode_of, next_mode
from app.model import events as ev
from app.model.practice import Practice
from app.model.presence import Presence
from app.model.settings import Format, Settings
from app.model.state import Role, Room
from app.model.turn import PlayerId
from app.protocol import commands as cmd


def opening(
    host: PlayerId,
    settings: Settings,
    practice: Practice | None = None,
    format: Format | None = None,
    awaits_friend: bool = False,
) -> list[ev.Event]:
    """The first events of a new room."""
    if not settings.repeats:  # or the server has chosen them
        check_settings(settings)
    check_format(format, settings)
    events: list[ev.Event] = [ev.HostChanged(host), ev.SettingsChanged(settings)]
    if practice:
        events.append(ev.PracticeChanged(practice))
    if format:
        events.append(ev.FormatChosen(format))
    if awaits_friend:
        events.append(ev.FriendInvited())
    return events


def decide(
    room: Room, actor: PlayerId, command: Join | cmd.StoredCommand, context: Context
) -> Draft:
    """What follows from a command. Raises `RefusalError` if nothing may."""
    draft = match_commands.decide(room, actor, command, context)
    if isinstance(command, cmd.Configure):
        check_format(command.format, command.settings)
    return with_format_refitted(draft)


def with_format_refitted(draft: Draft) -> Draft:
    """Between matches, the settings stay suited to those who have seats."""
    room = draft.room
    if room.format and not room.running:
        settings = refitted(room.settings, len(room.with_role(Role.PLAYER)), room.format)
        people = room.seated_people()
        has_newcomer = len(people) > 1 and not draft.context.roster.newcomers.isdisjoint(people)
        settings = replace(settings, warm_up=has_newcomer)
        if settings != room.settings:
            draft.emit(ev.SettingsChanged(settings))
    return draft


def leads_to_a_match(room: Room, actor: PlayerId, play: cmd.Play) -> bool:
    """A link names its company. It starts only a room's first match, since anyone can open it."""
    if room.running or actor != room.host:
        return False
    return not play.company or (not room.match and room.seated_people() == [actor])


def prepare(room: Room, play: cmd.Play, context: Context) -> Draft:
    """All that `play` changes before the start."""
    draft = Draft(room, context)
    if play.settings:
        decide_for_host(draft, cmd.Configure(play.settings))
    mode, is_alone = next_mode(draft.room), len(draft.room.with_role(Role.PLAYER)) == 1
    if play.company == "friend":
        if mode.is_for_one_or_two and not room.awaits_friend:
            draft.emit(ev.FriendInvited())
    elif is_alone and (play.company == "bot" or mode.takes_two(draft.room.settings)):
        decide_for_host(draft, cmd.AddBot())
        if play.company != "bot":
            draft.emit(ev.BotVisited(draft.room.with_role(Role.PLAYER)[-1]))
    return draft


def has_friend_come(room: Room, presence: Presence) -> bool:
    """Whether an invitation's match should start now. Not if these two have just called it off."""
    players = room.with_role(Role.PLAYER)
    return (
        room.awaits_friend
        and not room.running
        and len(players) == 2
        and all(player in presence.online for player in players)
        and not (room.match and {*room.match.seats} == {*players})
        and not start_obstacle(room)
    )


def ready_by_asking(room: Room, asked: set[PlayerId]) -> list[PlayerId]:
    """In a mode for one or two, asking for a match stands for being ready.

    A bot that has come unasked is introduced first.
    """
    match = room.running
    if not match or not mode_of(match).is_for_one_or_two or room.visiting_bot:
        return []
    waiting = (turn for turn in match.tables.values() if turn.phase.needs_ready)
    return [builder for turn in waiting for builder in turn.builders if builder in asked]
