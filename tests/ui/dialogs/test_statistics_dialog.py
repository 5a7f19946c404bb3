from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtCore import QLocale, QObject, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox, QProgressBar, QPushButton, QWidget

from bakersdozen.coach.losses.patterns import PATTERNS, Pattern
from bakersdozen.coach.practice.drill import DrillAttempt
from bakersdozen.coach.practice.learning import Mistake
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.state.profile import Profile
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from bakersdozen.ui.common.locale_text import short_date
from bakersdozen.ui.common.theme import apply_theme
from bakersdozen.ui.dialogs.panels import FramedText, LineChart
from bakersdozen.ui.dialogs.statistics import StatisticsDialog
from tests.corpus import winning_line
from tests.results import rated, result
from tests.ui.dialogs.test_calendar_dialog import press

NOW = datetime(2026, 7, 26, 12, tzinfo=UTC)


@pytest.fixture
def profile(qapp):
    store, owner = Store(Folders.of_user()), QObject()
    store.load()
    yield Profile(store, owner)
    store.close()


@pytest.fixture
def show(profile):
    apply_theme("light")
    window = QWidget()

    def show(*results, actions=()):
        for each in results:
            profile.store.record(each)
        dialog = StatisticsDialog(window, profile, BAKERS_DOZEN, actions)
        dialog.present()
        assert QTest.qWaitForWindowActive(dialog)
        return dialog

    yield show
    for each in window.findChildren(StatisticsDialog):
        each.reject()


def panels(dialog):
    """What a screen reader hears of each."""
    found = dialog.overview.widget().findChildren(FramedText)
    return {each.accessibleName(): each.accessibleDescription() for each in found}


def click(dialog, text):
    buttons = dialog.findChildren(QPushButton)
    QTest.mouseClick(next(b for b in buttons if b.text() == text), Qt.MouseButton.LeftButton)


def emitted(signal):
    sent = []
    signal.connect(lambda *values: sent.append(values))
    return sent


def rows(dialog):
    model = dialog.past_games.list.model()
    columns = range(model.columnCount())
    return [[model.index(row, n).data() for n in columns] for row in range(model.rowCount())]


def test_a_new_player_sees_six_figures_and_no_drawing(show):
    dialog = show()
    assert list(panels(dialog))[:6] == [
        *("Played: 0", "Won: 0", "Win rate: 0%", "Streak: 0", "Best streak: 0", "Best time: –")
    ]
    assert "Finish 10 more games" in panels(dialog)["Am I getting better?"]
    assert dialog.findChildren(QProgressBar) + dialog.findChildren(LineChart) == []
    press("Right")
    assert dialog.past_games.when_empty.isVisible()
    assert not any(each.isVisible() for each in dialog.past_games.findChildren(QPushButton))


def test_wins_that_needed_undo_do_not_pass_for_progress(show, profile):
    games = [rated(n, 74 + n // 20, restarts=0, undos=4 * (n >= 20)) for n in range(40)]
    profile.learning.examined.update({each.id: each.undos for each in games})
    dialog = show(*games)
    heard = panels(dialog)
    assert "Win rate: 100%" in heard
    assert heard["Won at the first try"].startswith("Slipping · Before: 100% · Now: 0%")
    assert heard["Losing moves per game"] == "Slipping · Before: 0.0 · Now: 4.0"
    assert heard["Moves over par"].startswith("Slipping · Before: 4.0 · Now: 5.0")
    bars = [bar.value() for bar in dialog.findChildren(QProgressBar)]
    assert bars[-6:] == [100, 0, 0, 100, 80, 100]


def test_progress_is_shown_from_the_tenth_game(show):
    games = [rated(n, 72, restarts=0, won=n in (0, 1, 5, 6, 7)) for n in range(10)]
    assert "Finish 1 more game " in panels(show(*games[:9]))["Am I getting better?"]
    heard = panels(show(games[9]))
    assert heard["Won at the first try"].startswith("No clear change · Before: 40% · Now: 60%")
    assert heard["Moves over par"].startswith("Too few games to tell yet · Before: 2.0 · Now: 2.0")


def test_stars_and_results_by_difficulty_stand_under_the_six_figures(show):
    easy = rated(1, 70), rated(2, 71), rated(3, 9, won=False)
    heard = panels(show(*easy, rated(4, 60, difficulty="hard", assisted=True), result(5)))
    assert list(heard)[6:8] == ["Stars earned: 8", "Results by difficulty"]
    assert heard["Results by difficulty"].split(" · ") == [
        "Easy: 2 of 3 won, 5 stars",
        "Medium: 0 of 0 won, 0 stars",
        "Hard: 1 of 1 won, 1 star",
        "Not rated: 1 of 1 won, 2 stars",
    ]


def test_games_that_recorded_too_little_are_not_compared(show):
    dialog = show(*map(result, range(40)))
    assert panels(dialog)["Losing moves per game"] == "Too few games to tell yet"
    assert not any("Before" in words for words in panels(dialog).values())


def test_each_rule_set_has_its_own_figures(show):
    dialog = show(rated(1, 76, seconds=3000), rated(2, 9, won=False, seconds=900))
    assert dialog.header.line.text() == "Won without help: 1 · Time played: 1 h 5 min"
    assert "Best time: 50:00" in panels(dialog)
    QTest.keyClick(dialog.rules, Qt.Key.Key_Down)
    assert "Played: 0" in panels(dialog)


@pytest.mark.parametrize(("drills", "points"), [(4, []), (5, [5]), (500, [120])])
def test_the_practice_level_is_drawn_after_one_round(show, profile, drills, points):
    for n in range(drills):
        when = NOW + timedelta(hours=n)
        profile.learning.log[str(n)] = DrillAttempt(str(n), str(n), when, n % 5 > 0, "", 50)
    dialog, level = show(), profile.learning.level()
    charts = dialog.findChildren(LineChart)
    assert [len(each.values) for each in charts] == points
    assert all(each.values[-1] == level and not each.grab().isNull() for each in charts)
    assert (f"Practice level: {level} of 100" in panels(dialog)) == bool(points)


def test_the_commonest_pattern_leads_to_its_practice(show, profile):
    patterns = ["up-too-soon", *["buried-key"] * 2, *["from-a-later-release", ""] * 3]
    for number, pattern in enumerate(patterns, 1):
        move = next(iter(deal(number).legal_moves()))
        mistake = Mistake(BAKERS_DOZEN, number, deal(number), move, None, NOW, pattern)
        profile.learning.keep_mistakes([mistake])
    dialog, about = show(), PATTERNS[Pattern.BURIED_KEY]
    assert panels(dialog)[f"What catches you most: {about.name}"] == about.habit
    chosen = emitted(dialog.practice_chosen)
    click(dialog, "Practise this")
    assert (chosen, dialog.isVisible()) == ([("buried-key",)], False)


def test_tab_reads_down_the_page_even_after_it_has_changed(show, profile):
    dialog, heard = show(), []
    profile.changed.emit()
    chosen, names = emitted(dialog.practice_chosen), list(panels(dialog))
    QApplication.processEvents()
    for _ in names:
        press("Tab")
        heard.append(QApplication.focusWidget().accessibleName())
    press("Tab", "Return")
    assert (heard, chosen) == (names, [("",)])


def test_my_data_holds_the_actions_and_an_import_shows_at_once(show, profile):
    def take_in():
        profile.store.record(result(1))
        profile.changed.emit()

    dialog = show(actions=[QAction("Import", profile, triggered=take_in)])
    menu = dialog.data
    menu.popup(dialog.pos())
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(menu, key)
    assert "Played: 1" in panels(dialog)


def test_past_games_have_the_player_s_own_date_and_a_par_if_there_was_one(show):
    late = rated(2, 73, ended=datetime(2026, 3, 17, 2, tzinfo=UTC), utc_offset=-420)
    dialog = show(result(1), late, rated(3, 9, won=False), rated(4, 70, difficulty="hard"))
    press("Right")
    assert [row[1:-1] for row in rows(dialog)] == [
        ["Won", "1:44", "70", "70", "Hard"],
        ["Lost", "1:43", "9", "70", "Easy"],
        ["Won", "1:42", "73", "70 (+3)", "Easy"],
        ["Won", "1:41", "1", "", ""],
    ]
    assert rows(dialog)[2][0] == short_date(date(2026, 3, 16))
    heard = dialog.past_games.list.model().index(2, 0)
    assert "Par: 70 (+3)" in heard.data(Qt.ItemDataRole.AccessibleDescriptionRole)


def test_each_win_s_stars_are_drawn_and_spoken(show):
    dialog = show(rated(1, 70), rated(2, 71), rated(3, 70, assisted=True), rated(4, 9, won=False))
    press("Right")
    cells = [dialog.past_games.list.model().item(row, 1) for row in range(4)]
    spoken = [each.accessibleText() or each.text() for each in cells]
    assert spoken == ["Lost", "Won with help, 1 star", "Won, 2 stars", "Won, 3 stars"]
    pictures = [each.icon().pixmap(48).toImage() for each in cells]
    assert [pictures.count(each) for each in pictures] == [1] * 4


#: Their figures would sort otherwise as text.
UNSORTED = (
    rated(1, 100, 99, "hard", number=20, seconds=600),
    rated(2, 9, 100, "easy", number=100, seconds=3600, won=False),
    rated(3, 70, 70, "medium", number=3, seconds=59),
)
FIRST_ORDERS = {"Result": "312", "Time": "312", "Moves": "231", "Par": "312", "Difficulty": "231"}
FIRST_ORDERS |= {"Deal": "312", "Date": "321"}


def order_of(dialog):
    return "".join({"#20": "1", "#100": "2", "#3": "3"}[row[-1]] for row in rows(dialog))


def test_a_click_on_a_heading_sorts_by_it_and_another_reverses_that(show):
    dialog = show(*UNSORTED)
    press("Right")
    header = dialog.past_games.list.header()
    for column, (heading, order) in zip([*range(1, 7), 0], FIRST_ORDERS.items(), strict=True):
        for expected in (order, order[::-1]):
            place = QPoint(header.sectionViewportPosition(column) + 15, 8)
            QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
            assert order_of(dialog) == expected, heading
    assert header.model().headerData(0, Qt.Orientation.Horizontal) == "Date ↑"


def test_the_keyboard_sorts_too_and_the_buttons_follow_the_order(show):
    dialog = show(*UNSORTED)
    press("Right")
    games = dialog.past_games
    for keys, order in ((["Down"] * 4, "231"), (["Up"], "132")):
        games.sort.menu().popup(dialog.pos())
        for key in (*keys, "Return"):
            QTest.keyClick(games.sort.menu(), Qt.Key[f"Key_{key}"])
        assert order_of(dialog) == order
    assert games.list.accessibleDescription() == "Sorted by Moves, highest first"
    replayed = emitted(games.replay_chosen)
    click(dialog, "Play again")
    assert [each.number for (each,) in replayed] == [20]


def test_every_column_fits_a_700_pixel_screen_and_the_sorted_one_fits_any(show):
    dialog = show(rated(1, 170, difficulty="medium", number=2**32 - 1, rules=SPANISH, seconds=4000))
    press("Right")
    games = dialog.past_games.list
    for width, is_whole in ((644, True), (480, False)):
        dialog.resize(width, 600)
        QApplication.processEvents()
        games.sort_by(5)
        assert games.header().length() <= games.viewport().width() < width
        assert (games.header().hiddenSectionCount() == 0, games.isColumnHidden(5)) == (
            is_whole,
            False,
        )


def test_past_games_are_read_as_the_list_is_scrolled(show):
    dialog = show(*map(result, range(400)))
    press("Right", "Tab")
    at_first = len(rows(dialog))
    press("End")
    assert at_first < len(rows(dialog)) < 300


def test_a_past_game_can_be_copied_and_played_again(show):
    dialog = show(result(1), result(2))
    games = dialog.past_games
    shared, replayed = emitted(games.share_chosen), emitted(games.replay_chosen)
    press("Right")
    click(dialog, "Copy result")
    assert "copied" in games.note.text()
    games.list.setFocus()
    press("Down")
    assert not games.note.isVisible()
    click(dialog, "Play again")
    assert [each.id for (each,) in shared + replayed] == [result(2).id, result(1).id]


def test_enter_reviews_a_past_game_and_a_damaged_one_leaves_the_list_open(show):
    dialog = show(result(1, line=format_moves(winning_line(1))), result(2, line="KC>F"))
    reviewed = emitted(dialog.past_games.review_chosen)
    press("Right", "Tab", "Return")
    box = dialog.findChild(QMessageBox)
    assert "damaged" in " ".join(each.text() for each in box.findChildren(QLabel))
    box.accept()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(dialog.past_games.list, key)
    assert [each.record().moves for (each,) in reviewed] == [winning_line(1)]
    assert not dialog.isVisible()


def test_numbers_follow_the_locale(show, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de"))
    assert "Played: 1.000" in panels(show(*map(result, range(1000))))


def test_a_reset_starts_the_figures_and_progress_afresh_and_keeps_the_past_games(player):
    for serial in range(40):
        player.store.record(rated(serial, 75, restarts=0))
    player.press("S")
    assert "Now: 5.0" in panels(player.dialog)["Moves over par"]
    dialog = player.dialog
    click(dialog, "Reset")
    player.answer("Reset")
    player.await_work()
    assert "Played: 0" in panels(dialog)
    assert "Finish 10 more games" in panels(dialog)["Am I getting better?"]
    dialog.tabs.setCurrentWidget(dialog.past_games)
    assert len(rows(dialog)) == 40
