"""Watch the solution: a win from the last winnable position, with the reason for each move."""

from PySide6.QtCore import QObject

from bakersdozen.jobs.requests import ReviewLines
from bakersdozen.play.kinds import Help, Kind
from bakersdozen.solver.verdict import Review
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Mode, Modes
from bakersdozen.state.profile import Profile
from bakersdozen.state.solver_client import Asker, SolverClient
from bakersdozen.state.study import Line
from bakersdozen.ui.common.message_boxes import Answer, Question
from bakersdozen.ui.common.text import loss_warning, tr
from bakersdozen.ui.controllers.playback import Playback
from bakersdozen.ui.controllers.questions import Questions
from bakersdozen.ui.window.status_line import Notice, StatusLine

#: At the normal speed there is time to read each reason.
_MOVE_MS = {"slow": 3500, "normal": 1800, "fast": 500}


class Watch(QObject):
    def __init__(
        self,
        playback: Playback,
        status_line: StatusLine,
        questions: Questions,
        current: CurrentGame,
        modes: Modes,
        profile: Profile,
        solver: SolverClient,
    ) -> None:
        super().__init__(playback)
        self._playback, self._status_line, self._questions = playback, status_line, questions
        self._current, self._modes, self._profile = current, modes, profile
        self._asker = Asker(solver)
        #: How many of the player's own moves come before the solution.
        self._first = 0
        #: Whether the player's next move from there is proved to have lost.
        self._was_lost_next = False
        current.changed.connect(self._asker.cancel)
        modes.left.connect(self._asker.cancel)
        playback.shown.connect(self._caption)
        playback.timeline.resume_here.connect(self._resume_here)
        playback.timeline.speed_chosen.connect(self._choose_speed)

    def start(self) -> None:
        game = self._current.game
        if game.counts and not game.over:
            detail = loss_warning(self._profile.figures(game.rules).streak)
            yes = Answer(tr("Watch", "a button: see the solution played"), self._find_solution)
            self._questions.ask(Question(tr("Watch the solution?"), detail, yes))
        else:
            self._find_solution()

    def interrupt(self) -> None:
        """Drop the awaited solution, which must not end the game behind a dialog."""
        if self._asker.is_waiting:
            self._asker.cancel()
            self._status_line.clear()

    def _find_solution(self) -> None:
        self._status_line.say(tr("Thinking…"))
        request = ReviewLines((self._current.game.record(),))
        self._asker.ask(request, lambda reviews: self._show_solution(*reviews))

    def _show_solution(self, review: Review) -> None:
        if (last := review.last_winnable) is None:
            self._status_line.say(tr("The solver knows no win for this deal. The game goes on."))
            return
        self._current.note_help(Help.WATCH)
        if self._current.game.kind is not Kind.PUZZLE:  # It can still be solved, with help.
            self._current.give_up()
        record, self._first = self._current.game.record(), last
        self._was_lost_next = review.losing_move is not None
        self._playback.open(Mode.WATCHING)
        self._choose_speed(self._profile.preferences.watch_speed)
        solution = record._replace(moves=record.moves[:last] + review.better)
        self._playback.load(Line.winning(solution), last)
        self._playback.play(True)

    def _choose_speed(self, speed: str) -> None:
        self._profile.prefer(watch_speed=speed)
        self._playback.timeline.show_speed(speed)
        self._playback.set_pace(_MOVE_MS[speed])

    def _caption(self) -> None:
        playback = self._playback
        if self._modes.mode is not Mode.WATCHING:
            return
        if playback.move < self._first or playback.position.is_won:
            self._status_line.tell(Notice(playback.caption()))
        elif playback.move == self._first and self._was_lost_next:
            note = tr("Your game could last be won here, so the solution starts here.")
            self._status_line.tell(Notice(playback.point_ahead(), note=note))
        else:
            self._status_line.tell(Notice(playback.point_ahead()))

    def _resume_here(self) -> None:
        if self._modes.mode is Mode.WATCHING:
            self._current.go_to(self._playback.so_far.moves)
