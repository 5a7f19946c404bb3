from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QRadioButton,
    QToolButton,
)

from bakersdozen.engine.board import parse_board
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.ui.common.theme import apply_theme
from bakersdozen.ui.dialogs.about import AboutDialog
from bakersdozen.ui.dialogs.base import Dialog
from bakersdozen.ui.dialogs.topics import rules_of
from bakersdozen.ui.sounds import Sound, Speaker
from tests.corpus import winning_line
from tests.player import DIALOGS, wait_until
from tests.results import result
from tests.ui.dialogs.test_statistics_dialog import panels


def add_games(player, count):
    for serial in range(count):
        player.store.record(result(serial, serial % 3 > 0))
    player.app.profile.save()


@pytest.mark.parametrize("name", DIALOGS)
def test_every_dialog_works_by_keyboard(player, name):
    add_games(player, 5)
    player.choose(name)
    dialog = player.dialog
    for page in range(dialog.tabs.count() if hasattr(dialog, "tabs") else 1):
        if page:
            dialog.tabs.setCurrentIndex(page)
        assert not dialog.grab().isNull()
        reached = set()
        for _ in range(20):
            player.press("Tab")
            reached.add(QApplication.focusWidget())
        controls = dialog.findChildren(QAbstractButton) + dialog.findChildren(QComboBox)
        # Tab stops once in a group of radio buttons, and the arrows go on from there.
        controls = [
            each for each in controls if not isinstance(each, QRadioButton) or each.isChecked()
        ]
        assert {each for each in controls if each.isVisible() and each.isEnabled()} <= reached
    player.press("Esc")
    assert (player.dialog, player.window.focusWidget()) == (None, player.view)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0", "no deal 0"),
        ("<b>7</b>", "“<b>7</b>” is not a deal number"),
        ("2026-02-30", "not a day"),
        ("2026-07-27", "not out yet"),
        ("26/7/2026", "YYYY-MM-DD"),
    ],
)
def test_a_bad_number_or_date_is_explained_and_changes_nothing(player, text, cause):
    player.choose("replay")
    player.type(text)
    player.press("Return")
    assert cause in player.dialog.problem.text()
    assert player.dialog.problem.textFormat() == Qt.TextFormat.PlainText
    assert player.game.number == 1


@pytest.mark.parametrize(
    ("text", "number", "day"),
    [(" #4,294,967,295", 4294967295, None), ("2026-07-01", 20260701, date(2026, 7, 1))],
)
def test_replay(player, text, number, day):
    player.choose("replay")
    player.type(text)
    player.press("Return")
    assert (player.game.number, player.game.day) == (number, day)


def test_the_mouse_reaches_what_the_menu_leaves_out(player, qapp):
    player.choose("replay")
    player.answer("Copy the position")
    assert (player.dialog, parse_board(qapp.clipboard().text())) == (None, player.position)
    player.choose("replay")
    player.answer("Save this game")
    assert isinstance(player.dialog, QFileDialog)
    assert player.dialog.windowTitle() == "Save this game"
    player.dialog.reject()
    player.choose("help")
    player.answer("About")
    assert isinstance(player.dialog, AboutDialog)


def test_any_key_that_is_bound_works_after_a_restart(launch):
    keys = ["@", "Ctrl+@", ",", ";", "=", "\\", '"', "#", "%", "+", "Ctrl++", "["]
    player = launch(1, felt="wine")
    player.play(winning_line(1)[: len(keys)])
    player.choose("shortcuts")
    player.dialog.list.setCurrentItem(player.dialog.rows["undo"])
    player.press("Return", keys[0])
    for key in keys[1:]:
        player.dialog.menu.actions()[0].trigger()
        player.press(key)
    player = launch()
    assert (player.dialog, player.store.preferences.felt) == (None, "wine")
    player.press(*keys)
    assert player.game.move_count == 0


def test_a_header_has_the_player_s_felt_and_is_heard(launch):
    player = launch(1, felt="blue")
    dialog = Dialog(player.window, "Title")
    header = dialog.add_header()
    header.set_words("A line.", "67%", "won")
    dialog.present()
    felt = header.grab().toImage().pixelColor(4, 4)
    assert felt.blue() > felt.green() > felt.red()
    assert dialog.accessibleDescription() == "A line. 67% won"


def test_icons_and_tick_boxes_grow_with_the_system_font(qapp):
    def sizes(points):
        qapp.setFont(QFont(usual.family(), points))
        apply_theme("light")
        button, box = QToolButton(), QCheckBox()
        button.ensurePolished()
        return button.iconSize().width(), box.sizeHint().width()

    usual = qapp.font()
    large, small = sizes(18), sizes(usual.pointSize())
    assert all(one > 1.4 * other for one, other in zip(large, small, strict=True))


def test_the_calendar_plays_the_day_that_is_chosen(player):
    player.choose("calendar")
    player.press("Left", "Left", "Return")
    assert (player.game.day, player.dialog) == (date(2026, 7, 24), None)


def test_statistics_show_a_dash_until_a_win_and_reset_asks_first(player):
    def shown():
        names = list(panels(player.dialog))[:6]
        return [name.partition(": ")[2] for name in names]

    add_games(player, 6)
    player.press("S")
    assert shown() == ["6", "4", "67%", "2", "2", "1:41"]
    player.answer("Reset")
    player.press("Return")  # Cancel is the default here.
    assert shown()[0] == "6"
    player.answer("Reset")
    player.answer("Reset")
    wait_until(lambda: shown()[0] != "6")
    assert shown() == ["0", "0", "0%", "0", "0", "–"]


def test_each_rule_set_is_explained_differently(qapp):
    assert len({str(rules_of(rules)) for rules in RULE_SETS.values()}) == len(RULE_SETS)


def test_sounds_are_off_by_default_and_follow_the_play_when_on(launch, monkeypatch):
    heard = []
    monkeypatch.setattr(Speaker, "play", lambda _, sound: heard.append(sound))
    player = launch(1)
    player.play(winning_line(1)[:1])
    assert heard == []
    player.app.profile.prefer(sounds=True)
    player.click("7D")
    player.play(winning_line(1)[1:])
    player.press("N")
    assert set(heard) == set(Sound)
