"""How long the bot takes over things at each pace, in milliseconds."""

from dataclasses import dataclass

from app.model.bots import BotPace


@dataclass(frozen=True, slots=True)
class Delays:
    beat: int
    """Between two looks at the table."""
    move: int
    """From one move to the next. The block is in its hand for the second half."""
    opening: int
    """Before it touches a new objective."""
    grace: int
    """Before it moves a block that the partner has just handled."""
    share: int
    """How long the partner's hands must rest before it places blocks that aren't on its card."""
    talk: int
    """Before it calls or asks of its own accord. A remark needs half as long a silence."""
    turn: int
    """What a sharing bot gives its partner to read the card, to make a move or to answer."""


DELAYS = {
    BotPace.PATIENT: Delays(
        beat=500, move=3000, opening=5000, grace=6000, share=12_000, talk=5000, turn=12_000
    ),
    BotPace.STEADY: Delays(
        beat=500, move=1000, opening=1000, grace=3000, share=4000, talk=3000, turn=8000
    ),
    BotPace.QUICK: Delays(beat=250, move=500, opening=0, grace=1500, share=0, talk=2000, turn=4000),
}
