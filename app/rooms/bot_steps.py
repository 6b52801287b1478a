"""A bot's step, as a worker takes it. The worker keeps nothing, so any worker will do."""

import pickle
from dataclasses import dataclass

from app.bot.player import BotPlayer
from app.protocol import messages
from app.protocol.commands import Command


@dataclass(frozen=True, slots=True)
class Mind:
    """A bot between two steps."""

    memory: bytes
    is_busy: bool
    beat_ms: int

    @classmethod
    def of(cls, player: BotPlayer) -> "Mind":
        return cls(pickle.dumps(player), player.is_busy, player.delays.beat)


@dataclass(frozen=True, slots=True)
class Step:
    mind: Mind
    commands: list[Command]


NEW_MIND = Mind.of(BotPlayer())


def take_step(mind: Mind, frames: list[str], now: int) -> Step:
    player: BotPlayer = pickle.loads(mind.memory)
    commands = player.step(map(messages.decode, frames), now)
    return Step(Mind.of(player), commands)
