"""A room's title and purpose, and turns that others can play again."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("title", sa.String(), nullable=True))
    op.add_column(
        "rooms", sa.Column("purpose", sa.String(), nullable=False, server_default="group")
    )
    for purpose, modes in (
        ("one_or_two", "'practice', 'daily', 'journey', 'rush'"),
        ("one_off", "'practice'"),
    ):
        op.execute(
            f"UPDATE rooms SET purpose = '{purpose}' WHERE code IN (SELECT room FROM matches "
            f"GROUP BY room HAVING min(CASE WHEN mode IN ({modes}) THEN 1 ELSE 0 END) = 1)"
        )
    op.create_index("ix_matches_by_date", "matches", ["room", "started_at", "id"])
    op.add_column("stored_cards", sa.Column("blocks", sa.String(), nullable=True))
    op.create_index("ix_tries_of_set", "tries", ["card_set", "player_id"])

    op.create_table(
        "witnesses",
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", "player_id", "turn", name="pk_witnesses"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_witnesses_match_id"),
    )
    op.create_index("ix_witnesses_player_id", "witnesses", ["player_id"])
    op.create_table(
        "offered_turns",
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("first_turn", sa.Integer(), nullable=False),
        sa.Column("last_turn", sa.Integer(), nullable=False),
        sa.Column("link", sa.String(), nullable=False),
        sa.Column("card_set", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", "turn", name="pk_offered_turns"),
        sa.UniqueConstraint("link", name="uq_offered_turns_link"),
        sa.UniqueConstraint("card_set", name="uq_offered_turns_card_set"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_offered_turns_match_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_offered_turns_player_id"),
    )
    op.create_index("ix_offered_turns_player_id", "offered_turns", ["player_id"])
