"""Plays the last release, upgrades it, finds everything there, and plays on.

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
from bakersdozen.coach.practice.drill import Drill, DrillKind, shipped_drills
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import parse_move
from tests.corpus import moves
from tests.e2e.desktop import Desktop, wait_for
from tests.e2e.program import Home

UNDO, PUZZLES, REVIEW, PRACTICE = "F5", "F6", "F7", "F8"
SETTINGS = f"""
[keys]
undo={UNDO}
puzzles={PUZZLES}
review={REVIEW}
practice={PRACTICE}
[preferences]
felt=wine
layout=one-row
lesson_offered=true
[version]
format=3
"""
WON, ABANDONED, IN_PROGRESS, LOST = 1, 2, 100, 3032
#: The last of these moves loses that deal. The better move, made in its place, solves the trap.
LOSING_LINE = moves("AH>F 5S>6S 7D>8C 6H>7C AD>F 2D>F 5H>6H 9H>TC QS>KH")
BETTER_MOVE = parse_move("QD>KH")
#: The results, the notes on deals, the puzzles and the answers to drills.
KEPT_TABLES = ("results", "notes", "attempts", "log")
LONG = 300


def check_upgrade(user, upgrade, pictures):
    """Play the installed release, call ``upgrade``, and raise if anything is lost or fails."""

    def photograph(program, name):
        await_rest(program)
        user.desktop.screenshot(pictures / f"{name}.png")

    user.config.mkdir(parents=True)
    (user.config / "settings.ini").write_text(SETTINGS, "utf-8")
    assert __version__ not in user.run("--version").stdout
    daily, ordinary = play_earlier_release(user, photograph)
    figures, settings = user.statistics(), user.settings()
    records = {table: user.records(table, "key") for table in KEPT_TABLES}
    drills = set(stored_drills(user))
    assert all(records.values()) and drills
    assert [each["won"] for each in user.history()] == [True, False]

    upgrade()
    assert __version__ in user.run("--version").stdout
    program = user.launch()
    program.await_position(ordinary)
    photograph(program, "upgraded")
    assert figures.items() <= user.statistics().items()
    for table in KEPT_TABLES:
        for before, now in zip(records[table], user.records(table, "key"), strict=True):
            assert before.items() <= now.items(), (before, now)
    assert set(stored_drills(user)) == drills
    for key, position in (("t", daily), ("t", ordinary), (UNDO, deal(IN_PROGRESS))):
        program.press(key)
        program.await_position(position)

    win_and_review(program, photograph)
    find_a_better_move(program, photograph)
    pass_each_kind_of_drill(program, photograph)
    program.quit()
    assert [each["won"] for each in user.history()] == [True, False, True]
    assert (user.statistics()["played"], user.statistics()["won"]) == (3, 2)
    assert user.settings().keys == settings.keys != {}
    preferences = user.settings().preferences
    assert preferences == settings.preferences._replace(geometry=preferences.geometry)
    assert preferences.felt == "wine"
    assert not list(user.folder.rglob("*.damaged-*"))
    assert not any(log.read_bytes() for log in user.folder.rglob("errors.log"))


def play_earlier_release(user, photograph):
    """Win, lose, solve a puzzle and try a drill. Returns the positions of the two games left."""

    def move_once():
        wait_for(lambda: follow_hint(program).move_count, "a move", LONG)
        return user.game().position

    program = user.launch("--deal", str(WON))
    program.await_game(bool, "a saved game")
    win(program)
    program.press(PUZZLES)
    program.await_dialog()
    program.press("Return")
    program.await_game(lambda game: game.puzzle, "a puzzle")
    program.await_table()
    win(program)
    program.press("t")
    program.await_game(lambda game: game.day, "today's deal")
    daily = move_once()
    open_deal(program, ABANDONED)
    move_once()
    user.run("--deal", str(IN_PROGRESS))
    program.await_dialog()
    program.press("Return")
    program.await_position(deal(IN_PROGRESS))
    program.await_table()
    ordinary = move_once()
    photograph(program, "earlier-release")
    program.press(PRACTICE)
    program.wait_for(lambda: shown(program) not in (None, ordinary), "a drill")
    # Down answers one kind of drill. B uses up the moves of the other, unless it gets the card out.
    keys = "Down", "b", "Right"
    wait_for(lambda: user.records("log", "key") or program.press(*keys), "an answer", LONG, 0.5)
    await_rest(program)
    program.quit()
    return daily, ordinary


def win_and_review(program, photograph):
    win(program)
    photograph(program, "won")
    won = program.home.game().position
    program.press(REVIEW)
    photograph(program, "review-of-the-win")
    program.press("Home")
    await_shown(program, deal(IN_PROGRESS))
    program.press("Escape")
    await_shown(program, won)


def find_a_better_move(program, photograph):
    before = deal(LOST).play_all(LOSING_LINE[:-1])
    open_deal(program, LOST)
    await_rest(program)
    program.play(LOSING_LINE)
    program.press("y")
    photograph(program, "why")
    await_shown(program, before)
    program.desktop.drag(*program.drag_ends(before, BETTER_MOVE))
    photograph(program, "solved")
    # Of all the answers to a try, only "That solves it!" has Play on as its main button.
    program.press("Return")
    program.await_position(before.play(BETTER_MOVE))


def pass_each_kind_of_drill(program, photograph):
    user, kinds = program.home, set()
    for key in (PRACTICE, "Return", "Return"):
        answered = user.records("log", "key")
        program.press(key)
        drill = program.wait_for(lambda: drill_shown(program), "a drill")
        photograph(program, f"drill-{drill.kind}")
        solve_drill(program, drill)
        program.wait_for(lambda old=answered: user.records("log", "key") != old, "an answer")
        [answer] = [each for each in user.records("log", "key") if each not in answered]
        assert (answer["drill"], answer["passed"]) == (drill.id, True)
        photograph(program, f"drill-{drill.kind}-answered")
        kinds.add(drill.kind)
    assert kinds == set(DrillKind)


def drill_shown(program):
    """The drill on the table, or None if there is none or it has been answered."""
    position, user = shown(program), program.home
    answered = {each["drill"] for each in user.records("log", "key")}
    drills = (*stored_drills(user), *shipped_drills())
    return next((e for e in drills if e.position == position and e.id not in answered), None)


def solve_drill(program, drill):
    if drill.kind is DrillKind.SAFE:
        program.press("Down" if drill.loses else "Up")
        return
    position = drill.position
    for move in drill.way_in(position, drill.line):
        await_shown(program, position)
        program.desktop.drag(*program.drag_ends(position, move))
        position = position.play(move)


def stored_drills(user):
    return list(map(Drill.from_row, user.records("drills", "key")))


def open_deal(program, number):
    program.home.run("--deal", str(number))
    program.await_position(deal(number))


def win(program):
    wait_for(lambda: follow_hint(program).position.is_won, "a win", LONG)


def follow_hint(program):
    game = program.home.game
    before = game().position
    program.press("h", "Return")
    with suppress(AssertionError):  # A hint may need a second press, or come late.
        wait_for(lambda: game().position != before, "a move", seconds=10)
    return game()


def await_rest(program):
    """Wait until the solver has been idle for long enough that the cards have landed too."""

    def cpu_seconds():
        return sum(program.solver().cpu_times()[:2])

    def has_rested():
        before = cpu_seconds()
        time.sleep(2)
        return cpu_seconds() - before < 0.02

    wait_for(has_rested, "the solver to rest", LONG)


def await_shown(program, position):
    program.wait_for(lambda: shown(program) == position, "a position to be shown")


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
