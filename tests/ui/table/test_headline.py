import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF

WORDS = {
    "short": ("You won!", "80 moves"),
    "long": ("Herzlichen Glückwunsch, gewonnen!", *["Ein neuer persönlicher Rekord, " * 5] * 4),
    "one word": ("W" * 24, "w" * 60),
    "no spaces": ("おめでとうございます", *["自己ベストを更新しました。" * 6] * 4),
}


@pytest.mark.parametrize("words", WORDS.values(), ids=WORDS)
def test_every_word_lies_on_the_panel_and_the_panel_on_the_table(table, qapp, words):
    table.scene.set_headline(*words, starred=True)
    headline = table.scene.headline
    for size in ((640, 390), (640, 1000), (2560, 500), (1920, 1080)):
        table.view.resize(*size)
        qapp.processEvents()
        assert QRectF(0, 0, *size).contains(headline.sceneBoundingRect())
        assert [each.text for each in headline.paragraphs] == list(words)
        bottom = 0
        for text, font, rect in headline.paragraphs:
            flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
            inked = QFontMetricsF(font).boundingRect(rect, flags, text)
            assert headline.boundingRect().contains(inked)
            assert inked.top() >= bottom
            assert font.pixelSize() >= 8
            bottom = inked.bottom()


def test_stars_are_drawn_above_the_title(table):
    def gold_above_title():
        picture, headline = table.picture(), table.scene.headline
        x, top = round(headline.x()), round(headline.y())
        rows = range(top + 4, top + round(headline.paragraphs[0].rect.top()))
        return sum(picture.pixelColor(x - 3, y).name() == "#ffc93c" for y in rows)

    table.scene.set_headline("You won!")
    assert gold_above_title() == 0
    table.scene.set_headline("You won!", starred=True)
    assert gold_above_title() > 10
