"""Draws the view of whichever model has the table. Nothing else writes the line or the marks."""

from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from bakersdozen.coach.hints.ways_out import rank_name
from bakersdozen.engine.cards import Card
from bakersdozen.engine.deal import as_dealt
from bakersdozen.play.move_history import Cause, Change
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.model import Model
from bakersdozen.state.modes import Modes
from bakersdozen.state.view import View
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.controllers.narrator import Narrator
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.table_view import TableView
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.card_text import CardLook, CardText
from bakersdozen.ui.window.mode_bar import ModeBar
from bakersdozen.ui.window.panel import Panel, obstacles
from bakersdozen.ui.window.status_line import StatusLine
from bakersdozen.ui.window.toolbar import Toolbar


class Parts(NamedTuple):
    actions: Actions
    toolbar: Toolbar
    mode_bar: ModeBar
    #: Puts one of the two bars at the top of the window.
    set_top: Callable[[QWidget], None]
    table: TableView
    panel: Panel
    status_line: StatusLine


class Presenter(QObject):
    """It draws whole views, so it does not matter who asks it to, how often, or in what order."""

    ticked = Signal()

    def __init__(
        self, parts: Parts, current: CurrentGame, modes: Modes, playing: Model, narrator: Narrator
    ) -> None:
        super().__init__(parts.table)
        self._parts, self._current, self._modes = parts, current, modes
        self._playing, self._narrator = playing, narrator
        self._scene, self._selection = parts.table.table, parts.table.selection
        self.view = View(current.game.position)
        self._warning = ""
        self._drawn_changes = WeakSet([current.change])
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.ticked)
        self._refit = QTimer(self, singleShot=True, interval=60)
        self._refit.timeout.connect(self._show_panel)
        for signal in (current.changed, current.rated, current.ended, modes.updated):
            signal.connect(self.draw)
        current.ticked.connect(parts.toolbar.show_time)
        modes.message.connect(self.show_message)
        self._selection.refused.connect(self.show_message)
        self._selection.careful_changed.connect(self._warn)
        self._scene.deck_changed.connect(self._follow_deck)
        self._selection.held_changed.connect(self._follow_hand)
        self._scene.sceneRectChanged.connect(lambda: self._refit.start())
        self._follow_deck()
        self.draw()

    @property
    def model(self) -> Model:
        return (self._modes.model or self._playing).front

    def draw(self) -> None:
        before, self.view = self.view, self.model.view()
        view, change = self.view, self.view.change
        if change in self._drawn_changes:
            change = None
        elif change:
            self._drawn_changes.add(change)
        self._show_table(before, change)
        self._parts.toolbar.show_game(self._current.game)
        self._parts.toolbar.show_verdict(view.shows_verdict, view.verdict)
        self._parts.set_top(self._parts.mode_bar if view.bar else self._parts.toolbar)
        if view.bar:
            self._parts.mode_bar.show_bar(view.bar)
        self._enable_actions()
        is_new = change or (view.position, view.line, view.panel) != (
            before.position,
            before.line,
            before.panel,
        )
        if is_new:
            self._parts.status_line.show_words(view.line, self._warning)
            if view.panel and change and self._scene.motion.is_moving:
                self._parts.panel.hide()
                self._refit.start()  # With the move itself, it is more than fits in a frame.
            else:
                self._show_panel()
            key, row = self._parts.actions.key("press"), self._parts.status_line.row
            self._narrator.announce_view(view, change, key, row.text_of)
        if view.tick_after is None or (view.tick_is_motion and not self._scene.motion.pace):
            self._timer.stop()
        elif is_new or not self._timer.isActive():
            self._timer.start(view.tick_after)

    def show_message(self, text: str) -> None:
        """It stands in for the line's words until the view changes, or an empty one comes."""
        self._parts.status_line.show_words(self.view.line, text)
        self._narrator.announce(text)

    def _warn(self, needy: tuple[Card, ...]) -> None:
        """The words of the Careful mark. When it goes, a refusal that came since stays."""
        line, warning = self._parts.status_line, ""
        if needy:
            #: {rank} is such as "8" or "Queen".
            warning = tr(
                "Careful: that uses up the last free {rank}. The {card} may still need one.",
                rank=rank_name(needy[0].rank + 1),
                card=needy[0],
            )
        if warning or line.message.words == self._warning:
            self.show_message(warning)
        self._warning = warning

    def _follow_hand(self) -> None:
        self._enable_actions()
        if self._selection.held:  # An earlier refusal was about another card.
            self._parts.status_line.show_words(self.view.line, self._warning)

    def _follow_deck(self) -> None:
        deck = self._scene.deck
        CardText.look = (
            CardLook(deck.style, deck.letters) if isinstance(deck, DrawnDeck) else CardLook()
        )
        self._parts.status_line.show_words(self.view.line)
        self._show_panel()

    def _show_table(self, before: View, change: Change | None) -> None:
        view, table, game = self.view, self._parts.table, self._current.game
        if table.locked == view.takes_moves:
            table.lock(not view.takes_moves)
        if view.face_down != before.face_down:
            self._scene.turn_over(view.face_down)
        if change and change.cause is Cause.DEALT and game.number and not game.touched:
            table.cancel()
            self._scene.deal(view.position, as_dealt(game.number, game.rules))
        elif change or view.position != self._scene.position:
            table.cancel()
            cards = [move.card for move in change.step] if change else []
            is_undone = change is not None and change.cause is Cause.UNDONE
            order = cards[::-1] if is_undone else cards
            self._scene.show(view.position, order, winds_back=is_undone)
        if change and change.cause is Cause.PLAYED and view.position.is_won:
            self._scene.celebrate()
        self._selection.set_marks(view.marks)

    def _show_panel(self) -> None:
        if words := self.view.panel:
            self._parts.panel.show_words(words, obstacles(self._scene, self.view.marks))
        else:
            self._parts.panel.hide()

    def _enable_actions(self) -> None:
        view = self.view
        applies = {
            "send": view.takes_moves and not view.position.is_won,
            "next_destination": self._selection.held is not None,
            "copy": not view.face_down,
        }
        applying = view.actions | {name for name in applies if applies[name]}
        self._parts.actions.enable(applying, self._current.game)
        self._parts.actions["pause"].setChecked(view.face_down)
