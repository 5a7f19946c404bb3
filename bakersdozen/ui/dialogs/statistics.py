"""The figures of each rule set, their pictures, and the past games."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QGridLayout,
    QLabel,
    QTabWidget,
    QWidget,
)

from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.clock import format_time
from bakersdozen.play.statistics import Statistics
from bakersdozen.state.profile import Profile
from bakersdozen.storage.files import cause_of
from bakersdozen.ui.common.locale_text import number, percent
from bakersdozen.ui.common.message_boxes import Answer, Question, ask, tell
from bakersdozen.ui.common.progress import Progress
from bakersdozen.ui.common.text import dotted, labelled, sentences, tr
from bakersdozen.ui.common.widgets import across, down, label
from bakersdozen.ui.dialogs.base import Dialog, Role, ScrollingPage
from bakersdozen.ui.dialogs.charts import OverParChart, TimesChart, WinRateChart
from bakersdozen.ui.dialogs.panels import ByDifficulty, Mistakes
from bakersdozen.ui.dialogs.past_games import PastGames


class StatisticsDialog(Dialog):
    #: With the value of a tip.
    puzzles_chosen = Signal(str)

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
        self.totals = label(look="quiet", wrap=True)
        self.panels = (ByDifficulty(), OverParChart(), WinRateChart(), TimesChart())
        self.mistakes = Mistakes(profile.learning.tip_counts())
        self.mistakes.puzzles_chosen.connect(self._choose_puzzles)
        self._has_mistakes = not self.mistakes.content.isHidden()
        welcome = tr("Finish a game, and your progress will appear here.")
        self.when_empty = label(welcome, "quiet", wrap=True)
        self.when_empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.past_games = PastGames()
        self.past_games.leaving.connect(self.accept)
        self.tabs = QTabWidget()
        self.tabs.addTab(ScrollingPage(self._overview()), tr("Overview"))
        self.tabs.addTab(self.past_games, tr("Past games"))
        self.tabs.currentChanged.connect(self._show_tab)
        self.body.addWidget(self.tabs)
        self._reset = self.add_button(
            tr("Reset", "a button: set the statistics to zero"), self._ask_to_reset, Role.ResetRole
        )
        self._show_figures()

    def _overview(self) -> QWidget:
        page = QWidget()
        column = down(8, page)
        column.setContentsMargins(0, 12, 2, 0)
        top, tiles, grid = across(16), across(8), QGridLayout()
        for part in (top, tiles, grid):
            column.addLayout(part, part is grid)
        top.addWidget(self.rules)
        top.addWidget(self.totals, 1)
        self.totals.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for name in _six_figures(Statistics()):
            self.figures[name] = label(scale=1.7, bold=True)
            tiles.addWidget(_tile(self.figures[name], name), 1)
        for place, panel in enumerate(self.panels):
            grid.addWidget(panel, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        column.addWidget(self.mistakes)
        column.addWidget(self.when_empty, 1)
        return page

    def _choose_puzzles(self, tip: str) -> None:
        self.accept()
        self.puzzles_chosen.emit(tip)

    def _show_tab(self) -> None:
        listing = self.tabs.currentWidget() is self.past_games
        self._reset.setVisible(not listing)
        if listing:
            self.past_games.read(self._profile.past_games())

    def _show_figures(self) -> None:
        figures = self._profile.figures(RULE_SETS[self.rules.currentData()])
        for name, value in _six_figures(figures).items():
            self.figures[name].setText(value)
            if tile := self.figures[name].parentWidget():
                tile.setAccessibleName(labelled(name, value))
        played = figures.played > 0
        self.totals.setText(_totals(figures) if played else "")
        self.rules.setAccessibleDescription(self.totals.text() or self.when_empty.text())
        for panel in self.panels:
            panel.show_figures(figures)
            panel.setVisible(played)
        self.mistakes.setVisible(played or self._has_mistakes)
        self.when_empty.setVisible(not played)
        self._reset.setEnabled(played and self._profile.is_writable)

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


def _six_figures(figures: Statistics) -> dict[str, str]:
    return {
        tr("Played", "how many games"): number(figures.played),
        tr("Won", "how many games"): number(figures.won),
        tr("Win rate"): percent(figures.win_rate),
        tr("Streak", "wins in a row"): number(figures.streak),
        tr("Best streak"): number(figures.best_streak),
        tr("Best time"): "–" if figures.best_time is None else format_time(figures.best_time),
    }


def _totals(figures: Statistics) -> str:
    hours, minutes = divmod(round(figures.seconds_played / 60), 60)
    return dotted(
        tr("Won without help: {count}", count=number(figures.unassisted)),
        tr("Time played: {hours} h {minutes} min", hours=number(hours), minutes=minutes),
    )


def _tile(figure: QLabel, name: str) -> QFrame:
    tile = QFrame()
    tile.setObjectName("panel")
    tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader reads it out.
    lines = down(0, tile)
    lines.setContentsMargins(6, 8, 6, 8)
    for line in (figure, label(name, "quiet", wrap=True)):
        line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        lines.addWidget(line)
    lines.addStretch()
    return tile
