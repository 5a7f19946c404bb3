"""What happens before the first paint is not missed by the parts that are built after it."""

import json
import subprocess
import sys

from bakersdozen.storage.files import Folders
from bakersdozen.ui.window.main_window import MainWindow
from tests.player import wait_until


def test_damage_is_told_although_a_missing_deck_made_the_first_save(player, launch, tmp_path):
    player.quit()
    Folders.of_user().settings.write_text("[preferences]\nwelcomed=true\n{")
    player = launch(deck=str(tmp_path / "gone"))
    told = []
    for _ in range(2):
        wait_until(lambda: player.dialog)  # The deck is read on another thread.
        told.append(player.dialog.text())
        player.dialog.reject()
    assert sorted(told) == [
        "Some of your settings could not be read. The rest are in use.",
        "That deck cannot be used.",
    ]


def test_the_clock_waits_in_a_window_that_starts_minimised(player, launch, monkeypatch):
    player.play("AC>F")
    monkeypatch.setattr(MainWindow, "show", MainWindow.showMinimized)
    monkeypatch.setattr(type(player), "_focus", lambda _: None)
    player = launch()
    player.wait(3)
    player.window.showNormal()
    player.wait(2)
    player.quit()
    assert player.game.seconds == 2


_START = """
import builtins, json, os, sys
from bakersdozen import cli

loaded = {}

def watch(frame, event, _):
    called = frame.f_code.co_qualname if event == "call" else ""
    if called in ("TableView.drawBackground", "SolverClient.warm_up"):
        loaded.setdefault(called, list(sys.modules))
    if called == "SolverClient.warm_up":  # The end of start-up.
        is_hooked = builtins.__import__ is builtins.__feature_import__
        print(json.dumps([*loaded.values(), is_hooked]), flush=True)
        os._exit(0)

sys.setprofile(watch)
cli.main([])
"""
#: The packages and modules of the game that the first paint may load.
FOR_THE_FIRST_PAINT = """
    cli launch first_screen resources engine play storage solver.verdict
    desktop.application desktop.languages desktop.pyside state.opening state.profile
    coach.marks coach.hints.ways_out coach.practice.drill coach.practice.learning
    ui.common ui.controllers.appearance ui.table.art
    ui.table.accessible ui.table.felt ui.table.items ui.table.layout ui.table.motion
    ui.table.move_overlay ui.table.pixmap_cache ui.table.redraw_queue ui.table.scene
    ui.table.table_view
    ui.window.actions ui.window.frame ui.window.main_window ui.window.save_warning ui.window.toolbar
""".split()  # noqa: SIM905
NOT_FOR_THE_FIRST_INPUT = {
    "bakersdozen.arguments",
    "bakersdozen.engine.reading",
    "bakersdozen.modes.review",
    "bakersdozen.modes.practice.practice",
    "bakersdozen.ui.dialogs.base",
    "PySide6.QtNetwork",
    "PySide6.QtSvg",
    "miniaudio",
}


def start(prelude=""):
    """Return the modules at the first paint and at the first input, and if imports are hooked."""
    command = sys.executable, "-c", prelude + _START
    return json.loads(subprocess.check_output(command, timeout=120))


def test_a_start_loads_only_what_it_needs():
    at_paint, at_input, is_hooked = start()
    allowed = [*FOR_THE_FIRST_PAINT, *(["ui.window.macos"] if sys.platform == "darwin" else [])]

    def is_allowed(name):
        """Whether it is listed, lies in a listed package, or is the package of a listed module."""
        return any(f"{name}.".startswith(f"{a}.") or a.startswith(f"{name}.") for a in allowed)

    ours = [name.partition(".")[2] for name in at_paint if name.startswith("bakersdozen.")]
    assert "ui.table.scene" in ours
    assert [name for name in ours if not is_allowed(name)] == []
    assert NOT_FOR_THE_FIRST_INPUT.isdisjoint(at_input)
    assert not is_hooked


def test_imports_are_not_hooked_although_a_bundle_has_loaded_pyside_first():
    *_, is_hooked = start("import PySide6.QtCore")
    assert not is_hooked
