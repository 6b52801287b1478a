"""Who has seen which set of cards, and how their first try went."""

from collections.abc import Sequence

from sqlmodel import Session, col, delete, select, update

from app.match.decide.draft import Sights
from app.match.modes.mode import CardSet
from app.match.modes.registry import mode_of
from app.model.state import Match
from app.model.turn import PlayerId
from app.store.accounts import players
from app.store.db.engines import upsert
from app.store.db.tables import CompanionRow, MatchRow, TryRow


def sights(
    session: Session, card_set: CardSet, seats: Sequence[PlayerId], match: str | None
) -> Sights:
    """What keeps those in these seats from being dealt the set in this match."""
    people = _people(session, seats)
    query = select(TryRow).filter_by(card_set=card_set.name)
    rows = session.exec(query.where(col(TryRow.player_id).in_(people)))
    earlier = [row for row in rows if row.is_over or row.match_id != match]
    if open_try := next((row for row in earlier if not row.is_over), None):
        room = session.get_one(MatchRow, open_try.match_id).room
        return Sights(open_elsewhere=people[open_try.player_id], room=room)
    if card_set.spares_tries and 0 < len(earlier) < len(people):
        return Sights(seen_by=people[earlier[0].player_id])
    return Sights()


def reserve(session: Session, card_set: CardSet, seats: Sequence[PlayerId], match: str) -> Sights:
    """As `sights`, just before the deal. If nothing is in the way, this is their first try.

    The rows' key decides between two rooms that ask at one moment.
    """
    people = _people(session, seats, hold=True)
    for person, seat in people.items():
        partner = next((other for other in seats if other != seat), seat)
        row = TryRow(
            player_id=person,
            card_set=card_set.name,
            partner_id=players.current_id(session, partner),
            match_id=match,
        )
        insert = upsert(session, TryRow).on_conflict_do_nothing()
        session.connection().execute(insert, row.model_dump())
    if (found := sights(session, card_set, seats, match)) != Sights():
        release(session, match)
    return found


def release(session: Session, match: str) -> None:
    """A try that was never dealt is not spent."""
    session.exec(delete(TryRow).filter_by(match_id=match, dealt_at=None))


def _people(
    session: Session, seats: Sequence[PlayerId], hold: bool = False
) -> dict[PlayerId, PlayerId]:
    """By their id in the store, the id that their room knows them by."""
    aliases = players.aliases(session, seats, hold)
    return {aliases.get(id, id): id for id in players.living(session, seats)}


def note_deal(session: Session, match: Match, date: int) -> None:
    reserved = update(TryRow).filter_by(match_id=match.id)
    first_sights = session.exec(reserved.values(dealt_at=date)).rowcount
    is_in_time = mode_of(match).is_in_time(match.settings, date)
    if is_in_time and first_sights == len(players.living(session, match.seats)):
        session.exec(reserved.values(is_ranked=True))


def note_end(session: Session, match: Match, card_set: str) -> None:
    """Of its one turn. Moves and checks are those of the last objective."""
    result, reveal = match.results[-1], match.reveals[-1]
    has_passed = result.passed > 0
    for person in sorted(match.seats):
        row = session.get(TryRow, (person, card_set))
        if row is None:  # a bot, or deleted meanwhile
            continue
        if row.match_id == match.id and not row.is_over:
            row.is_over, row.time_ms = True, result.last_pass_ms if has_passed else None
            row.moves, row.checks = reveal.move_count, reveal.failed_checks + has_passed
        if has_passed:
            row.is_built = True
            # By its start, so that a try which runs past midnight still counts.
            started_at = session.get_one(MatchRow, match.id).started_at
            row.is_built_in_time |= mode_of(match).is_in_time(match.settings, started_at)


def has_had_try(session: Session, player: PlayerId | None, card_set: str) -> bool:
    """Not while the first still runs, when seeing another's building would be a help."""
    row = session.get(TryRow, (player, card_set)) if player else None
    return bool(row and row.is_over)


def is_open_to(session: Session, match: str, viewer: PlayerId) -> bool:
    """Whether a match is a friend's time on the viewer's board, at cards that they have tried."""
    query = (
        select(TryRow)
        .filter_by(match_id=match, is_ranked=True)
        .join(MatchRow, col(MatchRow.card_set) == TryRow.card_set)
        .where(MatchRow.id == match)
        .where(col(TryRow.time_ms).is_not(None))
        .join(CompanionRow, col(CompanionRow.other_id) == TryRow.player_id)
        .where(CompanionRow.player_id == viewer, CompanionRow.are_friends)
    )
    row = session.exec(query).first()
    return bool(row and has_had_try(session, viewer, row.card_set))


def forget_matches(session: Session, matches: Sequence[str]) -> None:
    """Their times go. What was seen stays seen, and what was built stays in the streak."""
    played_there = col(TryRow.match_id).in_(matches)
    session.exec(delete(TryRow).where(played_there).filter_by(dealt_at=None))
    gone = {"match_id": None, "time_ms": None, "moves": None, "checks": None, "is_over": True}
    session.exec(update(TryRow).where(played_there).values(gone))
