"""The daily challenge, a month at a time."""

from datetime import date

from PySide6.QtCore import QDate, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QWidget

from bakersdozen.engine.message import tr_noop
from bakersdozen.play.clock import format_time
from bakersdozen.play.daily import (
    FIRST_DAY,
    LAST_DAY,
    Calendar,
    Day,
    DayBest,
    DayMark,
    until_next_deal,
)
from bakersdozen.play.environment import Environment
from bakersdozen.ui.common.locale_text import long_date, month_and_year, number
from bakersdozen.ui.common.score_text import margin, score_of
from bakersdozen.ui.common.text import dotted, labelled, next_deal_in, tr
from bakersdozen.ui.common.theme import colours
from bakersdozen.ui.common.widgets import across, announce, label, tool_button
from bakersdozen.ui.dialogs.base import Dialog, Role

_NAMES = {
    DayMark.WON_ON_THE_DAY: tr_noop("Won on the day"),
    DayMark.WON_LATER: tr_noop("Won later"),
    DayMark.TRIED: tr_noop("Tried", "a day's deal, played but not won"),
    DayMark.UNPLAYED: tr_noop("Not played", "a day's deal"),
}


class CalendarDialog(Dialog):
    chosen = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        calendar: Calendar,
        in_progress: date | None,
        environment: Environment,
    ) -> None:
        super().__init__(parent, tr("Daily calendar"))
        self._calendar, self._environment = Calendar(calendar.months, calendar.bests), environment
        if in_progress:
            self._calendar.add(in_progress, Day(DayMark.TRIED))
        self.month = month = _Month(self._calendar)
        self.heading, self.score = label(scale=1.3, bold=True), label(look="quiet", wrap=True)
        #: Said of a month in which every day's deal is won.
        self.complete = label("★ " + tr("Month complete"), "good", bold=True)
        self.day, self.countdown = label(wrap=True, bold=True), label(look="quiet", wrap=True)
        self._back = tool_button("previous", tr("Previous month"), lambda: self._turn(-1))
        self._on = tool_button("next", tr("Next month"), lambda: self._turn(1))
        top, key = across(12), across(6)
        top.addWidget(self.heading)
        top.addWidget(self.complete)
        top.addStretch()
        top.addWidget(self._back)
        top.addWidget(self._on)
        for mark in list(_NAMES)[:3]:
            key.addWidget(_Swatch(mark))
            key.addWidget(label(tr(_NAMES[mark]), "quiet"))
            key.addSpacing(8)
        self._figures_key = figures = label(look="quiet", wrap=True)
        figures.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        key.addWidget(figures, 1)
        self.body.setSpacing(6)
        self.body.addLayout(top)
        self.body.addWidget(self.score)
        self.body.addWidget(month, 1)
        self.body.addLayout(key)
        self.body.addSpacing(4)
        self.body.addWidget(self.day)
        self.body.addWidget(self.countdown)
        self.add_button(tr("Play", "to play a game"), self._play, Role.AcceptRole)
        self._keep_time()
        month.setSelectedDate(month.maximumDate())
        month.selectionChanged.connect(self._follow_selection)
        month.activated.connect(self._play)
        month.setFocus()
        self._describe()
        timer = QTimer(self, interval=10_000)
        timer.timeout.connect(self._keep_time)
        timer.start()

    def _keep_time(self) -> None:
        latest = min(max(self._environment.today(), FIRST_DAY), LAST_DAY)
        self.month.setDateRange(_to_qt(FIRST_DAY), _to_qt(latest))
        self.countdown.setText(next_deal_in(until_next_deal(self._environment.now())))

    def _turn(self, months: int) -> None:
        month = self.month
        wanted = month.selectedDate().addMonths(months)
        month.setSelectedDate(min(max(wanted, month.minimumDate()), month.maximumDate()))

    def _follow_selection(self) -> None:
        heading = self.heading.text()
        self._describe()
        month = "" if self.heading.text() == heading else self._month_in_words()
        announce(self, dotted(self.day.text(), month))

    def _month_in_words(self) -> str:
        complete = "" if self.complete.isHidden() else tr("Month complete")
        return dotted(complete, self.score.text())

    def _describe(self) -> None:
        selected = self.month.selectedDate()
        day, today = _from_qt(selected), self._environment.today()
        days = [day.replace(day=each + 1) for each in range(selected.daysInMonth())]
        calendar = self._calendar
        self.heading.setText(month_and_year(day))
        self.complete.setVisible(calendar.is_complete(day.year, day.month))
        won = sum(calendar[each] >= DayMark.WON_LATER for each in days)
        out = sum(each <= today for each in days)
        self.score.setText(
            dotted(
                tr("Won this month: {won} of {days}", won=won, days=out),
                #: Days in a row whose deal was won on the day.
                tr("Daily streak: {days}", days=number(calendar.streak(self._environment.now()))),
                tr("Best streak: {days}", days=number(calendar.best_streak())),
            )
        )
        best = calendar.best(day)
        outcome = labelled(long_date(day), tr(_NAMES[calendar[day]]))
        self.day.setText(dotted(outcome, score_of(*best) if best else ""))
        self._figures_key.setText(
            #: Explains the two small figures beside a day, such as "+3" and "4:12".
            tr("Beside a day: moves over par, and time") if any(map(calendar.best, days)) else ""
        )
        self.month.describe(dotted(self.day.text(), self._month_in_words()))
        self._back.setEnabled(days[0] > FIRST_DAY)
        self._on.setEnabled(days[-1] < today)

    def _play(self) -> None:
        if self.isVisible():  # Enter reaches both the month and the default button.
            self.accept()
            self.chosen.emit(_from_qt(self.month.selectedDate()))


class _Month(QCalendarWidget):
    def __init__(self, calendar: Calendar) -> None:
        super().__init__(navigationBarVisible=False)
        self._calendar = calendar
        for widget in (self, *self.findChildren(QTableView)):  # The grid is what takes the focus.
            widget.setAccessibleName(tr("Days"))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        plain = QTextCharFormat()
        plain.setForeground(QColor(colours().quiet))
        plain.setBackground(QColor(colours().panel))
        self.setHeaderTextFormat(plain)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, plain)
        # The wheel turns the page by itself, and the selection must not stay behind.
        self.currentPageChanged.connect(self._follow_page)

    def describe(self, text: str) -> None:
        for grid in self.findChildren(QTableView):
            grid.setAccessibleDescription(text)

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        theme = colours()
        painter.save()
        painter.fillRect(rect, QColor(theme.panel))
        if day.month() == self.monthShown():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if day == self.selectedDate():
                painter.setPen(QPen(QColor(theme.text), 1.5))
                painter.setBrush(QColor(theme.hover))
                painter.drawRoundedRect(QRectF(rect).adjusted(2, 1, -2, -1), 8, 8)
            mark, side = self._calendar[_from_qt(day)], rect.width() * 0.31
            place = QRectF(rect).adjusted(side, 0, -side, 0)  # With room for figures beside it.
            if best := self._calendar.best(_from_qt(day)):
                _paint_best(painter, QRectF(place.topRight(), QRectF(rect).bottomRight()), best)
            _paint_mark(painter, place, mark)
            colour = theme.on_accent if mark is DayMark.WON_ON_THE_DAY else theme.text
            painter.setPen(QColor(theme.unsure if day > self.maximumDate() else colour))
            font = painter.font()
            font.setBold(day == self.maximumDate())
            font.setUnderline(day == self.maximumDate())
            painter.setFont(font)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, number(day.day()))
        painter.restore()

    def _follow_page(self, year: int, month: int) -> None:
        if (self.selectedDate().year(), self.selectedDate().month()) != (year, month):
            self.setSelectedDate(QDate(year, month, 1))


class _Swatch(QWidget):
    def __init__(self, mark: DayMark) -> None:
        super().__init__()
        self._mark = mark
        self.setFixedSize(22, 22)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _paint_mark(painter, QRectF(self.rect()), self._mark)


def _paint_mark(painter: QPainter, cell: QRectF, mark: DayMark) -> None:
    """A disc, a ring or a broken ring."""
    if mark is DayMark.UNPLAYED:
        return
    theme = colours()
    pen = QPen(QColor(theme.accent), 2.5)
    if mark is DayMark.TRIED:
        pen = QPen(QColor(theme.quiet), 1.5, Qt.PenStyle.DashLine)
    painter.setPen(pen)
    painter.setBrush(QColor(theme.accent if mark is DayMark.WON_ON_THE_DAY else "transparent"))
    radius = min(cell.width(), cell.height()) * 0.38
    painter.drawEllipse(cell.center(), radius, radius)


def _paint_best(painter: QPainter, space: QRectF, best: DayBest) -> None:
    """Moves over par, above the time. The type shrinks if they would not fit."""
    space = space.adjusted(-1, 2, -3, -2)
    lines = [margin(best.moves - best.par)] if best.par else []
    text = "\n".join([*lines, format_time(best.seconds)])
    painter.save()
    size, font = painter.fontMetrics().size(0, text), painter.font()
    scale = min(0.82, space.width() / size.width(), space.height() / size.height())
    font.setPointSizeF(font.pointSizeF() * max(scale, 0.1))
    painter.setFont(font)
    at_par = best.par and best.moves <= best.par
    painter.setPen(QColor(colours().accent if at_par else colours().quiet))
    painter.drawText(space, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
    painter.restore()


def _to_qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def _from_qt(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
