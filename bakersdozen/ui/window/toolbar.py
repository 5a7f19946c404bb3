"""The bar: New game, Undo, Hint, Can I win?, then the deal, moves and time, and the menu."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QLayout, QMenu, QToolButton, QWidget

from bakersdozen.play.clock import format_time
from bakersdozen.play.game import Game
from bakersdozen.ui.common.text import count_moves, difficulty_name, dotted, game_name, tr
from bakersdozen.ui.common.widgets import across, label, tool_button
from bakersdozen.ui.window import menus
from bakersdozen.ui.window.actions import Actions

_ICONS = {"new_deal": "new", "undo": "undo", "hint": "hint", "verdict": "question"}


class Toolbar(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self._menu: QMenu | None = None
        self.buttons = {name: self._button(icon, actions[name]) for name, icon in _ICONS.items()}
        #: A button of the bar, so keep it short.
        self.buttons["verdict"].setText(tr("Can I win?"))
        self.menu_button = self._button("more", actions["menu"])
        self.deal, self.moves, self.time = label(look="quiet"), label(), label()
        self.par = label(look="quiet")
        # Room for the usual figures, so that the bar does not jitter as they grow.
        for figure, widest in ((self.moves, count_moves(888)), (self.time, "88:88")):
            figure.setMinimumWidth(figure.fontMetrics().horizontalAdvance(widest) + 14)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.time.setAccessibleDescription(tr("Time", "how long a game took"))
        self.par.setToolTip(tr("Par is the length of a short win of this deal. You may beat it."))
        row = across(2, self)
        row.setContentsMargins(6, 4, 6, 4)
        for button in self.buttons.values():
            row.addWidget(button)
        row.addStretch()
        for figure in (self.deal, self.moves, self.par, self.time):
            row.addWidget(figure)
        row.addSpacing(10)
        row.addWidget(self.menu_button)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def show_game(self, game: Game) -> None:
        self.moves.setText(count_moves(game.move_count))
        self.show_time(game.seconds)
        name = dotted(game_name(game), difficulty_name(game.difficulty))
        par = "" if game.par is None else " · " + tr("par {par}", par=game.par)
        if (name, par) != (self.deal.text(), self.par.text()):
            self.deal.setText(name)
            self.par.setText(par)
            self._fit_buttons()

    def show_figures(self, moves: bool, clock: bool) -> None:
        for figure, is_shown in ((self.moves, moves), (self.par, moves), (self.time, clock)):
            figure.setVisible(is_shown)
        self._fit_buttons()

    def show_time(self, seconds: float) -> None:
        self.time.setText(format_time(seconds))

    def open_menu(self) -> None:
        if self._menu is None:
            self._menu = QMenu(self)
            menus.fill(self._menu, self._actions)
            self._menu.aboutToHide.connect(self._unlight_menu_button)
        corner = self.menu_button.mapToGlobal(self.menu_button.rect().bottomRight())
        self._menu.popup(corner - QPoint(self._menu.sizeHint().width(), -4))

    def _unlight_menu_button(self) -> None:
        """The menu took the mouse, so the button never heard it leave."""
        self.menu_button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        self.menu_button.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_buttons()

    def _fit_buttons(self) -> None:
        """The buttons give up their words before the figures lose any."""
        others = (self.deal, self.moves, self.par, self.time, self.menu_button)
        needed = 40 + sum(max(each.sizeHint().width(), each.minimumWidth()) for each in others)
        needed += 56 * len(self.buttons)
        style = Qt.ToolButtonStyle
        for button in reversed(self.buttons.values()):  # The last icon says least by itself.
            needed += button.fontMetrics().horizontalAdvance(button.text())
            fits = needed <= self.width()
            button.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if fits else style.ToolButtonIconOnly
            )

    @staticmethod
    def _button(icon: str, action: QAction) -> QToolButton:
        button = tool_button(icon, action.text(), action.trigger)

        def follow() -> None:
            button.setEnabled(action.isEnabled())
            button.setToolTip(action.toolTip())

        action.changed.connect(follow)
        return button
