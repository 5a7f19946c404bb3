"""The game that the player has just left for another, and whether it was lost by then."""

from bakersdozen.jobs.protocol import Priority
from bakersdozen.jobs.requests import Solve
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Outcome
from bakersdozen.solver.verdict import Solution, Verdict
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Modes
from bakersdozen.state.solver_client import Asker, SolverClient
from bakersdozen.state.verdict_asker import VERDICT_SECONDS


class LastGame:
    def __init__(self, current: CurrentGame, modes: Modes, solver: SolverClient) -> None:
        self._current, self._modes = current, modes
        self._asker = Asker(solver, Priority.LIVE)
        self._lost: Game | None = None
        current.changed.connect(self._ask)

    @property
    def lost(self) -> Game | None:
        """That game, if it is proved lost, until the next move."""
        return self._lost if self._lost is self._current.replaced else None

    def _ask(self) -> None:
        self._asker.cancel()
        game = self._current.replaced

        def keep(solution: Solution) -> None:
            self._lost = game if solution.verdict is Verdict.LOST else None
            self._modes.updated.emit()

        if game and game.outcome is Outcome.GIVEN_UP:
            self._asker.ask(Solve(game.position, VERDICT_SECONDS), keep)
