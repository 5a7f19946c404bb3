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
from bakersdozen.ui.common.widgets import across, label, tool_button
from bakersdozen.ui.window.actions import Actions, fill_menu

_ICONS = {
    "new_deal": "new",
    "undo": "undo",
    "hint": "hint",
    "verdict": "question",
    "daily": "today",
    "practice": "practice",
}
#: As the bar runs out of room, these go in turn. Of a button that stays, only the words go.
_GIVEN_UP = ("deal", "par", "undo", "hint", "new_deal", "verdict", "moves", "practice", "daily")
_SPACING, _MARGIN = 2, 6


class Toolbar(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self._menu: QMenu | None = None
        self.buttons = {name: self._button(icon, actions[name]) for name, icon in _ICONS.items()}
        self.menu_button = self._button("more", actions["menu"])
        self.verdict = label(look="quiet", bold=True)
        self.deal, self.par = label(look="quiet"), label(look="quiet")
        self.moves, self.time = label(), label()
        self._figures = {
            "live": self.verdict,
            "deal": self.deal,
            "moves": self.moves,
            "par": self.par,
            "time": self.time,
        }
        self._shows_moves = self._shows_clock = self._is_full_game = True
        self._fitted: object = None
        # Room for the usual figures, so that the bar does not jitter as they grow.
        for figure, widest in ((self.moves, count_moves(88)), (self.time, "88:88")):
            figure.setMinimumWidth(figure.fontMetrics().horizontalAdvance(widest) + 14)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.verdict.setContentsMargins(8, 0, 14, 0)
        self.time.setAccessibleDescription(tr("Time", "how long a game took"))
        self.par.setToolTip(tr("Par is the number of moves in a very good win. It can be beaten."))
        row = across(_SPACING, self)
        row.setContentsMargins(_MARGIN, 4, _MARGIN, 4)
        for button in self.buttons.values():
            row.addWidget(button)
        row.addStretch()
        for widget in (*self._figures.values(), self.menu_button):
            row.addWidget(widget)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def show_game(self, game: Game) -> None:
        self.moves.setText(count_moves(game.move_count))
        self.show_time(game.seconds)
        self.deal.setText(dotted(game_name(game), difficulty_name(game.difficulty)))
        self.par.setText("" if game.par is None else " · " + tr("par {par}", par=game.par))
        self._is_full_game = game.traits.is_full_game
        self._fit()

    def show_verdict(self, is_shown: bool, verdict: Verdict | None) -> None:
        """The live verdict, which is None while it is being worked out."""
        self.verdict.setText((verdict_name(verdict) if verdict else "…") if is_shown else "")
        look = {Verdict.WINNABLE: "good", Verdict.LOST: "bad"}.get(verdict or Verdict.UNKNOWN)
        if self.verdict.objectName() != (look := look or "quiet"):
            self.verdict.setObjectName(look)
            self.verdict.style().polish(self.verdict)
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
        widths["verdict"] += bare
        for name, figure in self._figures.items():
            if wanted[name]:
                widths[name] = max(figure.sizeHint().width(), figure.minimumWidth()) + _SPACING
        room = self.width() - 2 * _MARGIN - bare * len(self.buttons)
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
        # A bare "?" would be taken for Help, and a press of it counts against the game.
        self.buttons["verdict"].setVisible("verdict" in widths)

    @staticmethod
    def _button(icon: str, action: QAction) -> QToolButton:
        button = tool_button(icon, action.text(), action.trigger)

        def follow() -> None:
            button.setEnabled(action.isEnabled())
            button.setToolTip(action.toolTip())

        action.changed.connect(follow)
        return button
