"""The languages that the game speaks, the choice among them, and their catalogues."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

SYSTEM, ENGLISH = "system", "en"
#: The languages that have a catalogue, each named in itself.
LANGUAGES = {
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "ja": "日本語",
    "zh_CN": "简体中文",
}
#: The two draw the same characters differently, and Qt would go by the system's language.
_HAN_FONTS = {
    "ja": ["Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"],
    "zh_CN": ["Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"],
}
_installed: list[QTranslator] = []


def catalogue_folder() -> Path:
    return Path(import_module("bakersdozen.resources").__path__[0], "translations")


def catalogue(language: str) -> QTranslator:
    """The game's catalogue for a language. It is empty if its file is missing."""
    return _translator(f"bakersdozen_{language}.qm", str(catalogue_folder()))


def best_match(wanted: Iterable[str]) -> str:
    """The first that the game speaks, of tags such as ``de-AT`` in order of preference."""
    spoken = {code.partition("_")[0]: code for code in (ENGLISH, *LANGUAGES)}
    for tag in wanted:
        language = tag.replace("_", "-").partition("-")[0]
        if language == "zh" and QLocale(tag).script() == QLocale.Script.TraditionalHanScript:
            spoken.pop(language, None)  # Qt goes on to list plain "zh", which means Simplified.
        if language in spoken:
            return spoken[language]
    return ENGLISH


def language_for(preference: str) -> str:
    if preference == ENGLISH or preference in LANGUAGES:
        return preference
    return best_match(QLocale.system().uiLanguages())


def language_in_use() -> str:
    application = QCoreApplication.instance()
    return (application and application.property("language")) or ENGLISH


def use_language(application: QCoreApplication, preference: str) -> None:
    """Set the language of the windows that are made from now on."""
    language = language_for(preference)
    while _installed:
        application.removeTranslator(_installed.pop())
    application.setProperty("language", language)
    QLocale.setDefault(_locale_for(language))
    if language == ENGLISH:
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for translator in (_translator(f"qtbase_{language}.qm", qt_folder), catalogue(language)):
        _installed.append(translator)
        application.installTranslator(translator)
    if language in _HAN_FONTS:
        font = QGuiApplication.font()
        font.setFamilies([font.family(), *_HAN_FONTS[language]])
        QGuiApplication.setFont(font)


def _locale_for(language: str) -> QLocale:
    """The locale of this language that is nearest to the system's. It gives the words in dates.

    It is never the system's own, whose months follow ``LC_TIME`` into any language.
    """
    system, own = QLocale.system(), QLocale("en_GB" if language == ENGLISH else language)
    regional = QLocale(own.language(), own.script(), system.territory())
    nearest = [regional] * (regional.territory() == system.territory()) + [own, QLocale(language)]
    return min(nearest, key=lambda each: _month_comes_first(each) != _month_comes_first(system))


def _month_comes_first(locale: QLocale) -> bool:
    return locale.dateFormat(QLocale.FormatType.ShortFormat).startswith("M")


def _translator(name: str, folder: str) -> QTranslator:
    translator = QTranslator()
    translator.load(name, folder)
    return translator
