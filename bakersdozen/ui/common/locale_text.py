"""Dates, times and numbers. Words follow the game's language, and formats the system's locale."""

import re
from datetime import date, datetime

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QTime

from bakersdozen.engine.message import CONTEXT, tr_noop

#: A calendar's heading, as a Qt date format: MMMM is the month's name, M its number, and other
#: words stand in single quotes. For instance MMMM 'de' yyyy, or yyyy年M月.
_MONTH_AND_YEAR = tr_noop("MMMM yyyy")
#: A percentage. Put a no-break space before the sign if your language does.
_PERCENT = tr_noop("{number}%")
_SHORT = QLocale.FormatType.ShortFormat


def formats() -> QLocale:
    """The locale for whatever has no words in it: the system's, if one is set."""
    system = QLocale.system()
    return QLocale() if system.language() == QLocale.Language.C else system


def long_date(day: date) -> str:
    pattern = QLocale().dateFormat(QLocale.FormatType.LongFormat)
    return _written(day, re.sub(r"[,\s]*dddd[,\s]*", "", pattern))


def short_date(day: date) -> str:
    return _written(day, re.sub("y+", "yyyy", formats().dateFormat(_SHORT)))


def time_of_day(at: datetime) -> str:
    return QLocale().toString(QTime(at.hour, at.minute), formats().timeFormat(_SHORT))


def month_and_year(day: date) -> str:
    # In a date Russian declines the month's name, which here stands alone.
    month = QLocale().standaloneMonthName(day.month)
    pattern = QCoreApplication.translate(CONTEXT, _MONTH_AND_YEAR)
    text = _written(day, pattern.replace("MMMM", "\ufffc")).replace("\ufffc", month)
    return text[:1].upper() + text[1:]


def number(count: int) -> str:
    locale = formats()
    locale.setNumberOptions(QLocale.NumberOption.DefaultNumberOptions)  # The C locale omits groups.
    return locale.toString(count)


def decimal(value: float) -> str:
    return formats().toString(value, "f", 1)


def percent(share: float) -> str:
    return QCoreApplication.translate(CONTEXT, _PERCENT).format(number=f"{share:.0%}"[:-1])


def _written(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)
