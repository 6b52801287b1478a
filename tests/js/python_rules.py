"""Print what the server's rules say, as JSON, for the browser's rules to be compared with."""

import json
from random import Random

from app.features.journey.stages import STAGES
from app.rules.blocks import Block, orientations, positions
from app.rules.board import Board, IllegalMoveError
from app.rules.faces import Side, face_of
from app.rules.generator import generate_graded
from app.rules.space import cells_of

STEPS = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}
POSITIONS = {block: [cells_of(mask) for mask in sorted(positions(block))] for block in Block}


def random_move(rng):
    block, chance = rng.choice(list(Block)), rng.random()
    if chance < 0.08:
        return {"type": "slide", "direction": rng.choice(list(STEPS))}
    if chance < 0.16:
        return {"type": "remove", "block": block}
    # Mostly in one corner, so that blocks stack, overhang and have room to slide.
    choices = rng.sample(POSITIONS[block], 1 if chance < 0.3 else 12)
    cells = min(choices, key=lambda cells: max(max(x, y) for x, y, _ in cells))
    return {"type": "place", "block": block, "cells": cells}


def after(board, move):
    try:
        if move["type"] == "slide":
            return board.slide(*STEPS[move["direction"]])
        if move["type"] == "remove":
            return board.remove(move["block"])
        return board.place(move["block"], move["cells"])
    except IllegalMoveError:
        return None


def random_game(seed):
    rng, board = Random(seed), Board()
    for _ in range(100):
        move = random_move(rng)
        moved = after(board, move)
        board = board if moved is None else moved
        faces = {side: face_of(board, side) for side in Side}
        yield {"move": move, "legal": moved is not None, "board": board.cells(), "faces": faces}


def lesson_cards(rng):
    for blocks, grade, hides, _ in (stage.recipe for stage in STAGES if stage.lesson):
        for _ in range(3):
            faces = generate_graded(blocks, grade, rng, hides).faces
            yield {"south": faces.south, "north": faces.north, "blocks": blocks}


if __name__ == "__main__":
    facts = {
        "orientations": {block: sorted(orientations(block)) for block in Block},
        "positions": POSITIONS,
        "games": [list(random_game(seed)) for seed in range(30)],
        "lessons": list(lesson_cards(Random(0))),
    }
    print(json.dumps(facts))
