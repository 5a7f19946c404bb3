"""Plays the last release, upgrades it, finds everything there, and plays on. It uses only keys.

    python -m tests.packaging.upgrade NAME FOLDER "THE GAME'S COMMAND" "THE COMMAND THAT UPGRADES"

The player's data goes into FOLDER, and pictures into build/verify-NAME.
"""

import shlex
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from bakersdozen import __version__
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.deal import deal
from tests.e2e.desktop import Desktop, wait_for
from tests.e2e.program import Home

UNDO, LEARN, REVIEW, PRACTICE = "F5", "F6", "F7", "F8"
SETTINGS = f"""
[keys]
undo={UNDO}
puzzles={LEARN}
review={REVIEW}
practice={PRACTICE}
[preferences]
felt=wine
layout=one-row
[version]
format=3
"""
WON, LOST, IN_PROGRESS = 1, 2, 100
LONG = 300


def check_upgrade(user, upgrade, pictures):
    def photograph(name):
        time.sleep(3)  # For the cards to land and the solver to answer.
        user.desktop.screenshot(pictures / f"{name}.png")

    user.config.mkdir(parents=True)
    (user.config / "settings.ini").write_text(SETTINGS, "utf-8")
    assert __version__ not in user.run("--version").stdout
    daily, ordinary = play_earlier_release(user, photograph)
    figures, settings = user.statistics(), user.settings()
    results, attempts = user.history(), user.records("attempts", "key")
    assert [each["won"] for each in results] == [True, False]
    assert any(each["solved"] for each in attempts)

    upgrade()
    assert __version__ in user.run("--version").stdout
    program = user.launch()
    program.await_position(ordinary)
    photograph("upgraded")
    assert figures.items() <= user.statistics().items()
    for before, now in zip(results, user.history(), strict=True):
        assert before.items() <= now.items()
    for before, now in zip(attempts, user.records("attempts", "key"), strict=True):
        assert before.items() <= now.items()
    for key, position in (("t", daily), ("t", ordinary), (UNDO, deal(IN_PROGRESS))):
        program.press(key)
        program.await_position(position)

    win_review_and_practise(program, photograph)
    program.quit()
    assert [each["won"] for each in user.history()] == [True, False, True]
    assert (user.statistics()["played"], user.statistics()["won"]) == (3, 2)
    assert user.settings().keys == settings.keys != {}
    assert user.settings().preferences.felt == "wine"
    assert not list(user.folder.rglob("*.damaged-*"))
    assert not any(log.read_bytes() for log in user.folder.rglob("errors.log"))


def play_earlier_release(user, photograph):
    """Wins, loses and solves a puzzle. Gives the positions of the two games that it leaves."""

    game = user.game

    def await_game(condition):
        program.wait_for(lambda: condition(game()), "the earlier release to save")

    def move_once():
        wait_for(lambda: follow_hint(program, game).move_count, "a move", LONG)
        return game().position

    program = user.launch("--deal", str(WON))
    program.wait_for(game, "a saved game")
    win(program, game)
    program.press(LEARN)
    program.await_dialog()
    program.press("Return")
    await_game(lambda game: game.puzzle)
    win(program, game)
    program.press("t")
    await_game(lambda game: game.day)
    daily = move_once()
    user.run("--deal", str(LOST))
    await_game(lambda game: game.number == LOST)
    move_once()
    user.run("--deal", str(IN_PROGRESS))
    program.await_dialog()
    program.press("Return")
    await_game(lambda game: game.number == IN_PROGRESS)
    program.await_table()
    ordinary = move_once()
    photograph("earlier-release")
    program.quit()
    return daily, ordinary


def win_review_and_practise(program, photograph):
    user = program.home
    win(program, user.game)
    photograph("won")
    program.press(REVIEW)
    photograph("review")
    program.press("Left")
    program.wait_for(lambda: shown(program) not in (None, user.game().position), "a step back")
    program.press("Escape")
    program.wait_for(lambda: shown(program) == user.game().position, "the review to close")
    program.press(PRACTICE)
    program.wait_for(lambda: shown(program) != user.game().position, "a drill")
    photograph("drill")
    # Down answers one kind of drill. B uses up the moves of the other, unless it gets the card out.
    keys = "Down", "b", "Right"
    wait_for(lambda: user.records("log", "key") or program.press(*keys), "an answer", LONG, 0.5)
    photograph("drill-answered")


def win(program, game):
    wait_for(lambda: follow_hint(program, game).position.is_won, "a win", LONG)


def follow_hint(program, game):
    before = game().position
    program.press("h", "Return")
    with suppress(AssertionError):  # A hint may need a second press, or come late.
        wait_for(lambda: game().position != before, "a move", seconds=10)
    return game()


def shown(program):
    """The position on the table, as Ctrl+C copies it."""
    program.press("ctrl+c")
    time.sleep(0.3)
    text = program.desktop.run("xclip", "-selection", "clipboard", "-o", check=False).stdout
    return parse_board(text) if text else None


def main(name, folder, command, upgrade):
    pictures = Path(__file__).parents[2] / "build" / f"verify-{name}"
    pictures.mkdir(parents=True, exist_ok=True)
    with Desktop() as desktop, Home(desktop, Path(folder)) as user:
        user.command = shlex.split(command)
        try:
            check_upgrade(user, lambda: subprocess.check_call(shlex.split(upgrade)), pictures)
        except Exception:
            desktop.screenshot(pictures / "failed.png")
            raise
    print(f"The upgrade works. Its pictures are in {pictures}")


if __name__ == "__main__":
    main(*sys.argv[1:])
