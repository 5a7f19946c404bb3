"""The panel and the line: they fit, hide nothing that they speak of, and never move the table."""

import pytest
from bakersdozen.ui.window.panel import best_place, obstacles
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from bakersdozen.coach.marks import Marks
from bakersdozen.ui.window.actions import MENU
from bakersdozen.ui.window.card_text import CardText
from tests.corpus import winning_line
from tests.player import wait_until
from tests.ui.review.test_review import LOSING, NUMBER, PLAYED

SIZES = [(640, 480), (700, 1000), (1366, 640), (1920, 1080)]


def assert_fits(player):
    panel, line = player.app.parts.panel, player.window.status_line
    words = player.app.presenter.view.panel
    assert line.message.heightForWidth(line.message.width()) <= line.message.height()
    assert line.rect().contains(line.row.geometry()) or not line.row.buttons
    for button in player.buttons.values():
        assert button.width() >= button.fontMetrics().horizontalAdvance(button.text()) + 24
    if words:
        assert words.main and len(words.lines) <= 2 and len(words.quiet) <= 2
        assert player.view.rect().contains(panel.geometry())


@pytest.mark.parametrize("size", SIZES)
def test_every_page_of_an_explanation_fits_and_the_table_stays_put(launch, size):
    player = launch(NUMBER)
    player.window.resize(*size)
    player.play(PLAYED[:LOSING])
    QTest.qWait(20)
    place = player.view.geometry()
    player.press("Y")
    player.await_answer()
    while not player.is_playing:
        assert_fits(player)
        assert player.view.geometry() == place
        if player.panel:
            assert player.marks.lit
            for card in player.marks.lit:
                box = player.table.box(card)
                rank = QRectF(box.x, box.y, box.width / 2, box.width / 3).toRect()
                assert not player.app.parts.panel.geometry().adjusted(12, 12, -12, -12) & rank
        player.press("Return")
    assert player.view.geometry() == place


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_the_welcome_fits(launch, size):
    player = launch(1, welcomed=False)
    assert_fits(player)
    player.window.resize(*size)
    QTest.qWait(1)
    wait_until(lambda: not player.app.presenter._refit.isActive())
    assert_fits(player)


def test_a_dead_end_gets_a_panel_whose_main_button_is_why(player):
    player.paste("QS KS")
    assert (player.panel, player.offers[-1]) == ("Stuck! There are no moves left.", "why")
    assert_fits(player)
    player.press("Esc")
    assert (player.panel, "why" in player.offers) == (None, True)


def test_the_panel_of_a_win_follows_the_window_s_size(player):
    player.play(winning_line(1))
    for size in SIZES:
        player.window.resize(*size)
        QTest.qWait(1)
        wait_until(lambda: not player.app.presenter._refit.isActive())
        assert_fits(player)
        assert player.panel.startswith("You won!")


def test_a_card_in_a_text_is_a_picture_with_a_spoken_name_and_the_rest_stays_text(qapp):
    label, document = CardText(), QTextDocument()
    label.set_words("<b>Q♦</b> & <img src=x>")
    document.setHtml(label.text())
    assert document.toPlainText() == "<b>\ufffc</b> & <img src=x>"
    assert label.accessibleName() == "<b>Queen of Diamonds</b> & <img src=x>"


def test_the_menu_is_short_and_starts_as_it_always_has():
    commands = list(filter(None, MENU))
    assert commands[:5] == ["redo", "auto_finish", "daily", "shortcuts", "rules"]
    assert len(commands) <= 20


def test_the_deal_s_number_goes_before_any_button_loses_its_words(player):
    bar = player.window.toolbar
    for width in range(640, 1300, 30):
        player.window.resize(width, 800)
        QTest.qWait(1)
        bare = [b for b in bar.buttons.values() if b.isVisible() and not b.toolButtonStyle().value]
        assert not (bare and bar.deal.isVisible())
        assert all(bar.buttons[name].isVisible() for name in ("hint", "daily", "practice"))
        assert bar.buttons["verdict"].isVisible() or not bar.par.isVisible()  # The lesson names it.
        assert bar.buttons["verdict"].isVisible() or not bar.buttons["hint"].toolButtonStyle().value
        assert bar.layout().sizeHint().width() <= width


def test_a_panel_keeps_off_an_arrow_and_the_cards_that_it_speaks_of(player):
    position, scene = player.position, player.table
    player.selection.set_marks(Marks(dim=True))
    usual = best_place(QSize(300, 150), player.view.rect(), obstacles(scene, player.marks))
    dodged = 0
    for move in position.legal_moves():
        player.selection.set_marks(marks := Marks(dim=True, arrow=move))
        place = best_place(usual.size(), player.view.rect(), obstacles(scene, marks))
        arrow = scene.overlay.arrow.path()
        dodged += arrow.intersects(QRectF(usual))
        assert not arrow.intersects(QRectF(place.adjusted(20, 20, -20, -20))), move
    assert dodged
    hidden = tuple(c for c in position.tops if QRectF(usual).intersects(QRectF(*scene.box(c))))
    player.selection.set_marks(marks := Marks(lit=hidden, dim=True))
    place = best_place(usual.size(), player.view.rect(), obstacles(scene, marks))
    assert hidden and not any(QRectF(*scene.box(card)).toRect() & place for card in hidden)
