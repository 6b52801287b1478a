"""How each pair did at a challenge. Only `replay` holds a face."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields

from sqlalchemy import case, exists
from sqlalchemy import select as select_columns
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, select

from app.features.challenge import store
from app.match.names import labels
from app.model.person import Look
from app.model.turn import PlayerId
from app.protocol.errors import RefusalError
from app.protocol.views import SettingsView
from app.store.accounts import players
from app.store.cards import tries
from app.store.db.tables import MatchRow, ObjectiveRow, OfferedTurnRow, PlayerRow, TryRow, TurnRow
from app.store.history import objectives, reports
from app.store.history.reports import Played
from app.translatable import Translate, _
from app.view.settings import settings_view

_MOST_RESULTS = 100
_NEWS_FOR_MS = 7 * 24 * 3600 * 1000
_LISTED = 5


@dataclass(frozen=True, slots=True)
class Result:
    match: str
    players: list[PlayerId]
    passed: int
    last_pass_ms: int
    passes_ms: list[int | None]
    """For each card that they were dealt: when it passed, on the turn's clock."""
    is_first_pair: bool
    ended_at: int

    @property
    def worth(self) -> tuple[int, int]:
        return self.passed, -self.last_pass_ms


@dataclass(frozen=True, slots=True)
class Standing:
    """A challenge, as lists show it."""

    key: str
    results: list[Result]
    """Best first."""
    with_bot: list[Result]
    labels: dict[PlayerId, str]
    looks: dict[PlayerId, Look]

    @property
    def first_pair(self) -> Result:
        return next(one for one in self.results + self.with_bot if one.is_first_pair)

    def to_beat(self, result: Result) -> Result:
        """The best in the same company that built a house, or else the first pair."""
        best = (self.with_bot if result in self.with_bot else self.results)[0]
        return best if best.passed else self.first_pair

    def is_in_same_table(self, one: Result, other: Result) -> bool:
        return (one in self.with_bot) == (other in self.with_bot)

    def result_of(self, player: PlayerId | None) -> Result | None:
        return next((one for one in self.results + self.with_bot if player in one.players), None)

    def is_news_to(self, player: PlayerId, now: int) -> bool:
        """Whether they have lately been beaten."""
        own = self.result_of(player)
        best = own and self.to_beat(own)
        since = max(now - _NEWS_FOR_MS, own.ended_at if own else 0)
        return bool(own and best and best.worth > own.worth and best.ended_at > since)


@dataclass(frozen=True, slots=True)
class Challenge(Standing):
    settings: SettingsView
    table_rules: str
    """The mode of the first pair's turn."""
    seen_by: list[PlayerId]
    """Of the caller and their `partner`, those who can't be ranked any more."""
    unranked: Result | None
    """The caller's first try, if it is in neither table."""
    room: str | None
    """While the caller's first try runs."""
    may_revoke: bool


def challenge(
    session: Session,
    key: str,
    viewer: PlayerId | None,
    partner: PlayerId | None,
    translate: Translate,
) -> Challenge:
    row, settings = store.find(session, key), store.settings_of(session, key)
    own = session.get(TryRow, (viewer, row.card_set)) if viewer else None
    is_unranked = own and own.match_id and own.is_over and not own.is_ranked
    unranked = (
        _results(session, row, [own.match_id]) if own and own.match_id and is_unranked else []
    )
    found = _standing(session, row, viewer, translate, most=_MOST_RESULTS, others=unranked)
    return Challenge(
        **{field.name: getattr(found, field.name) for field in fields(found)},
        settings=settings_view(settings),
        table_rules=session.get_one(MatchRow, row.match_id).mode,
        seen_by=[p for p in (viewer, partner) if p and tries.has_had_try(session, p, row.card_set)],
        unranked=next((one for one in unranked if not one.is_first_pair), None),
        room=session.get_one(MatchRow, own.match_id).room if own and not own.is_over else None,
        may_revoke=store.may_revoke(session, row, viewer),
    )


def _standing(
    session: Session,
    row: OfferedTurnRow,
    viewer: PlayerId | None,
    translate: Translate,
    *,
    most: int = 1,
    others: Sequence[Result] = (),
) -> Standing:
    """The first pair, the viewer's pair, and the `most` best of each table."""
    ranked = select(TryRow.match_id).filter_by(card_set=row.card_set, is_ranked=True, is_over=True)
    in_pair = col(PlayerRow.id).in_((TurnRow.south, TurnRow.north))
    has_bot = exists().where(in_pair, col(PlayerRow.is_bot))
    later = select(TurnRow.match_id, has_bot).where(
        col(TurnRow.match_id).in_(ranked), TurnRow.match_id != row.match_id
    )
    order = (col(TurnRow.passed).desc(), col(TurnRow.last_pass_ms), col(TurnRow.ended_at))
    tables = defaultdict[bool, list[str]](list)
    for match, table in session.exec(later.order_by(*order)):
        tables[table].append(match)
    own = session.exec(ranked.filter_by(player_id=viewer)).all()
    best = (match for table in tables.values() for match in table[:most])
    found = _results(session, row, [row.match_id, *filter(None, own), *best])
    people = players.people(session, {p for one in (*found, *others) for p in one.players})
    is_with_bot = {one.match: any(people[p].bot for p in one.players) for one in found}
    # Each pair has a bot of its own, and numbers would only tell those apart.
    bots = {id: person.name for id, person in people.items() if person.bot and person.name}
    return Standing(
        key=row.link,
        results=[one for one in found if not is_with_bot[one.match]],
        with_bot=[one for one in found if is_with_bot[one.match]],
        labels=labels(people.values(), translate) | bots,
        looks={id: person.look for id, person in people.items()},
    )


def of_player(session: Session, player: PlayerId, translate: Translate) -> list[Standing]:
    """Those in which they are ranked, by the latest try of any pair."""
    other = aliased(TryRow)
    tried_at = select(func.max(other.dealt_at))
    tried_at = tried_at.where(other.card_set == TryRow.card_set, other.is_ranked)
    query = select(OfferedTurnRow).join(TryRow, col(TryRow.card_set) == OfferedTurnRow.card_set)
    query = query.where(TryRow.player_id == player, TryRow.is_ranked, TryRow.is_over)
    rows = session.exec(query.order_by(tried_at.scalar_subquery().desc()).limit(_LISTED)).all()
    return [_standing(session, row, player, translate) for row in rows]


def of_room(session: Session, code: str, viewer: PlayerId, translate: Translate) -> list[Standing]:
    query = select(OfferedTurnRow).join(MatchRow).where(MatchRow.room == code)
    rows = session.exec(query.order_by(col(OfferedTurnRow.created_at).desc()).limit(2 * _LISTED))
    return [_standing(session, row, viewer, translate) for row in rows.all()]


def replay(session: Session, key: str, viewer: PlayerId, match: str, card: int) -> Played:
    """One card of a pair's first try."""
    row = store.find(session, key)
    if not tries.has_had_try(session, viewer, row.card_set):
        raise RefusalError("no_such_objective", _("Replays open once you have had your own try."))
    listed = select(TryRow).filter_by(card_set=row.card_set, match_id=match, is_over=True)
    listed = listed.where(col(TryRow.is_ranked) | (col(TryRow.player_id) == viewer))
    if match == row.match_id or session.exec(listed).first():
        turn = row.turn if match == row.match_id else 1
        if wanted := objectives.finished(session, match, turn=turn)[card - 1 : card]:
            return reports.with_moves(session, match, wanted)[0]
    raise RefusalError("no_such_objective", _("Only a card that is over can be shown."))


def _results(session: Session, row: OfferedTurnRow, matches: list[str]) -> list[Result]:
    run, passes = session.connection().execute, defaultdict(list)
    passed_at = case((objectives.HAS_PASSED, ObjectiveRow.ended_ms))
    cards = select_columns(col(ObjectiveRow.match_id), passed_at).where(
        col(ObjectiveRow.match_id).in_(matches),
        (col(ObjectiveRow.match_id) != row.match_id) | (col(ObjectiveRow.turn) == row.turn),
    )
    for match, at in run(cards.order_by(col(ObjectiveRow.number))):
        passes[match].append(at)
    turns = select(TurnRow).where(
        col(TurnRow.match_id).in_(matches),
        (col(TurnRow.match_id) != row.match_id) | (col(TurnRow.number) == row.turn),
    )
    found = [
        Result(
            match=turn.match_id,
            players=[turn.south, turn.north],
            passed=turn.passed,
            last_pass_ms=turn.last_pass_ms,
            passes_ms=passes[turn.match_id],
            is_first_pair=turn.match_id == row.match_id,
            ended_at=turn.ended_at,
        )
        for turn in run(turns)
    ]
    return sorted(found, key=lambda one: (-one.passed, one.last_pass_ms, one.ended_at))
