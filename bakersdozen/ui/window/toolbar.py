"""The bar: the buttons for every game, then the deal, moves and time, and the menu."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QLayout, QMenu, QToolButton, QWidget

from bakersdozen.play.clock import format_time
from bakersdozen.play.game import Game
from bakersdozen.solver.verdict import Verdict
from bakersdozen.ui.common.text import (
    count_moves,
    difficulty_name,
    dotted,
    game_name,
    tr,
    verdict_name,
)
from bakersdozen.ui.common.widgets import across, label, set_look, tool_button
from bakersdozen.ui.window.actions import Actions, fill_menu

_ICONS = {
    "new_deal": "new",
    "undo": "undo",
    "hint": "hint",
    "verdict": "cup",
    "daily": "today",
    "practice": "practice",
}
#: As the bar runs out of room, these go in turn. A button loses only its words.
_GIVEN_UP = ("deal", "par", "undo", "hint", "new_deal", "daily", "practice", "verdict", "moves")
_SPACING, _MARGIN = 2, 6


class Toolbar(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("felt")
        self._actions = actions
        self._menu: QMenu | None = None
        self.buttons = {name: action_button(icon, actions[name]) for name, icon in _ICONS.items()}
        self.menu_button = action_button("more", actions["menu"])
        self.verdict = label(look="pill", bold=True)
        #: Said in the bar of a game in which the coach has helped.
        self.helped = label(tr("With help"), "pill")
        self.helped.setToolTip(tr("The coach has helped with this deal, so a win earns one star."))
        self.deal, self.par = label(look="quiet"), label(look="quiet")
        self.moves, self.time = label(), label()
        self._figures = {
            "live": self.verdict,
            "helped": self.helped,
            "deal": self.deal,
            "moves": self.moves,
            "par": self.par,
            "time": self.time,
        }
        self._shows_moves = self._shows_clock = self._is_full_game = True
        self._is_helped = False
        self._fitted: object = None
        # Room for the usual figures, so that the bar does not jitter as they grow.
        for figure, widest in ((self.moves, count_moves(88)), (self.time, "88:88")):
            figure.setMinimumWidth(figure.fontMetrics().horizontalAdvance(widest) + 14)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.deal.setContentsMargins(8, 0, 0, 0)
        self.time.setAccessibleDescription(tr("Time", "how long a game took"))
        self.par.setToolTip(tr("Par is the number of moves in a very good win. It can be beaten."))
        row = across(_SPACING, self)
        row.setContentsMargins(_MARGIN, 1, _MARGIN, 1)
        for button in self.buttons.values():
            row.addWidget(button)
        row.addStretch()
        for widget in (*self._figures.values(), self.menu_button):
            row.addWidget(widget, 0, Qt.AlignmentFlag.AlignVCenter)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def show_game(self, game: Game) -> None:
        self.moves.setText(count_moves(game.move_count))
        self.show_time(game.seconds)
        self.deal.setText(dotted(game_name(game), difficulty_name(game.difficulty)))
        self.par.setText("" if game.par is None else " · " + tr("par {par}", par=game.par))
        self._is_full_game = game.traits.is_full_game
        self._is_helped = game.assisted and game.traits.keeps_score
        self._fit()

    def show_verdict(self, is_shown: bool, verdict: Verdict | None) -> None:
        """The live verdict, which is None while it is being worked out."""
        self.verdict.setText((verdict_name(verdict) if verdict else "…") if is_shown else "")
        set_look(self.verdict, "bad_pill" if verdict is Verdict.LOST else "pill")
        if is_shown:
            widths = (
                self.verdict.fontMetrics().horizontalAdvance(verdict_name(v)) for v in Verdict
            )
            self.verdict.setMinimumWidth(max(widths) + 24)
        self._fit()

    def show_figures(self, moves: bool, clock: bool) -> None:
        self._shows_moves, self._shows_clock = moves, clock
        self._fit()

    def show_time(self, seconds: float) -> None:
        self.time.setText(format_time(seconds))

    def open_menu(self) -> None:
        if self._menu is None:
            self._menu = QMenu(self)
            fill_menu(self._menu, self._actions)
            self._menu.aboutToHide.connect(self._unlight_menu_button)
        bar = self.geometry() if self.isVisible() else self.rect()
        corner = self.window().mapToGlobal(bar.bottomRight())
        self._menu.popup(corner - QPoint(self._menu.sizeHint().width() + _MARGIN, 0))

    def _unlight_menu_button(self) -> None:
        """The menu took the mouse, so the button never heard it leave."""
        self.menu_button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        self.menu_button.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        wanted = {
            "live": bool(self.verdict.text()),
            "helped": self._is_helped,
            "deal": True,
            "moves": self._shows_moves and self._is_full_game,
            "par": self._shows_moves,
            "time": self._shows_clock and self._is_full_game,
        }
        state = wanted, self.width(), self.deal.text(), self.par.text()
        if state == self._fitted:
            return
        self._fitted = state
        bare = self.menu_button.sizeHint().width() + _SPACING
        widths = {
            name: button.fontMetrics().horizontalAdvance(f" {button.text()} ") + 6
            for name, button in self.buttons.items()
        }
        for name, figure in self._figures.items():
            if wanted[name]:
                widths[name] = max(figure.sizeHint().width(), figure.minimumWidth()) + _SPACING
        room = self.width() - 2 * _MARGIN - bare * (len(self.buttons) + 1)
        for name in _GIVEN_UP:
            if sum(widths.values()) > room:
                widths.pop(name, None)
        for name, figure in self._figures.items():
            figure.setVisible(name in widths)
        style = Qt.ToolButtonStyle
        for name, button in self.buttons.items():
            button.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if name in widths else style.ToolButtonIconOnly
            )


def action_button(icon: str, action: QAction) -> QToolButton:
    """A button on the felt that follows an action. Held down, it repeats as the key does."""
    button = tool_button(icon, action.text(), action.trigger, on_felt=True)
    button.setAutoRepeat(action.autoRepeat())
    button.setAutoRepeatDelay(450)

    def follow() -> None:
        button.setEnabled(action.isEnabled())
        button.setToolTip(action.toolTip())

    action.changed.connect(follow)
    follow()
    return button
