"""What the lobby shows of the match that would start now."""

from app.lobby import formats
from app.lobby.listing import Offer
from app.lobby.listings import LISTINGS
from app.match.decide.settings_checks import start_obstacle
from app.match.modes.mode import Mode
from app.match.modes.registry import mode_for, offered_modes, refusals
from app.model.settings import Settings
from app.model.state import Room
from app.model.turn import PlayerId
from app.protocol.views import ModeOffer, OfferView, PlanView
from app.translatable import Translate
from app.view.match import named_rounds
from app.view.settings import mode_view, settings_view


def plan_view(room: Room, players: list[PlayerId], translate: Translate) -> PlanView:
    settings, count = room.settings, len(players)
    mode = mode_for(settings, count, room.practice)
    obstacle = start_obstacle(room)
    return PlanView(
        mode=mode_view(mode, settings, translate),
        teams=mode.teams(count),
        obstacle=obstacle.explain(translate) if obstacle else None,
        alphabetical=not room.order,
        rounds=[] if obstacle else named_rounds(mode.rounds(settings, count) or [], players),
        minutes=None if obstacle else formats.minutes(mode, settings, count),
        format=room.format,
        offers=[_offer(offer, count, translate) for offer in formats.offers(settings, count)],
        modes=[_mode_offer(offered, count, translate) for offered in offered_modes().values()],
        stage=LISTINGS[mode.name].stage(settings, translate),
    )


def _offer(offer: Offer, players: int, translate: Translate) -> OfferView:
    players = max(players, 2)
    return OfferView(
        name=offer.name,
        title=translate(offer.title),
        hint=offer.hint and translate(offer.hint),
        minutes=formats.minutes(mode_for(offer.settings, players), offer.settings, players),
        lengths=list(formats.lengths(offer, players)),
        settings=settings_view(offer.settings),
    )


def _mode_offer(mode: Mode, players: int, translate: Translate) -> ModeOffer:
    settings, listing = Settings(rules=mode.name), LISTINGS[mode.name]
    return ModeOffer(
        name=mode.name,
        title=translate(listing.title),
        hint=listing.hint and translate(listing.hint),
        excludes=list(refusals(mode)),
        playable=mode_for(settings, players).obstacle(settings, players) is None,
        for_one_or_two=mode.is_for_one_or_two,
    )
