import re
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from bakersdozen.desktop import libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's libraries and displays")
NO_X11 = {"DISPLAY": "nowhere"}


def only_line(done):
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    return line


def spoil(folder, *names):
    """The loader finds these empty files first, and fails as it would without the library."""
    for name in names:
        (folder / name).touch()
    return folder


@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-icccm.so.4", "libxcb-util.so.1"])
def test_the_missing_library_is_named_and_no_other(start, tmp_path, library):
    line = only_line(start(LD_LIBRARY_PATH=spoil(tmp_path, library), **NO_X11))
    assert re.findall(r"lib\S+\.so\.\d+", line) == [library]
    if libraries.is_debian():
        assert line.endswith(f"apt install {(libraries.ALWAYS | libraries.X11)[library]}")


def test_all_that_are_missing_are_named_at_once(start, tmp_path):
    names = ["libGL.so.1", "libxcb-keysyms.so.1"]
    line = only_line(start(LD_LIBRARY_PATH=spoil(tmp_path, *names), **NO_X11))
    assert re.findall(r"lib\S+\.so\.\d+", line) == names


def test_wayland_is_not_asked_for_the_libraries_of_x11(start, tmp_path):
    folder = spoil(tmp_path, "libwayland-cursor.so.0", "libxcb-keysyms.so.1")
    line = only_line(start(LD_LIBRARY_PATH=folder, WAYLAND_DISPLAY=tmp_path / "socket"))
    assert re.findall(r"lib\S+\.so\.\d+", line) == ["libwayland-cursor.so.0"]


def test_no_display_is_not_blamed_on_a_library(start, tmp_path):
    assert "no display" in only_line(start(XDG_RUNTIME_DIR=tmp_path))
    assert only_line(start(**NO_X11)).endswith("DISPLAY is 'nowhere'.")


def test_an_unknown_platform_is_named(start):
    assert "abacus" in only_line(start(QT_QPA_PLATFORM="abacus", LC_ALL="C"))


def test_commands_need_no_graphics_libraries(start, tmp_path):
    done = start("stats", LD_LIBRARY_PATH=spoil(tmp_path, "libEGL.so.1", "libGL.so.1"))
    assert (done.returncode, done.stderr) == (0, "")


def test_the_list_holds_every_library_that_qt_asks_the_system_for():
    qt = Path(PySide6.__file__).parent / "Qt"
    parts = ("Core", "Gui", "Widgets", "DBus", "Network", "Svg", "XcbQpa", "WaylandClient")
    paths = [qt / "lib" / f"libQt6{part}.so.6" for part in parts]
    listing = subprocess.check_output(["readelf", "--dynamic", *paths], text=True)
    needed = set(re.findall(r"\(NEEDED\).*\[(.+)\]", listing))
    in_wheel = {path.name for path in (qt / "lib").iterdir()}
    with_libc = re.compile(r"ld-linux|lib(c|m|dl|rt|pthread|resolv|gcc_s)\.")
    from_system = {name for name in needed - in_wheel if not with_libc.match(name)}
    assert "libEGL.so.1" in from_system
    assert from_system <= {*libraries.ALWAYS, *libraries.X11, *libraries.WAYLAND}
