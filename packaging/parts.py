"""What a bundle must hold: the translations, and all of SQLite. The frozen program looks."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from bakersdozen.desktop import languages

LANGUAGES = sorted(languages.LANGUAGES)


def missing_catalogues() -> list[str]:
    application = QCoreApplication.instance() or QCoreApplication([])
    folders = {
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        "bakersdozen": str(languages.catalogue_folder()),
    }
    return [
        f"{name}_{language}.qm"
        for name, folder in folders.items()
        for language in LANGUAGES
        if not (translator := QTranslator(application)).load(QLocale(language), name, "_", folder)
        or Path(translator.filePath()).name != f"{name}_{language}.qm"
    ]


def missing_in_sqlite() -> list[str]:
    """Try what storage relies on, and name whatever does not work."""
    with (
        TemporaryDirectory() as folder,
        closing(sqlite3.connect(f"{Path(folder, 'é.db').as_uri()}?mode=rwc", uri=True)) as first,
        closing(sqlite3.connect(":memory:")) as copy,
    ):
        journal = first.execute("PRAGMA journal_mode = WAL").fetchall()
        first.executescript("CREATE TABLE games (data TEXT); INSERT INTO games VALUES ('♥')")
        first.backup(copy)
        works = {
            "write-ahead-log": journal == [("wal",)],
            "backup": copy.execute("SELECT * FROM games").fetchall() == [("♥",)],
            "integrity-check": first.execute("PRAGMA integrity_check").fetchall() == [("ok",)],
            "threads": sqlite3.threadsafety > 0,
        }
    return [f"sqlite-{name}" for name in works if not works[name]]
