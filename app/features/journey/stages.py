"""The journey's stages. A stage's number is stored with its stars, so add new ones at the end."""

from dataclasses import dataclass

from app.match.cards import EASY, EIGHT, FOUR, HARD, NINE, SIX, Recipe, blocks_named
from app.model.settings import Calls
from app.protocol.views import Lesson, StageView
from app.translatable import Translate, _

# For the second star, and the third. These are assumed: no people were timed.
_READING_SECONDS, _LESSON_SECONDS = 10, 20
_SECONDS_A_MOVE = (6, 4)
_SHARE_OF_THE_CLOCK = (0.8, 0.6)


@dataclass(frozen=True, slots=True)
class Stage:
    title: str
    recipe: Recipe
    moves: int
    """The simulated pair's median for one objective, from `python -m benchmarks.journey`."""
    objectives: int = 1
    seconds: int | None = None
    """For all its objectives."""
    calls: Calls = Calls.FEW
    """For two people. A bot always gets calls."""
    lesson: Lesson | None = None
    """What the page teaches. Wrong squares are then marked."""
    advice: str = ""

    @property
    def par_ms(self) -> tuple[int, int]:
        return self._par_ms(0), self._par_ms(1)

    def stars(self, passed: int, time_ms: int) -> int:
        if passed < self.objectives:
            return 0
        return 1 + sum(time_ms <= par for par in self.par_ms)

    def view(self, translate: Translate) -> StageView:
        return StageView(
            number=STAGES.index(self) + 1,
            title=translate(self.title),
            advice=self.advice and translate(self.advice),
            lesson=self.lesson,
            blocks=self.recipe.blocks,
            grade=self.recipe.grade,
            objectives=self.objectives,
            seconds=self.seconds,
            calls=self.calls,
            par_ms=self.par_ms,
            is_last=self is STAGES[-1],
        )

    def _par_ms(self, star: int) -> int:
        seconds: float = self.objectives * (_READING_SECONDS + self.moves * _SECONDS_A_MOVE[star])
        if self.lesson:
            seconds += _LESSON_SECONDS
        if self.seconds:
            seconds = min(seconds, self.seconds * _SHARE_OF_THE_CLOCK[star])
        return round(seconds / 5) * 5000


SEVEN_WITH_RED = blocks_named("black white grey green pink purple red")
NINE_WITH_RED = blocks_named("black white grey green pink purple yellow blue red")

_NONE = Calls.NONE
_ONE_IS_HIDDEN = _("A block is on neither card. Hide it inside.")
_NO_CALLS = _("Two people get no calls here, so say it aloud.")

# fmt: off
STAGES = (
    Stage(_("Upstairs"), Recipe(FOUR, 1, False, is_lesson=True), 4, lesson="stack",
          advice=_("Blocks can stand on blocks. Build the bottom row first.")),
    Stage(_("Round the corner"), Recipe(SIX, 1, False, is_lesson=True), 7, lesson="turn",
          advice=_("Turn the blue L until it fits. From the side it can look straight.")),
    Stage(_("Second thoughts"), Recipe(EIGHT, 2, False, is_lesson=True), 10, lesson="move",
          advice=_("What suits one card can spoil the other. You can always move a block.")),
    Stage(_("Over the fence"), Recipe(EIGHT, 3, False), 12, lesson="call",
          advice=_("Partners can't see each other's cards. A call tells one square.")),
    Stage(_("The back room"), Recipe(EIGHT, 3, True), 17, lesson="hide", advice=_ONE_IS_HIDDEN),

    Stage(_("By eye"), Recipe(NINE, 4, False), 17,
          advice=_("From here on, wrong squares show only after a check.")),
    Stage(_("All ten"), Recipe(EASY, 4, False), 22),
    Stage(_("The courtyard"), Recipe(EASY, 4, True), 19, advice=_ONE_IS_HIDDEN),
    Stage(_("Crossbeams"), Recipe(EASY, 5, False), 27,
          advice=_("A long block that runs from front to back shows as one square.")),
    Stage(_("Before the siesta"), Recipe(EASY, 3, False), 17, 2, 360,
          advice=_("Two houses, and your first clock.")),

    Stage(_("Red paint"), Recipe(SEVEN_WITH_RED, 3, False), 13, 2, 360,
          advice=_("The red block is large, so find its place first.")),
    Stage(_("The fire station"), Recipe(NINE_WITH_RED, 4, False), 18, 2, 360),
    Stage(_("All eleven"), Recipe(HARD, 4, False), 18, 2, 420),
    Stage(_("Market day"), Recipe(EIGHT, 3, False), 12, 3, 360, _NONE, advice=_NO_CALLS),
    Stage(_("The cellar"), Recipe(HARD, 5, True), 26, 2, 420, advice=_ONE_IS_HIDDEN),

    Stage(_("Washing lines"), Recipe(EASY, 5), 27, 2, 330),
    Stage(_("The warehouse"), Recipe(HARD, 8, False), 47, 1, 330),
    Stage(_("The crooked house"), Recipe(EASY, 7, False), 48, 1, 330),
    Stage(_("The fishermen's row"), Recipe(EASY, 4), 22, 3, 390, _NONE, advice=_NO_CALLS),
    Stage(_("The shipyard"), Recipe(HARD, 6, True), 32, 2, 390, advice=_ONE_IS_HIDDEN),

    Stage(_("Tango for two"), Recipe(EASY, 6), 38, 2, 330, _NONE, advice=_NO_CALLS),
    Stage(_("The painters' lane"), Recipe(EASY, 5), 27, 3, 360),
    Stage(_("The lighthouse"), Recipe(HARD, 9, False), 73, 1, 300),
    Stage(_("The old railway"), Recipe(HARD, 7), 44, 2, 360),
    Stage(_("High water"), Recipe(EASY, 7), 50, 2, 330, _NONE, advice=_NO_CALLS),

    Stage(_("Match day"), Recipe(HARD, 6), 31, 3, 360),
    Stage(_("The last ferry"), Recipe(HARD, 8, False), 47, 2, 330, _NONE, advice=_NO_CALLS),
    Stage(_("The smugglers' house"), Recipe(HARD, 8, True), 57, 2, 390, advice=_ONE_IS_HIDDEN),
    Stage(_("The iron bridge"), Recipe(HARD, 9, False), 73, 2, 360),
    Stage(_("Caminito"), Recipe(HARD, 10, False), 95, 2, 330, _NONE, advice=_NO_CALLS),
)
# fmt: on
