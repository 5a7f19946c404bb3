"""Remakes the manual's pictures from the real program: python -m tests.e2e.screenshots"""

import time
from datetime import date
from pathlib import Path

from bakersdozen.play.puzzles import LESSON
from bakersdozen.play.puzzles import puzzles as shipped_puzzles
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from bakersdozen.ui.window.menus import MENU
from tests.corpus import moves, rows, winning_line
from tests.e2e.desktop import Desktop
from tests.e2e.program import Home
from tests.results import a_year, mistakes

IMAGES = Path(__file__).parents[2] / "docs" / "images"
#: Long enough for the cards to land and the solver to answer.
STILL = 5
#: A loss that a glance explains: only three cards are stuck.
WHY_ROW = 7


def open_store(home):
    store = Store(Folders(home.config, home.data, home.folder))
    store.load()
    return store


def table(home):
    program = home.launch("--deal", 7)
    program.play(winning_line(7)[:9])
    program.press("h")
    return program.window


def why(home):
    number, losing, played = rows("turning-points.tsv")[WHY_ROW]
    program = home.launch("--deal", number)
    program.play(moves(played)[: int(losing) + 1])
    program.press("w", "y")
    return program.window


def puzzles(home):
    store = open_store(home)
    for entry in (*LESSON, *shipped_puzzles()[:11]):
        store.learning.note_solved(entry.id, helped=entry is shipped_puzzles()[6])
    store.save()
    store.close()
    program = home.launch()
    program.press("F10", *["Up"] * MENU[::-1].index("puzzles"), "Return")
    return program.await_dialog()


def dark(home):
    home.prefer(appearance="dark", felt="slate", deck="four-colour", mark_next=True)
    program = home.launch("--deal", 4)
    program.play(winning_line(4)[:14])
    return program.window


def statistics(home):
    store = open_store(home)
    for each in a_year(date.today()):
        store.ledger.count(each)
    store.learning.add_mistakes("game", mistakes(keep_needed=14, cover_wisely=9, check_first=3))
    store.save()
    store.close()
    program = home.launch()
    program.press("s")
    return program.await_dialog()


def main():
    with Desktop() as desktop:
        for scene in (table, why, puzzles, dark, statistics):
            with Home(desktop, desktop.folder / scene.__name__) as home:
                home.prefer(welcomed=True)
                window = scene(home)
                desktop.xdotool("mousemove", 0, 0)
                time.sleep(STILL)
                desktop.screenshot(IMAGES / f"{scene.__name__}.png", desktop.area(window))


if __name__ == "__main__":
    main()
