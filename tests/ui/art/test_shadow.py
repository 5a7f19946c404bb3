import pytest
from PySide6.QtGui import QImage

from bakersdozen.ui.table.pixmap_cache import shadow_image


def alphas(image):
    columns = range(image.width())
    return [[image.pixel(x, y) >> 24 for x in columns] for y in range(image.height())]


@pytest.mark.parametrize(("width", "height", "blur"), [(130, 177, 6), (45, 61, 2), (60, 82, 20)])
def test_the_shadow_fades_evenly_from_the_middle_to_nothing(qapp, width, height, blur):
    image = shadow_image(width, height, blur)
    assert image.size().toTuple() == (width + 2 * blur, height + 2 * blur)
    assert image.format() == QImage.Format.Format_ARGB32_Premultiplied
    rows = alphas(image)
    middle = rows[len(rows) // 2]
    assert max(middle) == 115
    assert middle[0] <= 8 and rows[0][0] == 0
    assert (middle[blur - 1] + middle[blur]) / 2 == pytest.approx(115 / 2, abs=4)
    for row, opposite in zip(rows, reversed(rows), strict=True):
        assert row == pytest.approx(opposite[::-1], abs=2)
        assert row == pytest.approx(opposite, abs=2)


@pytest.mark.parametrize(("width", "height", "blur"), [(1, 1, 0), (3, 4, 9), (50, 68, 0)])
def test_odd_sizes_still_give_a_shadow(qapp, width, height, blur):
    assert 0 < max(map(max, alphas(shadow_image(width, height, blur)))) <= 115
