"""How play moves on: from objective to objective, turn to turn, and to the end of the match."""

from app.match.cards import SameObjective, Twins, Wanted
from app.match.decide.draft import Draft
from app.match.modes import warm_up
from app.match.modes.mode import Round, TurnTerms
from app.match.modes.registry import mode_of, next_mode, rules_at
from app.model import events as ev
from app.model.settings import Settings
from app.model.state import Match, Reason, Role, Status
from app.model.turn import Ending, Outcome, PauseReason, Seat, Turn, TurnKind
from app.protocol.errors import RefusalError
from app.rules.blocks import Level, level_of
from app.translatable import _

MOST_TURNS = 1000
"""Of open-ended training. Every whole state lists them."""


def upcoming(match: Match) -> tuple[TurnKind, list[Round]]:
    """The rounds that are known to follow the open tables."""
    mode = mode_of(match)
    regular = mode.rounds(match.settings, len(match.seats))
    if regular is None:
        return TurnKind.REGULAR, [((0, 1),)] if match.round < MOST_TURNS else []
    if match.round < len(regular) or (match.round == len(regular) and match.tables):
        return TurnKind.REGULAR, regular[match.round :]
    return TurnKind.TIEBREAK, mode.tiebreak_rounds(match)[match.round - len(regular) :]


def open_first_round(draft: Draft) -> None:
    match = draft.match
    if not match.settings.warm_up:
        open_next_round(draft)
        return
    terms = warm_up.WarmUp().terms(Settings(), TurnKind.WARM_UP)
    pairs = warm_up.warm_up_pairs(match.seats, draft.context.roster.newcomers)
    _open(draft, TurnKind.WARM_UP, pairs, terms)


def open_next_round(draft: Draft) -> None:
    match = draft.match
    mode, (kind, rounds) = mode_of(match), upcoming(match)
    if not rounds:
        _end_match(draft, Status.FINISHED, *mode.verdict(match))
        return
    _open(draft, kind, rounds[0], mode.terms(match.settings, kind))


def _open(draft: Draft, kind: TurnKind, pairs: Round, terms: TurnTerms) -> None:
    match = draft.match
    for number, (south, north) in enumerate(pairs, start=len(match.results) + 1):
        draft.emit(ev.TurnOpened(number, kind, match.seats[south], match.seats[north], *terms))


def end_countdown(draft: Draft, turn: Turn) -> None:
    draft.emit(ev.CountdownEnded(turn.number))
    if turn.faces is None:
        _next_card(draft, turn)


def deal(draft: Draft, turn: Turn, level: Level, half: int = 1) -> None:
    match = draft.match
    mode, ordinal, place = rules_at(match, turn), turn.dealt + 1, turn.next_place(half)
    stored = match.stored_card
    cards = SameObjective(*stored) if stored else draft.context.cards
    is_warm_up = turn.kind is TurnKind.WARM_UP
    if original := warm_up.CARD if is_warm_up else match.original_at(place, level):
        cards = Twins(original, draft.context.rng)
    recipe = mode.recipe(match, turn, level, place if match.settings.same_cards else ordinal)
    faces, grade = cards.deal(Wanted(turn.number, ordinal, *recipe))
    number, level = match.dealt + 1, level_of(recipe.blocks)
    draft.emit(
        ev.GradedObjectiveDealt(turn.number, number, half, level, faces, grade, recipe.blocks)
    )


def end_objective(draft: Draft, turn: Turn, outcome: Outcome) -> None:
    mode, used_ms = rules_at(draft.match, turn), turn.clock.used(draft.context.now)
    points = mode.points(draft.match.settings, turn, used_ms) if outcome is Outcome.PASSED else 0
    draft.emit(ev.ObjectiveEnded(turn.number, outcome, points, used_ms))
    if gained_ms := mode.time_gained_ms(turn, outcome):
        draft.emit(ev.LimitChanged(turn.number, max(used_ms, turn.clock.limit + gained_ms)))
    turn = draft.match.tables[turn.number]
    if mode.is_turn_complete(turn):
        end_turn(draft, turn, Ending.COMPLETED)
    elif turn.clock.limit == used_ms:
        end_turn(draft, turn, Ending.OUT_OF_TIME)
    elif turn.level and turn.half == 1 and outcome is not Outcome.GIVEN_UP:
        deal(draft, turn, turn.level, half=2)
    else:
        _next_card(draft, turn)


def pause(draft: Draft, turn: Turn, reason: PauseReason, at: int) -> None:
    is_builders_doing = reason in (PauseReason.AGREED, PauseReason.ABSENCE)
    runs_on = is_builders_doing and turn.has_begun and not mode_of(draft.match).pause_stops_clock
    used_ms = turn.clock.used(draft.context.now if runs_on else at)
    draft.emit(ev.TurnPaused(turn.number, reason, used_ms))
    if runs_on:
        draft.emit(ev.ClockRanOn(turn.number, used_ms))


def heed_sights(draft: Draft) -> None:
    """Nobody is dealt a shared card in two rooms, or spends their first try unranked."""
    sights = draft.context.sights
    if sights.open_elsewhere:
        raise RefusalError(
            "try_open",
            _("%(name)s has a try at this card open in another room. That has to end first."),
            name=draft.context.roster.name(draft.room, sights.open_elsewhere),
        )
    if sights.seen_by:
        draft.emit(ev.CardWithheld(sights.seen_by))


def end_turn(draft: Draft, turn: Turn, ending: Ending) -> None:
    _close(draft, turn, ending)
    if not draft.match.tables:
        open_next_round(draft)


def end_match_early(draft: Draft, reason: Reason = Reason.TRAINING) -> None:
    """End the match now, keeping every turn that has begun. A contest is then abandoned."""
    for turn in draft.match.tables.values():
        if turn.has_begun:
            _close(draft, turn, Ending.STOPPED)
    if mode_of(draft.match).is_contest:
        _end_match(draft, Status.ABANDONED, (), Reason.ABANDONED)
    else:
        _end_match(draft, Status.FINISHED, tuple(range(len(draft.match.seats))), reason)


def seat_the_queue(draft: Draft) -> None:
    """Between matches, give free seats to those who are here and waiting for one."""
    if draft.room.running:
        return
    free = max(0, next_mode(draft.room).seats - len(draft.room.seated_people()))
    queue = [p for p in draft.room.with_role(Role.QUEUED) if p in draft.context.presence.online]
    for player in queue[:free]:
        draft.emit(ev.RoleTaken(player, Role.PLAYER))
    remove_surplus_bots(draft)


def remove_surplus_bots(draft: Draft) -> None:
    """When there are more players than seats, the bots that came last go."""
    players = draft.room.with_role(Role.PLAYER)
    bots = [player for player in reversed(players) if player in draft.room.bots]
    for bot in bots[: max(0, len(players) - next_mode(draft.room).seats)]:
        draft.emit(ev.MemberLeft(bot))


def _next_card(draft: Draft, turn: Turn) -> None:
    """Deal a new card, unless it is for the builders to choose its deck."""
    match = draft.match
    mode = mode_of(match)
    if turn.kind is TurnKind.WARM_UP:
        deal(draft, turn, Level.EASY)
    elif level := mode.terms(match.settings, turn.kind).level:
        shared = mode.card_set(match.settings, len(match.seats))
        deal(draft, turn, level, half=shared.half if shared else 1)


def _close(draft: Draft, turn: Turn, ending: Ending) -> None:
    used_ms = turn.clock.used(draft.context.now)
    if turn.faces:
        outcome = Outcome.OUT_OF_TIME if ending is Ending.OUT_OF_TIME else Outcome.STOPPED
        draft.emit(ev.ObjectiveEnded(turn.number, outcome, 0, used_ms))
    draft.emit(ev.TurnEnded(turn.number, ending, used_ms))


def _end_match(draft: Draft, status: Status, winners: tuple[Seat, ...], reason: Reason) -> None:
    online = draft.context.presence.online
    stand_ins = [bot for person, bot in draft.room.stand_ins().items() if person in online]
    draft.emit(ev.MatchEnded(status, winners, reason))
    for bot in (*stand_ins, draft.room.visiting_bot):
        if bot and bot in draft.room.members:
            draft.emit(ev.MemberLeft(bot))
    seat_the_queue(draft)
