"""The menu entry, icons and file type of Linux desktops, under any ``share`` folder."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from string import Template

from bakersdozen import APP_ID

_ENTRY = f"applications/{APP_ID}.desktop"
_FILE_TYPE = f"mime/packages/{APP_ID}.xml"
_ICONS = {f"icons/hicolor/scalable/apps/{APP_ID}.svg": 0} | {
    f"icons/hicolor/{side}x{side}/apps/{APP_ID}.png": side
    for side in (16, 22, 24, 32, 48, 64, 96, 128, 256, 512)
}


def install(share: Path, command: Sequence[str]) -> Path:
    """Returns the entry's path."""
    # Removal works even where Qt does not.
    from bakersdozen.desktop.entry_text import with_texts
    from bakersdozen.desktop.icon import write_icon

    for name, side in _ICONS.items():
        write_icon(share / name, side)
    # GLib looks for the program before it turns %% back into %, and so finds none.
    through = ["env"] if "%" in command[0] else []
    entry = Template(with_texts(_resource("launcher.desktop"))).substitute(
        app_id=APP_ID,
        program=_escaped(command[0]),
        command=_escaped(" ".join(map(_quoted, [*through, *command]))),
    )
    file_type = Template(with_texts(_resource("file-type.xml"))).substitute(app_id=APP_ID)
    for name, text in ((_FILE_TYPE, file_type), (_ENTRY, entry)):
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        (share / name).write_text(text, "utf-8", "surrogateescape")
    return share / _ENTRY


def uninstall(share: Path) -> Path | None:
    """Returns the entry's path, if there was one."""
    was_there = (share / _ENTRY).exists()
    for name in (_ENTRY, _FILE_TYPE, *_ICONS):
        (share / name).unlink(missing_ok=True)
    return share / _ENTRY if was_there else None


def refresh(share: Path) -> None:
    """Tell the desktop of a change. A package manager does this itself."""
    for tool, folder in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        if shutil.which(tool) and (share / folder).is_dir():
            subprocess.run([tool, share / folder], capture_output=True)
    if (share / "icons/hicolor").is_dir():
        (share / "icons/hicolor").touch()  # Its date is how a stale icon cache is known.


def _resource(name: str) -> str:
    return (files("bakersdozen.resources") / "desktop" / name).read_text("utf-8")


def _quoted(word: str) -> str:
    """One argument of an Exec line."""
    if re.fullmatch(r"[\w/.+-]+", word):
        return word
    return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.translate(str.maketrans({"\\": r"\\", "\n": r"\n", "\t": r"\t", "\r": r"\r"}))
