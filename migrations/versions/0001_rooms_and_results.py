"""Players, rooms with their logs, and the results of matches."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "changes",
        sa.Column("room", sa.String(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("actor", sa.String(), nullable=True),
        sa.Column("command_id", sa.String(), nullable=True),
        sa.Column("events", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("room", "seq", name="pk_changes"),
    )
    op.create_table(
        "nodes",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("url", sa.String(), nullable=True),
        sa.Column("clock", sa.BigInteger(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_nodes"),
    )
    op.create_table(
        "notices",
        sa.Column("node", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("signed_out", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("node", "id", name="pk_notices"),
    )
    op.create_table(
        "secrets",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("value", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_secrets"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=True),
        sa.Column("is_bot", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
    )
    op.create_table(
        "companions",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("other_id", sa.String(), nullable=False),
        sa.Column("met_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["other_id"], ["players.id"], name="fk_companions_other_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_companions_player_id"),
        sa.PrimaryKeyConstraint("player_id", "other_id", name="pk_companions"),
    )
    op.create_table(
        "devices",
        sa.Column("token_hash", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_devices_player_id"),
        sa.PrimaryKeyConstraint("token_hash", name="pk_devices"),
    )
    op.create_index("ix_devices_player_id", "devices", ["player_id"])
    op.create_table(
        "keys",
        sa.Column("key_hash", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_keys_player_id"),
        sa.PrimaryKeyConstraint("key_hash", name="pk_keys"),
    )
    op.create_index("ix_keys_player_id", "keys", ["player_id"])
    op.create_table(
        "paces",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("level", sa.String(), nullable=False),
        sa.Column("aided", sa.Boolean(), nullable=False),
        sa.Column("partner_id", sa.String(), nullable=False),
        sa.Column("week", sa.BigInteger(), nullable=False),
        sa.Column("passed", sa.Integer(), nullable=False),
        sa.Column("time_ms", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["partner_id"], ["players.id"], name="fk_paces_partner_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_paces_player_id"),
        sa.PrimaryKeyConstraint(
            "player_id", "level", "aided", "partner_id", "week", name="pk_paces"
        ),
    )
    op.create_table(
        "rooms",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("host_id", sa.String(), nullable=False),
        sa.Column("owner", sa.String(), nullable=True),
        sa.Column("epoch", sa.Integer(), nullable=False),
        sa.Column("head", sa.Integer(), nullable=False),
        sa.Column("claimed_head", sa.Integer(), nullable=False),
        sa.Column("stopped_at", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["host_id"], ["players.id"], name="fk_rooms_host_id"),
        sa.ForeignKeyConstraint(["owner"], ["nodes.id"], name="fk_rooms_owner"),
        sa.PrimaryKeyConstraint("code", name="pk_rooms"),
    )
    op.create_index("ix_rooms_owner", "rooms", ["owner"])
    op.create_table(
        "checkpoints",
        sa.Column("room", sa.String(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("layout", sa.String(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_checkpoints_room"),
        sa.PrimaryKeyConstraint("room", name="pk_checkpoints"),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("room", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("mode", sa.String(), nullable=False),
        sa.Column("level", sa.String(), nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.Column("reason", sa.String(), nullable=True),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_matches_room"),
        sa.PrimaryKeyConstraint("id", name="pk_matches"),
    )
    op.create_index("ix_matches_running", "matches", ["status", "mode"])
    op.create_table(
        "members",
        sa.Column("room", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("active_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_members_player_id"),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_members_room"),
        sa.PrimaryKeyConstraint("room", "player_id", name="pk_members"),
    )
    op.create_index("ix_members_recent", "members", ["player_id", "active_at"])
    op.create_table(
        "standings",
        sa.Column("room", sa.String(), nullable=False),
        sa.Column("mode", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_standings_player_id"),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_standings_room"),
        sa.PrimaryKeyConstraint("room", "mode", "player_id", name="pk_standings"),
    )
    op.create_table(
        "objectives",
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("half", sa.Integer(), nullable=False),
        sa.Column("level", sa.String(), nullable=False),
        sa.Column("first_seq", sa.Integer(), nullable=False),
        sa.Column("last_seq", sa.Integer(), nullable=True),
        sa.Column("ended_ms", sa.Integer(), nullable=True),
        sa.Column("reveal", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_objectives_match_id"),
        sa.PrimaryKeyConstraint("match_id", "number", name="pk_objectives"),
    )
    op.create_table(
        "participants",
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("running", sa.Boolean(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("mode", sa.String(), nullable=False),
        sa.Column("level", sa.String(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("replaced", sa.Boolean(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_participants_match_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_participants_player_id"),
        sa.PrimaryKeyConstraint("match_id", "player_id", name="pk_participants"),
    )
    op.create_index(
        "ix_participants_history",
        "participants",
        ["player_id", "running", "started_at", "match_id"],
    )
    op.create_table(
        "records",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("format", sa.String(), nullable=False),
        sa.Column("measure", sa.String(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("time_ms", sa.Integer(), nullable=False),
        sa.Column("partner_id", sa.String(), nullable=False),
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("set_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_records_match_id"),
        sa.ForeignKeyConstraint(["partner_id"], ["players.id"], name="fk_records_partner_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_records_player_id"),
        sa.PrimaryKeyConstraint("player_id", "scope", "format", "measure", name="pk_records"),
    )
    op.create_table(
        "shares",
        sa.Column("token_hash", sa.String(), nullable=False),
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_shares_match_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_shares_player_id"),
        sa.PrimaryKeyConstraint("token_hash", name="pk_shares"),
    )
    op.create_index("ix_shares_match_id", "shares", ["match_id"])
    op.create_index("ix_shares_player_id", "shares", ["player_id"])
    op.create_table(
        "turns",
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("south", sa.String(), nullable=False),
        sa.Column("north", sa.String(), nullable=False),
        sa.Column("south_seat", sa.Integer(), nullable=False),
        sa.Column("north_seat", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("passed", sa.Integer(), nullable=False),
        sa.Column("last_pass_ms", sa.Integer(), nullable=False),
        sa.Column("used_ms", sa.Integer(), nullable=False),
        sa.Column("ending", sa.String(), nullable=False),
        sa.Column("records", sa.Text(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_turns_match_id"),
        sa.ForeignKeyConstraint(["north"], ["players.id"], name="fk_turns_north"),
        sa.ForeignKeyConstraint(["south"], ["players.id"], name="fk_turns_south"),
        sa.PrimaryKeyConstraint("match_id", "number", name="pk_turns"),
    )
    op.create_table(
        "chat",
        sa.Column("room", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("command_id", sa.String(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_chat_player_id"),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_chat_room"),
        sa.PrimaryKeyConstraint("room", "number", name="pk_chat"),
    )
    op.create_index("ix_chat_player_id", "chat", ["player_id"])
