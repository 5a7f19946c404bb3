"""Saves a picture of every screen, and names the words that are cut off or English.

python -m tests.translations.screens LANGUAGE [FOLDER] [--size 1024x600] [--dark] [--font 18]
"""

import argparse
import contextlib
import json
import re
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QSize, qInstallMessageHandler
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QApplication, QMenu

from bakersdozen.desktop.languages import ENGLISH, LANGUAGES, use_language
from bakersdozen.ui.table.art.installed import find_decks
from tests.translations.pseudo import use_pseudo
from tests.translations.reading import clipped_in, words_in
from tests.translations.walk import PARTS, screens


def pass_on(kind, context, message):
    if "This plugin does not support" not in message:
        print(message, file=sys.stderr)


def start_qt(folder, size):
    qInstallMessageHandler(pass_on)
    screen = {"name": "small", "width": size.width(), "height": size.height()}
    (folder / "screen.json").write_text(json.dumps({"screens": [screen]}))
    with contextlib.chdir(folder):  # The option cannot hold the colon of a Windows path.
        platform = "offscreen:configfile=screen.json"
        return QApplication(["bakersdozen", "-style", "fusion", "-platform", platform])


def picture(windows):
    canvas = windows[0].grab()
    with QPainter(canvas) as painter:
        for window in windows[1:]:
            painter.fillRect(canvas.rect(), QColor(0, 0, 0, 110))  # In place of a window's frame.
            box = window.rect()
            box.moveCenter(canvas.rect().center())
            corner = window.pos() if isinstance(window, QMenu) else box.topLeft()
            painter.drawPixmap(corner, window.grab())
    return canvas


def english_in(window, names):
    """``names`` are the same in every language. So are single letters, and moves such as KS>F."""
    for text in words_in(window) - names:
        if re.search("[A-Za-z]{2}", re.sub(r"\w\w>\w+", "", text)):
            yield f"“{text[:200]}” is not wholly translated"


def read_options():
    def size(text):
        return QSize(*map(int, text.split("x")))

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("language", choices=[ENGLISH, *LANGUAGES, "pseudo"])
    parser.add_argument("folder", nargs="?", type=Path, help="for the pictures")
    parser.add_argument("--size", type=size, default="1024x600", help="of the screen and window")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--font", type=int, help="the system font's size in points")
    parser.add_argument("--only", nargs="+", choices=PARTS, help="these parts of the walk")
    return parser.parse_args()


def main():
    options = read_options()
    is_pseudo, faults, count = options.language == "pseudo", {}, 0
    with tempfile.TemporaryDirectory() as home:
        application = start_qt(Path(home), options.size)
        if options.font:
            application.setFont(QFont(application.font().family(), options.font))
        sys.excepthook = lambda *error: (sys.__excepthook__(*error), faults.update({error[1]: "?"}))
        if is_pseudo:
            use_pseudo(application)
        else:
            use_language(application, options.language)
        names = {"English", *LANGUAGES.values(), *(deck.name for deck in find_decks())}
        look, table = "dark" if options.dark else "light", None
        walk = screens(Path(home), options.size, options.only, appearance=look)
        for count, (name, windows) in enumerate(walk, 1):
            table = table or windows[0].view.geometry()
            if table != windows[0].view.geometry() and not name.endswith("proof"):
                faults.setdefault("the table has moved", name)
            for window in windows:
                for fault in english_in(window, names) if is_pseudo else clipped_in(window):
                    faults.setdefault(fault, name)
            if options.folder:
                options.folder.mkdir(parents=True, exist_ok=True)
                picture(windows).save(str(options.folder / f"{count:03}-{name}.png"))
    sys.stdout.reconfigure(encoding="utf-8")
    for fault, name in faults.items():
        print(f"{name}: {fault}")
    print(f"{count} screens, {len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
