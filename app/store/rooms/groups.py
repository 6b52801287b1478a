"""Which of a player's rooms are groups to come back to."""

from dataclasses import dataclass, field
from enum import StrEnum

from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from app.match.modes.mode import Mode
from app.match.names import numbered
from app.model.turn import PlayerId
from app.store.db.tables import MatchRow, MemberRow, PlayerRow, RoomRow

_LOOKED_AT = 30
_LISTED = 8


class Purpose(StrEnum):
    """What a room was made for. It is a group's from its first match of such a mode."""

    GROUP = "group"
    ONE_OR_TWO = "one_or_two"
    ONE_OFF = "one_off"

    @classmethod
    def of(cls, mode: Mode) -> "Purpose":
        if mode.is_one_off:
            return cls.ONE_OFF
        return cls.ONE_OR_TWO if mode.is_for_one_or_two else cls.GROUP


@dataclass(frozen=True, slots=True)
class Group:
    code: str
    title: str | None
    active_at: int
    has_played: bool
    others: dict[PlayerId, str] = field(default_factory=dict)
    """Their names, the latest to have played first."""


def of_player(session: Session, player: PlayerId) -> list[Group]:
    """The latest first, with a room that still waits for its first guest.

    Rooms for one or two are made often, so one is listed only if its people share no other.
    """
    other = aliased(MemberRow)
    people = select(other.room, PlayerRow.id, PlayerRow.name, PlayerRow.number).join(PlayerRow)
    people = people.where(other.player_id != player, ~col(PlayerRow.is_bot))
    has_company = people.where(other.room == RoomRow.code).exists()
    has_played = select(MatchRow.id).where(MatchRow.room == RoomRow.code).exists()
    purpose, is_named = col(RoomRow.purpose), col(RoomRow.title).is_not(None)
    is_lasting = is_named | ((purpose == Purpose.GROUP) & (has_company | ~has_played))
    mine = (
        select(RoomRow.code, RoomRow.title, MemberRow.active_at, has_played)
        .join(MemberRow)
        .where(MemberRow.player_id == player)
        .order_by(col(MemberRow.active_at).desc(), col(RoomRow.code))
        .limit(_LOOKED_AT)
    )
    lasting, of_pairs = (
        [Group(*row) for row in session.exec(mine.where(wanted))]
        for wanted in (is_lasting, ~is_named & (purpose == Purpose.ONE_OR_TWO) & has_company)
    )
    by_code = {group.code: group for group in lasting + of_pairs}
    latest_first = people.order_by(col(other.active_at).desc(), col(PlayerRow.name))
    for code, id, name, number in session.exec(latest_first.where(col(other.room).in_(by_code))):
        if name:
            by_code[code].others[id] = numbered(name, number)
    for pair in of_pairs:
        if not any(pair.others.keys() <= group.others.keys() for group in lasting):
            lasting.append(pair)
    empty = [group for group in lasting if not (group.others or group.title)]
    listed = [group for group in lasting if group not in empty[1:]]
    return sorted(listed, key=lambda group: (group in empty, -group.active_at))[:_LISTED]
