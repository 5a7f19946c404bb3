"""Dates and numbers as the player's locale writes them. A deal's number is never grouped."""

import re
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from bakersdozen.engine.message import CONTEXT, tr_noop

#: A calendar's heading, as a Qt date format: MMMM is the month's name, M its number, and other
#: words stand in single quotes. For instance MMMM 'de' yyyy, or yyyy年M月.
_MONTH_AND_YEAR = tr_noop("MMMM yyyy")
#: A percentage. Put a no-break space before the sign if your language does.
_PERCENT = tr_noop("{number}%")


def long_date(day: date) -> str:
    return _written(day, _date_format())


def short_date(day: date) -> str:
    return _written(day, _date_format().replace("MMMM", "MMM").replace(" 'de' ", " "))


def month_and_year(day: date) -> str:
    # In a date Russian declines the month's name, which here stands alone.
    month = QLocale().standaloneMonthName(day.month)
    pattern = QCoreApplication.translate(CONTEXT, _MONTH_AND_YEAR)
    text = _written(day, pattern.replace("MMMM", "\ufffc")).replace("\ufffc", month)
    return text[:1].upper() + text[1:]


def number(count: int) -> str:
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.DefaultNumberOptions)  # The C locale omits groups.
    return locale.toString(count)


def percent(share: float) -> str:
    return QCoreApplication.translate(CONTEXT, _PERCENT).format(number=f"{share:.0%}"[:-1])


def _date_format() -> str:
    """The long one, without the day of the week."""
    return re.sub(r"[,\s]*dddd[,\s]*", "", QLocale().dateFormat(QLocale.FormatType.LongFormat))


def _written(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)
