"""Verdicts that come unasked: on the game on the table, and on the game that was just left."""

from PySide6.QtCore import QObject, Signal

from bakersdozen.coach.losses.explanation import JudgedMoves
from bakersdozen.jobs.client import JobSlot, SolverClient
from bakersdozen.jobs.requests import JudgeMoves, Priority, Solve
from bakersdozen.modes.playing.proofs import VERDICT_SECONDS, VerdictSlot
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Outcome
from bakersdozen.play.move_history import Change
from bakersdozen.solver.verdict import Solution, Verdict
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Modes
from bakersdozen.state.profile import Profile


class LiveVerdict(QObject):
    found_lost = Signal()

    def __init__(
        self, current: CurrentGame, modes: Modes, profile: Profile, solver: SolverClient
    ) -> None:
        super().__init__(current)
        self._current, self._modes, self._profile = current, modes, profile
        self._asker = VerdictSlot(solver, current, Priority.LIVE)
        self._asked_at: Change | None = None
        self._found: tuple[Verdict | None, JudgedMoves] = None, JudgedMoves()
        self._noted_for: Game | None = None
        for signal in (current.changed, profile.changed):
            signal.connect(self._ask)
        self._ask()

    @property
    def is_shown(self) -> bool:
        game = self._current.game
        wanted = self._profile.preferences.live_verdict and game.traits.is_full_game
        return wanted and not game.position.is_won

    @property
    def found(self) -> tuple[Verdict | None, JudgedMoves]:
        """The verdict on the position on the table and on its moves, as far as they are known."""
        is_wanted = self.is_shown or self._current.game.traits.is_coached
        is_fresh = self._asked_at is self._current.change
        return self._found if is_wanted and is_fresh else (None, JudgedMoves())

    def _ask(self) -> None:
        game, change = self._current.game, self._current.change
        if change is self._asked_at:
            return
        self._asker.cancel()
        # A game that is over keeps no count of its help, but its deal has still had some.
        if self.is_shown and not game.help[Help.VERDICT] and game is not self._noted_for:
            self._noted_for = game
            self._current.note_help(Help.VERDICT)
        if self.is_shown or game.traits.is_coached:
            self._asked_at, self._found = change, (None, JudgedMoves())
            self._asker.ask_verdict(VERDICT_SECONDS, self._keep_verdict)

    def _keep_verdict(self, solution: Solution) -> None:
        self._keep(solution.verdict, JudgedMoves())
        if solution.verdict is Verdict.LOST:
            self.found_lost.emit()
        elif solution.verdict is Verdict.WINNABLE and self.is_shown:
            request = JudgeMoves(self._current.game.position)
            self._asker.ask(request, lambda options: self._keep(Verdict.WINNABLE, options))

    def _keep(self, verdict: Verdict, options: JudgedMoves) -> None:
        self._found = verdict, options
        self._modes.updated.emit()


class LastGame:
    def __init__(self, current: CurrentGame, modes: Modes, solver: SolverClient) -> None:
        self._current, self._modes = current, modes
        self._asker = JobSlot(solver, Priority.LIVE)
        self._lost: Game | None = None
        current.changed.connect(self._ask)

    @property
    def lost(self) -> Game | None:
        """The game that was just left, if it is proved lost. None from the next move on."""
        return self._lost if self._lost is self._current.replaced else None

    def _ask(self) -> None:
        self._asker.cancel()
        game = self._current.replaced

        def keep(solution: Solution) -> None:
            self._lost = game if solution.verdict is Verdict.LOST else None
            self._modes.updated.emit()

        if game and game.outcome is Outcome.GIVEN_UP:
            self._asker.ask(Solve(game.position, VERDICT_SECONDS), keep)
