"""Settings and modes, as clients see them."""

from app.lobby.listings import LISTINGS
from app.match.modes.mode import Mode
from app.match.modes.registry import turn_seconds
from app.model.settings import Settings
from app.protocol.views import ModeView, SettingsView
from app.translatable import Translate


def settings_view(settings: Settings) -> SettingsView:
    return SettingsView(
        rules=settings.rules,
        level=settings.level,
        turn_seconds=settings.turn_seconds,
        target=settings.target,
        turns=settings.turns,
        together=settings.together,
        open_cards=settings.open_cards,
        hints=settings.hints,
        calls=settings.calls,
        same_cards=settings.same_cards,
        meetings=settings.meetings,
        onlookers=settings.onlookers,
        day=settings.day,
        stage=settings.stage,
        warm_up=settings.warm_up,
        rounds=settings.rounds,
        seconds=turn_seconds(settings),
    )


def mode_view(mode: Mode, settings: Settings, translate: Translate) -> ModeView:
    listing = LISTINGS[mode.name].with_settings(settings)
    return ModeView(
        name=mode.name,
        title=translate(listing.title),
        briefing=listing.briefing and translate(listing.briefing),
        contest=mode.is_contest,
        ranked=mode.is_ranked,
        substitutes=not mode.is_for_one_or_two,
        for_one_or_two=mode.is_for_one_or_two,
        seats=mode.seats,
        finish=translate(listing.finish),
        finished=translate(listing.finished),
        link=settings.repeats.link if settings.repeats else None,
        table_rules=settings.repeats.mode if settings.repeats else mode.name,
    )
