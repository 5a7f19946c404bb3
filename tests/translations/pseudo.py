"""A made-up language without Latin letters, in which any English that is left stands out."""

import re
import string
from functools import cache

from PySide6.QtCore import QLocale, QTranslator

from bakersdozen.engine.message import CONTEXT
from tests.translations.catalogues import source_entries

_GREEK = "αβςδεφγηιξκλμνοπθρστυψωχϋζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())
_KEPT = re.compile(r"(\{\w+\}|%L?n|\*\.\w+|MMMM|yyyy)")


@cache
def _in_greek_letters(text):
    parts = _KEPT.split(text.replace("(s)", "s"))
    return "".join(each if _KEPT.match(each) else each.translate(_LETTERS) for each in parts)


class Pseudo(QTranslator):
    """Translates only what a translator is given, and Qt's own words."""

    def __init__(self, parent):
        super().__init__(parent)
        self._known = source_entries()

    def translate(self, context, text, disambiguation=None, n=-1):
        if context == CONTEXT and (text, disambiguation or "") not in self._known:
            return text
        return _in_greek_letters(text)

    def isEmpty(self):
        return False


def use_pseudo(application):
    QLocale.setDefault(QLocale("el_GR"))  # So an English month or weekday stands out too.
    application.installTranslator(Pseudo(application))
