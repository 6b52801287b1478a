"""Cards made ahead: each is as wanted, is dealt once, and never has to be waited for."""

from concurrent.futures import Executor, Future
from random import Random

import psutil

from app.match import cards
from app.match.cards import Wanted
from app.rooms.card_stock import AHEAD, CardStock
from app.rules.blocks import Level
from app.rules.faces import blocks_in
from app.rules.grading import grade_of
from app.workers import WorkerError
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


def test_ready_cards_are_dealt_without_making_any_and_each_only_once(monkeypatch):
    made, generate = [], cards.generate_graded
    monkeypatch.setattr(cards, "generate_graded", lambda *a: made.append(1) or generate(*a))
    stock = CardStock(Random(0), worker := HeldWorker())
    dealt = [stock.deal(EASY)]
    worker.finish()
    made.clear()
    dealt += [stock.deal(EASY._replace(table=table)) for table in range(AHEAD)]
    assert made == []
    dealt += [stock.deal(EASY) for _ in range(3)]
    assert (len(made), len(worker.jobs)) == (3, AHEAD)
    assert len(set(dealt)) == len(dealt)


def test_a_card_is_never_one_that_was_made_for_another_recipe():
    stock = CardStock(Random(0), worker := HeldWorker())
    kinds = [(Level.EASY, 4, False), (Level.EASY, 4, True), (Level.EASY, 5, False)]
    for level, grade, hides in [*kinds, (Level.HARD, 5, False)] * 2:
        faces, _ = stock.deal(Wanted(1, 1, level.blocks, grade, hides))
        worker.finish()
        assert grade_of(faces, level.blocks) == grade
        assert (blocks_in(faces.south) | blocks_in(faces.north) != set(level.blocks)) == hides


def test_a_worker_that_fails_costs_nobody_their_card(caplog):
    stock = CardStock(Random(0), worker := HeldWorker())
    stock.deal(EASY)
    worker.jobs[0][1].set_exception(WorkerError("status 9"))
    assert stock.deal(EASY).grade == EASY.grade
    assert "status 9" in caplog.text


def test_closing_withdraws_the_orders():
    stock = CardStock(Random(0), worker := HeldWorker())
    stock.deal(EASY)
    stock.close()
    assert [future.cancelled() for _, future in worker.jobs] == [True] * AHEAD


def test_a_real_server_has_its_cards_made_by_a_worker(process):
    ada, ben = start_building(process)
    server = psutil.Process(process.process.pid)
    eventually(lambda: any("cards" in child.cmdline() for child in server.children()))
    faces = [ada.turn["face"]]
    for _ in range(6):
        agree(ada, ben, "give_up")
        faces.append(ada.turn["face"])
    assert len(set(map(str, faces))) == len(faces)
