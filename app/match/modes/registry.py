"""Every mode, and which of them a room would play."""

from app.feature_parts import feature_parts
from app.match.modes.mode import CardSet, Company, Mode
from app.match.modes.party import Party
from app.match.modes.rulebook import RACE, Rulebook
from app.match.modes.training import Training
from app.match.modes.warm_up import WarmUp
from app.model.practice import Practice
from app.model.settings import Option, Settings
from app.model.state import Match, Role, Room
from app.model.turn import Turn, TurnKind
from app.translatable import _

MODES: dict[str, Mode] = {mode.name: mode for mode in (Rulebook(), Party(), Training())}
MODES |= feature_parts("mode", "MODE")


def kinds() -> list[str]:
    """What history files matches under."""
    return [RACE, *MODES]


def offered_modes() -> dict[str, Mode]:
    """Those that the `rules` setting can name."""
    return {name: mode for name, mode in MODES.items() if mode.is_offered}


def refusals(mode: Mode) -> dict[Option, str]:
    """The options that a mode has no use for, each with the sentence that refuses it."""
    others = (other.needs for other in MODES.values() if other.needs and other is not mode)
    sentence = _("A day is for the daily card, and a stage for the journey. Leave it out.")
    return {**mode.excludes, **dict.fromkeys(others, sentence)}


def mode_for(settings: Settings, players: int, practice: Practice | None = None) -> Mode:
    """Of the match that these would start."""
    return next(mode for mode in MODES.values() if mode.applies(settings, players, practice))


def mode_of(match: Match) -> Mode:
    return MODES[match.mode]


def card_set_of(match: Match) -> CardSet | None:
    """The stored cards that it is dealt, if any."""
    return mode_of(match).card_set(match.settings, len(match.seats)) if match.shared_card else None


def rules_at(match: Match, turn: Turn) -> Mode:
    """Those of one table."""
    if turn.kind is TurnKind.WARM_UP:
        return WarmUp()
    return MODES[match.settings.repeats.mode] if match.settings.repeats else mode_of(match)


def next_mode(room: Room) -> Mode:
    """Of the match that would start now."""
    return mode_for(room.settings, len(room.with_role(Role.PLAYER)), room.practice)


def next_settings(room: Room) -> Settings:
    """Those that the match which starts now is played with."""
    mode, players = next_mode(room), room.with_role(Role.PLAYER)
    settings = mode.for_so_many(room.settings, len(players))
    return mode.in_force(settings, Company.of(players, room.bots))


def turn_seconds(settings: Settings) -> int:
    return MODES[settings.rules].turn_seconds(settings)
