"""What happens before the first paint is not missed by the parts that are built after it."""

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


def test_the_window_starts_with_python_s_own_import_and_keeps_it():
    script = """
import builtins, os
own = builtins.__import__
from bakersdozen import cli

def check(frame, event, _):
    if event == "call" and frame.f_code.co_name == "warm_up":  # The end of start-up.
        os._exit(0 if builtins.__import__ is own and builtins.__feature_import__ else 3)

import sys
sys.setprofile(check)
cli.main([])
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=120, check=False).returncode == 0
