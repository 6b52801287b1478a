"""Who has seen which half of a day's card, and how it went. Half 1 has one seat, and half 2 two."""

from collections.abc import Sequence

from sqlmodel import Session, col, delete, select, update

from app.match.decide.context import Sights
from app.match.model.days import Day, is_today
from app.match.model.state import Match
from app.match.model.turn import Outcome, PlayerId
from app.store.accounts import players
from app.store.db.engines import upsert
from app.store.db.tables import CompanionRow, DailyTryRow, MatchRow


def sights(session: Session, day: Day, seats: Sequence[PlayerId], match: str | None) -> Sights:
    """What keeps those in these seats from being dealt their half in this match."""
    people = _people(session, seats)
    query = select(DailyTryRow).filter_by(day=day, half=len(seats))
    rows = session.exec(query.where(col(DailyTryRow.player_id).in_(people)))
    earlier = [row for row in rows if row.is_over or row.match_id != match]
    if open_try := next((row for row in earlier if not row.is_over), None):
        return Sights(open_elsewhere=people[open_try.player_id])
    if 0 < len(earlier) < len(people):
        return Sights(seen_by=people[earlier[0].player_id])
    return Sights()


def reserve(session: Session, day: Day, seats: Sequence[PlayerId], match: str) -> Sights:
    """As `sights`, just before the deal. If nothing is in the way, this is their first try.

    The rows' key decides between two rooms that ask at one moment.
    """
    people = _people(session, seats, hold=True)
    for person, seat in people.items():
        partner = next((other for other in seats if other != seat), seat)
        row = DailyTryRow(
            player_id=person,
            day=day,
            half=len(seats),
            partner_id=players.current_id(session, partner),
            match_id=match,
        )
        insert = upsert(session, DailyTryRow).on_conflict_do_nothing()
        session.connection().execute(insert, row.model_dump())
    if (found := sights(session, day, seats, match)) != Sights():
        release(session, match)
    return found


def release(session: Session, match: str) -> None:
    """A try that was never dealt is not spent."""
    session.exec(delete(DailyTryRow).filter_by(match_id=match, dealt_at=None))


def _people(
    session: Session, seats: Sequence[PlayerId], hold: bool = False
) -> dict[PlayerId, PlayerId]:
    """By their id in the store, the id that their room knows them by."""
    aliases = players.aliases(session, seats, hold)
    return {aliases.get(id, id): id for id in players.living(session, seats)}


def note_deal(session: Session, match: Match, day: Day, date: int) -> None:
    reserved = update(DailyTryRow).filter_by(match_id=match.id)
    first_sights = session.exec(reserved.values(dealt_at=date)).rowcount
    if first_sights == len(players.living(session, match.seats)) and is_today(day, date):
        session.exec(reserved.values(is_ranked=True))


def note_end(session: Session, match: Match, day: Day) -> None:
    reveal = match.reveals[-1]
    has_passed = reveal.outcome is Outcome.PASSED
    for person in sorted(match.seats):
        row = session.get(DailyTryRow, (person, day, len(match.seats)))
        if row is None:  # a bot, or deleted meanwhile
            continue
        if row.match_id == match.id and not row.is_over:
            row.is_over, row.time_ms = True, reveal.time_ms if has_passed else None
            row.moves, row.checks = reveal.move_count, reveal.failed_checks + has_passed
        if has_passed:
            row.is_built = True
            # By its start, so that a try which runs past midnight still counts.
            if is_today(day, session.get_one(MatchRow, match.id).started_at):
                row.is_built_on_its_day = True


def has_had_try(session: Session, player: PlayerId | None, day: Day, half: int) -> bool:
    """Not while the first still runs, when seeing another's building would be a help."""
    row = session.get(DailyTryRow, (player, day, half)) if player else None
    return bool(row and row.is_over)


def is_open_to(session: Session, match: str, viewer: PlayerId) -> bool:
    """Whether a match is a friend's time on the viewer's board, at a half that they have tried."""
    query = (
        select(DailyTryRow)
        .filter_by(match_id=match, is_ranked=True)
        .where(col(DailyTryRow.time_ms).is_not(None))
        .join(CompanionRow, col(CompanionRow.other_id) == DailyTryRow.player_id)
        .where(CompanionRow.player_id == viewer, CompanionRow.are_friends)
    )
    row = session.exec(query).first()
    return bool(row and has_had_try(session, viewer, row.day, row.half))


def forget_matches(session: Session, matches: Sequence[str]) -> None:
    """Their times go. What was seen stays seen, and what was built stays in the streak."""
    played_there = col(DailyTryRow.match_id).in_(matches)
    session.exec(delete(DailyTryRow).where(played_there).filter_by(dealt_at=None))
    gone = {"match_id": None, "time_ms": None, "moves": None, "checks": None, "is_over": True}
    session.exec(update(DailyTryRow).where(played_there).values(gone))
