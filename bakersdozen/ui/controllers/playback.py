"""Steps through a game on the table, for a review or a solution, while the current one waits."""

from itertools import accumulate

from PySide6.QtCore import QObject, QTimer

from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.solver.verdict import Review, Verdict
from bakersdozen.state.current_game import CurrentGame, Hold
from bakersdozen.state.solver_client import SolverClient
from bakersdozen.ui.common.message_boxes import ask
from bakersdozen.ui.common.text import deal_name, describe_move, loss_warning, tr
from bakersdozen.ui.window.main_window import MainWindow
from bakersdozen.ui.window.status_line import Notice
from bakersdozen.ui.window.timeline import Timeline

_MOVE_MS = 650


class Playback(QObject):
    def __init__(self, window: MainWindow, current: CurrentGame, solver: SolverClient) -> None:
        super().__init__(window)
        self._window, self._current, self._solver = window, current, solver
        self.record = Record(current.game.start)
        self._positions: list[Position] = []
        #: None until the solver has answered.
        self._review: Review | None = None
        self._player = QTimer(self, interval=_MOVE_MS)
        self._player.timeout.connect(self._step_on)
        self.timeline = timeline = Timeline(window)
        timeline.track.valueChanged.connect(self._show_move)
        timeline.play_toggled.connect(lambda: self._play(not self._player.isActive()))
        timeline.stepped.connect(lambda: self._play(False))
        timeline.resume_here.connect(self._resume_here)
        timeline.done.connect(self.close)
        current.changed.connect(self.close)
        window.view.clicked_while_locked.connect(self._keep_keys)

    @property
    def is_open(self) -> bool:
        return Hold.REVIEWING in self._current.holds

    @property
    def on_show(self) -> Record:
        """The game on the table, whether it is the current one or not."""
        return self.record if self.is_open else self._current.game.record()

    def review(self, record: Record) -> None:
        """Review any game. One of the deal being played is help with that deal."""
        if record.start == self._current.game.start:
            self._current.note_help()
        self._open(record, len(record.moves))
        self._solver.review(record, self._show_review)

    def review_current(self) -> None:
        self.review(self._current.game.record())
        self.timeline.resume.show()

    def watch(self) -> None:
        game = self._current.game
        if game.counts and not game.over:
            detail = loss_warning(self._current.figures.streak)
            ask(self._window, tr("Watch the solution?"), detail, tr("Watch"), self._find_solution)
        else:
            self._find_solution()

    def close(self) -> None:
        if self.is_open:
            self._play(False)
            self._solver.cancel()
            self._window.set_top(self._window.toolbar)
            self._window.view.setFocus()
            self._current.hold(Hold.REVIEWING, False)

    def _keep_keys(self) -> None:
        """A click on the table must not take the arrow keys from the timeline."""
        if self.is_open:
            self.timeline.track.setFocus()

    def _open(self, record: Record, move: int) -> None:
        self._current.hold(Hold.PAUSED, False)
        self._current.hold(Hold.REVIEWING, True)
        self._window.view.table.set_headline()
        self._window.status_line.stand(Notice())
        self.record, self._review = record, None
        self._positions = list(accumulate(record.moves, Position.play, initial=record.start))
        track = self.timeline.track
        track.verdicts, track.losing_move = [Verdict.UNKNOWN] * len(self._positions), None
        track.setMaximum(len(record.moves))
        self.timeline.resume.hide()
        self._window.set_top(self.timeline)
        track.setFocus()
        self._go_to(move)

    def _go_to(self, move: int) -> None:
        if self.timeline.track.value() == move:
            self._show_move(move)
        else:
            self.timeline.track.setValue(move)

    def _show_review(self, review: Review) -> None:
        self._review, track = review, self.timeline.track
        track.verdicts, track.losing_move = review.verdicts, review.losing_move
        track.update()
        self._go_to(review.losing_move - 1 if review.losing_move else track.value())

    def _find_solution(self) -> None:
        self._window.status_line.say(tr("Thinking…"))
        self._solver.review(self._current.game.record(), self._show_solution)

    def _show_solution(self, review: Review) -> None:
        if (last := review.last_winnable) is None:
            self._window.status_line.say(
                tr("The solver knows no win for this deal. The game goes on.")
            )
            return
        self._current.give_up()
        record = self._current.game.record()
        self._open(record._replace(moves=record.moves[:last] + review.better), last)
        self._show_review(Review((Verdict.WINNABLE,) * len(self._positions), None, ()))
        if last < len(record.moves):
            self._window.status_line.say(
                tr("Your game could last be won here, so the solution starts here.")
            )
        self._play(True)

    def _play(self, playing: bool) -> None:
        track = self.timeline.track
        if playing and track.value() == track.maximum():
            track.setValue(0)
        if playing:
            self._player.start()
        else:
            self._player.stop()
        self.timeline.show_playing(playing)

    def _step_on(self) -> None:
        track = self.timeline.track
        track.setValue(track.value() + 1)
        if track.value() == track.maximum():
            self._play(False)

    def _resume_here(self) -> None:
        self._current.go_back_to(self.timeline.track.value())

    def _show_move(self, move: int) -> None:
        if not self.is_open:
            return
        view, review = self._window.view, self._review
        view.table.show(self._positions[move])
        view.selection.put_back()
        if review and review.losing_move == move + 1:
            view.selection.show_hint(review.better[0], armed=False)
        caption = self._caption(move)
        if self.record.start != self._current.game.start:
            caption = f"{deal_name(self.record.start.rules, self.record.number)}. {caption}"
        self._window.status_line.say(caption)

    def _caption(self, move: int) -> str:
        moves, review = self.record.moves, self._review
        if review and review.losing_move in (move, move + 1) and review.losing_move:
            words = {
                "number": review.losing_move,
                "move": describe_move(moves[review.losing_move - 1]),
                "better": describe_move(review.better[0]),
            }
            if review.losing_move == move:
                return tr("Move {number}, {move}, lost the game. {better} wins.", **words)
            return tr("Your next move, {move}, lost the game. Better: {better}.", **words)
        place = tr("The start.")
        if move:
            played = describe_move(moves[move - 1])
            place = tr(
                "Move {number} of {count}: {move}.", number=move, count=len(moves), move=played
            )
        if self._positions[move].is_won:
            return f"{place} {tr('The game is won.')}"
        verdicts = {
            None: tr("Thinking…"),
            Verdict.WINNABLE: tr("It can be won from here."),
            Verdict.LOST: tr("It cannot be won from here."),
            Verdict.UNKNOWN: tr("Not sure whether it can be won from here."),
        }
        return f"{place} {verdicts[review.verdicts[move] if review else None]}"
