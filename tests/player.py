"""Plays the real window in this process, through input events."""

import random
from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from bakersdozen.app import App
from bakersdozen.engine.moves import Pile
from bakersdozen.engine.notation import find_card
from bakersdozen.first_screen import FirstScreen
from bakersdozen.play.clock import Environment
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.state.view import THINKING
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from bakersdozen.ui.common.progress import BackgroundWork
from bakersdozen.ui.table.items import Shown
from bakersdozen.ui.window.actions import MENU
from tests.corpus import moves

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
#: The actions that open a dialog.
DIALOGS = ["statistics", "calendar", "preferences", "replay", "rules", "help", "shortcuts"]
DIALOGS += ["about", "puzzles"]


class Time:
    """Both of the game's clocks, which move only when told."""

    def __init__(self):
        self.seconds = 0.0
        self.start = datetime(2026, 7, 26, 12, tzinfo=UTC)

    def now(self):
        return self.start + timedelta(seconds=self.seconds)


def wait_until(condition, seconds=30):
    for _ in range(seconds * 200):
        QApplication.processEvents()
        if condition():
            return
        QTest.qWait(5)
    raise AssertionError("it never happened")


class Player:
    def __init__(self, request=LaunchRequest(), time=None, folders=None, **preferences):  # noqa: B008
        self.time = time or Time()
        self.store = Store(folders or Folders.of_user())
        self.store.load()
        self.store.prefer(**preferences)
        environment = Environment(lambda: self.time.seconds, self.time.now, random.Random(13))
        self.screen = FirstScreen(self.store, environment, request)
        self.window = self.screen.window
        self.view, self.table = self.window.view, self.window.view.table
        if not self.store.preferences.geometry:
            self.window.resize(1280, 800)
        self.screen.show()
        self.app = App(self.screen)
        self.selection = self.app.table.selection
        self.await_work()
        self.is_open = True
        self._focus()

    def quit(self):
        if self.is_open:
            self.is_open = False
            while dialog := self.dialog:
                dialog.reject()
            self.window.close()
            self.app.close()
            self.store.close()
            self.window.deleteLater()
            self.screen.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # What the player sees

    @property
    def game(self):
        return self.app.current.game

    @property
    def position(self):
        return self.game.position

    @property
    def last_move(self):
        return self.game.record().moves[-1]

    @property
    def figures(self):
        return self.store.statistics(self.game.rules)

    @property
    def line(self):
        return self.app.parts.foot.line

    @property
    def message(self):
        """A passing message or, with none, the words under the table unless they are a moment's."""
        return self.line.message or ("" if self.panel else self.words)

    @property
    def panel(self):
        """The words of a moment, such as a win, if one is on show."""
        wait_until(lambda: self.line.words == self.app.presenter.view.line)
        return self.words if self.line.words.is_moment else None

    @property
    def words(self):
        return f"{self.line.headline.words} {self.line.text.words}".strip()

    @property
    def note(self):
        """The small print beneath the words, after its label."""
        return f"{self.line.label.text()} {self.line.note.words}".strip()

    @property
    def stars(self):
        overlay = self.app.parts.stars
        return overlay.stars.earned if overlay.isVisible() else 0

    @property
    def buttons(self):
        """Those of the coach's line, by name. A main button comes last."""
        wait_until(lambda: self.line.words == self.app.presenter.view.line)
        return self.line.row.buttons

    @property
    def offers(self):
        return list(self.buttons)

    @property
    def model(self):
        return self.app.presenter.model

    @property
    def is_playing(self):
        return self.app.modes.is_playing

    @property
    def marks(self):
        return self.selection.marks

    @property
    def dialog(self):
        QApplication.processEvents()
        return QApplication.activeModalWidget()

    @property
    def question(self):
        return f"{self.dialog.text()} {self.dialog.informativeText()}"

    def point(self, place):
        """A point on the visible part of a card (or its name), or on top of a pile."""
        if isinstance(place, Pile):
            x, y = self.table.layout.top(place, len(self.table.position.cards(place))).centre
            return QPoint(round(x), round(y))
        box = self.table.box(find_card(str(place)))
        return QPoint(round(box.centre[0]), round(box.y + 3))

    def settle(self):
        wait_until(lambda: self.table.is_settled)

    def assert_table_matches(self):
        """Once the hand is empty and motion ends, every card lies as the game says."""
        self.selection.put_back()
        self.settle()
        assert self.table.position == self.position
        placed = 0
        for pile in self.position.piles:
            cards = self.position.cards(pile)
            for place, card in enumerate(cards):
                item, box = self.table.cards[card], self.table.layout.card(pile, place, len(cards))
                # Qt ignores a last step of a billionth of a pixel.
                assert (item.x(), item.y()) == pytest.approx(box[:2], abs=1e-6), card
                assert (item.pose, item.zValue()) == ((box.x, box.y, 1, 0), place), card
                assert (item.scale(), item.rotation(), item.isVisible()) == (1, 0, True), card
                assert item.is_drawn(self.table.redraw_queue.pixmaps)
                on_top = place == len(cards) - 1
                assert (item.shown is Shown.WHOLE) == on_top, card
                placed += 1
        assert placed == 52

    # What the player does

    def wait(self, seconds):
        """Let the game's time pass, a second at a time as it really does."""
        for _ in range(seconds):
            self.time.seconds += 1
            self.app.current._tick()

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._focus(), combination.key(), combination.keyboardModifiers())

    def type(self, text):
        QTest.keyClicks(self._focus(), text)

    def choose(self, action):
        """Click the action in the three-dot menu. One that is not there has only its keys."""
        wanted = self.window.commands[action]
        assert wanted.isEnabled()
        if action not in MENU:
            wanted.trigger()
            return
        self.press("F10")
        menu = QApplication.activePopupWidget()
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(wanted).center())

    def push(self, name):
        """Press a button of the panel or the line, by Tab and Space: a click may be an echo."""
        self.buttons[name].setFocus()
        self.press("Space")
        self.await_answer()

    def answer(self, text):
        """Click the button with this text, in the dialog if there is one."""
        buttons = (self.dialog or self.window).findChildren(QAbstractButton)
        (button,) = [each for each in buttons if each.text() == text and each.isVisible()]
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def click(self, place):
        QTest.mouseClick(self.view.viewport(), LEFT, pos=self.point(place))

    def double_click(self, place):
        point = self.point(place)
        QTest.mouseClick(self.view.viewport(), LEFT, pos=point)
        QTest.mouseDClick(self.view.viewport(), LEFT, pos=point)
        QTest.mouseRelease(self.view.viewport(), LEFT, pos=point)

    def lift(self, card, to):
        """Take a card by its middle and carry it to a point or a pile."""
        x, y = self.table.box(find_card(str(card))).centre
        start, end = QPoint(round(x), round(y)), to if isinstance(to, QPoint) else self.point(to)
        QTest.mousePress(self.view.viewport(), LEFT, pos=start)
        QTest.mouseMove(self.view.viewport(), (start + end) / 2)
        QTest.mouseMove(self.view.viewport(), end)
        return end

    def drag(self, card, to):
        QTest.mouseRelease(self.view.viewport(), LEFT, pos=self.lift(card, to))

    def play(self, line):
        """Drag each move of a line, given as moves or as text."""
        for move in moves(line) if isinstance(line, str) else line:
            expected = self.table.position.play(move)
            self.drag(move.card, self.table.position.destination(move))
            assert self.table.position == expected, f"{move}: {self.message}"

    def steer(self, pile):
        self.press(*arrow_keys(self.table.layout, self.selection.cursor, pile))

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def hint(self):
        self.press("H")
        self.await_answer()
        return self.marks.arrow

    def await_answer(self):
        wait_until(lambda: not self.app.solver.is_asked and self.line.words.lines != THINKING.lines)

    def await_work(self):
        wait_until(lambda: not self.window.findChildren(BackgroundWork) or self._flush_deletions())

    def _flush_deletions(self):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _focus(self):
        """With no window manager, do its job: activate whatever is in front."""
        front = self.dialog or self.window
        if popup := QApplication.activePopupWidget():
            return popup
        if QApplication.activeWindow() is not front:
            front.activateWindow()
            wait_until(lambda: QApplication.activeWindow() is front)
        return QApplication.focusWidget() or front


def arrow_keys(layout, start, goal):
    """The fewest keys that take the cursor from one pile to another."""
    arrows = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
    routes = [(start, [])]
    for pile, keys in routes:
        if pile == goal:
            return keys
        for key, direction in arrows.items():
            reached = layout.neighbour(pile, *direction)
            if all(reached != seen for seen, _ in routes):
                routes.append((reached, [*keys, key]))
    raise AssertionError(f"no keys lead to {goal}")
