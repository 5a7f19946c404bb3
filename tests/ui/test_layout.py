from itertools import combinations, product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import QEvent

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.moves import Pile
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, PORTUGUESE
from bakersdozen.ui.table.layout import READABLE_STEP, Box, Shape, TableLayout
from tests.player import arrow_keys

DRAWN = Shape(1.36, 0.27)
sizes = st.tuples(st.integers(640, 3840), st.integers(390, 3840))
arrangements = st.sampled_from(["largest", "one-row", "two-rows"])
ratios = st.sampled_from([1, 1.25, 1.5, 2])
sides = st.sampled_from(["left", "right"])
lengths = st.lists(st.integers(0, 15), min_size=13, max_size=13)


def with_lengths(lengths, rules=BAKERS_DOZEN):
    """A layout asks only how long the columns are."""
    return Position(rules, tuple(PACK[:length] for length in lengths), (0,) * 4)


def piles(columns):
    return [*map(Pile, range(columns)), *(Pile(suit, True) for suit in range(4))]


@given(
    sizes, st.sampled_from([10, 13]), st.floats(1.2, 1.6), arrangements, ratios, st.integers(1, 52)
)
@example((640, 390), 13, 1.36, "largest", 1, 15)
def test_no_pile_leaves_the_table_or_touches_another(
    size, columns, aspect, arrangement, ratio, tall
):
    layout = TableLayout(size, columns, Shape(aspect, 0.27), arrangement, ratio)
    extents = [layout.extent(pile, tall) for pile in piles(columns)]
    for box in extents:
        assert Box(0, 0, *size).overlap(box) == pytest.approx(box.width * box.height)
        assert all(length * ratio == pytest.approx(round(length * ratio)) for length in box)
    assert not any(one.overlap(other) for one, other in combinations(extents, 2))


@given(sizes, arrangements)
def test_columns_tighten_and_fifteen_cards_still_show_an_index(size, arrangement):
    layout = TableLayout(size, 13, DRAWN, arrangement)
    steps = [layout.step(Pile(0), count) / layout.card_width for count in range(2, 16)]
    assert steps == sorted(steps, reverse=True)
    assert steps[2] >= DRAWN.index_height
    assert steps[-1] >= DRAWN.index_height * 0.38


@given(sizes)
@example((2560, 600))
def test_the_default_gives_the_larger_cards(size):
    widths = [
        TableLayout(size, 13, DRAWN, each).card_width for each in ("largest", "one-row", "two-rows")
    ]
    assert widths[0] == max(widths)


@pytest.mark.parametrize(
    ("columns", "arrangement"), list(product([10, 13], ["one-row", "two-rows"]))
)
def test_the_cursor_reaches_every_pile_from_every_other(columns, arrangement):
    layout = TableLayout((1280, 720), columns, DRAWN, arrangement)
    assert max(len(arrow_keys(layout, *ends)) for ends in combinations(piles(columns), 2)) <= 9


def test_cards_are_large_in_an_ordinary_window(player):
    assert player.table.layout.card_width >= 120


@pytest.mark.parametrize("size", [(640, 480), (800, 1280), (1920, 1080), (2560, 700), (3840, 2160)])
def test_the_window_fits_any_size_with_sharp_cards(player, qapp, size):
    player.window.resize(*size)
    qapp.processEvents()
    player.assert_table_matches()
    assert player.window.size().toTuple() == size
    assert (
        player.view.verticalScrollBar().maximum()
        == player.view.horizontalScrollBar().maximum()
        == 0
    )
    assert {item.pixmap().width() for item in player.table.cards.values()} == {
        player.table.layout.card_width
    }


@pytest.mark.parametrize("ratio", [1.5, 2])
def test_cards_are_redrawn_for_a_denser_screen(player, qapp, monkeypatch, ratio):
    monkeypatch.setattr(player.view, "devicePixelRatioF", lambda: ratio)
    qapp.sendEvent(player.view, QEvent(QEvent.Type.DevicePixelRatioChange))
    player.assert_table_matches()
    for item in player.table.cards.values():
        assert item.pixmap().width() == round(player.table.layout.card_width * ratio)
        assert item.transform().isIdentity()


@given(st.integers(1366, 3840), st.integers(530, 2160), arrangements, st.data())
def test_every_rank_can_be_read_in_a_laptop_window_or_larger(width, height, arrangement, data):
    """Play makes a column of 17 at most: five cards up to a King, then Queen down to Ace."""
    columns, aspect = data.draw(st.sampled_from([10, 13])), data.draw(st.floats(1.2, 1.55))
    lengths = data.draw(st.lists(st.integers(0, 17), min_size=columns, max_size=columns))
    shape, position = Shape(aspect, 0.27), with_lengths(lengths)
    layout = TableLayout((width, height), columns, shape, arrangement, position=position)
    assert layout.card_width >= 60
    for number, length in enumerate(lengths):
        assert length < 2 or layout.step(Pile(number), length) >= READABLE_STEP - 0.001


@given(sizes, arrangements, st.integers(-60, 60))
@example((1366, 570), "largest", -40)
def test_a_small_change_in_height_keeps_the_rows(size, arrangement, change):
    first = TableLayout(size, 13, DRAWN, arrangement)
    change = max(change * min(size[1], 500) // 500, 390 - size[1])  # No table is lower.
    second = TableLayout((size[0], size[1] + change), 13, DRAWN, arrangement, grid=first.grid)
    assert second.rows == first.rows


def test_a_large_change_in_height_still_finds_the_largest_cards(player, qapp):
    for height, rows in ((900, 2), (660, 2), (480, 1), (660, 1), (900, 2)):
        player.window.resize(1366, height)
        qapp.processEvents()
        assert len(player.table.layout.rows) == rows


@given(sizes, ratios)
def test_down_and_up_lead_to_the_same_columns_in_any_window(size, ratio):
    layout = TableLayout(size, 13, DRAWN, "two-rows", ratio)
    below = [layout.neighbour(Pile(number), 0, 1) for number in range(6)]
    assert below == [*map(Pile, range(7, 13))]
    assert [layout.neighbour(pile, 0, -1) for pile in below] == [*map(Pile, range(6))]


@given(sizes, arrangements, sides, lengths)
@example((640, 390), "largest", "left", [15, *[1] * 12])
@example((640, 390), "largest", "right", [15] * 13)
def test_rows_that_lend_room_still_keep_apart(size, arrangement, side, lengths):
    position = with_lengths(lengths)
    layout = TableLayout(size, 13, DRAWN, arrangement, foundations=side, position=position)
    in_use = [pile for pile in position.piles if pile not in layout.spent]
    extents = [layout.extent(pile, len(position.cards(pile))) for pile in in_use]
    for box in extents:
        assert Box(0, 0, *size).overlap(box) == pytest.approx(box.width * box.height)
    assert not any(one.overlap(other) for one, other in combinations(extents, 2))


@pytest.mark.parametrize("size", [(1366, 570), (1920, 990)])
@pytest.mark.parametrize(
    "lengths",
    [
        {0: 11, 7: 0},
        {3: 11, 9: 0, 10: 0, 6: 6, 12: 6},
        {9: 11, 2: 0, 3: 0},
        {3: 9, 9: 2, 10: 2, 12: 7},
    ],
)
def test_a_long_column_uses_the_free_room_before_it_tightens(size, lengths):
    position = with_lengths([lengths.get(number, 4) for number in range(13)])
    usual, layout = (
        TableLayout(size, 13, DRAWN, "two-rows", position=each) for each in (None, position)
    )
    assert layout.card_width == usual.card_width
    for number, column in enumerate(position.columns):
        assert layout.step(Pile(number), len(column)) >= DRAWN.index_height * layout.card_width
    for far_away in (Pile(5), Pile(11)):
        assert layout.card(far_away) == usual.card(far_away)


def test_a_card_over_a_spent_place_can_be_clicked(launch):
    player = launch(1, layout="two-rows")
    player.paste(":\n" * 6 + ": KH\n: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS")
    assert player.table.extent(Pile(7)).overlap(player.table.extent(Pile(0)))
    player.click("KS")
    assert "K♠ is covered" in player.message


@pytest.mark.parametrize("column", [0, 12])
@pytest.mark.parametrize(("length", "pixels"), [(10, 12), (13, 12), (15, 11)])
def test_a_long_column_stays_readable_in_the_smallest_window(column, length, pixels):
    lengths = [length if number == column else 4 for number in range(13)]
    layout = TableLayout((640, 390), 13, DRAWN, position=with_lengths(lengths))
    assert min(layout.step(Pile(n), count) for n, count in enumerate(lengths)) >= pixels - 0.01


@given(sizes, arrangements)
def test_the_foundations_lie_on_the_chosen_side(size, arrangement):
    for side, sign in (("left", -1), ("right", 1)):
        layout = TableLayout(size, 13, DRAWN, arrangement, foundations=side)
        middle = sum(layout.card(pile).centre[0] for pile in piles(0)) / 4
        assert (middle - size[0] / 2) * sign > 0


def test_a_tall_window_gets_three_rows_of_large_cards():
    layout = TableLayout((700, 920), 13, DRAWN)
    assert [len(row) for row in layout.rows] == [5, 4, 4]
    assert layout.card_width >= 100
    assert layout.field.height > 0.95 * 920


@given(sizes, arrangements, sides, st.lists(st.integers(0, 1), min_size=13, max_size=13))
def test_the_cursor_reaches_every_pile_in_use_and_no_spent_one(size, arrangement, side, lengths):
    position = with_lengths(lengths)
    layout = TableLayout(size, 13, DRAWN, arrangement, foundations=side, position=position)
    in_use = {pile for pile in position.piles if pile.is_foundation or position.cards(pile)}
    for start in (Pile(0), Pile(9), Pile(1, True)):
        reached = [start]
        for pile in reached:
            arrows = ((1, 0), (-1, 0), (0, 1), (0, -1))
            reached += {layout.neighbour(pile, *arrow) for arrow in arrows} - set(reached)
        assert set(reached) == in_use | {start}


def test_the_cursor_stops_at_an_empty_column_that_can_be_filled():
    layout = TableLayout((1280, 720), 13, DRAWN, position=with_lengths([1, *[0] * 12], PORTUGUESE))
    assert layout.neighbour(Pile(0), 1, 0) == Pile(1)


def test_the_keys_pass_over_spent_columns(player):
    player.paste("KS/KH/KD")
    player.play("KH>F")
    player.steer(Pile(0))
    player.press("Right")
    assert player.selection.cursor == Pile(2)


def test_a_game_is_played_with_the_foundations_on_the_left(launch):
    player = launch(1, foundations="left")
    assert player.point(Pile(0, True)).x() < player.point(Pile(0)).x()
    player.play("AC>F 2H>3D AS>F")
    player.assert_table_matches()
