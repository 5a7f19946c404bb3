"""Which language is chosen, and what follows from it."""

import errno
import os
import pickle
import subprocess
import sys
from datetime import date
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, Qt, QTimer
from PySide6.QtWidgets import QDialogButtonBox

from bakersdozen.cli import main
from bakersdozen.desktop import freedesktop, languages
from bakersdozen.desktop.application import RESTART
from bakersdozen.desktop.languages import LANGUAGES, best_match
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.message import Message, tr_noop
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.record import parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.state.profile import Profile
from bakersdozen.storage.files import Folders, cause_of
from bakersdozen.storage.settings import write_settings
from bakersdozen.storage.store import Store
from bakersdozen.storage.text_input import read_text
from bakersdozen.ui.common.card_names import card_name, spoken
from bakersdozen.ui.common.locale_text import long_date, month_and_year, number, percent, short_date
from bakersdozen.ui.common.text import count_moves, deal_name, explain, listed, sentences, tr
from bakersdozen.ui.dialogs.preferences import LanguageChoice
from tests.results import result
from tests.storage.data import refusing

DAY = date(2026, 12, 25)


@pytest.mark.parametrize(
    ("wanted", "language"),
    [
        ("de-AT", "de"),
        ("pt-PT", "pt_BR"),
        ("es-419", "es"),
        ("zh-Hans", "zh_CN"),
        ("zh-SG", "zh_CN"),
        ("zh-Hant-TW zh-TW zh", "en"),
        ("zh-TW zh ja-JP", "ja"),
        ("en-US de-DE", "en"),
        ("nl-NL fr-BE en", "fr"),
        ("nl-NL", "en"),
        ("C", "en"),
        ("", "en"),
    ],
)
def test_the_first_language_of_the_system_that_the_game_speaks_wins(wanted, language):
    assert best_match(wanted.split()) == language


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux reads these variables")
@pytest.mark.parametrize(
    ("variables", "preference", "expected"),
    [
        ({"LANG": "de_AT.UTF-8"}, "system", "de de_AT"),
        ({"LANG": "de_AT.UTF-8"}, "tlh", "de de_AT"),
        ({"LANG": "de_CH.UTF-8"}, "fr", "fr fr_CH"),
        ({"LANG": "de_AT.UTF-8"}, "ja", "ja ja_JP"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "nl:ru"}, "system", "ru ru_RU"),
        ({"LANG": "en_US.UTF-8"}, "system", "en en_US"),
        ({"LANG": "zh_CN.UTF-8"}, "en", "en en_GB"),
    ],
)
def test_the_locale_is_the_nearest_to_the_systems_in_that_language(variables, preference, expected):
    program = (
        "from PySide6.QtCore import QLocale; from PySide6.QtGui import QGuiApplication;"
        "from bakersdozen.desktop.languages import language_in_use, use_language;"
        f"use_language(QGuiApplication([]), {preference!r});"
        "print(language_in_use(), QLocale().name())"
    )
    kept = {key: each for key, each in os.environ.items() if not key.startswith(("LANG", "LC_"))}
    done = subprocess.run(
        [sys.executable, "-c", program], env=kept | variables, capture_output=True, text=True
    )
    assert done.stdout.strip() == expected, done.stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_qts_own_words_are_translated(speak, language):
    speak(language)
    cancel = QDialogButtonBox.StandardButton.Cancel
    buttons = QDialogButtonBox(cancel)
    assert buttons.button(cancel).text() != "Cancel"


@pytest.mark.parametrize(
    ("language", "pattern", "written", "month", "grouped"),
    [
        ("de", "MMMM yyyy", "25. Dezember 2026", "Dezember 2026", "12.345"),
        ("es", "MMMM 'de' yyyy", "25 de diciembre de 2026", "Diciembre de 2026", "12.345"),
        ("ru", "MMMM yyyy", "25 декабря 2026 г.", "Декабрь 2026", "12 345"),
        ("ja", "yyyy年M月", "2026年12月25日", "2026年12月", "12,345"),
        ("zh_CN", "yyyy年M月", "2026年12月25日", "2026年12月", "12,345"),
    ],
)
def test_dates_and_numbers_follow_the_locale(
    speak, monkeypatch, language, pattern, written, month, grouped
):
    monkeypatch.setattr(QLocale, "system", QLocale.c)  # In the US, Spanish has 12,345.
    speak(language, {"MMMM yyyy": pattern, "{number}%": "{number} %"})
    shown = long_date(DAY), tr("{day}", day=DAY), month_and_year(DAY), number(12345), percent(2 / 3)
    assert [" ".join(each.split()) for each in shown] == [written, written, month, grouped, "67 %"]
    assert len(short_date(DAY)) <= len(written)
    assert deal_name(BAKERS_DOZEN, 20261225) == "Deal #20261225"


def test_plurals_follow_the_language(speak):
    speak("ru", {"%n move(s)": ["%n ход", "%n хода", "%n ходов"]})
    assert list(map(count_moves, (21, 3, 11, 0))) == ["21 ход", "3 хода", "11 ходов", "0 ходов"]
    assert sentences(Message("%n hint(s)", "", 1), Message("%n hint(s)", "", 2)) == "1 hint 2 hints"


def test_portuguese_counts_nothing_in_the_plural(speak, monkeypatch):
    monkeypatch.undo()  # The catalogues that are shipped.
    speak("pt_BR")
    assert list(map(count_moves, (0, 1, 2))) == ["0 jogadas", "1 jogada", "2 jogadas"]


def test_a_sense_travels_with_a_text_in_a_table(speak):
    speak("de", {("Play", "a tab"): "Spiel", ("Play", "a verb"): "Spielen"})
    tab = pickle.loads(pickle.dumps(tr_noop("Play", "a tab")))
    assert (tr(tab), tr("{name}", name=tab), tr("Play", "a verb")) == ("Spiel", "Spiel", "Spielen")


def test_a_cards_name_can_decline_its_suit(speak):
    speak(
        "ru", {"Queen of {suit}": "дама {suit}", ("Spades", "as it stands in a card's name"): "пик"}
    )
    assert tr("{card}", card=find_card("QS")) == "Q♠"
    assert spoken("Q♠, 10♥") == "дама пик, 10 of Hearts"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_tells_all_the_cards_apart(speak, qapp, monkeypatch, language):
    monkeypatch.undo()  # The catalogues that are shipped.
    languages.use_language(qapp, language)
    assert len(set(map(card_name, PACK))) == 52


def test_japanese_lists_and_sentences_have_no_spaces(speak):
    speak("ja", {"{first}, {second}": "{first}、{second}"})
    assert (listed([]), listed("あいう")) == ("", "あ、い、う")
    assert tr("{cards}", cards=list(PACK[:2])) == "A♣、2♣"
    assert sentences("あ。", "", "い！", "う？", "え。") == "あ。い！う？え。"


def test_the_cause_of_an_error_is_translated_too_but_not_for_a_command(speak, tmp_path):
    speak(
        "de",
        {
            "Cannot read {name}: {cause}.": "{name} ist unlesbar: {cause}.",
            "No such file or directory": "Nicht gefunden",
            "The {card} is covered: only a free card can move.": "{card} ist verdeckt.",
        },
    )
    with pytest.raises(BadInput) as missing:
        read_text(tmp_path / "nothing")
    assert explain(missing.value).endswith("nothing ist unlesbar: Nicht gefunden.")
    assert str(missing.value).endswith("nothing: No such file or directory.")
    with pytest.raises(BadInput) as illegal:
        parse_record("Deal: 1\nMoves: KS>F", BAKERS_DOZEN)
    assert explain(illegal.value).endswith("K♠ ist verdeckt.")
    assert cause_of(OSError(errno.EIO, "Database is locked")) == "Database is locked"


def test_a_desktop_launch_shows_its_error_in_the_chosen_language(speak, qapp, capsys):
    speak("de", {"There is no deal {number}: deals run from 1 to {last}.": "{number}? 1–{last}!"})
    speak("en")
    settings = Store(Folders.of_user()).settings
    settings.preferences = settings.preferences._replace(language="de")
    write_settings(settings.path, settings.saved, settings.to_strings())
    shown = []

    def read_and_close():
        if box := qapp.activeModalWidget():
            shown.append(box.text())
            box.accept()

    reader = QTimer(timeout=read_and_close)
    reader.start(10)
    assert main(["--from-desktop", "--deal", "0"]) == 2
    reader.stop()
    assert shown == ["0? 1–4294967295!"]
    assert "There is no deal 0" in capsys.readouterr().err


def test_the_menu_entry_and_the_file_type_are_translated(speak, tmp_path):
    speak("pt_BR", {"Today's deal": "Jogo de hoje $1", "Baker's Dozen game": "Jogo &amp; cia"})
    entry = freedesktop.install(tmp_path / "share", ["bakersdozen"]).read_text("utf-8")
    assert "\nName=Today's deal\nName[pt_BR]=Jogo de hoje $1\nExec=" in entry
    (file_type,) = (tmp_path / "share/mime/packages").iterdir()
    comments = ElementTree.parse(file_type).findall(".//{*}comment")
    assert [([*each.attrib.values()], each.text) for each in comments] == [
        ([], "Baker's Dozen game"),
        (["pt_BR"], "Jogo & cia"),
    ]


def test_a_restart_is_offered_only_if_it_changes_the_language_and_loses_nothing(
    speak, qtbot, monkeypatch
):
    exits = []
    monkeypatch.setattr(QCoreApplication, "exit", exits.append)
    speak("de")
    (store := Store(Folders.of_user())).load()
    store.prefer(language="de")
    qtbot.addWidget(choice := LanguageChoice(Profile(store, None)))
    choice.show()
    assert (choice.list.currentText(), choice.restart.isVisible()) == ("Deutsch", False)
    qtbot.keyClick(choice.list, Qt.Key.Key_Down)
    assert (store.preferences.language, choice.restart.isVisible()) == ("es", True)
    choice.restart.click()
    assert exits == [RESTART]
    with refusing(errno.ENOSPC, store.folders.data):
        store.record(result(1))
        choice.restart.click()
    assert (exits, choice.restart.isEnabled()) == ([RESTART], False)
    store.close()
