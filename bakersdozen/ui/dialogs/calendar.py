"""The daily deals, a month at a time. Each day that is played lays a card on the felt."""

from datetime import date

from PySide6.QtCore import QDate, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QBoxLayout, QCalendarWidget, QTableView, QWidget

from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.shared_result import MOST_STARS
from bakersdozen.play.clock import Environment
from bakersdozen.play.daily import FIRST_DAY, LAST_DAY, Calendar, Day, DayMark, next_deal_line
from bakersdozen.ui.common.locale_text import formats, long_date, month_and_year, number
from bakersdozen.ui.common.score_text import count_stars, score_line
from bakersdozen.ui.common.text import dotted, labelled, tr, translated
from bakersdozen.ui.common.widgets import across, announce, down, label, tool_button
from bakersdozen.ui.dialogs.base import Dialog, Role
from bakersdozen.ui.dialogs.panels import bar
from bakersdozen.ui.dialogs.small_cards import WIDTH, cards_beside, felt_colour, paint_card
from bakersdozen.ui.table.art.marks import GOLD

_MARKS = {
    DayMark.WON_ON_THE_DAY: tr_noop("Won on the day"),
    DayMark.WON_LATER: tr_noop("Won later"),
    DayMark.TRIED: tr_noop("Tried", "a day's deal, played but not won"),
}
_NAMES = _MARKS | {DayMark.UNPLAYED: tr_noop("Not played", "a day's deal")}


class CalendarDialog(Dialog):
    usual_size = 660, 580
    #: With the day to play.
    chosen = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        calendar: Calendar,
        in_progress: date | None,
        environment: Environment,
    ) -> None:
        super().__init__(parent, tr("Daily calendar"))
        self._calendar, self._environment = Calendar(), environment
        self._calendar.merge(calendar)
        if in_progress:
            self._calendar.add(in_progress, Day(DayMark.TRIED))
        self.header = self.add_header()
        self.month = month = _Month(self._calendar)
        self.heading = label(wrap=True, scale=1.3, bold=True)
        self.score, self.bar = label(wrap=True), bar()
        self.best_streak = label(look="quiet", wrap=True)
        self.day, self.outcome = label(wrap=True, bold=True), label(look="quiet", wrap=True)
        self._back = tool_button("previous", tr("Previous month"), lambda: self._turn(-1))
        self._on = tool_button("next", tr("Next month"), lambda: self._turn(1))
        self.body.addLayout(cards_beside(month, self._side(), _MARKS, MOST_STARS))
        self._today = self.add_button(tr("Today"), self._select_today, Role.ResetRole)
        self._today.setAutoDefault(False)
        self.play = self.add_button("", self._play, Role.AcceptRole)
        self._keep_time()
        self._select_today()
        month.selectionChanged.connect(self._follow_selection)
        month.activated.connect(self._play)
        self._describe()
        timer = QTimer(self, interval=10_000)
        timer.timeout.connect(self._keep_time)
        timer.start()

    def _side(self) -> QBoxLayout:
        column = down(6)
        column.addLayout(top := across(0))
        for widget in (self.heading, self._back, self._on):
            top.addWidget(widget, widget is self.heading)
        self.day.setContentsMargins(0, 14, 0, 0)
        for line in (self.bar, self.score, self.best_streak, self.day, self.outcome):
            column.addWidget(line)
        column.addStretch()
        return column

    def _keep_time(self) -> None:
        """Follow the change of day, should it come while the calendar is open."""
        now, today = self._environment.now(), self._environment.today()
        latest = min(max(today, FIRST_DAY), LAST_DAY)
        self.month.setDateRange(*(QDate(*day.timetuple()[:3]) for day in (FIRST_DAY, latest)))
        streak = number(self._calendar.streak(now))
        #: Days in a row whose deal was won on the day.
        self.header.set_words(translated(next_deal_line(now)), streak, tr("Daily streak"))
        self.best_streak.setText(labelled(tr("Best streak"), number(self._calendar.best_streak())))
        self._describe()

    def _select_today(self) -> None:
        self.month.setFocus()
        self.month.setSelectedDate(self.month.maximumDate())

    def _turn(self, months: int) -> None:
        month = self.month
        wanted = month.selectedDate().addMonths(months)
        month.setSelectedDate(min(max(wanted, month.minimumDate()), month.maximumDate()))

    def _follow_selection(self) -> None:
        heading = self.heading.text()
        self._describe()
        month = "" if self.heading.text() == heading else self.score.text()
        announce(self, dotted(self.day.text(), self.outcome.text(), month))

    def _describe(self) -> None:
        calendar, day = self._calendar, _from_qt(self.month.selectedDate())
        today = _from_qt(self.month.maximumDate())
        days = [day.replace(day=n + 1) for n in range(self.month.selectedDate().daysInMonth())]
        won = sum(calendar[each] >= DayMark.WON_LATER for each in days)
        self.heading.setText(month_and_year(day))
        self.bar.setValue(100 * won // len(days))
        self.score.setText(
            tr("You won every day of this month!")
            if won == len(days)
            else tr("Won this month: {won} of {days}", won=won, days=len(days))
        )
        best = calendar.best(day)
        self.day.setText(long_date(day))
        outcome = tr(_NAMES[calendar[day]])
        if best:
            outcome = f"{dotted(outcome, count_stars(best.stars))}\n{score_line(best)}"
        self.outcome.setText(outcome)
        lines = (self.day, self.outcome, self.score, self.best_streak)
        self.month.grid.setAccessibleDescription(dotted(*(each.text() for each in lines)))
        self.play.setText(tr("Play today’s deal") if day == today else tr("Play this deal"))
        self._today.setEnabled(day != today)
        self._back.setEnabled(days[0] > FIRST_DAY)
        self._on.setEnabled(days[-1] < today)

    def _play(self) -> None:
        if self.isVisible():  # Enter reaches both the month and the default button.
            self.accept_with(self.chosen, _from_qt(self.month.selectedDate()))


class _Month(QCalendarWidget):
    def __init__(self, calendar: Calendar) -> None:
        super().__init__(navigationBarVisible=False, firstDayOfWeek=formats().firstDayOfWeek())
        self._calendar = calendar
        #: The grid of days, which is what takes the focus.
        (self.grid,) = self.findChildren(QTableView)
        for widget in (self, self.grid):
            widget.setAccessibleName(tr("Days"))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        plain = QTextCharFormat()
        plain.setForeground(QColor("white"))
        plain.setBackground(felt_colour())
        self.setHeaderTextFormat(plain)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, plain)
        # The wheel turns the page by itself, and the selection must not stay behind.
        self.currentPageChanged.connect(self._follow_page)

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), 7 * 36)

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        painter.fillRect(rect, felt_colour())
        if day.month() != self.monthShown():
            return
        height = min(rect.height() - 8, (rect.width() - 8) / WIDTH)
        card = QRectF(0, 0, height * WIDTH, height)
        card.moveCenter(QRectF(rect).center())
        painter.save()
        font = painter.font()
        font.setUnderline(day == self.maximumDate())
        painter.setFont(font)
        painter.setOpacity(0.4 if day > self.maximumDate() else 1)
        mark, best = self._calendar[_from_qt(day)], self._calendar.best(_from_qt(day))
        paint_card(painter, card, mark, number(day.day()), best.stars if best else 0)
        if day == self.selectedDate():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(GOLD, 3))
            painter.drawRoundedRect(card.adjusted(-2, -2, 2, 2), height / 8, height / 8)
        painter.restore()

    def _follow_page(self, year: int, month: int) -> None:
        if (self.selectedDate().year(), self.selectedDate().month()) != (year, month):
            self.setSelectedDate(QDate(year, month, 1))


def _from_qt(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
