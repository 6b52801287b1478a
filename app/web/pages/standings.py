"""Who stands where in a past match, and in which turns they built."""

from collections import defaultdict
from dataclasses import dataclass

from app.match.modes.registry import MODES
from app.model.settings import Settings
from app.model.turn import Outcome, PlayerId
from app.store.history.reports import Report
from app.store.history.sheets import PastTurn, Sheet


@dataclass(frozen=True, slots=True)
class Team:
    rank: int
    players: list[PlayerId]
    total: int
    turns: list[PastTurn]


def of_match(match: Sheet) -> list[Team]:
    """Best first. Teams that are level share a rank, unless a tie-break has parted them."""
    seated = list(match.scores)
    teams = MODES[match.mode].teams(len(seated))
    worths = [(match.scores[seated[seat]], seated[seat] in match.winners) for seat, *_ in teams]
    rows = [
        Team(
            rank=1 + sum(other > worth for other in worths),
            players=match.builders_in(team),
            total=worth[0],
            turns=[turn for turn in match.turns if team[0] in turn.seats],
        )
        for team, worth in zip(teams, worths, strict=True)
    ]
    return sorted(rows, key=lambda row: row.rank)


def built_by(match: Report) -> dict[int, list[PlayerId]]:
    """By turn: all who passed an objective in it, or else those who sat there at its end."""
    passers: dict[int, list[PlayerId]] = defaultdict(list)
    for objective in match.objectives:
        if objective.outcome is Outcome.PASSED:
            passers[objective.turn] += (objective.south, objective.north)
    return {
        turn.number: list(dict.fromkeys(passers[turn.number] or (turn.south, turn.north)))
        for turn in match.turns
    }


def stars(match: Sheet) -> int:
    mode, settings = MODES[match.mode], Settings(stage=match.settings.stage)
    return sum(mode.stars(settings, turn.passed, turn.last_pass_ms) for turn in match.turns)


def winning_turns(match: Sheet) -> list[PastTurn]:
    """With no winner, all of them."""
    seats = {seat for seat, player in enumerate(match.scores) if player in match.winners}
    return [turn for turn in match.turns if not seats or seats.intersection(turn.seats)]
