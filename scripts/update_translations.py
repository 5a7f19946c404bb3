"""Merges the source's texts into the catalogues and compiles them, with Qt's own tools.

python scripts/update_translations.py [LANGUAGE ...]
"""

import argparse
import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import PySide6

from bakersdozen.desktop.languages import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
MARKERS = ("tr", "tr_noop", "BadInput", "Message")
#: Commands print English.
_ENGLISH_ONLY = ("cli.py", "arguments.py", "commands/", "desktop/launcher.py")
_COMMENT = re.compile(r"(?:^[ \t]*#:.*\n)+", re.MULTILINE)
_CALL = re.compile(rf".*\b(?:{'|'.join(MARKERS)})\(\s*[\"']")


def sources() -> list[Path]:
    package = ROOT / "bakersdozen"
    paths = sorted(package.rglob("*.py"), key=Path.as_posix)
    return [p for p in paths if not p.relative_to(package).as_posix().startswith(_ENGLISH_ONLY)]


def catalogue_path(language: str, folder: Path = FOLDER) -> Path:
    return folder / f"bakersdozen_{language}.ts"


def merge(catalogues: Sequence[Path], locations: str = "none") -> None:
    """Adds the new texts to each, unfinished, and drops those that are gone."""
    aliases = ",".join(f"tr+={name}" for name in MARKERS[1:])
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(folder, path.relative_to(ROOT)) for path in sources()]
        for path, copy in zip(sources(), copies, strict=True):
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(for_lupdate(path.read_text("utf-8")), "utf-8")
        listing = Path(folder, "sources.txt")
        listing.write_text("\n".join(map(Path.as_posix, copies)), "utf-8")
        options = ("-tr-function-alias", aliases, "-locations", locations, "-no-obsolete")
        _run("lupdate", *options, "-source-language", "en", f"@{listing}", "-ts", *catalogues)


def compile_catalogue(path: Path) -> None:
    _run("lrelease", "-nounfinished", path, "-qm", path.with_suffix(".qm"))


def for_lupdate(source: str) -> str:
    """The source without two things that lupdate misreads.

    It gives a ``#:`` comment on an attribute to the next text, however far away that is, and it
    takes a trailing comma after a sense for a count.
    """

    def kept(comment: re.Match[str]) -> str:
        return comment[0] if _CALL.match(source, comment.end()) else "\n" * comment[0].count("\n")

    return re.sub(r'",(\s*\))', r'"\1', _COMMENT.sub(kept, source))


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(PySide6.__file__).with_name(tool)
    subprocess.run([program, "-silent", *arguments], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Update and compile the translations.")
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help=", ".join(LANGUAGES))
    languages = parser.parse_args().languages or list(LANGUAGES)
    if unknown := set(languages) - set(LANGUAGES):
        parser.error(f"not in bakersdozen/desktop/languages.py: {', '.join(sorted(unknown))}")
    paths = [catalogue_path(language) for language in languages]
    merge(paths)
    for path in paths:
        compile_catalogue(path)
        unfinished = path.read_text("utf-8").count('type="unfinished"')
        print(f"{path.name}: {unfinished} unfinished")


if __name__ == "__main__":
    main()
