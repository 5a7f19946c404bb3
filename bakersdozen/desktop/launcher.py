"""A launcher in the user's own menu, for a copy of the game that no installer put there."""

import platform
import plistlib
import shlex
import shutil
import sys
from pathlib import Path

from platformdirs import user_data_path

from bakersdozen import APP_ID
from bakersdozen.desktop import DESKTOP_FLAG, freedesktop, shortcut
from bakersdozen.engine.errors import BadInput
from bakersdozen.storage.files import Folders, cause_of

_NAME = "Baker's Dozen"
_MAC_ID = f"{APP_ID}.launcher"


def change(action: str) -> str:
    """``add`` or ``remove`` the launcher. Returns a line that says what was done."""
    add, remove = {
        "win32": (add_shortcut, remove_shortcut),
        "darwin": (add_mac_app, remove_mac_app),
    }.get(sys.platform, (add_entry, remove_entry))
    try:
        if action == "add":
            return f"Added {add()}"
        return f"Removed {path}" if (path := remove()) else "There is no launcher to remove."
    except OSError as error:
        cause = f"{cause_of(error)}: {error.filename}" if error.filename else cause_of(error)
        raise BadInput("Cannot change the launcher: {cause}", cause=cause) from None


def command() -> list[str]:
    """What starts this copy of the game from any folder, with no console."""
    frozen, program = getattr(sys, "frozen", False), Path(sys.executable)
    if sys.platform == "win32":
        program = program.with_name("bakersdozen-gui.exe" if frozen else "pythonw.exe")
    return [str(program), *(() if frozen else ("-P", "-m", "bakersdozen")), DESKTOP_FLAG]


def add_entry() -> Path:
    entry = freedesktop.install(user_data_path(), command())
    freedesktop.refresh(user_data_path())
    return entry


def remove_entry() -> Path | None:
    entry = freedesktop.uninstall(user_data_path())
    freedesktop.refresh(user_data_path())
    return entry


def add_shortcut() -> Path:
    from bakersdozen.desktop.icon import write_icon

    link, icon = _shortcut_and_icon()
    write_icon(icon)
    link.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        shortcut.write_shortcut(link, command(), icon)
    return link


def remove_shortcut() -> Path | None:
    link, icon = _shortcut_and_icon()
    icon.unlink(missing_ok=True)
    if not link.exists():
        return None
    link.unlink()
    return link


def _shortcut_and_icon() -> tuple[Path, Path]:
    menu = user_data_path(roaming=True) / "Microsoft/Windows/Start Menu/Programs"
    return menu / f"{_NAME}.lnk", Folders.of_user().data / "launcher.ico"


def add_mac_app() -> Path:
    from bakersdozen.desktop.icon import write_icon

    contents = _mac_app() / "Contents"
    if _mac_app().exists() and not _is_launcher(_mac_app()):
        raise OSError(f"{_mac_app()} is an installed application")
    script = contents / "MacOS" / "bakersdozen"
    script.parent.mkdir(parents=True, exist_ok=True)
    facts = {
        "CFBundleName": _NAME,
        "CFBundleIdentifier": _MAC_ID,
        "CFBundleExecutable": script.name,
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        # Or macOS starts a script under Rosetta, and Python with it, which its wheels may not suit.
        "LSArchitecturePriority": list(dict.fromkeys([platform.machine(), "arm64", "x86_64"])),
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))
    script.write_text(f"#!/bin/sh\nexec {shlex.join(command())}\n", "utf-8")
    script.chmod(0o755)
    write_icon(contents / "Resources" / "icon.icns", 512)
    return _mac_app()


def remove_mac_app() -> Path | None:
    if not _is_launcher(_mac_app()):
        return None
    shutil.rmtree(_mac_app())
    return _mac_app()


def _mac_app() -> Path:
    return Path.home() / "Applications" / f"{_NAME}.app"


def _is_launcher(app: Path) -> bool:
    """The full application has the same name, and may have been put in the same folder."""
    facts = app / "Contents" / "Info.plist"
    return facts.is_file() and _MAC_ID.encode() in facts.read_bytes()
