import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QCheckBox, QComboBox, QRadioButton

from bakersdozen.storage.settings import CHOICES, Preferences
from bakersdozen.ui.common.theme import DARK, LIGHT, colours, felt_name
from bakersdozen.ui.dialogs.choices import DropDown, Gallery
from bakersdozen.ui.dialogs.difficulty_choice import DifficultyChoice
from bakersdozen.ui.table.art.drawn import DrawnDeck
from tests.player import LEFT, wait_until
from tests.ui.art.test_installed import sheet

OFFERED = ["deck", "courts", "felt", "layout", "foundations", "appearance", "animation", "sounds"]
OFFERED += ["one_click", "auto_finish", "careful", "live_verdict", "light_landings", "mark_next"]
OFFERED += ["show_clock", "show_moves"]


@pytest.fixture(autouse=True)
def decks(tmp_path, monkeypatch):
    """The only folder in which decks are installed."""
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path))
    (folder := tmp_path / "aisleriot" / "cards").mkdir(parents=True)
    return folder


@pytest.fixture
def german_letters(qapp):
    earlier = qapp.property("language")
    qapp.setProperty("language", "de")
    yield
    qapp.setProperty("language", earlier)


def click(gallery, name):
    items = map(gallery.item, range(gallery.count()))
    [item] = [each for each in items if each.text() == name]
    QTest.mouseClick(gallery.viewport(), LEFT, pos=gallery.visualItemRect(item).center())


def test_twelve_named_controls_reach_every_value_of_every_preference(german_letters, player):
    player.press("Ctrl+,")
    dialog = player.dialog
    lists = dialog.findChildren(Gallery) + dialog.findChildren(QComboBox)
    assert len(lists + dialog.findChildren(QCheckBox)) <= 12
    assert all(each.accessibleName() for each in lists)
    reached = {name: set() for name in OFFERED}

    def note():
        for name in OFFERED:
            reached[name].add(getattr(player.store.preferences, name))

    for control in dialog.findChildren(Gallery) + dialog.findChildren(DropDown):
        forward = Qt.Key.Key_Right if isinstance(control, QAbstractItemView) else Qt.Key.Key_Down
        for key in (Qt.Key.Key_End, Qt.Key.Key_Home, *[forward] * (control.count() - 1)):
            QTest.keyClick(control, key)
            note()
    for box in dialog.findChildren(QCheckBox) + dialog.findChildren(QRadioButton):
        QTest.keyClick(box, Qt.Key.Key_Space)
        note()
    allowed = CHOICES | {"deck": ("classic", "four-colour", "high-contrast")}
    assert reached == {name: set(allowed.get(name, (False, True))) for name in OFFERED}


def test_a_picture_applies_at_once_and_is_kept(launch):
    player = launch(1)
    player.press("Ctrl+,")
    look = player.dialog.look
    click(look.felts, "Wine")
    click(look.layouts, "One row")
    tile = look.layouts.currentItem().icon().pixmap(84).toImage()
    player.answer("On the left")
    assert look.layouts.currentItem().icon().pixmap(84).toImage() != tile
    click(look.schemes, "Dark")
    assert (felt_name(), len(player.table.layout.rows), colours()) == ("wine", 1, DARK)
    player = launch()
    player.press("Ctrl+,")
    look = player.dialog.look
    chosen = [each.currentItem().text() for each in (look.felts, look.layouts, look.schemes)]
    assert (chosen, player.store.preferences.foundations) == (["Wine", "One row", "Dark"], "left")
    assert (look.layouts.count(), look.side.buttons["left"].isChecked()) == (3, True)
    click(look.schemes, "Light")
    assert colours() == LIGHT


def test_an_arrow_key_changes_the_side(player):
    player.press("Ctrl+,")
    player.dialog.look.layouts.setFocus()
    player.press("Tab", "Up")
    assert player.store.preferences.foundations == "left"


def test_looking_through_the_dialog_changes_nothing(launch):
    player = launch(1, live_verdict=True, careful="first-games", courts="local", felt="blue")
    before = player.store.preferences
    player.press("Ctrl+,", *["Tab"] * 7, "Right", *["Tab"] * 10)
    assert "a lost game" in player.dialog.controls["careful"].currentText()
    assert player.store.preferences._replace(geometry=before.geometry) == before


def test_a_language_s_own_letters_are_a_choice_of_deck(german_letters, player):
    player.press("Ctrl+,")
    click(player.dialog.look.decks, "Four colours (BDK)")
    assert player.table.deck.letters == "ABDK"
    click(player.dialog.look.decks, "Classic (JQK)")
    assert player.table.deck.letters is None


def test_installed_decks_are_offered_unless_they_cannot_be_drawn(player, decks):
    (decks / "broken.svg").write_text("junk")
    (decks / "plain.svg").write_bytes(sheet())
    player.press("Ctrl+,")
    gallery = player.dialog.look.decks
    wait_until(lambda: gallery.isRowHidden(3))
    click(gallery, "Plain (Aisleriot)")
    assert isinstance(player.table.deck, DrawnDeck)  # The click did not wait for the file.
    wait_until(lambda: not isinstance(player.table.deck, DrawnDeck))
    assert player.store.preferences.deck == str(decks / "plain.svg")


def test_a_deck_that_cannot_be_loaded_leaves_the_earlier_choice(launch, decks):
    player = launch(1, deck="four-colour")
    (decks / "plain.svg").write_bytes(sheet())
    player.press("Ctrl+,")
    dialog = player.dialog
    (decks / "plain.svg").write_text("junk")
    click(dialog.look.decks, "Plain (Aisleriot)")
    wait_until(lambda: player.dialog is not dialog)
    assert "plain.svg is damaged" in player.question
    assert player.store.preferences.deck == "four-colour"
    assert dialog.look.decks.currentItem().text() == "Four colours"


def test_a_stored_deck_that_has_gone_is_explained(launch, decks):
    player = launch(1, deck=str(decks / "gone.svgz"))
    wait_until(lambda: player.dialog)
    assert "no longer there" in player.question
    assert player.store.preferences.deck == "classic"


WINNABLE = "Deal only games that can be won"


@pytest.mark.parametrize(
    ("was", "clicks", "wanted"),
    [
        (("hard", True), [], "hard"),
        (("hard", False), [], None),
        (("hard", True), [WINNABLE], None),
        (("hard", False), [WINNABLE], "any"),
        (("any", False), ["Easy"], "easy"),
        (("easy", True), [WINNABLE, "Medium"], "medium"),
    ],
)
def test_the_new_game_question_sets_the_kind_of_deal(qtbot, was, clicks, wanted):
    preferences = Preferences(difficulty=was[0], winnable_only=was[1])
    qtbot.addWidget(choice := DifficultyChoice(preferences))
    buttons = {each.text(): each for each in choice.findChildren(QAbstractButton)}
    for text in clicks:
        QTest.keyClick(buttons[text], Qt.Key.Key_Space)
    assert preferences._replace(**choice.changes()).new_deals[1] == wanted
    assert bool(choice.changes()) == bool(clicks)
