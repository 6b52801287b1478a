"""The daily card's tables become those of any stored set of cards."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_DAY = "'daily/' || CAST(day AS text) || '/'"
_TRY = "partner_id, match_id, dealt_at, is_ranked, is_over, time_ms, moves, checks, is_built"


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute("SET LOCAL DateStyle = ISO")
    op.create_table(
        "stored_cards",
        sa.Column("card_set", sa.String(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("faces", sa.Text(), nullable=False),
        sa.Column("grade", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("card_set", "place", name="pk_stored_cards"),
    )
    op.create_table(
        "tries",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("card_set", sa.String(), nullable=False),
        sa.Column("partner_id", sa.String(), nullable=False),
        sa.Column("match_id", sa.String(), nullable=True),
        sa.Column("dealt_at", sa.BigInteger(), nullable=True),
        sa.Column("is_ranked", sa.Boolean(), nullable=False),
        sa.Column("is_over", sa.Boolean(), nullable=False),
        sa.Column("time_ms", sa.Integer(), nullable=True),
        sa.Column("moves", sa.Integer(), nullable=True),
        sa.Column("checks", sa.Integer(), nullable=True),
        sa.Column("is_built", sa.Boolean(), nullable=False),
        sa.Column("is_built_in_time", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "card_set", name="pk_tries"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_tries_player_id"),
        sa.ForeignKeyConstraint(["partner_id"], ["players.id"], name="fk_tries_partner_id"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_tries_match_id"),
    )
    op.create_index("ix_tries_match_id", "tries", ["match_id"])
    op.add_column("matches", sa.Column("card_set", sa.String(), nullable=True))

    op.execute(
        "INSERT INTO stored_cards (card_set, place, faces, grade)"
        f" SELECT {_DAY} || half, 1, faces, grade FROM daily_cards"
    )
    op.execute(
        f"INSERT INTO tries (player_id, card_set, {_TRY}, is_built_in_time)"
        f" SELECT player_id, {_DAY} || half, {_TRY}, is_built_on_its_day FROM daily_tries"
    )
    # Half 1 has one seat, and half 2 has two.
    op.execute(
        f"UPDATE matches SET card_set = {_DAY}"
        " || (SELECT max(seat) + 1 FROM participants WHERE match_id = id) WHERE day IS NOT NULL"
    )
    op.drop_table("daily_tries")
    op.drop_table("daily_cards")
    op.execute("ALTER TABLE matches DROP COLUMN day")
