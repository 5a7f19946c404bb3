import pytest
from PySide6.QtCore import QLocale

from bakersdozen.desktop import languages
from scripts.update_translations import catalogue_path, compile_catalogue


@pytest.fixture
def speak(qapp, tmp_path, monkeypatch):
    """Changes the language, with a catalogue of just the translations that the test gives."""
    locale, font = QLocale(), qapp.font()
    monkeypatch.setattr(languages, "catalogue_folder", lambda: tmp_path)

    def speak(language, translations=None):
        messages = ""
        for key, text in (translations or {}).items():
            source, sense = key if isinstance(key, tuple) else (key, "")
            plural = "" if isinstance(text, str) else ' numerus="yes"'
            if plural:
                text = "".join(f"<numerusform>{form}</numerusform>" for form in text)
            messages += (
                f"<message{plural}><source>{source}</source><comment>{sense}</comment>"
                f"<translation>{text}</translation></message>"
            )
        path = catalogue_path(language, tmp_path)
        path.write_text(
            f'<TS version="2.1" language="{language}"><context><name/>{messages}</context></TS>',
            "utf-8",
        )
        if translations:
            compile_catalogue(path)
        languages.use_language(qapp, language)

    yield speak
    languages.use_language(qapp, languages.ENGLISH)
    QLocale.setDefault(locale)
    qapp.setFont(font)
