"""Remakes the manual's pictures from the real program: python -m tests.e2e.screenshots"""

import random
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from tests.corpus import moves, rows, winning_line
from tests.e2e.desktop import Desktop
from tests.e2e.program import Home
from tests.results import result

IMAGES = Path(__file__).parents[2] / "docs" / "images"
#: Long enough for the cards to land and the solver to answer.
STILL = 3


def table(home):
    program = home.launch("--deal", 7)
    program.play(winning_line(7)[:9])
    program.press("h")
    return program.window


def review(home):
    number, losing, played = rows("turning-points.tsv")[0]
    program = home.launch("--deal", number)
    program.play(moves(played)[: int(losing) + 4])
    program.press("F10", *["Up"] * 8, "Right", "Down", "Down", "Return")
    return program.window


def dark(home):
    home.prefer(appearance="dark", felt="slate", deck="four-colour", mark_next=True)
    program = home.launch("--deal", 4)
    program.play(winning_line(4)[:14])
    return program.window


def statistics(home):
    store, chance = Store(Folders(home.config, home.data, home.folder)), random.Random(13)
    for serial in range(120):
        ended = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(days=serial / 2)
        won, seconds = chance.random() < 0.5 + serial / 250, chance.lognormvariate(6, 0.35)
        moves = 72 + round(chance.gauss(16 - serial / 9, 2.5))
        rated = {"par": 72, "difficulty": chance.choice(["easy", "medium", "hard"])}
        played = result(serial, won, ended=ended, seconds=seconds, line="AC>F " * moves, **rated)
        store.ledger.count(played._replace(assisted=serial % 4 == 0))
    store.save()
    store.close()
    program = home.launch()
    program.press("s")
    return program.await_dialog()


def main():
    with Desktop() as desktop:
        for scene in (table, review, dark, statistics):
            with Home(desktop, desktop.folder / scene.__name__) as home:
                home.prefer(welcomed=True)
                window = scene(home)
                desktop.xdotool("mousemove", 0, 0)
                time.sleep(STILL)
                desktop.screenshot(IMAGES / f"{scene.__name__}.png", desktop.area(window))


if __name__ == "__main__":
    main()
