"""Which settings go together, and suit the players."""

from app.match.modes.mode import Company
from app.match.modes.registry import next_mode, offered_modes, refusals
from app.model.settings import Calls, Settings
from app.model.state import Role, Room
from app.protocol.errors import RefusalError, require_within
from app.translatable import _

TURN_SECONDS = range(5, 1801)
TARGETS = range(1, 21)
TURNS = range(1, 51)
MEETINGS = range(1, 5)
ROUNDS = range(1, 31)


def check_settings(settings: Settings) -> None:
    """Refuse settings that no number of players could use."""
    offered = offered_modes()
    if settings.rules not in offered:
        raise RefusalError(
            "bad_settings",
            _("For %(name)s, choose one of these: %(choices)s."),
            name="rules",
            choices=", ".join(offered),
        )
    for name, value, allowed in (
        ("turn_seconds", settings.turn_seconds, TURN_SECONDS),
        ("target", settings.target, TARGETS),
        ("turns", settings.turns, TURNS),
        ("meetings", settings.meetings, MEETINGS),
        ("rounds", settings.rounds, ROUNDS),
    ):
        require_within(name, value, allowed)
    offered[settings.rules].check(settings)
    for option in settings.options:
        if sentence := refusals(offered[settings.rules]).get(option):
            raise RefusalError("bad_settings", sentence)
    if settings.together and settings.target:
        raise RefusalError(
            "bad_settings",
            _("A target is for one pair, and building all at once needs more. Choose one."),
        )
    if settings.same_cards and not settings.together:
        raise RefusalError(
            "bad_settings", _("Twin cards are for pairs that build all at once. Turn that on too.")
        )


def start_obstacle(room: Room) -> RefusalError | None:
    """Why the next match can't start, if it can't."""
    players, settings = room.with_role(Role.PLAYER), room.settings
    if obstacle := next_mode(room).obstacle(settings, len(players)):
        return obstacle
    if len(players) == 1 and players[0] in room.bots:
        return RefusalError("too_few_players", _("Nobody has a seat. Take one, then start."))
    return bot_obstacle(room) if room.bots.keys() & players else None


def bot_obstacle(room: Room) -> RefusalError | None:
    if next_mode(room).in_force(room.settings, Company.BOT).calls is Calls.NONE:
        return RefusalError("no_calls", _("A bot can't play without calls, since it can't hear."))
    return None
