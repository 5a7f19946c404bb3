"""Steps along a line of moves on the table, for a review or a solution, while the game waits."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.play.advice import reason
from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.modes import Mode, Modes
from bakersdozen.state.study import Line
from bakersdozen.ui.common.text import describe_move, move_sentence, sentences, tr
from bakersdozen.ui.table.overlay import Overlay
from bakersdozen.ui.table.view import TableView
from bakersdozen.ui.window.timeline import Timeline

_MODES = (Mode.REVIEWING, Mode.WATCHING)
_MOVE_MS = 650


class Playback(QObject):
    """The controller of the mode in force hears of each position, and says what it means."""

    shown = Signal()
    #: Enter, with no arrow to play.
    confirmed = Signal()
    line: Line

    def __init__(
        self,
        timeline: Timeline,
        view: TableView,
        set_top: Callable[[QWidget | None], None],
        modes: Modes,
    ) -> None:
        super().__init__(timeline)
        self.timeline, self._view, self._set_top, self._modes = timeline, view, set_top, modes
        self._positions: list[Position] = []
        self._player = QTimer(self)
        self._player.timeout.connect(self._step_on)
        timeline.track.valueChanged.connect(self._show)
        timeline.play_toggled.connect(lambda: self.play(not self.is_playing))
        timeline.confirmed.connect(self._confirm)
        timeline.stepped.connect(lambda: self.play(False))
        timeline.done.connect(modes.resume)
        view.clicked_while_locked.connect(self._follow_click)
        modes.left.connect(self._close)

    @property
    def is_open(self) -> bool:
        return self._modes.mode in _MODES

    @property
    def is_playing(self) -> bool:
        return self._player.isActive()

    @property
    def move(self) -> int:
        """How many of the line's moves lead to the position on show."""
        return self.timeline.track.value()

    @property
    def position(self) -> Position:
        return self._positions[self.move]

    @property
    def so_far(self) -> Record:
        return self.line.record._replace(moves=self.line.record.moves[: self.move])

    def open(self, mode: Mode) -> None:
        self._modes.enter(mode)
        self.set_pace(_MOVE_MS)
        self.timeline.show_controls(is_solution=mode is Mode.WATCHING)
        self._set_top(self.timeline)
        self.take_keys()

    def load(self, line: Line, move: int) -> None:
        self.line, (start, _, moves) = line, line.record
        self._positions = start.trail(moves)
        self.timeline.track.show_line(line.verdicts or (Verdict.UNKNOWN,) * (len(moves) + 1), move)
        self._show()

    def play(self, playing: bool) -> None:
        if playing and self.move == len(self.line.record.moves):
            self.timeline.track.setValue(0)
        if playing:
            self._player.start()
        else:
            self._player.stop()
        self.timeline.show_playing(playing)

    def set_pace(self, milliseconds_a_move: int) -> None:
        self._player.setInterval(milliseconds_a_move)

    def take_keys(self) -> None:
        """A click elsewhere must not take the arrow keys from the timeline."""
        if self.is_open:
            self.timeline.track.setFocus()

    def point_ahead(self) -> str:
        """Mark the next move of a winning line. Gives the move and its reason, in words."""
        ahead = self.line.record.moves[self.move :]
        why, named = reason(self.position, ahead)
        self._view.selection.show_hint(ahead[0], armed=False, named=named)
        return sentences(move_sentence(ahead[0]), why)

    def caption(self) -> str:
        """The last move, and whether the game can be won from here."""
        moves, verdicts = self.line.record.moves, self.line.verdicts
        place = tr("The start.")
        if self.move:
            played = describe_move(moves[self.move - 1])
            place = tr(
                "Move {number} of {count}: {move}.", number=self.move, count=len(moves), move=played
            )
        if self.position.is_won:
            return sentences(place, tr("The game is won."))
        words = {
            None: tr("Thinking…"),
            Verdict.WINNABLE: tr("It can be won from here."),
            Verdict.LOST: tr("It cannot be won from here."),
            Verdict.UNKNOWN: tr("Not sure whether it can be won from here."),
        }
        return sentences(place, words[verdicts[self.move] if verdicts else None])

    def _show(self) -> None:
        if self.is_open:
            self._view.table.show(self.position)
            self._view.selection.put_back()
            self._view.selection.show_overlay(Overlay())
            self.shown.emit()

    def _follow_click(self) -> None:
        """To take hold of the arrow's card is to play its move."""
        selection = self._view.selection
        self.take_keys()
        if self.is_open and selection.hint and selection.hint.card == selection.pointed_at:
            self._confirm()

    def _confirm(self) -> None:
        self.play(False)
        if self._view.selection.hint:  # An arrow is always the line's next move.
            self._step_on()
        else:
            self.confirmed.emit()

    def _step_on(self) -> None:
        self.timeline.track.setValue(self.move + 1)
        if self.move == len(self.line.record.moves):
            self.play(False)

    def _close(self, mode: Mode) -> None:
        if mode in _MODES:
            self.play(False)
            self._view.selection.show_overlay(Overlay())
            self._set_top(None)
            self._view.setFocus()
