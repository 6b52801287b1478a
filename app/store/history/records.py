"""The best that each pair and each player has done. Only like is ranked with like."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeAlias

import msgspec
from sqlalchemy import Row, bindparam
from sqlmodel import Session, col, select

from app.match.modes.registry import MODES, mode_of, turn_seconds
from app.model.bots import Bot, BotPace, Manner
from app.model.settings import Calls, Deck, Settings
from app.model.state import Match, Room, Status, TurnResult
from app.model.turn import PlayerId, TurnKind
from app.protocol.records import BestTurn, Measure, NewRecord
from app.store.db.engines import Upsert, upsert
from app.store.db.tables import RecordRow, TurnRow
from app.store.history.objectives import Finished

ANYONE = ""
"""The scope of a player's own records."""
BOT_CHANGED = "changed"
_TURNS_IN_A_FINALE = 250

Candidate: TypeAlias = dict[str, Any]
"""The columns of a `RecordRow`."""
Key: TypeAlias = tuple[PlayerId, str, str, str]

_HELD = select(RecordRow).where(
    col(RecordRow.format).in_(bindparam("formats")),
    col(RecordRow.player_id).in_(bindparam("pair")),
    col(RecordRow.scope).in_(bindparam("scopes")),
)
_BEATEN = (
    select(TurnRow.records)
    .where(TurnRow.match_id == bindparam("match"), col(TurnRow.number).in_(bindparam("turns")))
    .order_by(col(TurnRow.number))
)


@dataclass(frozen=True, slots=True)
class Format:
    """Everything that makes one turn easier than another."""

    rules: str
    level: Deck
    seconds: int
    target: int | None
    hints: bool
    open_cards: bool
    bot: bool
    calls: Calls = Calls.FREE
    bots: tuple[Bot, ...] = ()
    """How they played. Records from before that was noted have `bot` and none of these."""
    alone: bool = False
    earlier_cards: bool = False
    """From before every card took two."""

    @classmethod
    def of(
        cls, settings: Settings, bot: bool, bots: tuple[Bot, ...], alone: bool, earlier_cards: bool
    ) -> "Format":
        aids = (settings.hints, settings.open_cards, bot, settings.calls, bots, alone)
        seconds, target = turn_seconds(settings), settings.target
        format = cls(settings.rules, settings.level, seconds, target, *aids)
        return replace(format, earlier_cards=earlier_cards)

    @classmethod
    def of_match(cls, match: Match, bots: tuple[Bot, ...]) -> "Format":
        return cls.of(match.settings, bool(bots), bots, len(match.seats) == 1, match.earlier_cards)

    @classmethod
    def from_key(cls, key: str) -> "Format":
        rules, level, seconds, target, *aids = key.split("/")
        hints, open_cards, bot = (aid in aids for aid in ("hints", "open", "bot"))
        calls = next((calls for calls in Calls if calls in aids), Calls.FREE)
        timing = int(seconds), int(target) or None
        company = decode_bots(key), "alone" in aids
        format = cls(rules, Deck(level), *timing, hints, open_cards, bot, calls, *company)
        return replace(format, earlier_cards="deep" not in aids)

    @property
    def key(self) -> str:
        """As stored. A new aid must add a word, so that old keys keep their meaning."""
        aids = ["hints"] * self.hints + ["open"] * self.open_cards + ["bot"] * self.bot
        aids += [self.calls] * (self.calls is not Calls.FREE)
        aids += [encode_bots(self.bots)] * bool(self.bots) + ["alone"] * self.alone
        aids += ["deep"] * (not self.earlier_cards)
        return "/".join((self.rules, self.level, str(self.seconds), str(self.target or 0), *aids))

    @property
    def is_aided(self) -> bool:
        return self.hints or self.open_cards or self.bot

    @property
    def measure(self) -> Measure:
        """What a whole turn is ranked by."""
        return Measure.LEAST_TIME if self.target else Measure.MOST_OBJECTIVES


@dataclass(frozen=True, slots=True)
class HeldRecord:
    format: Format
    measure: Measure
    points: int
    time_ms: int
    partner: PlayerId
    match: str
    turn: int
    set_at: int


def bots_among(room: Room, pair: Sequence[PlayerId]) -> tuple[Bot, ...]:
    return tuple(sorted(room.bots[player] for player in pair if player in room.bots))


def encode_bots(bots: Sequence[Bot]) -> str:
    return "/".join(f"{bot.pace}-{bot.builds}" for bot in bots)


def decode_bots(words: str) -> tuple[Bot, ...]:
    halves = (word.split("-") for word in words.split("/") if "-" in word)
    return tuple(Bot(BotPace(pace), Manner(builds)) for pace, builds in halves)


def at_stake(session: Session, room: Room) -> tuple[BestTurn | None, list[NewRecord]]:
    """The record that a pair with no rivals is out to beat, and those that have just fallen.

    With a target, that is the pair's least time. Otherwise their most points, soonest reached.
    """
    if not (match := room.match):
        return None, []
    mode, row = mode_of(match), None
    if mode.is_ranked and not mode.is_contest:
        format = Format.of_match(match, bots_among(room, match.seats))
        row = session.get(RecordRow, (match.seats[0], match.seats[-1], format.key, format.measure))
    return _record(row) if row else None, _just_beaten(session, match) if match.results else []


def held_by(session: Session, player: PlayerId, scope: str = ANYONE) -> list[HeldRecord]:
    """The latest first."""
    query = select(RecordRow).filter_by(player_id=player, scope=scope)
    query = query.order_by(col(RecordRow.set_at).desc(), RecordRow.format, RecordRow.measure)
    return [
        HeldRecord(
            Format.from_key(row.format),
            Measure(row.measure),
            row.points,
            row.time_ms,
            row.partner_id,
            row.match_id,
            row.turn,
            row.set_at,
        )
        for row in session.connection().execute(query)
    ]


def _just_beaten(session: Session, match: Match) -> list[NewRecord]:
    """By the last turn of each pair that builds at once or, when it is over, by the whole match."""
    count = len(match.seats) // 2 if match.settings.together else 1
    count = count if match.status is Status.PLAYING else _TURNS_IN_A_FINALE
    latest = [result.number for result in match.results[-count:]]
    texts = session.connection().scalars(_BEATEN, {"match": match.id, "turns": latest})
    beaten = (record for text in texts for record in decode(text))
    # One that fell twice is told once, as it stands now.
    return list({(frozenset(r.holders), r.measure, r.level): r for r in beaten}.values())


def encode(records: Sequence[NewRecord]) -> str:
    return msgspec.json.encode(records).decode()


def decode(text: str) -> list[NewRecord]:
    return msgspec.json.decode(text, type=list[NewRecord])


def is_comparable(result: TurnResult) -> bool:
    is_whole = not (result.changed_hands or result.bot_changed or result.was_helped)
    return result.kind is TurnKind.REGULAR and is_whole and result.passed > 0


def enter(
    session: Session,
    format: Format,
    match: str,
    result: TurnResult,
    passed: Sequence[Finished],
    date: int,
) -> list[NewRecord]:
    """Rank a turn in which `passed` were built, and say which records it beat."""
    pair = (result.south, result.north)
    rows = list(candidates(format, match, result, passed, date))
    wanted = {"formats": [row["format"] for row in rows], "pair": pair, "scopes": (*pair, ANYONE)}
    held = {key_of(row._mapping): row for row in session.connection().execute(_HELD, wanted)}
    beaten: dict[object, NewRecord] = {}
    for row in rows:
        old, new = held.get(key_of(row)), (row["points"], row["time_ms"])
        if old and BestTurn(match, result.number, *new).beats(_record(old)):
            holders = pair if row["scope"] and not format.alone else (row["player_id"],)
            ranked_as = row["measure"], Format.from_key(row["format"]).level
            figures = (*new, old.points, old.time_ms)
            beaten[holders, ranked_as] = NewRecord(result.number, holders, *ranked_as, *figures)
    keep_the_better(session, rows)
    return list(beaten.values())


def candidates(
    format: Format, match: str, result: TurnResult, passed: Sequence[Finished], date: int
) -> Iterator[Candidate]:
    """A row for each record that the turn sets, unless a better one stands."""
    pair = (result.south, result.north)
    for ranked_as, measure, points, time_ms in _achievements(format, result, passed):
        feat = {"format": ranked_as.key, "measure": measure, "points": points, "time_ms": time_ms}
        where = {"match_id": match, "turn": result.number, "set_at": date}
        for player, partner in dict.fromkeys((pair, pair[::-1])):
            for scope in (partner, ANYONE):
                yield {"player_id": player, "scope": scope, "partner_id": partner, **feat, **where}


def key_of(row: Mapping[Any, Any]) -> Key:
    return row["player_id"], row["scope"], row["format"], row["measure"]


def keep_the_better(session: Session, rows: Sequence[Candidate]) -> None:
    if rows:
        session.connection().execute(_keeping_the_better(upsert(session, RecordRow)), rows)


def _achievements(
    format: Format, result: TurnResult, passed: Sequence[Finished]
) -> Iterator[tuple[Format, Measure, int, int]]:
    if format.target:
        if result.passed == format.target:
            yield format, Measure.LEAST_TIME, result.passed, result.last_pass_ms
    elif MODES[format.rules].ranks_whole_turns:
        yield format, Measure.MOST_OBJECTIVES, result.points, result.last_pass_ms
    if not MODES[format.rules].ranks_objectives:
        return
    # With both decks, an objective is ranked with those of its own deck.
    for level in sorted({objective.level for objective in passed}):
        fastest = min(objective.time_ms for objective in passed if objective.level is level)
        yield replace(format, level=Deck(level)), Measure.FASTEST_OBJECTIVE, 1, fastest


@cache
def _keeping_the_better(insert: Upsert) -> Upsert:
    # Compared in SQL, since another server may have a room with the same player.
    old, new = insert.table.c, insert.excluded
    return insert.on_conflict_do_update(
        index_elements=insert.table.primary_key,
        set_={column.name: new[column.name] for column in old if not column.primary_key},
        where=(new.points > old.points) | (new.points == old.points) & (new.time_ms < old.time_ms),
    )


def _record(row: RecordRow | Row[Any]) -> BestTurn:
    return BestTurn(row.match_id, row.turn, row.points, row.time_ms)
