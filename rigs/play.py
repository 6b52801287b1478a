"""Playing the game through the public interface. Someone alone is passed as both builders."""

from app.rules.blocks import Block, Level
from app.rules.faces import Objective
from app.rules.solver import build_order, solve
from rigs.waiting import eventually

NAMES = (
    *("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana"),
    *("Ivo", "Jo", "Kim", "Leo", "Mia", "Noor", "Otto", "Pia"),
)


def gather(server, count=2, **settings):
    """Players A, B, C… connected to a new room, whose host is A."""
    players = [server.player(name) for name in NAMES[:count]]
    code = players[0].create_room(**settings)
    return [player.join(code) for player in players]


def start_match(server, count=2, **settings):
    """As `gather`, with the first turn waiting for its builders."""
    players = gather(server, count, **settings)
    players[0].do("start")
    return players


def start_building(server, count=2, **settings):
    """As `start_match`, with A and B past their countdown."""
    players = start_match(server, count, **settings)
    begin_turn(players[0], players[:2][-1])
    return players


def builders(players):
    """South and north at the table that the first of the players sees."""
    turn, by_id = players[0].turn, {player.id: player for player in players}
    return by_id[turn["south"]], by_id[turn["north"]]


def begin_turn(one, other):
    """Both say ready, and the countdown passes. This also resumes a paused turn."""
    for builder in dict.fromkeys((one, other)):
        builder.do("ready")
    if time := getattr(one.server, "time", None):
        if one.turn["phase"] == "waiting":  # for the other pairs of a race
            time.advance(15)
            one.do("sync")
        time.advance(3)
    while one.turn["phase"] in ("waiting", "countdown"):
        one.receive("state")


def run_out_of_time(builder):
    """Needs manual time."""
    builder.server.time.advance(builder.turn["remaining_ms"] / 1000)
    builder.do("sync")


def agree(one, other, choice):
    objective = one.turn["objective"]
    for builder in dict.fromkeys((one, other)):
        builder.do("agree", objective=objective, choice=choice)


def solution(south, north, level):
    """The cells of each block, in building order, for two faces as the server sends them.

    `level` may be a list of blocks. Empty if no building has both faces.
    """
    faces = (
        tuple(tuple(square and Block(square) for square in row) for row in face)
        for face in (south, north)
    )
    blocks = Level(level) if isinstance(level, str) else tuple(map(Block, level))
    board = solve(Objective(*faces), blocks)
    return {block: board.cells()[block] for block in build_order(board)} if board else {}


def build(one, other):
    """Put the two builders' faces together, and build what they show on an empty table."""
    turn = one.turn
    faces = {one.id: turn["face"], other.id: other.turn["face"]}
    both = turn["faces"] or {side: faces[turn[side]] for side in ("south", "north")}
    blocks = solution(both["south"], both["north"], turn["blocks"])
    for block, cells in blocks.items():
        one.do("place", objective=turn["objective"], block=block, cells=cells)


def say_done(one, other):
    turn = one.turn
    for builder in dict.fromkeys((one, other)):
        builder.do("done", objective=turn["objective"], revision=turn["revision"])


def pass_objective(one, other, seconds=0):
    """Build the objective and have it checked, `seconds` of manual time from now."""
    card = one.turn["number"], one.turn["objective"]
    build(one, other)
    if seconds:
        one.server.time.advance(seconds)
    say_done(one, other)
    outcomes = {(r["turn"], r["objective"]): r["outcome"] for r in one.match["reveals"]}
    assert outcomes.get(card) == "passed", one.turn


def go_offline(player, witness):
    """Drop a player's socket, and wait until the server has noticed."""
    player.drop()
    eventually(lambda: player.id not in online(witness.state))


def online(state):
    return [p["id"] for p in state["players"] + state["watchers"] if p.get("online", True)]
