"""Its rules, and how the lobby presents it."""

from app.features.journey.stages import STAGES, Stage
from app.lobby.listing import ForOneOrTwo
from app.match.cards import Recipe
from app.match.modes.mode import Company, TurnTerms
from app.match.modes.one_or_two import OneOrTwo
from app.model.settings import Calls, Deck, Settings
from app.model.state import Match
from app.model.turn import Turn, TurnKind
from app.protocol.errors import require_within
from app.protocol.views import StageView
from app.rules.blocks import Level, level_of
from app.translatable import Translate, _


def _stage(settings: Settings) -> Stage:
    return STAGES[(settings.stage or 1) - 1]


class Journey(OneOrTwo):
    name = "journey"
    needs = "stage"
    is_ranked = False

    def check(self, settings: Settings) -> None:
        require_within("stage", settings.stage, range(1, len(STAGES) + 1))

    def takes_two(self, settings: Settings) -> bool:
        return _stage(settings).lesson == "call"

    def in_force(self, settings: Settings, company: Company) -> Settings:
        stage = _stage(settings)
        return Settings(
            rules=self.name,
            level=Deck(level_of(stage.recipe.blocks)),
            turn_seconds=stage.seconds,
            target=stage.objectives,
            hints=stage.lesson is not None,
            calls=stage.calls if company is Company.PAIR else Calls.FEW,
            stage=settings.stage,
        )

    def is_timed(self, settings: Settings) -> bool:
        return _stage(settings).seconds is not None

    def counts_down(self, settings: Settings, turn: Turn) -> bool:
        return self.is_timed(settings)

    def turn_seconds(self, settings: Settings) -> int:
        return _stage(settings).seconds or super().turn_seconds(settings)

    def terms(self, settings: Settings, kind: TurnKind) -> TurnTerms:
        usual, seconds = super().terms(settings, kind), _stage(settings).seconds
        return usual._replace(limit_ms=seconds * 1000) if seconds else usual

    def recipe(self, match: Match, turn: Turn, level: Level, number: int) -> Recipe:
        return _stage(match.settings).recipe

    def stars(self, settings: Settings, passed: int, last_pass_ms: int) -> int:
        return _stage(settings).stars(passed, last_pass_ms)


class _Listing(ForOneOrTwo):
    def stage(self, settings: Settings, translate: Translate) -> StageView:
        return _stage(settings).view(translate)


MODE = Journey()
LISTING = _Listing(
    _("Journey"),
    _("stage after stage, from four blocks to the hardest cards"),
    finished=_("Stage finished"),
)
