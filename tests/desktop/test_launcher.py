import os
import plistlib
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QFileInfo
from PySide6.QtGui import QImage

from bakersdozen import APP_ID, __version__
from bakersdozen.desktop import freedesktop, launcher

linux = pytest.mark.skipif(sys.platform != "linux", reason="freedesktop.org's menus")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs /bin/sh")


@linux
def test_add_and_remove_leave_nothing_of_the_game_but_its_data(start, home):
    share = home / "data"
    saved = share / "bakersdozen" / "game.json"
    saved.parent.mkdir(parents=True)
    saved.touch()
    entry = share / "applications" / f"{APP_ID}.desktop"

    assert start("launcher", "add").stdout == f"Added {entry}\n"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    assert QImage(str(share / f"icons/hicolor/48x48/apps/{APP_ID}.png")).pixelColor(24, 24).alpha()
    assert "application/x-bakersdozen-game:*.bdgame" in (share / "mime/globs2").read_text()

    assert start("launcher", "remove").stdout == f"Removed {entry}\n"
    assert not list(share.rglob(f"{APP_ID}*"))
    assert "bdgame" not in (share / "mime/globs2").read_text()
    assert saved.exists()
    assert "no launcher" in start("launcher", "remove").stdout


@linux
@pytest.mark.parametrize("folder", ["plain", "Baker's games", '100% "$HOME" `a` \\ é'])
def test_a_desktop_starts_the_entry_from_any_path(tmp_path, folder):
    program = tmp_path / folder / "game"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$0" "$@"\n')
    program.chmod(0o755)
    entry = freedesktop.install(tmp_path / "share", [str(program), "--flag"])
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    game = tmp_path / "a b.bdgame"
    said = subprocess.check_output(["gio", "launch", entry, game], text=True)
    assert said.splitlines() == [str(program), "--flag", str(game)]


@linux
def test_a_menu_that_cannot_be_written_is_one_line(start, tmp_path):
    (tmp_path / "file").touch()
    done = start("launcher", "add", XDG_DATA_HOME=tmp_path / "file")
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert "Not a directory" in line


@pytest.mark.skipif(sys.platform != "win32", reason="the Start menu")
def test_a_shortcut_is_added_to_the_start_menu(start, tmp_path):
    user = tmp_path / "Zoë Łukasiewicz"
    folders = {f"WIN_PD_OVERRIDE_{name}": user for name in ("APPDATA", "LOCAL_APPDATA")}
    assert start("launcher", "add", **folders).returncode == 0
    [link] = tmp_path.rglob("*.lnk")
    program, *arguments = launcher.command()
    assert Path(QFileInfo(str(link)).symLinkTarget()).samefile(program)
    assert " ".join(arguments).encode("utf-16-le") in link.read_bytes()
    assert start("launcher", "remove", **folders).returncode == 0
    assert not link.exists()


@pytest.mark.skipif(sys.platform != "win32", reason="the Start menu")
def test_a_shortcut_that_windows_refuses_is_one_line(start, tmp_path):
    (tmp_path / "Microsoft/Windows/Start Menu/Programs/Baker's Dozen.lnk").mkdir(parents=True)
    done = start("launcher", "add", WIN_PD_OVERRIDE_APPDATA=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert "Cannot change the launcher" in line


@posix
def test_the_mac_launcher_starts_this_copy(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(launcher, "DESKTOP_FLAG", "--version")
    app = launcher.add_mac_app()
    facts = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    script = app / "Contents/MacOS" / facts["CFBundleExecutable"]
    assert __version__ in subprocess.check_output([script], text=True, cwd=os.sep)
    assert QImage(str(app / "Contents/Resources" / facts["CFBundleIconFile"])).width() == 512
    assert launcher.remove_mac_app() == app
    assert not app.exists()


@posix
@pytest.mark.parametrize("order", [["arm64", "x86_64"], ["x86_64", "arm64"]])
def test_the_mac_launcher_asks_for_the_processor_of_this_copy(tmp_path, monkeypatch, order):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("platform.machine", lambda: order[0])
    facts = plistlib.loads((launcher.add_mac_app() / "Contents/Info.plist").read_bytes())
    assert facts["LSArchitecturePriority"] == order


@posix
def test_the_mac_launcher_leaves_the_full_application_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    facts = tmp_path / "Applications/Baker's Dozen.app/Contents/Info.plist"
    facts.parent.mkdir(parents=True)
    facts.write_bytes(plistlib.dumps({"CFBundleIdentifier": APP_ID}))
    with pytest.raises(OSError, match="installed application"):
        launcher.add_mac_app()
    assert launcher.remove_mac_app() is None
    assert plistlib.loads(facts.read_bytes()) == {"CFBundleIdentifier": APP_ID}
