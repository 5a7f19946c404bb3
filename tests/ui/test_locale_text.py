import os
import subprocess
import sys

import pytest

PROGRAM = """
import sys
from datetime import UTC, datetime
from PySide6.QtGui import QGuiApplication
from bakersdozen.desktop.languages import use_language
from bakersdozen.play.daily import next_deal_at
from bakersdozen.ui.common.locale_text import *

use_language(QGuiApplication([]), sys.argv[1])
now = datetime(2026, 3, 5, 9, tzinfo=UTC)
time = " ".join(time_of_day(next_deal_at(now)).split())
print(long_date(now), month_and_year(now), short_date(now), number(12345), time, sep="|")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux reads these variables")
@pytest.mark.parametrize(
    ("system", "times", "language", "expected"),
    [
        ("en_US", "de_DE", "en", ["5 March 2026", "March 2026", "05.03.2026", "12,345", "16:00"]),
        ("de_DE", "de_DE", "en", ["5 March 2026", "March 2026", "05.03.2026", "12.345", "16:00"]),
        ("de_DE", "en_US", "de", ["5. März 2026", "März 2026", "3/5/2026", "12.345", "4:00 PM"]),
        ("en_US", "ja_JP", "en", ["5 March 2026", "March 2026", "2026/03/05", "12,345", "16:00"]),
    ],
)
def test_words_follow_the_language_and_formats_the_locale(system, times, language, expected):
    kept = {key: each for key, each in os.environ.items() if not key.startswith(("LANG", "LC_"))}
    chosen = {"LANG": f"{system}.UTF-8", "LC_TIME": f"{times}.UTF-8", "TZ": "America/Los_Angeles"}
    command = [sys.executable, "-X", "utf8", "-c", PROGRAM, language]
    done = subprocess.run(command, env=kept | chosen, capture_output=True, encoding="utf-8")
    assert done.stdout.strip().split("|") == expected, done.stderr
