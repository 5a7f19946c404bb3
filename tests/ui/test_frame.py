"""The frame: words fit in their one place, never move the table, and can be read on every felt."""

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QScreen, QTextDocument
from PySide6.QtTest import QTest

from bakersdozen.ui.common import theme
from bakersdozen.ui.table.felt import FELTS
from bakersdozen.ui.window import frame
from bakersdozen.ui.window.actions import MENU
from bakersdozen.ui.window.card_text import CardText
from tests.corpus import winning_line
from tests.ui.review.test_review import LOSING, NUMBER, PLAYED

SIZES = [(640, 480), (700, 1000), (1366, 660), (1920, 1080)]


def resize(player, size):
    player.window.resize(*size)
    QTest.qWait(1)


def assert_fits(player):
    line, buttons = player.line, player.buttons
    assert player.window.rect().contains(line.geometry())
    assert abs(line.geometry().center().x() - player.window.rect().center().x()) <= 1
    assert player.window.height() - line.geometry().bottom() <= 15
    for text in (line.headline, line.text, line.note):
        assert not text.words or text.heightForWidth(text.width()) <= text.height()
        assert not text.words or line.rect().contains(text.geometry())
        assert not (text.words and buttons and text.geometry().intersects(line.row.geometry()))
    for button in buttons.values():
        assert button.width() >= button.fontMetrics().horizontalAdvance(button.text()) + 24


def contrast(one, other):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    low, high = sorted(map(luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("size", SIZES)
def test_the_coach_s_words_fit_hide_no_card_they_name_and_leave_the_table_alone(launch, size):
    player = launch(NUMBER)
    resize(player, size)
    player.play(PLAYED[:LOSING])
    place = player.view.geometry()
    for key in ("W", "Return", "Return", "Return", "Return"):
        player.press(key)
        player.await_answer()
        assert_fits(player)
        assert player.view.geometry() == place
        for card in player.marks.lit:
            box = player.table.box(card)
            rank = (
                QRectF(box.x, box.y, box.width, box.width / 2).toRect().translated(place.topLeft())
            )
            assert not player.line.geometry().intersects(rank)


def test_the_welcome_and_a_win_follow_the_window_s_size(launch):
    player = launch(1, welcomed=False)
    for moves in ((), winning_line(1)):
        player.play(moves)
        for size in SIZES:
            resize(player, size)
            assert_fits(player)
    assert (player.panel.startswith("Your first win!"), player.offers[-1]) == (True, "new_deal")


def test_a_win_keeps_hidden_figures_hidden(launch):
    player = launch(1, show_moves=False, show_clock=False)
    player.play(winning_line(1))
    assert not any(map(str.isdigit, player.panel + player.note))


def test_a_dead_end_is_a_moment_that_steps_back_for_the_cards(player):
    player.paste("QS KS")
    assert (player.panel, player.offers[-1]) == ("Stuck! There are no moves left.", "why")
    assert_fits(player)
    player.press("Esc")
    assert (player.panel, "why" in player.offers, player.marks.dim) == (None, True, False)


def test_a_message_stands_beneath_the_words_and_goes_by_itself(player):
    player.hint()
    words = player.line.text.words
    player.press("Ctrl+C")
    assert (player.line.text.words, player.note) == (words, "The position is copied.")
    player.app.presenter.message_timer.timeout.emit()
    assert (player.line.text.words, player.line.message) == (words, "")


def test_the_words_keep_their_size_when_the_colours_change(player):
    player.hint()
    size = player.line.text.font().pointSizeF()
    player.app.profile.prefer(appearance="dark")
    QTest.qWait(1)
    assert player.line.text.font().pointSizeF() == size


def test_the_cards_are_no_smaller_than_in_release_3(player):
    for size, width in (((1366, 768), 114), ((1280, 800), 120)):
        resize(player, size)
        assert player.table.layout.card_width >= width


def test_the_window_fits_a_screen_that_is_small_for_its_scale(launch, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(683, 400))
    assert launch(1).window.minimumHeight() <= 400 - 30


@pytest.mark.parametrize("felt", FELTS)
def test_the_bar_is_one_piece_with_the_table_and_its_words_can_be_read(launch, felt):
    player = launch(1, felt=felt)
    picture, seam = player.window.grab().toImage(), player.view.y()
    above, below = (picture.copy(QRect(QPoint(0, y), QSize(6, 2))) for y in (seam - 2, seam))
    above, below = (each.scaled(1, 1, mode=Qt.SmoothTransformation) for each in (above, below))
    assert contrast(above.pixelColor(0, 0), below.pixelColor(0, 0)) < 1.15
    quietest = QColor(232, 232, 232)
    for y in (2, seam - 1, picture.height() - 2):
        assert contrast(quietest, picture.pixelColor(1, y)) >= 4.5


@pytest.mark.parametrize("look", [theme.LIGHT, theme.DARK, theme.HIGH_LIGHT, theme.HIGH_DARK])
def test_every_ink_can_be_read_on_every_ground(look):
    for ink in (look.text, look.quiet, look.accent, look.bad):
        for ground in (look.window, look.panel, look.paper, look.hover):
            assert contrast(ink, ground) >= 4.5, (ink, ground)
    assert contrast(look.on_accent, look.accent) >= 4.5


def test_the_system_s_high_contrast_is_followed(launch, monkeypatch):
    for module in (theme, frame):
        monkeypatch.setattr(module, "wants_high_contrast", lambda: True)
    player = launch(1, appearance="dark")
    assert theme.colours() == theme.HIGH_DARK
    assert player.window.grab().toImage().pixelColor(1, 1) == QColor("black")


def test_a_card_in_a_text_is_a_picture_with_a_spoken_name_and_the_rest_stays_text(qapp):
    label, document = CardText(), QTextDocument()
    label.set_words("<b>Q♦</b> & <img src=x>")
    document.setHtml(label.text())
    assert document.toPlainText() == "<b>\ufffc</b> & <img src=x>"
    assert label.accessibleName() == "<b>Queen of Diamonds</b> & <img src=x>"


def test_the_menu_is_short_and_starts_as_it_always_has():
    commands = list(filter(None, MENU))
    assert commands[:5] == ["redo", "auto_finish", "daily", "shortcuts", "rules"]
    assert len(commands) <= 14


def test_the_deal_s_number_goes_before_any_button_loses_its_words(player):
    bar = player.window.toolbar
    player.hint()
    for width in range(640, 1300, 30):
        resize(player, (width, 800))
        bare = [button for button in bar.buttons.values() if not button.toolButtonStyle().value]
        assert not (bare and bar.deal.isVisible())
        assert all(part.isVisible() for part in (*bar.buttons.values(), bar.helped))
        assert bar.layout().sizeHint().width() <= width
