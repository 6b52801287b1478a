"""Merged players, numbers that follow a person, races, who built in a seat, and who is a guest."""

import json
from collections import defaultdict

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    _players()
    _guests()
    _matches()
    with op.batch_alter_table("claims") as claims:
        claims.alter_column("room", existing_type=sa.String(), nullable=True)
        claims.add_column(sa.Column("asker_id", sa.String(), nullable=True))
    with op.batch_alter_table("notices") as notices:
        notices.alter_column("player_id", existing_type=sa.String(), nullable=True)
        notices.add_column(sa.Column("room", sa.String(), nullable=True))
    op.drop_index("ix_stage_results_match_id", "stage_results")
    with op.batch_alter_table("stage_results") as stage_results:
        stage_results.drop_constraint("fk_stage_results_match_id", type_="foreignkey")
    op.create_index("ix_records_match_id", "records", ["match_id"])
    op.add_column("daily_tries", sa.Column("dealt_at", sa.BigInteger(), nullable=True))
    op.execute(
        "UPDATE daily_tries SET dealt_at ="
        " COALESCE((SELECT started_at FROM matches WHERE id = match_id), 0)"
    )
    # Standings are now added up from the matches.
    op.drop_table("standings")


def _players() -> None:
    op.add_column("players", sa.Column("number", sa.Integer(), nullable=True))
    op.add_column("players", sa.Column("merged_into", sa.String(), nullable=True))
    op.create_index("ix_players_merged_into", "players", ["merged_into"])
    op.execute(
        "UPDATE players SET number = (SELECT max(number) FROM namesakes WHERE player_id = id)"
        " WHERE id IN (SELECT player_id FROM namesakes) AND name IS NOT NULL AND NOT is_bot"
    )
    op.drop_table("namesakes")


def _guests() -> None:
    op.create_table(
        "guests",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("room", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "room", name="pk_guests"),
    )
    op.create_index("ix_guests_room", "guests", ["room"])
    # A room's first entry is by whoever made it.
    op.execute(
        "INSERT INTO guests (player_id, room)"
        " SELECT later.actor, later.room FROM changes later"
        " JOIN changes opening ON opening.room = later.room AND opening.seq = 1"
        " JOIN players ON players.id = later.actor AND NOT is_bot"
        " JOIN rooms ON rooms.code = later.room"
        " WHERE later.actor != opening.actor"
        " UNION SELECT one.player_id, matches.room FROM matches"
        " JOIN participants one ON one.match_id = matches.id"
        " JOIN participants other ON other.match_id = matches.id"
        " JOIN players ON players.id = other.player_id AND NOT is_bot"
        " WHERE one.player_id != other.player_id"
    )
    op.execute("ALTER TABLE players DROP COLUMN has_been_in_a_room")


def _matches() -> None:
    op.add_column("matches", sa.Column("kind", sa.String(), nullable=False, server_default=""))
    op.add_column("matches", sa.Column("seating", sa.Text(), nullable=True))
    op.execute(
        "UPDATE matches SET kind = CASE"
        """ WHEN mode = 'rulebook' AND settings LIKE '%"together"_true%' THEN 'race'"""
        " ELSE mode END"
    )
    run = op.get_bind().execute
    rooms = "SELECT DISTINCT room FROM matches JOIN participants ON id = match_id WHERE replaced"
    for room in run(sa.text(rooms)).scalars().all():
        for match, seating in _seatings(room).items():
            values = {"match": match, "seating": json.dumps(seating)}
            run(sa.text("UPDATE matches SET seating = :seating WHERE id = :match"), values)


def _seatings(room: str) -> dict[str, object]:
    """Of the room's matches in which a seat changed hands, as its log tells."""
    query = sa.text("SELECT events FROM changes WHERE room = :room ORDER BY seq")
    seatings: dict[str, object] = {}
    handovers: list[dict[str, object]] = []
    for text in op.get_bind().execute(query, {"room": room}).scalars():
        for name, event in json.loads(text):
            if name == "match_started.1":
                match, seats, handovers, tables = event["id"], event["seats"], [], {}
                built_by: dict[int, dict[str, None]] = defaultdict(dict)
            elif name == "turn_opened.1":
                tables[event["turn"]] = [seats.index(event[side]) for side in ("south", "north")]
            elif name == "objective_ended.1" and event["outcome"] == "passed":
                for seat in tables[event["turn"]]:
                    built_by[seat][seats[seat]] = None
            elif name == "seat_changed.1":
                seat, taker = event["seat"], event["player"]
                handovers.append({"seat": seat, "leaver": seats[seat], "taker": taker})
                seats[seat] = taker
        if handovers:
            builders = [[*built_by[seat]] or [holder] for seat, holder in enumerate(seats)]
            seatings[match] = {"builders": builders, "handovers": handovers}
    return seatings
