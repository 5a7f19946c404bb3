"""Draws the view of whichever model has the table. Nothing else writes the line or the marks."""

from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer, Signal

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
from bakersdozen.ui.table.table_input import TableInput
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.card_text import CardLook, CardText
from bakersdozen.ui.window.foot import Foot
from bakersdozen.ui.window.frame import Frame
from bakersdozen.ui.window.mode_bar import ModeBar
from bakersdozen.ui.window.proof_list import ProofList
from bakersdozen.ui.window.stars import StarsOverlay
from bakersdozen.ui.window.toolbar import Toolbar

#: How long a message stays, unless the view changes first.
_MESSAGE_MS = 7000
#: Words wait so long after a change that fills a frame by itself.
_WORDS_AFTER_MS = 60
#: So many cards in flight fill a frame.
_MANY_CARDS = 16


class Parts:
    """The parts of the window in which a view is drawn."""

    def __init__(self, frame: Frame, toolbar: Toolbar, table: TableInput, actions: Actions) -> None:
        self.frame, self.toolbar, self.table, self.actions = frame, toolbar, table, actions
        self.mode_bar, self.foot = ModeBar(frame), Foot(frame, actions)
        self.proof, self.stars = ProofList(frame), StarsOverlay(table.view)


class Presenter(QObject):
    """Draws whole views, so the source, number and order of requests to draw do not matter."""

    ticked = Signal()

    def __init__(
        self, parts: Parts, current: CurrentGame, modes: Modes, playing: Model, narrator: Narrator
    ) -> None:
        super().__init__(parts.table)
        self._parts, self._current, self._modes = parts, current, modes
        self._playing, self._narrator = playing, narrator
        self._scene, self._selection = parts.table.view.table, parts.table.selection
        self.view = View(current.game.position)
        #: A line that stands beneath the view's words for a while, and the Careful mark's words.
        self._message = self._warning = ""
        self._drawn_changes = WeakSet([current.change])
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.ticked)
        self.message_timer = QTimer(self, singleShot=True, interval=_MESSAGE_MS)
        self.message_timer.timeout.connect(lambda: self.show_message(""))
        self._words_timer = QTimer(self, singleShot=True, interval=_WORDS_AFTER_MS)
        self._words_timer.timeout.connect(self._show_words)
        for signal in (current.changed, current.rated, current.ended, modes.updated):
            signal.connect(self.draw)
        current.helped.connect(lambda: parts.toolbar.show_game(current.game))
        current.ticked.connect(parts.toolbar.show_time)
        modes.message.connect(self.show_message)
        self._selection.refused.connect(self.show_message)
        self._selection.careful_changed.connect(self._warn)
        self._scene.deck_changed.connect(self._follow_deck)
        self._selection.held_changed.connect(self._follow_hand)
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
        self._show_frame()
        self._show_table(before, change)
        self._enable_actions()
        is_new = change or (view.position, view.line) != (before.position, before.line)
        if is_new:
            self._message = ""
            if not self._is_frame_full(before, change):
                self._show_words()
            elif not self._words_timer.isActive():
                self._words_timer.start()
            key, row = self._parts.actions.key("press"), self._parts.foot.line.row
            self._narrator.announce_view(view, change, key, row.text_of)
        if view.tick_after is None or (view.tick_is_motion and not self._scene.motion.pace):
            self._timer.stop()
        elif is_new or not self._timer.isActive():
            self._timer.start(view.tick_after)

    def show_message(self, text: str) -> None:
        """Say something beneath the view's words, which stay. An empty text takes it away."""
        if text or self._message:
            self._message = text
            self._show_words()
            self._narrator.announce(text)
        if text:
            self.message_timer.start()

    def _is_frame_full(self, before: View, change: Change | None) -> bool:
        """Whether the words must wait. With animation off there is no frame to keep up with."""
        view, motion = self.view, self._scene.motion
        brings_moment = view.line.is_moment and change is not None and motion.is_moving
        resizes_table = bool(motion.pace) and bool(view.proof) != bool(before.proof)
        moves_many = view.position != before.position and motion.flying > _MANY_CARDS
        return brings_moment or resizes_table or moves_many

    def _warn(self, needy: tuple[Card, ...]) -> None:
        """Give the words of the Careful mark, for as long as the mark shows."""
        self._warning = ""
        if needy:
            #: {rank} is such as "8" or "Queen".
            self._warning = tr(
                "Careful: that uses up the last free {rank}. The {card} may still need one.",
                rank=rank_name(needy[0].rank + 1),
                card=needy[0],
            )
        self._show_words()
        self._narrator.announce(self._warning)

    def _follow_hand(self) -> None:
        self._enable_actions()
        if self._selection.held:  # An earlier refusal was about another card.
            self.show_message("")

    def _follow_deck(self) -> None:
        deck = self._scene.deck
        CardText.look = (
            CardLook(deck.style, deck.letters) if isinstance(deck, DrawnDeck) else CardLook()
        )
        self._show_words()

    def _show_frame(self) -> None:
        view, parts = self.view, self._parts
        parts.toolbar.show_game(self._current.game)
        parts.toolbar.show_verdict(view.shows_verdict, view.verdict)
        if view.bar:
            parts.mode_bar.show_bar(view.bar, view.timeline)
        parts.frame.set_bar(parts.mode_bar if view.bar else parts.toolbar)
        parts.foot.show_timeline(None if view.bar else view.timeline)
        if view.proof:
            parts.proof.show_proof(view.proof)
        parts.frame.set_list(parts.proof if view.proof else None)
        parts.stars.show_stars(view.stars, self._scene.motion.pace)

    def _show_words(self) -> None:
        message = self._warning or self._message
        self._parts.foot.show_words(self.view.line, message, self._scene.motion.pace)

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
            is_undone = change is not None and change.cause in (Cause.UNDONE, Cause.WOUND_BACK)
            order = cards[::-1] if is_undone else cards
            self._scene.show(view.position, order, winds_back=is_undone)
        if change and change.cause is Cause.PLAYED and view.position.is_won:
            self._scene.celebrate()
        self._selection.set_marks(view.marks)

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
