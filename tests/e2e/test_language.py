"""A change of language, and the restart that brings it in."""

from pathlib import Path

import psutil

from tests.corpus import winning_line


def catalogues(program):
    paths = (Path(each.path) for each in psutil.Process(program.process.pid).memory_maps())
    return {path.name for path in paths if path.suffix == ".qm"}


def test_restart_now_brings_the_language_and_keeps_the_game(user):
    user.prefer(language="en", animation="none")
    program = user.launch("--deal", "1")
    program.play(winning_line(1)[:2])
    before = user.game()
    assert catalogues(program) == set()
    program.press("ctrl+comma")
    program.await_dialog()
    program.press("ctrl+Tab", *["Tab"] * 5, "Down", "Tab", "space")
    wanted = {"bakersdozen_de.qm", "qtbase_de.qm"}
    program.wait_for(lambda: catalogues(program) == wanted, "the German catalogues")
    program.await_window()
    assert (user.game().id, user.game().position) == (before.id, before.position)
    program.play(winning_line(1)[2:3])
    assert user.statistics()["played"] == 0
    program.quit()
