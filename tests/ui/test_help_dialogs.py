import re

import pytest
from PySide6.QtWidgets import QLabel

from bakersdozen.coach.explanation import TIP_TEXT, Tip
from bakersdozen.engine.rules import GOOD_MEASURE, PORTUGUESE, RULE_SETS, SPANISH
from bakersdozen.ui.dialogs.lessons import rules_of, tips


def words(widget):
    return [each.text() for each in widget.findChildren(QLabel)]


@pytest.mark.parametrize(
    ("rules", "titles"),
    [
        (GOOD_MEASURE, ["The deal"]),
        (PORTUGUESE, ["The Kings", "Empty columns"]),
        (SPANISH, ["The Kings", "Empty columns"]),
    ],
)
def test_a_rule_set_leads_with_how_it_differs(qapp, rules, titles):
    heading, lessons = next(iter(rules_of(rules).items()))
    assert "differs" in heading
    assert [lesson.title for lesson in lessons] == titles


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_foundation_is_explained_where_it_first_appears(launch, rules):
    player = launch(1, rules)
    player.press("F1")
    page = player.dialog.tabs.widget(0).accessibleDescription()
    assert re.search(r"foundation.*", page)[0].count("piles") == 1


def test_the_tips_are_the_coachs_in_its_order(qapp):
    assert [lesson.title for lesson in tips()[""]] == [TIP_TEXT[tip] for tip in Tip]


def test_how_to_play_covers_touch_par_and_the_keys_in_force(player):
    player.app.profile.rebind({"why": ("J",)})
    player.press("F1")
    shown = words(player.dialog)
    assert {"Par", "T", "W", "J"} <= set(shown)
    assert "Y" not in shown
    assert any("touch and hold" in text for text in shown)


@pytest.mark.parametrize("name", ["help", "rules", "preferences"])
def test_no_word_misleads_a_newcomer(player, name):
    player.choose(name)
    assert not re.search("top card|bank", " ".join(words(player.dialog)), re.IGNORECASE)
