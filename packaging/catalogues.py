"""The translations that a bundle must hold. The frozen program looks for them as the game does."""

from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

LANGUAGES = ("de", "es", "fr", "it", "ja", "pt_BR", "ru", "zh_CN")


def missing_catalogues() -> list[str]:
    application = QCoreApplication.instance() or QCoreApplication([])
    folders = {
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        "bakersdozen": str(
            Path(import_module("bakersdozen.resources").__path__[0], "translations")
        ),
    }
    return [
        f"{name}_{language}.qm"
        for name, folder in folders.items()
        for language in LANGUAGES
        if not (translator := QTranslator(application)).load(QLocale(language), name, "_", folder)
        or Path(translator.filePath()).name != f"{name}_{language}.qm"
    ]
