"""The figures, stars and progress of each rule set, and the past games."""

from collections.abc import Sequence
from itertools import cycle, pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from bakersdozen.coach.losses.patterns import PATTERNS, Pattern
from bakersdozen.engine.cards import Suit
from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.clock import format_time
from bakersdozen.play.progress import FEWEST_GAMES, MOST_GAMES, progress
from bakersdozen.play.statistics import Statistics
from bakersdozen.state.profile import Profile
from bakersdozen.storage.files import cause_of
from bakersdozen.ui.common.locale_text import decimal, number, percent
from bakersdozen.ui.common.message_boxes import Choice, Question, ask, show_notice
from bakersdozen.ui.common.progress import BackgroundWork
from bakersdozen.ui.common.text import dotted, sentences, tr
from bakersdozen.ui.common.widgets import across, down, label, push_button
from bakersdozen.ui.dialogs.base import Dialog, Role, ScrollingPage, across_if_room
from bakersdozen.ui.dialogs.panels import (
    FigureCard,
    FramedText,
    difficulty_panel,
    level_panel,
    measure_panel,
    stars_panel,
)
from bakersdozen.ui.dialogs.past_games import PastGames
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.picture import CardPicture

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_RESET = tr_noop("Reset", "a button: set the statistics to zero")


class StatisticsDialog(Dialog):
    usual_size = 900, 680
    #: With the id of the pattern to practise, or "" for any.
    practice_chosen = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        profile: Profile,
        rules: RuleSet,
        data_actions: Sequence[QAction],
    ) -> None:
        super().__init__(parent, tr("Statistics"))
        self._profile = profile
        self.header = self.add_header()
        self.rules = QComboBox()
        self.rules.setAccessibleName(tr("Rule set"))
        for each in RULE_SETS.values():
            self.rules.addItem(tr(each.name), each.id)
        self.rules.setCurrentIndex(self.rules.findData(rules.id))
        self.header.add_control(self.rules)
        self.overview = ScrollingPage(QWidget())
        self.past_games = PastGames(profile.past_games, self.accept_with)
        pages = {tr("Overview"): self.overview, tr("Past games"): self.past_games}
        self.tabs = self.add_tabs(pages)
        self.data = self.add_menu(tr("My data"))
        self.data.addActions(list(data_actions))
        self._reset = self.add_button(tr(_RESET), self._ask_to_reset, Role.ResetRole)
        for signal in (self.rules.currentIndexChanged, self.tabs.currentChanged, profile.changed):
            signal.connect(self._refresh)
        self._refresh()
        self.tabs.setFocus()

    def _refresh(self) -> None:
        rules = RULE_SETS[self.rules.currentData()]
        figures, listing = self._profile.figures(rules), self.tabs.currentIndex() > 0
        self.header.set_words(_totals(figures))
        self.rules.setEnabled(not listing)  # The list has the games of every rule set.
        self._reset.setVisible(not listing)
        self._reset.setEnabled(figures.played > 0 and self._profile.is_open)
        if listing:
            self.past_games.refresh()
        else:
            self._show_overview(rules, figures)

    def _show_overview(self, rules: RuleSet, figures: Statistics) -> None:
        page = QWidget()
        column = down(8, page)
        column.setContentsMargins(0, 12, 2, 0)
        six = zip(_six_figures(figures).items(), cycle(_SUITS))
        cards = [FigureCard(*figure, suit) for figure, suit in six]
        column.addLayout(halves := across_if_room(8))
        for three in (cards[:3], cards[3:]):
            halves.addLayout(_fill(across(8), *three), 1)
        if tallies := self._profile.by_difficulty(rules):
            column.addLayout(earned := across_if_room(8))
            earned.addWidget(stars_panel(sum(each.stars for each in tallies.values())), 1)
            earned.addWidget(difficulty_panel(tallies), 2)
        self._add_progress(column, rules)
        levels = level_panel(self._profile.learning.levels())
        column.addLayout(_fill(across_if_room(8, 800), levels, self._next_step()), bool(levels))
        column.addStretch(not levels)
        self.overview.setWidget(page)
        self.practise.setDefault(True)
        # New widgets join the order of Tab at its end.
        stops = [self.tabs.tabBar(), *page.findChildren(FramedText), self.practise]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _add_progress(self, column: QBoxLayout, rules: RuleSet) -> None:
        results = self._profile.latest_results(rules, MOST_GAMES)
        found = progress(results, self._profile.learning.losing_moves)
        question = tr("Am I getting better?")
        if not found.span:
            needed = FEWEST_GAMES - len(results)
            wait = tr("It’s too soon to tell. Finish %n more game(s) to find out.", "", needed)
            column.addWidget(FramedText(question, wait))
            return
        #: Follows "Am I getting better?". The count is from 5 to 20.
        compared = tr("Your last {count} games, and the {count} before", count=found.span)
        column.addSpacing(4)
        column.addLayout(heading := across_if_room(12))
        heading.addWidget(label(question, bold=True, scale=1.15))
        heading.addWidget(label(compared, "quiet", wrap=True), 1)
        first_try = measure_panel(tr("Won at the first try"), found.first_try, percent, full=1)
        first_try.explain(tr("With no undo, restart or help"))
        losing = measure_panel(tr("Losing moves per game"), found.losing_moves, decimal)
        over_par = measure_panel(tr("Moves over par"), found.over_par, decimal)
        over_par.explain(tr("Par is the number of moves in a very good win. It can be beaten."))
        column.addLayout(_fill(across_if_room(8), first_try, losing, over_par))

    def _next_step(self) -> FramedText:
        """The commonest pattern among the player's mistakes, with a button that practises it."""
        counts = self._profile.learning.pattern_counts()
        pattern = max(filter(counts.get, Pattern), key=counts.__getitem__, default=None)
        if pattern:
            about = PATTERNS[pattern]
            #: {pattern} is the name of a kind of mistake, such as "Buried key".
            title = tr("What catches you most: {pattern}", pattern=about.name)
            position, move, lit = about.picture
            picture = CardPicture(position.columns, move, lit, Mark.LOSES)
            panel, action = FramedText(title, tr(about.habit), picture), tr("Practise this")
        else:
            invitation = tr("Five quick positions from real games will sharpen your eye.")
            panel, action = FramedText(tr("Practice"), invitation), tr("Start practising")
        choice = str(pattern or "")
        self.practise = push_button(action, lambda: self.accept_with(self.practice_chosen, choice))
        panel.add_button(self.practise)
        return panel

    def _ask_to_reset(self) -> None:
        rules = RULE_SETS[self.rules.currentData()]

        def failed(error: Exception) -> None:
            self._profile.save()  # If the reset met damage, this starts the repair.
            cause = sentences(cause_of(error))
            show_notice(self, tr("The statistics could not be reset."), cause)

        def reset() -> None:
            work = self._profile.reset_statistics(rules)
            BackgroundWork(self, tr("Resetting…"), work, lambda _: self._profile.commit(), failed)

        question = Question(
            tr("Reset the statistics of {rules}?", rules=tr(rules.name)),
            tr("This cannot be undone. Your past games and the daily calendar are kept."),
            Choice(tr(_RESET), reset),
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
    if not figures.played:
        return tr("Finish a game, and your progress will appear here.")
    hours, minutes = divmod(round(figures.seconds_played / 60), 60)
    return dotted(
        tr("Won without help: {count}", count=number(figures.unassisted)),
        tr("Time played: {hours} h {minutes} min", hours=number(hours), minutes=minutes),
    )


def _fill(row: QBoxLayout, *panels: QWidget | None) -> QBoxLayout:
    for panel in filter(None, panels):
        row.addWidget(panel, 1)
    return row
