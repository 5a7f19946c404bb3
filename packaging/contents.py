"""Which of the things that PyInstaller finds go into the bundle."""

import re
import sys
from pathlib import Path

from parts import LANGUAGES

#: The standard library reaches for these only on paths that the game never takes.
UNUSED_MODULES = [
    *("_hashlib", "ssl", "_ssl", "bz2", "_bz2", "lzma", "_lzma", "readline", "_uuid"),
    *("asyncio", "unittest", "doctest", "pdb", "pydoc", "tkinter", "xmlrpc", "_decimal"),
    *("_codecs_cn", "_codecs_hk", "_codecs_iso2022", "_codecs_jp", "_codecs_kr", "_codecs_tw"),
    *("setuptools", "distutils", "pkg_resources", "cffi", "pycparser", "numpy", "PIL"),
    "PySide6.QtDBus",  # Qt uses the library itself, without the bindings.
]
if sys.platform != "linux":  # There one of them may be the system's encoding.
    UNUSED_MODULES = [name for name in UNUSED_MODULES if not name.startswith("_codecs")]

#: Run-time hooks that would slow every start. entry.py does what is needed of them.
UNUSED_HOOKS = {"pyi_rth_inspect", "pyi_rth_pkgutil", "pyi_rth_multiprocessing"}
if sys.platform == "linux":
    UNUSED_HOOKS.add("pyi_rth_pyside6")  # It loads Qt into the solver's process too.

_QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "Network", "DBus", "XcbQpa", "WaylandClient"}
_QT_PLUGINS = {
    *("qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"),
    *("xdg-shell", "adwaita", "bradient"),  # Windows and title bars on Wayland.
    *("qxdgdesktopportal", "qgtk3"),  # Light or dark, and the desktop's file dialog.
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    *("qsvgicon", "qsvg", "qjpeg"),  # Icon themes, and pictures inside installed decks.
    *("qico", "qicns"),  # The launcher command.
}
#: Software OpenGL, OpenSSL, and what is part of Windows 10: its C library and its ICU.
_UNUSED_ON_WINDOWS = re.compile(
    r"(?i)(opengl32sw|lib(ssl|crypto)-.*|ucrtbase|api-ms-.*|icu.*)\.dll"
)
#: Qt needs these on X11, and many desktops lack them. The two of xkbcommon must match.
CARRIED_FOR_X11 = (
    *("libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxcb-image.so.0", "libxcb-keysyms.so.1"),
    *("libxcb-render-util.so.0", "libxcb-util.so.1", "libxcb-xkb.so.1"),
    *("libxkbcommon.so.0", "libxkbcommon-x11.so.0"),
)
#: The system's libraries that the portable archive carries. The .deb depends on them instead.
CARRIED = (*CARRIED_FOR_X11, "libsqlite3.so.0")


def is_wanted(name: str, source: str, kind: str) -> bool:
    """Takes an entry of PyInstaller's table of contents: ``name`` is its path in the bundle."""
    path = Path(name)
    if "PySide6" in path.parts and "translations" in path.parts:
        return path.name in {f"qtbase_{language}.qm" for language in LANGUAGES}
    if path.suffix == ".ts":  # The translators' sources. The game reads what is compiled from them.
        return False
    if "PySide6" in path.parts and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS
    if library := re.search(r"Qt6(\w+)\.(?:so|dll)|Qt(\w+)\.framework", f"{name} {source}"):
        return (library[1] or library[2]) in _QT_LIBRARIES
    if _UNUSED_ON_WINDOWS.fullmatch(path.name):
        return False
    if sys.platform == "linux" and kind == "BINARY" and "site-packages" not in source:
        # The rest come from the player's system, whose drivers and fonts they must match.
        return name.startswith("libpython") or name in CARRIED
    return True


def lacking(names: list[str], resources: Path) -> list[str]:
    """The resources that are not among these files. The game reads some only when asked."""
    held = {Path(name).as_posix() for name in names}
    shipped = (path for path in resources.rglob("*") if path.is_file())
    wanted = {
        f"bakersdozen/resources/{path.relative_to(resources).as_posix()}"
        for path in shipped
        if path.suffix not in (".py", ".pyc", ".ts")
    }
    return sorted(wanted - held)
