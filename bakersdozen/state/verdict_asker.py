"""Asks whether the game on the table can be won, unless that is already proved."""

from collections.abc import Callable

from bakersdozen.jobs.protocol import Priority
from bakersdozen.jobs.requests import Solve
from bakersdozen.solver.verdict import Solution
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.proofs import proofs_of
from bakersdozen.state.solver_client import Asker, SolverClient

VERDICT_SECONDS = 5.0


class VerdictAsker(Asker):
    def __init__(
        self, solver: SolverClient, current: CurrentGame, priority: Priority = Priority.ASKED
    ) -> None:
        super().__init__(solver, priority)
        self._current = current

    def ask_verdict(self, seconds: float, done: Callable[[Solution], object]) -> None:
        """``done`` is called at once if no search is needed."""
        position, proofs = self._current.game.position, proofs_of(self._current.game)

        def learn(solution: Solution) -> None:
            proofs.add(position, solution)
            done(solution)

        self.cancel()
        if known := proofs.recall(self._current.game.trail()):
            done(known)
        else:
            self.ask(Solve(position, seconds), learn)
