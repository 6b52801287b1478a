"""What everyone sees alike of a match."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from app.lobby.listings import LISTINGS
from app.match.decide.flow import upcoming
from app.match.modes.mode import Round
from app.match.modes.registry import mode_of
from app.model.state import Match, Reveal, Status, TurnResult
from app.model.turn import PlayerId, TurnKind
from app.protocol.views import Faces, MatchView, NamedRound, ResultView, RevealView, TiebreakView
from app.translatable import Translate
from app.view.settings import mode_view, settings_view
from app.view.table import table_view

T = TypeVar("T")


class ViewMemory:
    """Parts of a room's view that take long to build and seldom change."""

    __slots__ = ("_parts",)

    def __init__(self) -> None:
        self._parts: dict[Hashable, tuple[object, Any]] = {}

    def part(self, name: Hashable, inputs: object, build: Callable[[], T]) -> T:
        """The same object as last time, if all that it is built from is equal."""
        if name not in self._parts or self._parts[name][0] != inputs:
            self._parts[name] = inputs, build()
        part: T = self._parts[name][1]
        return part


def match_view(match: Match, now: int, translate: Translate, memory: ViewMemory) -> MatchView:
    mode, seats, playing = mode_of(match), match.seats, match.status is Status.PLAYING
    schedule = mode.rounds(match.settings, match.starters)
    is_known = playing and schedule and (match.is_as_planned or not mode.deals_in(match))
    tied = match.leaders() if any(r.kind is TurnKind.TIEBREAK for r in match.results[-1:]) else []
    return MatchView(
        id=match.id,
        mode=mode_view(mode, match.settings, translate),
        status=match.status,
        settings=settings_view(match.settings),
        practice=match.practice is not None,
        seats=seats,
        builders=match.builders(),
        replaced=list(match.replaced),
        held_for=match.held_for(),
        deals_in=mode.deals_in(match),
        is_ending=match.is_ending,
        medians=dict(zip(seats, match.medians, strict=False)),
        seen_by=match.seen_by,
        teams=mode.teams(len(seats)),
        scores=dict(zip(seats, match.scores(), strict=True)),
        winners=[seats[seat] for seat in match.winners],
        reason=match.reason,
        tiebreak={seats[seat]: TiebreakView(*match.tiebreak_total(seat)) for seat in tied},
        party_bands_ms=mode.time_bands_ms(match.settings),
        scheduled_turns=sum(map(len, schedule)) if schedule else None,
        round=max(1, match.round),
        round_start=match.round_start,
        scheduled_rounds=len(schedule) if schedule else None,
        turns=memory.part("turns", match.results, lambda: _results(match)),
        tables=[table_view(turn, match, now) for turn in match.tables.values()],
        turn=None,
        upcoming=named_rounds(upcoming(match)[1], seats) if is_known else [],
        reveals=memory.part("reveals", match.reveals, lambda: [*map(_reveal, match.reveals)]),
        stage=LISTINGS[mode.name].stage(match.settings, translate),
        stars=sum(mode.stars(match.settings, r.passed, r.last_pass_ms) for r in match.results[:1]),
    )


def named_rounds(rounds: list[Round], seats: Sequence[PlayerId]) -> list[NamedRound]:
    return [[(seats[south], seats[north]) for south, north in pairs] for pairs in rounds]


def _results(match: Match) -> list[ResultView]:
    return [_result(result) for result in sorted(match.results, key=lambda result: result.number)]


def _result(result: TurnResult) -> ResultView:
    return ResultView(
        number=result.number,
        kind=result.kind,
        south=result.south,
        north=result.north,
        seats=result.seats,
        builders=list(dict.fromkeys(result.built_by or (result.south, result.north))),
        round=result.round,
        points=result.points,
        passed=result.passed,
        last_pass_ms=result.last_pass_ms,
        ending=result.ending,
    )


def _reveal(reveal: Reveal) -> RevealView:
    return RevealView(
        turn=reveal.turn,
        objective=reveal.objective,
        south=reveal.south,
        north=reveal.north,
        faces=Faces(reveal.faces.south, reveal.faces.north),
        blocks=reveal.blocks,
        board=reveal.board.cells(),
        faults=reveal.faults,
        outcome=reveal.outcome,
        points=reveal.points,
        time_ms=reveal.time_ms,
    )
