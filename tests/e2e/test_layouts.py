"""Real keys, pressed by their place, under other keyboard layouts."""

import pytest

from bakersdozen.engine.deal import deal
from tests.corpus import moves, winning_line
from tests.e2e.desktop import PATIENCE, require

#: X11's key codes, named for a US keyboard.
Q, W, R, U, Z, CTRL, SHIFT = "24", "25", "27", "30", "52", "37", "50"
MOVES = winning_line(1)[:2]


@pytest.fixture
def program(user):
    """Two moves into a game."""
    require("setxkbmap", "x11-xkb-utils")
    user.prefer(auto_finish=False)
    program = user.launch("--deal", 1)
    program.play(MOVES)
    yield program
    user.desktop.run("setxkbmap", "-layout", "us", "-variant", "")


def choose(program, layout, variant=""):
    program.desktop.run("setxkbmap", "-layout", layout, "-variant", variant)


def press_to_reach(program, count, *keys):
    program.press(*keys)
    program.await_position(deal(1).play_all(MOVES[:count]))


def test_the_key_in_that_place_works(program):
    for layout in ("gr", "ru", "ara", "il,us", "th"):
        choose(program, layout)
        press_to_reach(program, 1, U)
        press_to_reach(program, 0, f"{CTRL}+{Z}")
        press_to_reach(program, 1, R)
        press_to_reach(program, 2, f"{CTRL}+{SHIFT}+{Z}")


@pytest.mark.parametrize("layout", ["il,us", "gr"])
def test_so_does_one_that_types_punctuation(program, layout):
    choose(program, layout)
    program.press(W)
    program.await_game(lambda game: game.assisted, "the question to count as help")
    program.press(f"{CTRL}+{Q}")
    assert (program.process.wait(PATIENCE), program.stderr()) == (0, "")


def test_a_rank_s_key_works_on_every_layout_and_on_the_number_pad(program):
    one, pad_one, num_lock, caps_lock, enter = "10", "87", "77", "66", "36"
    position = deal(1).play_all(MOVES)
    after = position.play(*moves("AS>F"))
    presses = [("fr", one), ("fr", f"{SHIFT}+{one}"), ("cz", one), ("ru", one), ("gr", one)]
    presses += [("us", num_lock, pad_one, num_lock), ("fr", caps_lock, one, caps_lock)]
    for layout, *keys in presses:
        choose(program, layout)
        program.press(*keys, enter)
        program.await_position(after)
        press_to_reach(program, 2, U)


def test_latin_layouts_keep_their_own_letters(program):
    choose(program, "fr")
    press_to_reach(program, 1, f"{CTRL}+{Z}", W)  # Ctrl+W, then Z.
    choose(program, "us", "dvp")
    program.press(f"{CTRL}+{Q}", W, Z)  # All punctuation.
    press_to_reach(program, 2, "32")  # Dvorak's R.
    press_to_reach(program, 1, "41")  # Its U.
    assert not program.home.game().assisted
