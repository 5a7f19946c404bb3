"""Hints that begin before par is known still finish close to it."""

from itertools import accumulate

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.position import Position
from bakersdozen.jobs.client import JobSlot
from bakersdozen.jobs.requests import FindPar, FindShortWin
from bakersdozen.solver.par import par
from bakersdozen.solver.solve import solve

DEAL = 12


@pytest.fixture
def held(monkeypatch):
    """The questions about short wins, which wait here until the test answers them."""
    questions, ask = [], JobSlot.ask

    def hold(asker, request, done):
        if isinstance(request, FindShortWin):
            questions.append((request.position, done))
        elif not isinstance(request, FindPar):
            ask(asker, request, done)

    monkeypatch.setattr(JobSlot, "ask", hold)
    return questions


@pytest.fixture(params=[False, True], ids=["by hand", "auto-play"])
def hasty(held, launch, request):
    player = launch(DEAL, auto_finish=request.param)
    player.press("W")  # A verdict has time to start the solver, and its line is a hint's.
    player.await_answer()
    return player


def follow(player, hints):
    for _ in range(hints):
        if not player.position.is_won:
            player.hint()
            player.press("Return")


def answer(held):
    position, done = held[-1]
    done(par(position))


def test_the_rest_of_the_line_is_shortened_once(hasty, held):
    follow(hasty, 1)
    answer(held)
    follow(hasty, 200)
    best = len(par(deal(DEAL)))
    assert hasty.game.move_count <= best + 1 < len(solve(deal(DEAL), 60).moves) - 2
    assert len(held) == 1
    trail = list(accumulate(hasty.game.record().moves, Position.play, initial=deal(DEAL)))
    assert len(set(trail)) == len(trail)


def test_an_end_that_the_player_has_passed_is_sought_again_further_ahead(hasty, held):
    follow(hasty, 3)
    shown, (position, done) = hasty.hint(), held[0]
    asked = len(held)
    done(par(position))
    assert len(held) == asked + 1
    fork, done = held[asked]
    assert sum(fork.foundations) > sum(hasty.position.foundations)
    done(end := par(fork))
    hasty.press("Esc")
    assert hasty.hint() == shown
    hasty.press("Return")
    follow(hasty, 200)
    trail = hasty.game.trail()
    assert len(trail) - 1 - trail.index(fork) <= len(end)


def test_moves_without_hints_ask_for_nothing(hasty, held):
    for _ in range(3):
        move = next(hasty.position.legal_moves())
        hasty.drag(move.card, hasty.position.destination(move))
    assert hasty.game.cursor == 3
    assert not held
