"""The option that shows at all times whether the game can be won, and which moves keep it so."""

from PySide6.QtCore import QObject

from bakersdozen.coach.explanation import Options
from bakersdozen.engine.progress import dead_end
from bakersdozen.jobs.protocol import Priority
from bakersdozen.jobs.requests import JudgeMoves
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Kind
from bakersdozen.solver.verdict import Solution, Verdict
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Modes
from bakersdozen.state.profile import Profile
from bakersdozen.state.proofs import Proofs
from bakersdozen.state.solver_client import SolverClient
from bakersdozen.state.verdict_asker import VerdictAsker
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.controllers.coach import VERDICT_SECONDS, WHEN_LOST
from bakersdozen.ui.table.selection import Selection
from bakersdozen.ui.window.status_line import StatusLine


class LiveVerdict(QObject):
    def __init__(
        self,
        selection: Selection,
        status_line: StatusLine,
        current: CurrentGame,
        modes: Modes,
        profile: Profile,
        solver: SolverClient,
        proofs: Proofs,
    ) -> None:
        super().__init__(selection)
        self._selection, self._status_line = selection, status_line
        self._current, self._modes, self._profile = current, modes, profile
        self._asker = VerdictAsker(solver, current, proofs, Priority.LIVE)
        self._is_on = False
        self._noted_for: Game | None = None
        current.changed.connect(self._start)
        modes.entered.connect(self._start)
        profile.changed.connect(self._follow_preference)
        self._start()

    def _is_wanted(self) -> bool:
        game = self._current.game
        wanted = self._profile.preferences.live_verdict and self._modes.is_playing
        return wanted and not game.position.is_won and game.kind is not Kind.PUZZLE

    def _follow_preference(self) -> None:
        if self._is_wanted() != self._is_on:
            self._mark_destinations(Options())
            self._start()

    def _start(self) -> None:
        self._asker.cancel()
        self._is_on = self._is_wanted()
        self._status_line.show_verdict(None, self._is_on)
        if self._is_on:
            game = self._current.game
            # A game that is over keeps no count of its help, but its deal has still had some.
            if not game.help[Help.VERDICT] and game is not self._noted_for:
                self._noted_for = game
                self._current.note_help(Help.VERDICT)
            self._asker.ask_verdict(VERDICT_SECONDS, self._show)

    def _show(self, solution: Solution) -> None:
        position = self._current.game.position
        self._status_line.show_verdict(solution.verdict)
        if solution.verdict is Verdict.WINNABLE:
            self._asker.ask(JudgeMoves(position), self._mark_destinations)
        elif solution.verdict is Verdict.LOST and not (dead_end(position) or self._selection.hint):
            self._status_line.say(tr("This game can no longer be won."), WHEN_LOST)

    def _mark_destinations(self, options: Options) -> None:
        overlay = self._selection.overlay
        self._selection.show_overlay(
            overlay._replace(safe_moves=options.safe, losing_moves=options.losing)
        )
