"""The host's commands."""

from app.match.decide import flow
from app.match.decide.draft import Draft
from app.match.decide.membership import (
    remove_member,
    require_member,
    require_person,
)
from app.match.decide.seats import give_seat, require_seat_to_give
from app.match.decide.settings_checks import (
    bot_obstacle,
    check_settings,
    start_obstacle,
)
from app.match.modes.registry import next_mode, next_settings
from app.match.names import plain
from app.match.typed_text import is_longer, is_visible, one_line
from app.model import events as ev
from app.model.bots import Bot, BotPace, Manner, bots_of, name_of
from app.model.settings import Format, Settings
from app.model.state import Role
from app.model.turn import Ending, PlayerId, TurnKind
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.translatable import _

MAX_TITLE_LETTERS = 60


def decide_for_host(draft: Draft, command: cmd.HostCommand) -> None:
    match command:
        case cmd.Configure(settings, format):
            _configure(draft, settings, format)
        case cmd.Reorder(order):
            _reorder(draft, order)
        case cmd.Shuffle():
            players = draft.room.with_role(Role.PLAYER)
            _reorder(draft, tuple(draft.context.rng.sample(players, len(players))))
        case cmd.Kick(player):
            _kick(draft, player)
        case cmd.Readmit(player):
            if player not in draft.room.removed:
                raise RefusalError("not_removed", _("That person has not been removed."))
            draft.emit(ev.BanChanged(player, banned=False))
        case cmd.Lock(locked):
            draft.emit(ev.LockChanged(locked))
        case cmd.HandOver(player):
            require_person(draft.room, player)
            _require_present(draft, player)
            draft.emit(ev.HostChanged(player))
        case cmd.Start():
            _start(draft)
        case cmd.Finish():
            flow.end_match_early(draft)
        case cmd.EndAfterRound():
            flow.end_after_round(draft)
        case cmd.HideCode(hidden):
            draft.emit(ev.CodeHidden(hidden))
        case cmd.SetTitle(title):
            draft.emit(ev.TitleChanged(_clean_title(title or "")))
        case cmd.EndTurn(number):
            _end_turn(draft, number)
        case cmd.Substitute(player, substitute):
            _substitute(draft, player, substitute)
        case cmd.AddBot(pace, replaces, builds):
            _add_bot(draft, Bot(pace or BotPace.STEADY, builds or Manner.SHARE), replaces)
        case cmd.SetPace(player, pace, builds):
            require_member(draft.room, player)
            if player not in draft.room.bots:
                raise RefusalError("not_bot", _("That player is a person. Only a bot has a pace."))
            _set_bot(draft, player, Bot(pace, builds or draft.room.bots[player].builds))


def _clean_title(typed: str) -> str | None:
    title = one_line(typed)
    if is_longer(title, MAX_TITLE_LETTERS):
        sentence = _("That name is too long. Keep it to %(count)s characters.")
        raise RefusalError("bad_title", sentence, count=MAX_TITLE_LETTERS)
    return title if is_visible(title) else None


def _configure(draft: Draft, settings: Settings, format: Format | None) -> None:
    draft.require_no_match()
    if draft.room.settings.repeats:
        sentence = _("This room is for these cards alone. Make another room to play new ones.")
        raise RefusalError("bad_settings", sentence)
    check_settings(settings)
    seats = next_mode(draft.room).seats
    draft.emit(ev.SettingsChanged(settings))
    if format != draft.room.format:
        draft.emit(ev.FormatChosen(format))
    if draft.room.practice and (format or not draft.room.practice.survives(settings)):
        draft.emit(ev.PracticeChanged(None))
    if next_mode(draft.room).seats > seats:
        flow.seat_the_queue(draft)


def _reorder(draft: Draft, order: tuple[PlayerId, ...]) -> None:
    draft.require_no_match()
    if order and sorted(order) != sorted(draft.room.with_role(Role.PLAYER)):
        raise RefusalError(
            "bad_order", _("The order must name each player once. Look who is here and try again.")
        )
    draft.emit(ev.OrderChanged(order))


def _kick(draft: Draft, player: PlayerId) -> None:
    room = draft.room
    # Someone who has left can be kept out, for as long as the room still shows them.
    if player not in room.people() or player in room.removed or player in room.bots:
        require_member(room, player)
    if player == room.host:
        raise RefusalError("is_host", _("You can't remove yourself. Leave the room instead."))
    if player not in room.bots:
        draft.emit(ev.BanChanged(player, banned=True))
    remove_member(draft, player)


def _start(draft: Draft) -> None:
    draft.require_no_match()
    settings, seats = next_settings(draft.room), tuple(draft.context.roster.lineup(draft.room))
    if obstacle := start_obstacle(draft.room):
        raise obstacle
    id = f"m{draft.context.rng.getrandbits(80):020x}"
    draft.emit(ev.MatchStartedInMode(id, settings, seats, next_mode(draft.room).name))
    if card := draft.context.shared_card:
        draft.emit(ev.CardShared(*card))
    flow.heed_sights(draft)
    flow.open_first_round(draft)


def _end_turn(draft: Draft, number: int) -> None:
    turn = draft.match.tables.get(number)
    if turn is None:
        raise RefusalError("no_such_turn", _("That round is not being played."))
    if turn.kind is TurnKind.WARM_UP:
        for table in draft.match.tables.values():
            flow.end_turn(draft, table, Ending.STOPPED)
        return
    if not turn.phase.needs_ready:
        raise RefusalError(
            "wrong_phase",
            _("Only a paused or waiting round can be ended."),
        )
    flow.end_turn(draft, turn, Ending.STOPPED)


def _substitute(draft: Draft, absentee: PlayerId, substitute: PlayerId) -> None:
    match = draft.match
    require_seat_to_give(draft, absentee)
    _require_present(draft, substitute)
    if substitute in match.seats:
        raise RefusalError("already_seated", _("That person has a seat already. Choose a watcher."))
    give_seat(draft, absentee, substitute)


def _add_bot(draft: Draft, wanted: Bot, absentee: PlayerId | None) -> None:
    if obstacle := bot_obstacle(draft.room):
        raise obstacle
    if absentee is not None:
        require_seat_to_give(draft, absentee)
    else:
        draft.require_no_match()
        if len(draft.room.with_role(Role.PLAYER)) >= next_mode(draft.room).seats:
            raise RefusalError(
                "no_free_seat", _("Every seat is taken. Move a player to watching first.")
            )
    bot = _next_bot(draft)
    _set_bot(draft, bot, wanted)
    if absentee is not None:
        give_seat(draft, absentee, bot)
    else:
        draft.emit(ev.RoleTaken(bot, Role.PLAYER))


def _set_bot(draft: Draft, player: PlayerId, bot: Bot) -> None:
    draft.emit(ev.BotPaced(player, bot.pace))
    if draft.room.bots[player] != bot:
        draft.emit(ev.BotMannerChanged(player, bot.builds))


def _next_bot(draft: Draft) -> PlayerId:
    """The host's first bot that isn't here, and if possible is nobody's namesake."""
    room = draft.room
    here = {*room.members, *(room.running.seats if room.running else ())}
    taken = {plain(draft.context.roster.name(room, person) or "") for person in here}
    free = (bot for bot in bots_of(room.host) if bot not in here)
    return min(free, key=lambda bot: plain(name_of(bot)) in taken)


def _require_present(draft: Draft, player: PlayerId) -> None:
    require_member(draft.room, player)
    if player not in draft.context.presence.online:
        raise RefusalError("not_online", _("That person is away. Choose someone who is here."))
