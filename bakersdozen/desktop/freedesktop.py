"""The menu entry, icons and file type of Linux desktops, with their words in every language."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from bakersdozen import APP_ID
from bakersdozen.desktop.languages import LANGUAGES, catalogue
from bakersdozen.engine.message import CONTEXT, tr_noop

TEXTS = {
    "name": tr_noop("Baker's Dozen"),
    "generic_name": tr_noop("Solitaire", "the kind of program, in the desktop's menu"),
    "comment": tr_noop("Play a solitaire with every card face up, and a coach who knows the way"),
    #: Words that find the game in the desktop's search. End each with a semicolon.
    "keywords": tr_noop("solitaire;patience;cards;bakers;dozen;"),
    "daily": tr_noop("Today's deal"),
    #: The type of a saved game's file, as a file manager names it.
    "file_type": tr_noop("Baker's Dozen game"),
    #: The game in one line, in a software centre.
    "summary": tr_noop("Solitaire with every card face up"),
}
_NAMES = "|".join(TEXTS)
_KEY = re.compile(rf"^(\w+)=\$({_NAMES})$", re.MULTILINE)
_ELEMENT = re.compile(rf"^( *)<(\w+)>\$({_NAMES})</\2>$", re.MULTILINE)


def with_texts(template: str) -> str:
    """Repeat each ``Key=$name`` or ``<tag>$name</tag>`` line of the template in every language."""
    # AppStream wants pt-BR. Desktop entries and file types want pt_BR.
    is_appstream = "<component" in template
    catalogues = {language: catalogue(language) for language in LANGUAGES}

    def versions(name: str) -> list[tuple[str, str]]:
        text = TEXTS[name]
        found = {
            language: each.translate(CONTEXT, text, text.sense)
            for language, each in catalogues.items()
        }
        return [
            (code, each.replace("$", "$$")) for code, each in {"": text, **found}.items() if each
        ]

    def keys(line: re.Match[str]) -> str:
        key, name = line.groups()
        return "\n".join(f"{key}{code and f'[{code}]'}={text}" for code, text in versions(name))

    def elements(line: re.Match[str]) -> str:
        indent, tag, name = line.groups()
        lines = []
        for code, text in versions(name):
            language = code.replace("_", "-") if is_appstream else code
            attribute = code and f' xml:lang="{language}"'
            lines.append(f"{indent}<{tag}{attribute}>{escape(text, quote=False)}</{tag}>")
        return "\n".join(lines)

    return _ELEMENT.sub(elements, _KEY.sub(keys, template))


_ENTRY = f"applications/{APP_ID}.desktop"
_FILE_TYPE = f"mime/packages/{APP_ID}.xml"
_ICONS = {f"icons/hicolor/scalable/apps/{APP_ID}.svg": 0} | {
    f"icons/hicolor/{side}x{side}/apps/{APP_ID}.png": side
    for side in (16, 22, 24, 32, 48, 64, 96, 128, 256, 512)
}


def install(share: Path, command: Sequence[str]) -> Path:
    """Returns the entry's path."""
    # Removal works even where Qt does not.
    from bakersdozen.desktop.freedesktop import with_texts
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
