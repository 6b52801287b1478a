"""How play moves on: from objective to objective, turn to turn, and to the end of the match."""

from collections.abc import Container

from app.match.cards import SameObjective, Twins, Wanted, WantedOfSet
from app.match.decide import open_party
from app.match.decide.draft import Draft
from app.match.modes import warm_up
from app.match.modes.mode import Round, level_points
from app.match.modes.registry import card_set_of, mode_of, next_mode, rules_at
from app.model import events as ev
from app.model.settings import Settings
from app.model.state import Match, Reason, Role, Status
from app.model.turn import Ending, Outcome, PauseReason, PlayerId, Seat, Turn, TurnKind
from app.protocol.errors import RefusalError
from app.rules.blocks import Level, level_of
from app.translatable import _

MOST_TURNS = 1000
"""Of open-ended training. Every whole state lists them."""


def upcoming(match: Match) -> tuple[TurnKind, list[Round]]:
    """The rounds that are planned to follow the open tables."""
    mode = mode_of(match)
    regular = mode.rounds(match.settings, match.starters)
    if regular is None:
        goes_on = match.round < MOST_TURNS and not match.is_ending
        return TurnKind.REGULAR, [((0, 1),)] if goes_on else []
    if match.is_ending and match.round <= len(regular):
        return TurnKind.REGULAR, regular[match.round : _next_fair_end(match, match.round)]
    if match.round < len(regular) or (match.round == len(regular) and match.tables):
        return TurnKind.REGULAR, regular[match.round :]
    return TurnKind.TIEBREAK, mode.tiebreak_rounds(match)[match.round - len(regular) :]


def end_after_round(draft: Draft) -> None:
    """At the next point where all have built equally often, which may be now."""
    match, played = draft.match, max(0, draft.match.round - 1)
    mode = mode_of(match)
    if match.round and (match.has_round_begun or _next_fair_end(match, played) != played):
        draft.emit(ev.EndAsked())
    elif played:
        if mode.deals_in(match):
            open_party.score_medians(draft, played)
        _end_match(draft, Status.FINISHED, *mode.verdict(draft.match))
    else:
        end_match_early(draft)


def _next_fair_end(match: Match, played: int) -> int | None:
    mode = mode_of(match)
    regular = mode.rounds(match.settings, match.starters)
    if regular is None or mode.deals_in(match):
        return played
    return next((n for n in level_points(regular, match.starters) if n >= played), None)


def open_first_round(draft: Draft) -> None:
    match = draft.match
    if match.settings.warm_up:
        pairs = warm_up.warm_up_pairs(match.seats, draft.context.roster.newcomers)
        open_tables(draft, TurnKind.WARM_UP, pairs)
    else:
        open_next_round(draft)


def open_next_round(draft: Draft) -> None:
    mode, (kind, rounds) = mode_of(draft.match), upcoming(draft.match)
    deals_in = mode.deals_in(draft.match)
    pairs = rounds and (open_party.next_round(draft) if deals_in else rounds[0])
    if deals_in:
        open_party.score_medians(draft, draft.match.round + len(rounds))
    if not pairs:
        _end_match(draft, Status.FINISHED, *mode.verdict(draft.match))
        return
    open_tables(draft, kind, pairs)
    if deals_in:
        open_party.note_absences(draft)
    _cut_lost_tiebreaks(draft)


def open_tables(draft: Draft, kind: TurnKind, pairs: Round) -> None:
    match = draft.match
    if kind is TurnKind.WARM_UP:
        terms = warm_up.WarmUp().terms(Settings(), kind)
    else:
        terms = mode_of(match).terms(match.settings, kind)
    for number, (south, north) in enumerate(pairs, len(match.results) + len(match.tables) + 1):
        draft.emit(ev.TurnOpened(number, kind, match.seats[south], match.seats[north], *terms))


def start_ready_tables(draft: Draft) -> None:
    for turn in draft.match.tables.values():
        if turn.is_ready:
            draft.emit(ev.CountdownStarted(turn.number))


def _cut_lost_tiebreaks(draft: Draft) -> None:
    """Each ends as soon as it can no longer win. Equal times share the win."""
    for turn in draft.match.tables.values():
        to_beat = mode_of(draft.match).time_to_beat_ms(draft.match, turn)
        if to_beat is not None and to_beat + 1 < turn.clock.limit:
            limit = max(to_beat + 1, turn.clock.used(draft.context.now))
            draft.emit(ev.LimitChanged(turn.number, limit))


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
    wanted, blocks = Wanted(turn.number, ordinal, *recipe), recipe.blocks
    if turn.dealt and (card_set := card_set_of(match)) and draft.context.of_set:
        faces, grade, blocks = draft.context.of_set(WantedOfSet(card_set.name, wanted))
    else:
        faces, grade = cards.deal(wanted)
    number, level = match.dealt + 1, level_of(blocks)
    draft.emit(ev.GradedObjectiveDealt(turn.number, number, half, level, faces, grade, blocks))


def end_objective(draft: Draft, turn: Turn, outcome: Outcome) -> None:
    mode, used_ms = rules_at(draft.match, turn), turn.clock.used(draft.context.now)
    scores = outcome is Outcome.PASSED and turn.kind is not TurnKind.WARM_UP
    points = mode_of(draft.match).points(draft.match.settings, turn, used_ms) if scores else 0
    _reveal(draft, ev.ObjectiveEnded(turn.number, outcome, points, used_ms))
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
    close_table(draft, turn, ending)
    if draft.match.tables:
        _cut_lost_tiebreaks(draft)
    else:
        open_next_round(draft)


def end_match_early(draft: Draft, reason: Reason = Reason.TRAINING) -> None:
    """End the match now, keeping every turn that has begun. A contest is then abandoned."""
    for turn in draft.match.tables.values():
        if turn.has_begun:
            close_table(draft, turn, Ending.STOPPED)
    if mode_of(draft.match).is_contest:
        _end_match(draft, Status.ABANDONED, (), Reason.ABANDONED)
    else:
        _end_match(draft, Status.FINISHED, tuple(range(len(draft.match.seats))), reason)


def seat_the_queue(draft: Draft) -> None:
    """Between matches, give free seats to those who are here and waiting for one."""
    if draft.room.running:
        return
    free = max(0, next_mode(draft.room).seats - len(draft.room.seated_people()))
    here = draft.context.presence.online.keys() - {*draft.room.idle}
    queue = [player for player in draft.room.with_role(Role.QUEUED) if player in here]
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


def close_table(draft: Draft, turn: Turn, ending: Ending) -> None:
    used_ms = turn.clock.used(draft.context.now)
    if turn.faces:
        outcome = Outcome.OUT_OF_TIME if ending is Ending.OUT_OF_TIME else Outcome.STOPPED
        _reveal(draft, ev.ObjectiveEnded(turn.number, outcome, 0, used_ms))
    draft.emit(ev.TurnEnded(turn.number, ending, used_ms))


def _reveal(draft: Draft, ended: ev.ObjectiveEnded) -> None:
    draft.emit(ended)
    note_watchers(draft, draft.context.presence.online)


def note_watchers(draft: Draft, here: Container[PlayerId]) -> None:
    """Whoever is shown the match's cards can't be ranked on them later."""
    match = draft.match
    watchers = tuple(one for one in draft.room.members if one in here and not match.was_there(one))
    if watchers and match.reveals and not match.shared_card:
        draft.emit(ev.CardsWatched(watchers))


def _end_match(draft: Draft, status: Status, winners: tuple[Seat, ...], reason: Reason) -> None:
    online = draft.context.presence.online
    stand_ins = [bot for person, bot in draft.room.stand_ins().items() if person in online]
    match = draft.match
    draft.emit(ev.MatchEnded(status, winners, reason))
    teams = mode_of(match).teams(len(match.seats))
    if draft.room.format and status is Status.FINISHED and 1 < len(teams) < len(match.seats):
        # Everyone gets a new partner, unless the host puts the old order back.
        draft.emit(ev.OrderChanged((match.seats[0], match.seats[-1], *match.seats[1:-1])))
    for bot in (*stand_ins, draft.room.visiting_bot):
        if bot and bot in draft.room.members:
            draft.emit(ev.MemberLeft(bot))
    seat_the_queue(draft)
