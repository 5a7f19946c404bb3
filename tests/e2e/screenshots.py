"""Remakes the manual's pictures from the real program.

python -m tests.e2e.screenshots [FOLDER]
"""

import sys
import time
from pathlib import Path
from random import Random

from bakersdozen.coach import habits
from bakersdozen.engine.deal import deal
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from tests.corpus import moves, rows, winning_line
from tests.e2e.desktop import Desktop
from tests.e2e.program import Home
from tests.fixed_day import NOW
from tests.history import add_a_year

IMAGES = Path(__file__).parents[2] / "docs" / "images"
#: Long enough for the cards to land and the solver to answer.
STILL = 5
#: A loss that one other move avoids.
WHY_ROW = 7


def press_slowly(program, *keys):
    for key in keys:
        time.sleep(STILL)
        program.press(key)
    return program.window


def table(home):
    program = home.launch("--deal", 7)
    program.play(winning_line(7)[:4])
    return press_slowly(program, "h")


def why(home):
    number, losing, played = rows("turning-points.tsv")[WHY_ROW]
    program = home.launch("--deal", number)
    program.play(moves(played)[: int(losing) + 1])
    return press_slowly(program, "w", "Return")


def win(home):
    """The review of a win by the habits alone, which takes extra moves."""
    home.bind(review="V")
    program = home.launch("--deal", 1)
    program.play(habits.play(deal(1), Random(1)))
    return press_slowly(program, "v")


def practice(home):
    home.bind(practice="D")
    return press_slowly(home.launch(), "d")


def statistics(home):
    store = Store(Folders(home.config, home.data, home.folder))
    store.load()
    add_a_year(store, NOW.date())
    store.save()
    store.close()
    program = home.launch()
    program.press("s")
    return program.await_dialog()


def dark(home):
    home.prefer(appearance="dark", felt="slate", deck="four-colour", mark_next=True)
    program = home.launch("--deal", 4)
    program.play(winning_line(4)[:14])
    return program.window


def main(folder=IMAGES):
    with Desktop() as desktop:
        for scene in (table, why, win, practice, statistics, dark):
            with Home(desktop, desktop.folder / scene.__name__) as home:
                home.prefer(welcomed=True, auto_finish=False)
                window = scene(home)
                desktop.xdotool("mousemove", 0, 0)
                time.sleep(STILL)
                desktop.screenshot(Path(folder, f"{scene.__name__}.png"), desktop.area(window))


if __name__ == "__main__":
    main(*sys.argv[1:])
