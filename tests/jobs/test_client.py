"""Jobs in the solver's real process."""

import time

import psutil
import pytest
from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtTest import QTest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.jobs.client import JobSlot, SolverClient
from bakersdozen.jobs.requests import FindPar, Priority, ReviewLines, Solve
from bakersdozen.solver.par import par
from bakersdozen.solver.verdict import Verdict
from tests.player import wait_until

#: The solver needs many seconds for this deal.
HARD = deal(492, RULE_SETS["good-measure"])  # The solver needs well over ten seconds.


@pytest.fixture
def solver(qapp):
    owner = QObject()
    yield (client := SolverClient(owner))
    client.close()


def process(solver):
    answers = []
    solver.submit(Solve(deal(1), 60), answers.append)
    wait_until(lambda: answers)
    return psutil.Process(solver.process.processId())


def test_no_asker_cancels_another_and_a_cancelled_job_is_never_answered(solver):
    answers = {}
    one, other = JobSlot(solver), JobSlot(solver)
    for asker, number in ((one, 1), (other, 2), (one, 3)):
        asker.ask(Solve(deal(number), 60), lambda found, n=number: answers.update({n: found}))
    solver.submit(Solve(deal(4), 60), lambda found: answers.update({4: found})).cancel()
    wait_until(lambda: solver.is_idle)
    assert list(answers) == [2, 3]
    assert all(deal(number).play_all(found.moves).is_won for number, found in answers.items())


def test_background_work_pauses_for_a_question_and_its_answer_is_unchanged(solver):
    stopped, order = process(solver), []
    stopped.suspend()
    solver.submit(FindPar(deal(2)), order.append, Priority.BACKGROUND)
    QTest.qWait(1)
    solver.submit(Solve(deal(3), 60), order.append)
    QTest.qWait(1)
    stopped.resume()
    wait_until(lambda: solver.is_idle, 90)
    solution, rating = order
    assert (solution.verdict, rating.line) == (Verdict.WINNABLE, par(deal(2)))


def test_a_job_that_is_under_way_gives_way_to_an_urgent_one(solver):
    working, order = process(solver), []
    idle = working.cpu_times().user
    never_done = solver.submit(Solve(HARD, 600), order.append, Priority.BACKGROUND)
    wait_until(lambda: working.cpu_times().user > idle + 0.05)
    solver.submit(Solve(deal(3), 60), order.append)
    wait_until(lambda: order)
    assert (deal(3).play_all(order[0].moves).is_won, never_done.is_pending) == (True, True)


def test_a_job_is_answered_once_at_its_deadline(solver):
    stopped, answers = process(solver), []
    stopped.suspend()
    job = solver.submit(Solve(deal(1), 0.05), answers.append)
    wait_until(lambda: not job.is_pending)
    stopped.resume()
    process(solver)
    assert [each.verdict for each in answers] == [Verdict.UNKNOWN]


def test_a_stopped_process_is_replaced_and_its_jobs_are_done(solver):
    stopped, answers = process(solver), []
    stopped.suspend()
    solver.watchdog.setInterval(10)
    solver.died.connect(lambda: solver.watchdog.setInterval(1000))
    solver.submit(ReviewLines((Record(deal(1)),)), answers.extend)
    wait_until(lambda: answers)
    assert answers[0].verdicts == (Verdict.WINNABLE,)
    assert solver.process.processId() != stopped.pid


def test_a_process_that_was_suspended_with_the_window_is_kept(solver):
    asleep, answers = process(solver), []
    asleep.suspend()
    solver.watchdog.setInterval(50)
    solver.submit(Solve(deal(2), 60), answers.append)
    time.sleep(0.7)  # The window's process stands still too, for more than ten ticks.
    QCoreApplication.processEvents()
    solver.watchdog.setInterval(1000)
    asleep.resume()
    wait_until(lambda: answers)
    assert (answers[0].verdict, solver.process.processId()) == (Verdict.WINNABLE, asleep.pid)


def test_a_process_that_is_slow_to_start_is_waited_for(solver):
    solver.watchdog.setInterval(25)
    notes = []
    solver.died.connect(notes.append)
    solver.warm_up()
    starting = psutil.Process(solver.process.processId())
    starting.suspend()
    solver.submit(Solve(deal(1), 60), lambda _: None)
    QTest.qWait(500)
    assert (notes, solver.process.processId()) == ([], starting.pid)


def test_a_job_that_kills_every_process_goes_unanswered_and_the_next_is_served(solver):
    answers, notes = [], []
    solver.died.connect(notes.append)
    solver.submit(Solve("not a position", 60), answers.append)
    wait_until(lambda: answers)
    assert (answers[0].verdict, "Traceback" in notes[0]) == (Verdict.UNKNOWN, True)
    process(solver)
    assert not solver.keeps_dying
