"""Fold an event into a room. Replaying a log is nothing but this."""

from msgspec.structs import replace

from app.match.apply.merging import merged
from app.match.apply.turn import (
    after_objective,
    apply_to_turn,
    dealt,
    handed_over,
    with_all,
    with_or_without,
)
from app.model import events as ev
from app.model.bots import Bot, Manner
from app.model.state import FormerSeat, Handover, Match, Original, Reveal, Room, TurnResult
from app.model.turn import Clock, Outcome, PlayerId, Turn, TurnKind
from app.rules.generator import GradedObjective

_LEAST_REVEALS_KEPT = 3  # and one for each table that can run at once
_ORIGINALS_KEPT = 100  # only giving up card after card gets past it
_HANDOVERS_KEPT = 100
_WATCHERS_KEPT = 100


def apply(room: Room, event: ev.Event, at: int) -> Room:
    if isinstance(event, ev.RoomEvent):
        return _apply_to_room(room, event)
    if isinstance(event, ev.MatchStarted):
        mode = _mode_in(event, room)
        match = Match(event.id, mode, event.settings, event.seats, practice=room.practice)
        earlier = not isinstance(event, ev.MatchStartedInMode)
        return replace(room, match=replace(match, starters=len(event.seats), earlier_cards=earlier))
    if room.match is None:
        raise ValueError(f"{type(event).__name__} before any match")
    if isinstance(event, ev.MatchEvent):
        match = _apply_to_match(room.match, event, at)
        return replace(room, match=match, awaits_friend=room.awaits_friend and not match.dealt)
    turn = apply_to_turn(room.match.tables[event.turn], event, at)
    match = _with_table(room.match, turn)
    if isinstance(event, ev.ReadyChanged) and event.by not in room.bots:
        match = replace(match, awaited_since=match.awaited_since or at)
    return replace(room, match=match)


def _mode_in(event: ev.MatchStarted, room: Room) -> str:
    """Releases up to 0.2.0 did not store it, and chose it like this."""
    if isinstance(event, ev.MatchStartedInMode):
        return event.mode
    if room.practice:
        return "practice"
    rules = event.settings.rules
    return "training" if rules == "rulebook" and len(event.seats) <= 2 else rules


def _apply_to_room(room: Room, event: ev.RoomEvent) -> Room:
    match event:
        case ev.HostChanged(host):
            return replace(room, host=host, absent_hosts=(), host_has_left=False)
        case ev.HostReplaced(host, absent_hosts):
            return replace(room, host=host, absent_hosts=absent_hosts, host_has_left=False)
        case ev.SettingsChanged(settings):
            still = room.awaits_friend and settings.rules == room.settings.rules
            return replace(room, settings=settings, awaits_friend=still)
        case ev.PracticeChanged(practice):
            return replace(room, practice=practice)
        case ev.RoleTaken(player, role):
            return replace(
                room,
                members={**room.members, player: role},
                readmitted=with_or_without(room.readmitted, player, False),
                host_has_left=room.host_has_left and player != room.host,
            )
        case ev.BotPaced(player, pace):
            builds = room.bots[player].builds if player in room.bots else Manner.ALL
            return _with_bot(room, player, Bot(pace, builds))
        case ev.BotMannerChanged(player, builds):
            return _with_bot(room, player, Bot(room.bots[player].pace, builds))
        case ev.MemberLeft(player):
            members = {member: role for member, role in room.members.items() if member != player}
            return replace(
                room,
                members=members,
                idle=with_or_without(room.idle, player, False),
                absent_hosts=with_or_without(room.absent_hosts, player, False),
                host_has_left=room.host_has_left or player == room.host,
                awaits_friend=room.awaits_friend and player != room.host,
                visiting_bot=None if player == room.visiting_bot else room.visiting_bot,
            )
        case ev.PlayersMerged():
            return merged(room, event)
        case ev.BanChanged(player, banned):
            return replace(
                room,
                removed=with_or_without(room.removed, player, banned),
                readmitted=with_or_without(room.readmitted, player, not banned),
            )
        case ev.FormatChosen(format):
            return replace(room, format=format)
        case ev.OrderChanged(order):
            return replace(room, order=order)
        case ev.LockChanged(locked):
            return replace(room, locked=locked)
        case ev.IdleChanged(player, idle):
            return replace(room, idle=with_or_without(room.idle, player, idle))
        case ev.CodeHidden(hidden):
            return replace(room, hides_code=hidden)
        case ev.TitleChanged(title):
            return replace(room, title=title)
        case ev.FriendInvited():
            return replace(room, awaits_friend=True)
        case ev.BotVisited(player):
            return replace(room, visiting_bot=player)


def _with_bot(room: Room, player: PlayerId, bot: Bot) -> Room:
    match = room.match
    turn = match and match.table_of(player)
    if match and turn and turn.has_begun and bot != room.bots.get(player):
        match = _with_table(match, replace(turn, bot_changed=True))
    return replace(room, bots={**room.bots, player: bot}, match=match)


def _apply_to_match(match: Match, event: ev.MatchEvent, at: int) -> Match:
    match event:
        case ev.CardShared(faces, grade):
            return replace(match, shared_card=GradedObjective(faces, grade))
        case ev.CardWithheld(seen_by):
            return replace(match, shared_card=None, seen_by=seen_by)
        case ev.TurnOpened():
            if not match.tables:
                number = match.round + (event.kind is not TurnKind.WARM_UP)
                match = replace(match, originals=(), round=number, round_start=event.turn)
                match = replace(match, awaited_since=None)
            return _with_table(match, _opened(event, match.dealt, at))
        case ev.ObjectiveDealt():
            turn = dealt(match.tables[event.turn], event, at)
            originals = _with_original(match, turn)
            return replace(_with_table(match, turn), dealt=event.objective, originals=originals)
        case ev.ObjectiveEnded():
            turn = match.tables[event.turn]
            kept = max(_LEAST_REVEALS_KEPT, len(match.seats) // 2)
            others = [reveal for reveal in match.reveals if reveal.turn != turn.number]
            reveals = (*others, _revealed(turn, event))[-kept:]
            if event.outcome is Outcome.PASSED:
                match = _with_credit(match, turn)
            return replace(_with_table(match, after_objective(turn, event, at)), reveals=reveals)
        case ev.TurnEnded():
            tables = dict(match.tables)
            result = _result(match, tables.pop(event.turn), event)
            banked = match.banked | {
                s: match.banked.get(s, 0) + result.points for s in result.seats
            }
            return replace(match, tables=tables, results=(*match.results, result), banked=banked)
        case ev.SeatChanged(seat, player):
            leaver = match.seats[seat]
            if table := match.table_of(leaver):
                match = _with_table(match, handed_over(table, seat, leaver, player))
            seats = (*match.seats[:seat], player, *match.seats[seat + 1 :])
            replaced = {p: former for p, former in match.replaced.items() if p != player}
            replaced[leaver] = FormerSeat(seat, match.round_start)
            handovers = (*match.handovers, Handover(seat, leaver, player))[-_HANDOVERS_KEPT:]
            return replace(match, seats=seats, replaced=replaced, handovers=handovers)
        case ev.SeatAdded(player):
            return replace(match, seats=(*match.seats, player))
        case ev.AbsencesChanged(absent):
            return replace(match, absences={**match.absences, match.round: absent})
        case ev.MediansChanged(points):
            return replace(match, medians=points)
        case ev.CardsWatched(by):
            return replace(match, watched_by=(*match.watched_by, *by)[-_WATCHERS_KEPT:])
        case ev.EndAsked():
            return replace(match, is_ending=True)
        case ev.MatchEnded(status, winners, reason):
            return replace(match, status=status, winners=winners, reason=reason, tables={})


def _with_table(match: Match, turn: Turn) -> Match:
    return replace(match, tables={**match.tables, turn.number: turn})


def _with_credit(match: Match, turn: Turn) -> Match:
    seats = {match.seats.index(builder): builder for builder in turn.builders}
    credit = {seat: with_all(match.built_by.get(seat, ()), who) for seat, who in seats.items()}
    return replace(match, built_by=match.built_by | credit)


def _with_original(match: Match, turn: Turn) -> tuple[Original, ...]:
    originals, level, faces, grade = match.originals, turn.level, turn.faces, turn.grade
    if not (match.settings.same_cards and level and faces and grade):
        return originals
    if match.original_at(turn.place, level) or len(originals) >= _ORIGINALS_KEPT:
        return originals
    return (*originals, Original(turn.place, level, faces, grade))


def _opened(event: ev.TurnOpened, objective: int, at: int) -> Turn:
    return Turn(
        number=event.turn,
        kind=event.kind,
        south=event.south,
        north=event.north,
        clock=Clock(event.limit_ms),
        target=event.target,
        level=event.level,
        objective=objective,
        phase_since=at,
    )


def _revealed(turn: Turn, event: ev.ObjectiveEnded) -> Reveal:
    if turn.faces is None:
        raise ValueError("ObjectiveEnded with no objective dealt")
    return Reveal(
        turn=turn.number,
        objective=turn.objective,
        south=turn.south,
        north=turn.north,
        faces=turn.faces,
        board=turn.board,
        faults=turn.faults,
        outcome=event.outcome,
        points=event.points,
        time_ms=event.used_ms - turn.dealt_ms,
        place=turn.place,
        blocks=turn.blocks,
        move_count=turn.move_count,
        failed_checks=turn.failed_checks,
    )


def _result(match: Match, turn: Turn, event: ev.TurnEnded) -> TurnResult:
    return TurnResult(
        number=turn.number,
        kind=turn.kind,
        south=turn.south,
        north=turn.north,
        seats=(match.seats.index(turn.south), match.seats.index(turn.north)),
        points=turn.points,
        passed=turn.passed,
        last_pass_ms=turn.last_pass_ms,
        used_ms=event.used_ms,
        ending=event.ending,
        changed_hands=bool(turn.former),
        bot_changed=turn.bot_changed,
        built_by=turn.built_by,
        was_helped=turn.was_helped,
        round=match.round,
    )
