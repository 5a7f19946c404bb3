from datetime import UTC, date, datetime
from itertools import product

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from bakersdozen.play.clock import Environment
from bakersdozen.play.daily import Calendar, DayMark
from bakersdozen.ui.common.theme import apply_theme
from bakersdozen.ui.dialogs import calendar
from bakersdozen.ui.dialogs.small_cards import card_picture
from tests.results import rated, result
from tests.zones import zone  # noqa: F401

TODAY = date(2026, 7, 26)


def press(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key[f"Key_{key}"])


def wins(month, days, on_the_day=True):
    for day in (date(2026, month, each) for each in days):
        ended = datetime(2026, month, day.day, 12, tzinfo=UTC)
        yield rated(1, 73, seconds=187, day=day, on_the_day=on_the_day, ended=ended, utc_offset=0)


@pytest.fixture
def show(qapp, monkeypatch):
    """Opens the calendar on these results. It notes what is ``heard`` and ``played``."""
    apply_theme("light")
    window = QWidget()

    def show(*results, in_progress=None):
        days, times = Calendar(), [datetime(2026, 7, 26, 12, tzinfo=UTC)]
        for each in results:
            days.count(each)
        environment = Environment(now=lambda: times[-1])
        dialog = calendar.CalendarDialog(window, days, in_progress, environment)
        dialog.heard, dialog.played, dialog.times, dialog.days = [], [], times, days
        monkeypatch.setattr(calendar, "announce", lambda _, text: dialog.heard.append(text))
        dialog.chosen.connect(dialog.played.append)
        dialog.present()
        assert QTest.qWaitForWindowActive(dialog)
        return dialog

    yield show
    for each in window.findChildren(calendar.CalendarDialog):
        each.reject()


@pytest.mark.parametrize(
    ("keys", "button", "day"),
    [
        ((), "Play today’s deal", TODAY),
        (("Right", "PageDown"), "Play today’s deal", TODAY),
        (("Left", "PageUp"), "Play this deal", date(2026, 6, 25)),
    ],
)
def test_enter_plays_what_the_main_button_offers(show, keys, button, day):
    dialog = show()
    press(*keys)
    assert (dialog.play.text(), dialog.play.isDefault()) == (button, True)
    press("Return")
    assert dialog.played == [day]


def test_one_click_goes_back_to_today(show):
    dialog = show()
    press("PageUp", "PageUp")
    today = next(each for each in dialog.findChildren(QPushButton) if each.text() == "Today")
    QTest.mouseClick(today, Qt.MouseButton.LeftButton)
    press("Return")
    assert dialog.played == [TODAY]


def test_a_day_shows_and_speaks_its_moves_against_par_and_its_time(show):
    dialog = show(*wins(7, [25]), result(1, day=date(2026, 7, 24)))
    press("Left")
    assert dialog.outcome.text() == "Won on the day · 2 stars\n3:07 · 73 moves · par 70 (+3)"
    assert dialog.heard == [f"{dialog.day.text()} · {dialog.outcome.text()}"]
    assert QApplication.focusWidget().accessibleDescription().startswith(dialog.heard[0])
    press("Left")
    assert dialog.heard[-1].endswith("Won later · 2 stars\n1:41 · 1 move")


def test_a_game_in_progress_shows_as_tried_without_being_stored_so(show):
    dialog = show(in_progress=TODAY)
    assert (dialog.outcome.text(), dialog.days.days) == ("Tried", {})


def test_the_streaks_and_the_local_time_of_the_next_deal_are_shown(show, zone):  # noqa: F811
    zone("Asia/Kathmandu")
    dialog = show(*wins(7, [1, 2, 3, 24, 25]))
    assert (dialog.header.figure.text(), dialog.best_streak.text()) == ("2", "Best streak: 3")
    assert "5:45" in dialog.header.line.text()


def test_a_new_day_comes_while_it_is_open(show):
    dialog = show(*wins(7, [25]))
    dialog.times.append(datetime(2026, 7, 27, 12, tzinfo=UTC))
    dialog.findChild(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly).timeout.emit()
    assert (dialog.play.text(), dialog.header.figure.text()) == ("Play this deal", "0")
    press("Right", "Return")
    assert dialog.played == [date(2026, 7, 27)]


def test_only_a_month_with_every_day_won_is_praised(show):
    dialog = show(*wins(5, range(1, 31)), *wins(6, range(1, 31), on_the_day=False))
    for score in ("You won every day of this month!", "Won this month: 30 of 31"):
        press("PageUp")
        assert dialog.score.text() == score
        assert dialog.heard[-1].endswith(score)


def test_each_mark_and_each_count_of_stars_has_its_own_picture(qapp):
    won = DayMark.WON_LATER, DayMark.WON_ON_THE_DAY
    kinds = [*product(DayMark, [0]), *product(won, [1, 2, 3])]
    pictures = [card_picture(mark, 28, stars=stars).toImage() for mark, stars in kinds]
    assert [pictures.count(each) for each in pictures] == [1] * 10


def test_the_month_draws_the_stars_of_a_day_s_best_win(show):
    (win,) = wins(7, [25])
    helped = win._replace(assisted=True)
    one, two, both = (
        show(*each).month.grab().toImage() for each in ([helped], [win], [win, helped])
    )
    assert one != two == both
