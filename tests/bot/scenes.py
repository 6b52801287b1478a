"""A bot at a simulated table, with a person whom the test moves by hand."""

from random import Random

from app.bot.steps import foundations
from app.model.bots import BotPace, Manner
from app.model.settings import Calls, Deck
from app.rules.blocks import Block, Level
from app.rules.faces import Objective, Side, blocks_in, face_of
from app.rules.generator import generate_building
from app.rules.solver import build_order
from app.rules.space import cells_of, mask_of
from rigs.bot_partners import Partner
from rigs.bot_table import MOVES, Seat, SimulatedTable, bot


class Scene(SimulatedTable):
    """The bot sits north, where its own coordinates differ from the table's."""

    def __init__(
        self,
        seed=0,
        pace=BotPace.STEADY,
        level=Level.EASY,
        objective=None,
        builds=Manner.ALL,
        **habits,
    ):
        self.building = generate_building(level, Random(seed))
        self.faces = objective or Objective.of(self.building)
        self.bot = bot(pace, builds)
        self.person = Seat(Partner(Random(seed), **{"says_done": bool(habits), **habits}))
        calls = Calls.FEW if builds is Manner.SHARE else Calls.FREE
        super().__init__(self.person, self.bot, self.faces, Deck(level), calls)

    @property
    def board(self):
        return self.turn.board

    def do(self, kind, **fields):
        self.send(self.person, {"type": kind, **fields})
        assert self.person.sent[-1].refusal is None

    def place(self, block, mask):
        self.do("place", block=block, cells=cells_of(mask))

    def say_done(self):
        self.do("done", revision=self.turn.revision)

    def let_bot_finish(self):
        self.play(1)
        self.play(60, until=lambda: self.bot.id in self.turn.done)
        assert self.bot.id in self.turn.done

    def cooperate(self):
        """From here on the person calls wrong squares and says done, and builds if need be."""
        shares = self.bot.builds is Manner.SHARE
        self.person.mind = Partner(calls=True, fumbles=shares, accepts=shares)
        self.do("not_done")
        self.play(300)
        assert self.result
        assert self.result.outcome == "passed"

    def moves_of(self, block, since=0):
        moves = self.bot.commands(*MOVES)
        return [move for move in moves if move.command["block"] == block and move.at > since]

    def phrases(self):
        return [(s.command["phrase"], s.command["block"]) for s in self.bot.commands("say")]

    def said(self, phrase):
        return [sent for sent in self.bot.commands("say") if sent.command["phrase"] == phrase]

    def bots_calls(self):
        return {(call.row, call.column) for call in self.turn.calls if call.by == self.bot.id}

    def wrong_square(self):
        """The lowest one of the person's card."""
        view, card = face_of(self.board, Side.SOUTH), self.faces.south
        return max((r, c) for r in range(4) for c in range(4) if view[r][c] is not card[r][c])

    def place_a_stray(self):
        """A cube that isn't on the bot's card, right in front of it."""
        cubes = {Block.BLACK, Block.WHITE, Block.GREY, Block.BROWN}
        block = min(cubes - blocks_in(self.faces.north))
        self.place(block, mask_of([(1, 3, 0)]))
        return block

    def build_own_side(self):
        """With no more blocks than that takes."""
        for block in build_order(self.building):
            self.place(block, self.building[block])
        for block in reversed(build_order(self.building)):
            if face_of(self.board.remove(block), Side.SOUTH) == self.faces.south:
                self.do("remove", block=block)

    def seen_by(self, side):
        return blocks_in(face_of(self.board, side))

    def loose_block(self):
        """One on the bot's card, that the person can lift without anything falling."""
        carrying = set().union(*(foundations(self.board, block) for block in self.board))
        return min(self.seen_by(Side.NORTH) - carrying)
