"""A room's league and its duos, and what its latest match changed."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlmodel import Session, select

from app.features.league import totals
from app.features.league.totals import Tally
from app.match.names import labels, plain
from app.model.person import Look
from app.model.turn import PlayerId
from app.store.accounts import players
from app.store.db.tables import MemberRow
from app.store.rooms import lookups
from app.translatable import Translate

_HOUSES_FOR_NEWS = 3
"""One lucky card should not be announced as making a best duo."""
_MILESTONES = (10, 25, 50, 100, 250, 500)
_THEN_EVERY = 1000


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    player: PlayerId
    matches: int
    wins: int
    houses: int


@dataclass(frozen=True, slots=True)
class Duo:
    players: tuple[PlayerId, PlayerId]
    houses: int
    house_ms: int
    """The average, without the time after a turn's last pass."""


@dataclass(frozen=True, slots=True)
class News:
    """What the room's latest match changed."""

    match: str
    leaders: list[PlayerId]
    """Empty unless the lead is new. The same goes for the next two."""
    leaders_of_month: list[PlayerId]
    best_duo: list[PlayerId]
    milestone: int | None
    """A round number of houses that the street has reached."""


@dataclass(frozen=True, slots=True)
class League:
    title: str | None
    members: list[PlayerId]
    labels: dict[PlayerId, str]
    looks: dict[PlayerId, Look]
    players: list[Row]
    month: list[Row]
    pairs: list[Duo]
    """By houses, then by time."""
    houses: int
    """In the street, which also has those of matches that don't count."""
    news: News | None

    def best_partner(self, player: PlayerId) -> tuple[PlayerId, Duo] | None:
        """With whom they are quickest. None unless they have built with several."""
        own = [duo for duo in self.pairs if player in duo.players]
        own.sort(key=lambda duo: duo.house_ms)
        return (next(p for p in own[0].players if p != player), own[0]) if len(own) > 1 else None


def league(session: Session, code: str, now: int, translate: Translate) -> League:
    latest, ever, month, last = totals.of_room(session, code, _month_start(now))
    members = session.exec(select(MemberRow.player_id).filter_by(room=code)).all()
    ids = {*ever.matches, *members}
    # An alias is only the spare seat of someone who had two in one match.
    everyone = players.people(session, ids - {*players.aliases(session, ids)})
    names = {
        id: n for id, n in labels(everyone.values(), translate).items() if not everyone[id].bot
    }
    news = None
    if latest:
        news = News(
            match=latest,
            leaders=_new_leaders(ever, last, names),
            leaders_of_month=_new_leaders(month, last, names) if month != ever else [],
            best_duo=_new_best_duo(ever, last, names),
            milestone=_milestone(ever.street - last.street, ever.street),
        )
    return League(
        title=lookups.title(session, code),
        members=[member for member in members if member in names],
        labels=names,
        looks={id: everyone[id].look for id in names},
        players=_rows(ever, names),
        month=_rows(month, names),
        pairs=_duos(ever, names),
        houses=ever.street,
        news=news,
    )


def _month_start(now: int) -> int:
    """In UTC."""
    today = datetime.fromtimestamp(now / 1000, UTC)
    return int(datetime(today.year, today.month, 1, tzinfo=UTC).timestamp() * 1000)


def _new_leaders(now: Tally, last: Tally, names: dict[PlayerId, str]) -> list[PlayerId]:
    rows, before = _rows(now, names), _rows(now - last, names)
    leaders, earlier = ([row.player for row in one if row.rank == 1] for one in (rows, before))
    is_new = leaders != earlier and len(leaders) < len(rows) > 2
    return leaders if is_new else []


def _new_best_duo(now: Tally, last: Tally, names: dict[PlayerId, str]) -> list[PlayerId]:
    duos, before = _duos(now, names), _duos(now - last, names)
    is_new = len(duos) > 1 and before and before[0].players != duos[0].players
    return [*duos[0].players] if is_new and duos[0].houses >= _HOUSES_FOR_NEWS else []


def _milestone(before: int, now: int) -> int | None:
    round_numbers = (*_MILESTONES, now - now % _THEN_EVERY)
    return max((number for number in round_numbers if before < number <= now), default=None)


def _rows(tally: Tally, names: dict[PlayerId, str]) -> list[Row]:
    """By wins, then houses. Those who are level share a rank."""
    built = Counter[PlayerId]()
    for pair, houses in tally.houses.items():
        built.update(dict.fromkeys(pair, houses))
    worth = {p: (tally.wins[p], built[p]) for p in tally.matches if p in names}
    rows = [
        Row(1 + sum(other > own for other in worth.values()), p, tally.matches[p], *own)
        for p, own in worth.items()
    ]
    return sorted(rows, key=lambda row: (row.rank, plain(names[row.player])))


def _duos(tally: Tally, names: dict[PlayerId, str]) -> list[Duo]:
    duos = []
    for pair, houses in tally.houses.items():
        if houses and len(pair) == 2 and pair <= names.keys():
            one, other = sorted(pair, key=lambda player: plain(names[player]))
            duos.append(Duo((one, other), houses, tally.time_ms[pair] // houses))
    return sorted(duos, key=lambda duo: (-duo.houses, duo.house_ms, duo.players))
