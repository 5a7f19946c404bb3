"""The translations that a bundle must hold. The frozen program looks for them as the game does."""

from pathlib import Path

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
