"""A program started from a menu has no terminal, and on Windows no standard streams."""

import sys

from PySide6.QtCore import QTimer

from bakersdozen.cli import main


def test_a_bad_file_opened_from_the_desktop_is_explained_in_a_window(qapp, tmp_path):
    game = tmp_path / "broken.bdgame"
    game.write_text("Deal: 1\nMoves: ZZ>F\n")
    shown = []

    def read_and_close():
        if box := qapp.activeModalWidget():
            shown.append(box.text())
            box.accept()

    reader = QTimer(timeout=read_and_close)
    reader.start(10)
    assert main([str(game)]) == 2
    assert not shown
    assert main(["--from-desktop", str(game)]) == 2
    reader.stop()
    [message] = shown
    assert "ZZ" in message


def test_commands_work_without_standard_streams(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["deal", "1"]) == 0
    assert main(["solve", "--batch", "-"]) == 0
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.close()
