import gc

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPalette

from bakersdozen.ui.common.icons import DRAWINGS, app_icon, icon

pytestmark = pytest.mark.usefixtures("qapp")


def colours(pixmap):
    image = pixmap.toImage()
    return [image.pixelColor(x, y) for y in range(image.height()) for x in range(image.width())]


def strongest(pixmap):
    return max(colours(pixmap), key=QColor.alpha)


def test_every_icon_is_its_own_drawing_and_is_not_cut_off():
    drawings = {tuple(c.alpha() for c in colours(icon(name).pixmap(24))) for name in DRAWINGS}
    assert len(drawings) == len(DRAWINGS)
    for alphas in drawings:
        assert max(alphas) == 255
        assert not any(alphas[:24] + alphas[-24:] + alphas[::24] + alphas[23::24])


def test_an_icon_follows_the_palette_after_it_is_made(qapp):
    undo, before = icon("undo"), qapp.palette()
    try:
        for colour in (QColor("#101010"), QColor("#f0f0f0")):
            palette = QPalette(before)
            palette.setColor(QPalette.ColorRole.ButtonText, colour)
            qapp.setPalette(palette)
            assert strongest(undo.pixmap(24)) == colour
    finally:
        qapp.setPalette(before)


def test_a_disabled_icon_is_evenly_dimmed():
    for name in DRAWINGS:
        assert 60 < strongest(icon(name).pixmap(24, QIcon.Mode.Disabled)).alpha() < 128, name


@pytest.mark.parametrize("ratio", [1.5, 2.0])
def test_an_icon_is_drawn_in_device_pixels(ratio):
    pixmap = icon("hint").pixmap(QSize(24, 24), ratio)
    assert (pixmap.width(), pixmap.devicePixelRatio()) == (24 * ratio, ratio)


def test_a_copy_that_qt_detaches_still_draws():
    copy = QIcon(icon("hint"))
    copy.setIsMask(True)
    gc.collect()
    assert colours(copy.pixmap(24)) == colours(icon("hint").pixmap(24))


@pytest.mark.parametrize("side", [16, 48, 256])
def test_the_application_icon_is_a_red_heart_on_green_at_every_size(side):
    image = app_icon().pixmap(side).toImage()
    assert image.width() == side
    heart, felt = (
        image.pixelColor(side // 2, side * 5 // 8),
        image.pixelColor(side // 7, side * 3 // 4),
    )
    assert heart.red() > 2 * heart.green() and felt.green() > 2 * felt.red()
    assert image.pixelColor(0, 0).alpha() == 0
