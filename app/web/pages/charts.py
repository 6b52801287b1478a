"""Line charts for the history pages. Positions are percentages, so text keeps its size."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeAlias

from app.match.modes.registry import MODES
from app.model.turn import TurnKind
from app.store.history.objectives import Finished
from app.store.history.reports import Report
from app.store.history.scoreboards import WEEK_MS, Pace
from app.store.history.sheets import PastTurn

Point: TypeAlias = tuple[float, float]
Tick: TypeAlias = tuple[float, int]
"""A position, and the value there."""

_MOST_LINES = 6
_MOST_STEPS = 4
_COUNTS = (1, 2, 5, 10, 20, 50, 100)
_DURATIONS = tuple(1000 * s for s in (1, 2, 5, 10, 15, 30, 60, 120, 180, 300, 600, 1800))
_WEEKS = tuple(WEEK_MS * weeks for weeks in (1, 2, 4, 8, 13, 26, 52))


@dataclass(frozen=True, slots=True)
class Chart:
    lines: dict[object, list[Point]]
    x_ticks: list[Tick]
    y_ticks: list[Tick]


def race(report: Report) -> Chart | None:
    """Points against each competitor's own building time, as if they had all started together.

    Lines are keyed by their seats. A pair with no rivals races itself, with a line a turn.
    """
    turns = [turn for turn in report.turns if turn.kind is TurnKind.REGULAR]
    if not any(turn.points for turn in turns):
        return None
    competitors: dict[object, list[PastTurn]]
    mode = MODES[report.mode]
    if not mode.is_contest:
        competitors = {turn.number: [turn] for turn in turns[-_MOST_LINES:]}
    else:
        teams = mode.teams(len(report.scores))
        competitors = {team: [turn for turn in turns if team[0] in turn.seats] for team in teams}
    if len(competitors) < 2:
        return None
    by_turn = defaultdict(list)
    for objective in report.objectives:
        by_turn[objective.turn].append(objective)
    lines = {key: _climb(theirs, by_turn) for key, theirs in competitors.items()}
    return _fitted(lines, _DURATIONS, _COUNTS, x_from=0)


def progress(paces: Sequence[Pace]) -> Chart | None:
    """Time for an objective, week by week. Lines are keyed by their place in `paces`."""
    if not any(len(pace.weeks) > 1 for pace in paces):
        return None
    lines: dict[object, list[tuple[int, int]]] = {
        index: [(week.week, week.mean_ms) for week in pace.weeks]
        for index, pace in enumerate(paces)
    }
    return _fitted(lines, _WEEKS, _DURATIONS, x_from=min(pace.weeks[0].week for pace in paces))


def _climb(
    turns: Sequence[PastTurn], by_turn: Mapping[int, Sequence[Finished]]
) -> list[tuple[int, int]]:
    line, elapsed, score = [(0, 0)], 0, 0
    for turn in turns:
        for objective in by_turn.get(turn.number, ()):
            if objective.points:
                at = elapsed + objective.ended_ms
                line += [(at, score), (at, score := score + objective.points)]
        elapsed += turn.used_ms
    return [*line, (elapsed, score)]


def _fitted(
    lines: Mapping[object, Sequence[tuple[int, int]]],
    x_steps: Sequence[int],
    y_steps: Sequence[int],
    x_from: int,
) -> Chart:
    xs, ys = zip(*(point for line in lines.values() for point in line), strict=True)
    across, x_ticks = _axis(x_from, max(xs), x_steps)
    up, y_ticks = _axis(0, max(ys), y_steps)
    placed = {key: [(across(x), 100 - up(y)) for x, y in line] for key, line in lines.items()}
    return Chart(placed, x_ticks, [(100 - position, value) for position, value in y_ticks])


def _axis(start: int, end: int, steps: Sequence[int]) -> tuple[Callable[[int], float], list[Tick]]:
    """Round ticks from `start` to at least `end`, and where a value falls among them."""
    least = (end - start) / _MOST_STEPS
    step = next((step for step in steps if step >= least), steps[-1] * ceil(least / steps[-1]))
    span = step * ceil((end - start) / step)

    def position(value: int) -> float:
        return round(100 * (value - start) / span, 2) if span else 50

    return position, [(position(value), value) for value in range(start, start + span + 1, step)]
