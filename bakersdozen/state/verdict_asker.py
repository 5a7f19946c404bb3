"""Asks whether the game on the table can be won, unless that is already proved."""

from collections.abc import Callable

from bakersdozen.jobs.protocol import Priority
from bakersdozen.jobs.requests import Solve
from bakersdozen.solver.verdict import Solution
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.proofs import Proofs
from bakersdozen.state.solver_client import Asker, SolverClient


class VerdictAsker(Asker):
    def __init__(
        self,
        solver: SolverClient,
        current: CurrentGame,
        proofs: Proofs,
        priority: Priority = Priority.ASKED,
    ) -> None:
        super().__init__(solver, priority)
        self._current, self._proofs = current, proofs

    def ask_verdict(self, seconds: float, done: Callable[[Solution], object]) -> None:
        """``done`` is called at once if no search is needed."""
        position = self._current.game.position

        def learn(solution: Solution) -> None:
            self._proofs.add(position, solution)
            done(solution)

        self.cancel()
        if known := self._proofs.recall(self._current.game.trail()):
            done(known)
        else:
            self.ask(Solve(position, seconds), learn)
