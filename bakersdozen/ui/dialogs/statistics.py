"""The figures of each rule set, their pictures, and the past games."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QTabWidget,
    QWidget,
)

from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.clock import format_time
from bakersdozen.state.profile import Profile
from bakersdozen.storage.files import cause_of
from bakersdozen.ui.common.locale_text import number, percent
from bakersdozen.ui.common.message_boxes import Answer, Question, ask, tell
from bakersdozen.ui.common.progress import Progress
from bakersdozen.ui.common.text import labelled, sentences, tr
from bakersdozen.ui.common.widgets import across, down, label
from bakersdozen.ui.dialogs.base import Dialog, Role
from bakersdozen.ui.dialogs.charts import TimesChart, WinRateChart
from bakersdozen.ui.dialogs.past_games import PastGames

_FIGURES = (
    tr_noop("Played", "how many games"),
    tr_noop("Won", "how many games"),
    tr_noop("Win rate"),
    tr_noop("Streak", "wins in a row"),
    tr_noop("Best streak"),
    tr_noop("Best time"),
)


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, profile: Profile, rules: RuleSet) -> None:
        super().__init__(parent, tr("Statistics"))
        self._profile = profile
        self.rules = QComboBox()
        self.rules.setAccessibleName(tr("Rule set"))
        for each in RULE_SETS.values():
            self.rules.addItem(tr(each.name), each.id)
        self.rules.setCurrentIndex(self.rules.findData(rules.id))
        self.rules.currentIndexChanged.connect(self._show_figures)
        self.figures: dict[str, QLabel] = {}
        self.unassisted = label(look="quiet")
        self.charts = (WinRateChart(), TimesChart())
        self.past_games = PastGames()
        self.past_games.leaving.connect(self.accept)
        self.tabs = QTabWidget()
        self.tabs.addTab(self._overview(), tr("Overview"))
        self.tabs.addTab(self.past_games, tr("Past games"))
        self.tabs.currentChanged.connect(self._show_tab)
        self.body.addWidget(self.tabs)
        self._reset = self.add_button(
            tr("Reset", "a button: set the statistics to zero"), self._ask_to_reset, Role.ResetRole
        )
        self._show_figures()

    def _overview(self) -> QWidget:
        page = QWidget()
        column = down(10, page)
        column.setContentsMargins(0, 12, 0, 0)
        top, tiles, charts = QHBoxLayout(), across(8), across(8)
        for row in (top, tiles, charts):
            column.addLayout(row, row is charts)
        top.addWidget(self.rules)
        top.addStretch()
        top.addWidget(self.unassisted)
        for name in _FIGURES:
            self.figures[name] = label(scale=1.7, bold=True)
            tile = QFrame()
            tile.setObjectName("panel")
            lines = down(0, tile)
            lines.setContentsMargins(4, 9, 4, 9)
            for line in (self.figures[name], label(tr(name), "quiet")):
                lines.addWidget(line, alignment=Qt.AlignmentFlag.AlignHCenter)
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader reads it out.
            tiles.addWidget(tile, 1)
        for chart in self.charts:
            chart.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            charts.addWidget(chart)
        return page

    def _show_tab(self) -> None:
        listing = self.tabs.currentWidget() is self.past_games
        self._reset.setVisible(not listing)
        if listing:
            self.past_games.read(self._profile.past_games())

    def _show_figures(self) -> None:
        figures = self._profile.figures(RULE_SETS[self.rules.currentData()])
        values = (
            number(figures.played),
            number(figures.won),
            percent(figures.win_rate),
            number(figures.streak),
            number(figures.best_streak),
            "–" if figures.best_time is None else format_time(figures.best_time),
        )
        for (name, figure), value in zip(self.figures.items(), values, strict=True):
            figure.setText(value)
            if tile := figure.parentWidget():
                tile.setAccessibleName(labelled(name, value))
        self.unassisted.setText(tr("Won without help: {count}", count=number(figures.unassisted)))
        for chart in self.charts:
            chart.show_figures(figures)
        self._reset.setEnabled(figures.played > 0 and self._profile.is_writable)

    def _ask_to_reset(self) -> None:
        rules = RULE_SETS[self.rules.currentData()]

        def done(_: None) -> None:
            self._profile.commit()
            self._show_figures()

        def failed(error: Exception | None) -> None:
            if error:
                tell(self, tr("The statistics could not be reset."), sentences(cause_of(error)))

        def reset() -> None:
            Progress(self, tr("Resetting…"), self._profile.reset_statistics(rules), done, failed)

        question = Question(
            tr("Reset the statistics of {rules}?", rules=tr(rules.name)),
            tr("This cannot be undone. Your past games and the daily calendar are kept."),
            Answer(tr("Reset", "a button: set the statistics to zero"), reset),
            careful=True,
        )
        ask(self, question)
