"""Cards made ahead: each is as wanted, is dealt once, and is never made on the event loop."""

import asyncio
from concurrent.futures import Executor, Future
from itertools import count
from random import Random

import psutil

from app.match import cards
from app.match.cards import Wanted
from app.rooms.card_stock import AHEAD, CardStock
from app.rules.blocks import Level
from rigs.play import agree, start_building
from rigs.waiting import eventually

EASY = Wanted(1, 1, Level.EASY.blocks, 3)


class HeldWorker(Executor):
    def __init__(self):
        self.jobs = []

    def submit(self, job):
        self.jobs.append((job, future := Future()))
        return future

    def finish(self):
        while self.jobs:
            job, future = self.jobs.pop(0)
            future.set_result(job())


def take(stock, worker, *wanted):
    """As one decision that deals them all."""

    async def decide():
        deciding = asyncio.create_task(
            stock.supply(lambda supply: [*map(supply.deal, wanted)], None)
        )
        while not deciding.done():
            await asyncio.sleep(0)
            worker.finish()
        return await deciding

    return asyncio.run(decide())


def test_even_the_first_cards_for_eight_tables_are_left_to_the_worker(monkeypatch):
    monkeypatch.setattr(cards, "generate_graded", lambda *_: next(numbers))
    numbers, stock = count(), CardStock(Random(0), worker := HeldWorker())
    tables = [EASY._replace(table=table) for table in range(8)]

    async def deal_before_the_worker_has_run():
        deciding = asyncio.create_task(
            stock.supply(lambda supply: [*map(supply.deal, tables)], None)
        )
        await asyncio.sleep(0)
        assert (deciding.done(), next(numbers), len(worker.jobs)) == (False, 0, AHEAD + 1)
        worker.finish()
        return await deciding

    assert asyncio.run(deal_before_the_worker_has_run()) == [1, 2, 3, 4, 5, 6, 7, 8]
    assert take(stock, worker, EASY) == [9]


def test_a_card_is_never_one_that_was_made_for_another_recipe(monkeypatch):
    monkeypatch.setattr(cards, "generate_graded", lambda b, grade, _, *kind: (b, grade, *kind))
    stock = CardStock(Random(0), worker := HeldWorker())
    other = {"grade": 4, "hides": True, "blocks": Level.HARD.blocks, "is_lesson": True}
    for name, value in [*other.items()] * 2:
        wanted = EASY._replace(**{name: value})
        assert take(stock, worker, wanted, EASY) == [wanted[2:], EASY[2:]]


def test_closing_withdraws_the_orders():
    stock = CardStock(Random(0), worker := HeldWorker())
    take(stock, worker, EASY)
    asyncio.run(stock.take(EASY))
    stock.close()
    assert [future.cancelled() for _, future in worker.jobs] == [True]


def test_a_real_server_has_its_cards_made_by_a_worker(process):
    ada, ben = start_building(process)
    server = psutil.Process(process.process.pid)
    eventually(lambda: any("cards" in child.cmdline() for child in server.children()))
    faces = [ada.turn["face"]]
    for _ in range(6):
        agree(ada, ben, "give_up")
        faces.append(ada.turn["face"])
    assert len(set(map(str, faces))) == len(faces)
