"""The catalogues hold every text of the source, translated, and compiled."""

import ast
import re
from xml.etree import ElementTree

import pytest

from bakersdozen.desktop.languages import LANGUAGES, catalogue
from bakersdozen.engine.message import CONTEXT
from scripts.update_translations import FOLDER, MARKERS, catalogue_path, for_lupdate, sources
from tests.translations.catalogues import Entry, entries, faults, fresh_catalogues, placeholders

UPDATE = "run: python scripts/update_translations.py"
each_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture(scope="module")
def fresh():
    return fresh_catalogues(LANGUAGES)


@pytest.fixture(scope="module")
def calls():
    """Every call in the source, with its name and its place."""
    return [
        (getattr(node.func, "id", None) or getattr(node.func, "attr", ""), node, path.name)
        for path in sources()
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
    ]


@pytest.fixture(scope="module")
def marked(calls):
    """The calls that mark a text, with that text."""
    return [
        (node.args[0].value, name, node)
        for name, node, _ in calls
        if name in MARKERS and isinstance(node.args[0], ast.Constant)
    ]


def test_lupdate_reads_each_call_as_python_does(fresh, marked):
    """It takes a sense with values after it for a plural, for one."""
    meant = {
        (text, node.args[1].value if node.args[1:] else "", len(node.args) == 3)
        for text, _, node in marked
    }
    assert {(each.source, each.sense, each.plural) for each in fresh["de"].values()} == meant


def test_each_call_gives_its_text_the_values_that_it_names(marked):
    for text, name, node in marked:
        assert ("%n" in text) == (len(node.args) == 3), text
        assert "(s)" not in text or "%n" in text, text
        # A format such as {count:,} would be English in every language.
        assert not any(":" in each for each in placeholders(text)), text
        if name != "tr_noop" and all(each.arg for each in node.keywords):
            assert placeholders(text) <= {f"{{{each.arg}}}" for each in node.keywords}, text


def test_no_text_is_built_before_it_is_looked_up(calls):
    for name, node, file in calls:
        if name in MARKERS:
            assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), (file, node.lineno)


def test_no_words_go_straight_to_the_player(calls):
    """For the paths that the walk through the screens does not take."""
    showing = {
        *("setText", "setToolTip", "setWindowTitle", "setAccessibleName", "setPlaceholderText"),
        *("setAccessibleDescription", "setInformativeText", "addTab", "addMenu", "drawText"),
        *(
            "plain_words",
            "show_notice",
            "show_message",
            "announce",
            "sentences",
            "Question",
            "Answer",
        ),
        *("push_button", "add_button", "QLabel", "QPushButton", "QCheckBox", "QRadioButton"),
    }
    for name, node, file in calls:
        for argument in node.args if name in showing else node.args[:1] if name == "label" else ():
            for part in argument.values if isinstance(argument, ast.JoinedStr) else [argument]:
                if isinstance(part, ast.Constant) and isinstance(part.value, str):
                    words = re.sub("</?nobr>", "", part.value)
                    assert not any(map(str.isalpha, words)), (file, node.lineno)


def test_only_a_comment_just_above_a_text_is_a_note():
    note = '#: For the\n#: translator.\nA = tr(\n    "Text", "sense"\n)\n'
    source = f"#: An attribute.\nLIMIT = 3\n{note}"
    assert for_lupdate(source.replace('"sense"', '"sense",')) == f"\nLIMIT = 3\n{note}"


def test_there_are_just_the_catalogues_of_the_languages():
    names = {f"bakersdozen_{each}.{kind}" for each in LANGUAGES for kind in ("ts", "qm")}
    assert {path.name for path in FOLDER.iterdir()} == names


@each_language
def test_the_catalogue_is_up_to_date(fresh, language):
    def texts(found):
        return {(each.source, each.sense, each.note, each.plural) for each in found.values()}

    assert texts(entries(catalogue_path(language))) == texts(fresh[language]), UPDATE
    root = ElementTree.parse(catalogue_path(language))
    assert [each.findtext("name") for each in root.iter("context")] == [CONTEXT]
    assert root.find(".//location") is None


@each_language
def test_every_text_is_translated(language):
    found = entries(catalogue_path(language)).values()
    assert [each.source for each in found if not each.finished] == []


@each_language
def test_translations_keep_their_placeholders_and_have_every_plural(fresh, language):
    plurals = next(len(each.forms) for each in fresh[language].values() if each.plural)
    found = (each for each in entries(catalogue_path(language)).values() if each.finished)
    wrong = {each.source: faults(each, plurals if each.plural else 1) for each in found}
    assert {source: why for source, why in wrong.items() if why} == {}


@pytest.mark.parametrize(
    ("source", "forms", "is_sound"),
    [
        ("The {card} is on {target}.", ("{target} unter {card}.",), True),
        ("The {card} is on {target}.", ("{card}.",), False),
        ("The {card}.", ("{Karte}.",), False),
        ("The {card}.", ("{card}}.",), False),
        ("The {card}.", ("{card:d}.",), False),
        ("Undo", (" ",), False),
        ("%n move(s)", ("%n Zug", "%n Züge"), True),
        ("%n move(s)", ("Ein Zug", "%n Züge"), False),
        ("%n move(s)", ("%n Züge",), False),
        ("%n move(s)", ("%n coup(s)", "%n coups"), False),
        ("Games (*.bdgame);;All (*)", ("Spiele (*.bdgame);Alle (*)",), False),
        ("cards;patience;", ("Karten;Patience",), False),
    ],
)
def test_the_check_of_a_translation(source, forms, is_sound):
    assert (not faults(Entry(source, forms=forms), 2 if "%n" in source else 1)) == is_sound


@each_language
def test_the_compiled_catalogue_says_the_same(language):
    compiled = catalogue(language)
    for each in entries(catalogue_path(language)).values():
        counts = (1, 2, 5) if each.plural else (-1,)
        said = {compiled.translate(CONTEXT, each.source, each.sense, count) for count in counts}
        assert said == set(each.forms) or not each.finished, UPDATE
