"""Its rules, and how the lobby presents it. At the table, the first pair's mode holds."""

from app.lobby.listing import ForOneOrTwo
from app.match.cards import Recipe
from app.match.modes.mode import CardSet
from app.match.modes.one_or_two import OneOrTwo
from app.model.settings import Settings
from app.protocol.errors import RefusalError
from app.rules.blocks import Level
from app.rules.generator import USUAL_GRADES
from app.translatable import _


class Challenge(OneOrTwo):
    name = "challenge"
    is_offered = False
    is_ranked = False
    is_one_off = True

    def obstacle(self, settings: Settings, players: int) -> RefusalError | None:
        if players == 1:
            sentence = _("La Boca takes two. Send the link to a friend, then start.")
            return RefusalError("too_few_players", sentence)
        return super().obstacle(settings, players)

    def card_set(self, settings: Settings, players: int) -> CardSet:
        assert settings.repeats, "only the server makes its rooms"
        level = Level(settings.level)
        recipe = Recipe(level.blocks, USUAL_GRADES[level][0])
        return CardSet(settings.repeats.card_set, 1, recipe, spares_tries=False)


MODE = Challenge()
LISTING = ForOneOrTwo(
    _("Challenge"),
    briefing=_("The same cards and clock as the pair before you. Only your first try is ranked."),
    finished=_("Challenge finished"),
)
