"""The schema. A change here needs a migration. Times are milliseconds since 1970."""

from sqlalchemy import BigInteger, Index, Text
from sqlmodel import Field, SQLModel

SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "ix": "ix_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_name)s",
}


class PlayerRow(SQLModel, table=True):
    __tablename__ = "players"

    id: str = Field(primary_key=True)
    name: str | None
    """None once the player is deleted or merged. The row keeps the others' history whole."""
    number: int | None = None
    """The 2 in "Sam (2)". None until they have met a namesake."""
    merged_into: str | None = Field(default=None, index=True)
    """If this id is now only an alias of another player, under which old events name them."""
    is_bot: bool = False
    colour: str | None = None
    emblem: str | None = None
    """Both None until the player has chosen."""
    created_at: int = Field(sa_type=BigInteger)


class DeviceRow(SQLModel, table=True):
    """A browser or script that is signed in as a player."""

    __tablename__ = "devices"

    token_hash: str = Field(primary_key=True)
    player_id: str = Field(foreign_key="players.id", index=True)
    created_at: int = Field(sa_type=BigInteger)


class KeyRow(SQLModel, table=True):
    """A sign-in link, which works once and expires, or a recovery key, which does neither."""

    __tablename__ = "keys"

    key_hash: str = Field(primary_key=True)
    player_id: str = Field(foreign_key="players.id", index=True)
    created_at: int = Field(sa_type=BigInteger)
    expires_at: int | None = Field(sa_type=BigInteger)


class OwnerRow(SQLModel, table=True):
    """A player who runs this server."""

    __tablename__ = "owners"

    player_id: str = Field(primary_key=True, foreign_key="players.id")


class OwnerKeyRow(SQLModel, table=True):
    """It makes one player an owner."""

    __tablename__ = "owner_keys"

    key_hash: str = Field(primary_key=True)
    expires_at: int = Field(sa_type=BigInteger)


class ClaimRow(SQLModel, table=True):
    """Someone says that they have played here before."""

    __tablename__ = "claims"

    id: str = Field(primary_key=True)
    key_hash: str
    number: int
    room: str | None = Field(foreign_key="rooms.code")
    name: str
    asker_id: str | None = None
    """The player that their browser is meanwhile."""
    address_hash: str
    expires_at: int = Field(sa_type=BigInteger, index=True)
    player_id: str | None = Field(default=None, foreign_key="players.id")
    """Whom an owner has recognised in them."""


class ChoiceRow(SQLModel, table=True):
    """What an owner has chosen on their page."""

    __tablename__ = "owner_choices"

    name: str = Field(primary_key=True)
    value: str


class NodeRow(SQLModel, table=True):
    """One run of the server. Its last heartbeat says where its clocks stood if it dies."""

    __tablename__ = "nodes"

    id: str = Field(primary_key=True)
    url: str | None = None
    clock: int = Field(sa_type=BigInteger)
    seen_at: int = Field(default=0, sa_type=BigInteger)
    """By PostgreSQL's clock."""


class NoticeRow(SQLModel, table=True):
    """A change to a player, or a room's removal, that one process has yet to act on."""

    __tablename__ = "notices"

    node: str = Field(primary_key=True)
    id: str = Field(primary_key=True)
    player_id: str | None = None
    room: str | None = None
    signed_out: str = Field(sa_type=Text)
    """Hashes of tokens, with spaces between."""


class SecretRow(SQLModel, table=True):
    __tablename__ = "secrets"

    name: str = Field(primary_key=True)
    value: str


class RoomRow(SQLModel, table=True):
    __tablename__ = "rooms"

    code: str = Field(primary_key=True)
    host_id: str = Field(foreign_key="players.id", index=True)
    owner: str | None = Field(default=None, foreign_key="nodes.id", index=True)
    epoch: int = 0
    """Rises whenever the owner changes."""
    head: int = 0
    """The log's last `seq`. On SQLite, which needs no fence, commits leave it as it is."""
    claimed_head: int = 0
    stopped_at: int = Field(default=0, sa_type=BigInteger)
    """Where the clocks stood when the last owner that wrote anything stopped."""
    locked: bool | None = False
    """None in a room from before this was noted, where only the log knows."""
    created_at: int = Field(sa_type=BigInteger)
    opened_at: int = Field(default=0, sa_type=BigInteger, sa_column_kwargs={"server_default": "0"})
    """When a process last loaded it for someone."""
    title: str | None = None
    purpose: str = Field(default="group", sa_column_kwargs={"server_default": "group"})
    """A `groups.Purpose`."""


class ChangeRow(SQLModel, table=True):
    """One entry of a room's log: all the events that one command or deadline led to."""

    __tablename__ = "changes"

    room: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    at: int = Field(sa_type=BigInteger)
    actor: str | None = None
    command_id: str | None = None
    events: str = Field(sa_type=Text)


class CheckpointRow(SQLModel, table=True):
    """A room as of one entry. Only a shortcut: the log can always rebuild it."""

    __tablename__ = "checkpoints"

    room: str = Field(primary_key=True, foreign_key="rooms.code")
    seq: int
    layout: str
    state: str = Field(sa_type=Text)


class MemberRow(SQLModel, table=True):
    __tablename__ = "members"
    __table_args__ = (Index("ix_members_recent", "player_id", "active_at"),)

    room: str = Field(primary_key=True, foreign_key="rooms.code")
    player_id: str = Field(primary_key=True, foreign_key="players.id")
    active_at: int = Field(sa_type=BigInteger)


class GuestRow(SQLModel, table=True):
    """Someone who came into another's room, or played with another there, and so is a friend.

    It outlasts a room that is cleared out, but not one that an owner removes.
    """

    __tablename__ = "guests"

    player_id: str = Field(primary_key=True)
    room: str = Field(primary_key=True, index=True)


class ChatRow(SQLModel, table=True):
    __tablename__ = "chat"
    __table_args__ = (Index("ix_chat_own", "room", "player_id", "number"),)

    room: str = Field(primary_key=True, foreign_key="rooms.code")
    number: int = Field(primary_key=True)
    player_id: str = Field(foreign_key="players.id", index=True)
    command_id: str
    text: str = Field(sa_type=Text)


class MatchRow(SQLModel, table=True):
    __tablename__ = "matches"
    __table_args__ = (
        Index("ix_matches_running", "status", "mode"),
        Index("ix_matches_latest", "room", "seq", "started_at"),
        Index("ix_matches_by_date", "room", "started_at", "id"),
    )

    id: str = Field(primary_key=True)
    room: str = Field(foreign_key="rooms.code")
    status: str
    mode: str
    kind: str = Field(sa_column_kwargs={"server_default": ""})
    """The mode, or `race`."""
    level: str
    settings: str = Field(sa_type=Text)
    reason: str | None = None
    started_at: int = Field(sa_type=BigInteger)
    ended_at: int | None = Field(default=None, sa_type=BigInteger)
    secret_from: int | None = None
    """While a race on twin cards runs, the first turn of its open round."""
    card_set: str | None = None
    """If it plays those stored cards."""
    seq: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    """Where it starts in its room's log, or 0 from before this was noted."""
    seating: str | None = Field(default=None, sa_type=Text)
    """If a seat has changed hands: a `codec.Seating` as JSON."""
    earlier_cards: bool | None = None
    """True if it began before every card took two."""


class ParticipantRow(SQLModel, table=True):
    """Someone who held a seat in a match. It repeats what a history is sorted and filtered by."""

    __tablename__ = "participants"
    __table_args__ = (
        Index("ix_participants_history", "player_id", "running", "started_at", "match_id"),
    )

    match_id: str = Field(primary_key=True, foreign_key="matches.id")
    player_id: str = Field(primary_key=True, foreign_key="players.id")
    running: bool
    started_at: int = Field(sa_type=BigInteger)
    mode: str
    level: str
    seat: int
    replaced: bool = False
    score: int = 0
    won: bool = False


class TurnRow(SQLModel, table=True):
    """A turn that has ended."""

    __tablename__ = "turns"

    match_id: str = Field(primary_key=True, foreign_key="matches.id")
    number: int = Field(primary_key=True)
    kind: str
    south: str = Field(foreign_key="players.id")
    north: str = Field(foreign_key="players.id")
    south_seat: int
    north_seat: int
    points: int
    passed: int
    last_pass_ms: int
    used_ms: int
    ending: str
    bots: str | None = None
    """Their paces and manners, as in a record's format, or `records.BOT_CHANGED`."""
    was_helped: bool | None = None
    round: int | None = None
    """None from before it was noted, when it followed from the number."""
    records: str = Field(sa_type=Text)
    """The records that it beat, as JSON."""
    ended_at: int = Field(sa_type=BigInteger)


class ObjectiveRow(SQLModel, table=True):
    """An objective, and where its moves are in the log. Its faces come only when it is over."""

    __tablename__ = "objectives"
    __table_args__ = (Index("ix_objectives_of_turn", "match_id", "turn", "number"),)

    match_id: str = Field(primary_key=True, foreign_key="matches.id")
    number: int = Field(primary_key=True)
    turn: int
    half: int
    level: str
    first_seq: int
    last_seq: int | None = None
    ended_ms: int | None = None
    """On the turn's clock."""
    reveal: str | None = Field(default=None, sa_type=Text)


class ShareRow(SQLModel, table=True):
    """A link that opens a match to whoever has it."""

    __tablename__ = "shares"

    token_hash: str = Field(primary_key=True)
    match_id: str = Field(foreign_key="matches.id", index=True)
    player_id: str = Field(foreign_key="players.id", index=True)
    created_at: int = Field(sa_type=BigInteger)


class WitnessRow(SQLModel, table=True):
    """Someone who was shown a turn's cards without being in its match."""

    __tablename__ = "witnesses"

    match_id: str = Field(primary_key=True, foreign_key="matches.id")
    player_id: str = Field(primary_key=True, index=True)
    turn: int = Field(primary_key=True)
    """0 for all of them."""


class OfferedTurnRow(SQLModel, table=True):
    """A link by which others can play a turn's cards. They are hidden from who has yet to try."""

    __tablename__ = "offered_turns"

    match_id: str = Field(primary_key=True, foreign_key="matches.id")
    turn: int = Field(primary_key=True)
    first_turn: int
    last_turn: int
    """These two span the turns that had the same cards, or their twins."""
    link: str = Field(unique=True)
    card_set: str = Field(unique=True)
    player_id: str = Field(foreign_key="players.id", index=True)
    created_at: int = Field(sa_type=BigInteger)


class CompanionRow(SQLModel, table=True):
    """Two who have been in a match together, once each way round."""

    __tablename__ = "companions"

    player_id: str = Field(primary_key=True, foreign_key="players.id")
    other_id: str = Field(primary_key=True, foreign_key="players.id")
    met_at: int = Field(sa_type=BigInteger)
    are_friends: bool = False
    """Whether they have finished one."""


class PaceRow(SQLModel, table=True):
    """The objectives that a player passed with one partner in one week."""

    __tablename__ = "paces"

    player_id: str = Field(primary_key=True, foreign_key="players.id")
    level: str = Field(primary_key=True)
    aided: bool = Field(primary_key=True)
    partner_id: str = Field(primary_key=True, foreign_key="players.id")
    week: int = Field(primary_key=True, sa_type=BigInteger)
    passed: int
    time_ms: int = Field(sa_type=BigInteger)


class RecordRow(SQLModel, table=True):
    """A player's best, with one partner or with anyone. A pair's is there once for each."""

    __tablename__ = "records"

    player_id: str = Field(primary_key=True, foreign_key="players.id")
    scope: str = Field(primary_key=True)
    """The partner's id, or empty for anyone."""
    format: str = Field(primary_key=True)
    measure: str = Field(primary_key=True)
    points: int
    time_ms: int
    partner_id: str = Field(foreign_key="players.id")
    match_id: str = Field(foreign_key="matches.id", index=True)
    turn: int
    set_at: int = Field(sa_type=BigInteger)


class StoredCardRow(SQLModel, table=True):
    """One objective of a set, made when a room first needs it."""

    __tablename__ = "stored_cards"

    card_set: str = Field(primary_key=True)
    place: int = Field(primary_key=True)
    faces: str = Field(sa_type=Text)
    grade: int
    blocks: str | None = None
    """With spaces between. None for those that the mode asks for."""


class TryRow(SQLModel, table=True):
    """A player's first sight of a card set, and whether they have built it since."""

    __tablename__ = "tries"
    __table_args__ = (Index("ix_tries_of_set", "card_set", "player_id"),)

    player_id: str = Field(primary_key=True, foreign_key="players.id")
    card_set: str = Field(primary_key=True)
    partner_id: str = Field(foreign_key="players.id")
    """Themselves, if alone."""
    match_id: str | None = Field(foreign_key="matches.id", index=True)
    """None once its room has been removed, or if they saw the cards without building them."""
    dealt_at: int | None = Field(default=None, sa_type=BigInteger)
    """None while the card is only about to be dealt."""
    is_ranked: bool = False
    is_over: bool = False
    time_ms: int | None = None
    """To the last pass of this first try. None if it had none."""
    moves: int | None = None
    checks: int | None = None
    is_built: bool = False
    is_built_in_time: bool = False


class StageResultRow(SQLModel, table=True):
    """A stage of the journey that a player finished."""

    __tablename__ = "stage_results"
    __table_args__ = (Index("ix_stage_results_of_stage", "player_id", "stage"),)

    player_id: str = Field(primary_key=True, foreign_key="players.id")
    match_id: str = Field(primary_key=True)
    """No foreign key: the stars stay when the match's room is removed."""
    stage: int
    company: str
    stars: int
    time_ms: int
    house: str = Field(sa_type=Text)
    """The south face of its last objective."""


SCHEMA = SQLModel.metadata
