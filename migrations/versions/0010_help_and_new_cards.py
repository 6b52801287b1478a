"""A turn's round and whether it had help, and the matches from before every card took two."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("turns", sa.Column("was_helped", sa.Boolean(), nullable=True))
    op.add_column("turns", sa.Column("round", sa.Integer(), nullable=True))
    op.add_column("matches", sa.Column("earlier_cards", sa.Boolean(), nullable=True))
    op.execute("UPDATE matches SET earlier_cards = TRUE")
