"""How long a match takes, and settings that fit the people and the time that they have."""

import re
from dataclasses import replace
from math import ceil

from app.lobby.listing import Offer
from app.lobby.listings import LISTINGS
from app.match.modes.mode import Mode
from app.match.modes.registry import mode_for, offered_modes
from app.model.settings import DEFAULT_RULES, Format, Settings
from app.protocol.errors import RefusalError
from app.translatable import _

SPANS = (10, 20, 40)
"""Minutes."""

_OFFER_NAME = re.compile("[a-z_]{1,32}")
_CHANGEOVER_SECONDS = 10
_SHORTEST_PLAYABLE_SECONDS = 45
_LONGEST_ENJOYABLE_SECONDS = 480


def minutes(mode: Mode, settings: Settings, players: int) -> int | None:
    """The longest that the regular turns can take, or None if there is no telling."""
    rounds = mode.rounds(settings, players)
    if rounds is None or not mode.is_timed(settings):
        return None
    turn = mode.turn_seconds(settings) * (settings.target or 1) + _CHANGEOVER_SECONDS
    return ceil(len(rounds) * turn / 60)


def offers(settings: Settings, players: int) -> list[Offer]:
    """The formats that these players can start, best first, with the host's deck and aids."""
    players, found = max(players, 2), list[Offer]()
    for rules in offered_modes():
        base = replace(settings.without_format, rules=rules)
        mode = mode_for(base, players)
        listed = LISTINGS[mode.name].offers(base, players)
        found += (o for o in listed if not mode.obstacle(o.settings, players))
    last = (DEFAULT_RULES, "race")
    return sorted(found, key=lambda o: (o.settings.level != settings.level, o.name in last))


def refitted(settings: Settings, players: int, format: Format) -> Settings:
    """The settings of a format for this many players, or of the best offer if it does not suit."""
    offered = offers(settings, players)
    offer = next((offer for offer in offered if offer.name == format.offer), offered[0])
    return (format.minutes and lengths(offer, players).get(format.minutes)) or offer.settings


def lengths(offer: Offer, players: int) -> dict[int, Settings]:
    """The spans that an offer can fill, and its settings for each."""
    base, players = replace(offer.settings, turns=None), max(players, 2)
    mode, found = mode_for(base, players), dict[int, Settings]()
    for span in SPANS:
        for candidate in LISTINGS[mode.name].lasting(base, players, span):
            if fit := _fitted(mode, candidate, players, span):
                found.setdefault(span, fit)
    return found


def check_format(format: Format | None, settings: Settings) -> None:
    listing = LISTINGS.get(settings.rules)
    if format and listing and listing.refuses_formats:
        raise RefusalError("bad_settings", listing.refuses_formats)
    if format and not (_OFFER_NAME.fullmatch(format.offer) and format.minutes in (None, *SPANS)):
        raise RefusalError("bad_settings", _("Choose one of the formats that the room offers."))


def _fitted(mode: Mode, settings: Settings, players: int, span: int) -> Settings | None:
    rounds = len(mode.rounds(settings, players) or ())
    seconds = span * 60 // rounds - _CHANGEOVER_SECONDS
    # The mode has filled the time by the number of turns, so they keep their usual length.
    if settings.turns and mode.turn_seconds(settings) <= seconds:
        return settings
    seconds -= seconds % 15
    if not _SHORTEST_PLAYABLE_SECONDS <= seconds <= _LONGEST_ENJOYABLE_SECONDS:
        return None
    return replace(settings, turn_seconds=seconds)
