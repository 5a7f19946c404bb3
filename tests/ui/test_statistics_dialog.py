from datetime import date

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from bakersdozen.coach.explanation import TIP_TEXT, Tip
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.shared_result import find_shared_deal
from tests.corpus import winning_line
from tests.results import mistakes, rated, result


def record(player, *results):
    for each in results:
        player.store.ledger.count(each)
    player.app.profile.save()


def visible_text(widget):
    return [each.text() for each in widget.findChildren(QLabel) if each.isVisible()]


def rows(player):
    model = player.dialog.past_games.list.model()
    columns = range(2, model.columnCount())
    return [[model.index(row, n).data() for n in columns] for row in range(model.rowCount())]


def test_a_new_player_sees_six_figures_and_one_line(player):
    player.press("S")
    dialog = player.dialog
    assert [figure.isVisible() for figure in dialog.figures.values()] == [True] * 6
    assert dialog.when_empty.isVisible()
    assert not any(panel.isVisible() for panel in (*dialog.panels, dialog.mistakes))
    player.press("Right")
    assert visible_text(dialog.past_games) == ["No games yet"]
    assert not any(each.isVisible() for each in dialog.past_games.findChildren(QPushButton))


def test_the_figures_beneath_are_shown_and_spoken(launch):
    player = launch(1, show_moves=False)  # Which hides them in play only.
    record(
        player,
        rated(1, 76, seconds=3000),
        rated(2, 9, won=False, seconds=600),
        rated(3, 68, difficulty="hard", seconds=300),
    )
    player.press("S")
    by_difficulty, over_par, *_ = player.dialog.panels
    assert by_difficulty.accessibleDescription() == "Easy: 1 of 2 won · Hard: 1 of 1 won"
    assert {"1 of 2 won", "–", "1 of 1 won"} < set(visible_text(by_difficulty))
    assert [fact[-2:] for fact in over_par.accessibleDescription().split(" · ")] == ["+6", "−2"]
    assert "Time played: 1 h 5 min" in player.dialog.totals.text()
    assert not player.dialog.grab().isNull()


def test_results_without_a_par_show_without_one(player):
    record(player, result(1), rated(2, 73), rated(3, 9, won=False), rated(4, 70, difficulty="hard"))
    player.press("S", "Right")
    assert rows(player) == [
        ["Hard", "Won", "1:44", "70", "70"],
        ["Easy", "Lost", "1:43", "9", "70"],
        ["Easy", "Won", "1:42", "73", "70 (+3)"],
        ["", "Won", "1:41", "1", ""],
    ]
    heard = player.dialog.past_games.list.model().index(2, 0)
    assert "Par: 70 (+3)" in heard.data(Qt.ItemDataRole.AccessibleDescriptionRole)


def test_a_history_from_before_par_explains_its_empty_panels(player):
    record(player, result(1))
    player.press("S")
    panels = (*player.dialog.panels, player.dialog.mistakes)
    assert [each.when_empty.isVisible() for each in panels] == [True, True, False, False, True]


def test_the_commonest_mistake_comes_first_and_leads_to_its_puzzles(player):
    opened = []
    player.app.dialogs._open_puzzles = opened.append
    player.app.profile.learning.add_mistakes("game", mistakes(free_low_cards=1, keep_needed=3))
    player.press("S")
    assert visible_text(player.dialog.mistakes.content) == [
        *(TIP_TEXT[Tip.KEEP_NEEDED], "3 losing moves"),
        *(TIP_TEXT[Tip.FREE_LOW_CARDS], "1 losing move"),
    ]
    for _ in range(20):
        if not isinstance(QApplication.focusWidget(), QPushButton):
            player.press("Tab")
    player.press("Return")
    assert (opened, player.dialog) == (["keep-needed"], None)


@pytest.mark.parametrize(("keys", "number", "day"), [((), 9, None), (("Down",), None, 4)])
def test_any_past_game_can_be_shared_and_the_dialog_says_so(player, keys, number, day):
    day = day and date(2026, 7, day)
    record(player, rated(1, 73, number=20260704, day=date(2026, 7, 4)), result(2, False, number=9))
    player.press("S", "Right", "Tab", *keys)
    player.answer("Copy my result")
    assert find_shared_deal(QApplication.clipboard().text())[1:] == (number, day)
    games = player.dialog.past_games
    assert "copied" in games.note.text()
    games.list.setFocus()
    player.press("Up" if keys else "Down")
    assert games.note.text() == ""


def test_enter_reviews_a_past_game_and_a_damaged_one_leaves_the_list_open(player):
    record(player, result(1, line=format_moves(winning_line(1))), result(2, line="KC>F"))
    player.press("S", "Right", "Tab", "Return")
    assert "damaged" in player.question
    player.press("Return")
    player.press("Down", "Return")
    assert player.dialog is None
    assert player.app.playback.is_open


def test_numbers_follow_the_locale(player):
    player.figures.played, player.figures.won = 2000, 1000
    was = QLocale()
    QLocale.setDefault(QLocale("de"))
    try:
        player.press("S")
    finally:
        QLocale.setDefault(was)
    shown = [figure.text() for figure in player.dialog.figures.values()]
    assert shown[:2] == ["2.000", "1.000"]
