from datetime import date

import pytest
from PySide6.QtWidgets import QApplication

from bakersdozen.ui.dialogs import calendar
from tests.results import rated, result


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(calendar, "announce", lambda _, text: said.append(text))
    return said


def win(player, month, days, on_the_day=True):
    for day in days:
        played = rated(month * 31 + day, 73, seconds=187, day=date(2026, month, day))
        player.store.ledger.count(played._replace(on_the_day=on_the_day))


def test_a_day_shows_and_speaks_its_moves_against_par_and_its_time(launch, heard):
    player = launch(1, show_moves=False)
    win(player, 7, [25])
    player.store.ledger.count(result(1, day=date(2026, 7, 24)))
    player.choose("calendar")
    player.press("Left")
    text = player.dialog.day.text()
    assert text.endswith("Won on the day · 3:07 · 73 moves · par 70 (+3)")
    assert heard == [text]
    assert QApplication.focusWidget().accessibleDescription().startswith(text)
    player.press("Left")
    assert heard[-1].endswith("Won later · 1:41 · 1 move")


def test_both_streaks_are_shown(player):
    win(player, 7, [1, 2, 3, 24, 25])
    player.choose("calendar")
    assert player.dialog.score.text().endswith("Daily streak: 2 · Best streak: 3")


def test_only_a_month_with_every_day_won_is_marked(player, heard):
    win(player, 5, range(1, 31))
    win(player, 6, range(1, 31), on_the_day=False)
    player.choose("calendar")
    assert not player.dialog.complete.isVisible()
    for complete in (True, False):
        player.press("PgUp")
        assert player.dialog.complete.isVisible() == complete
        assert ("Month complete" in heard[-1]) == complete
        assert player.dialog.score.text() in heard[-1]
