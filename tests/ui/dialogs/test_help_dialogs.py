import re
from itertools import pairwise, takewhile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QLabel, QPushButton

from bakersdozen.coach.habits import HABITS, Habit, MoveEffect
from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, GOOD_MEASURE, PORTUGUESE, RULE_SETS, SPANISH
from bakersdozen.ui.dialogs.topics import HABIT_EXAMPLES, TIPS, Topic, example, habits, rules_of
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.picture import CardPicture
from tests.benchmarks.habits import FOUR_TIPS


def words(widget):
    return [each.text() for each in widget.findChildren(QLabel)]


@pytest.mark.parametrize(
    ("rules", "titles"),
    [
        (GOOD_MEASURE, ["The deal"]),
        (PORTUGUESE, ["Empty columns", "The Kings"]),
        (SPANISH, ["Empty columns", "The Kings"]),
    ],
)
def test_a_rule_set_leads_with_how_it_differs(qapp, rules, titles):
    heading, *rest = rules_of(rules)
    lessons = takewhile(lambda part: isinstance(part, Topic), rest)
    assert "differs" in heading
    assert [lesson.title for lesson in lessons] == titles


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_foundation_is_explained_where_it_first_appears(launch, rules):
    player = launch(1, rules)
    player.press("F1")
    page = player.dialog.tabs.widget(0).accessibleDescription()
    assert re.search(r"foundation.*", page)[0].count("piles") == 1


def position_of(shown, rules=BAKERS_DOZEN):
    """The picture's columns, with nothing up but what its move needs."""
    foundations = [0] * 4
    if shown.move.target is Spot.FOUNDATION:
        foundations[shown.move.card.suit] = shown.move.card.rank - 1
    return Position(rules, tuple(map(tuple, shown.columns)), tuple(foundations))


@pytest.mark.parametrize("habit", Habit)
def test_a_habit_is_followed_under_a_tick_and_broken_under_a_cross(habit):
    shown, _ = HABIT_EXAMPLES[habit]
    points = HABITS[habit].measure(MoveEffect.of(position_of(shown), shown.move))
    assert points > 0 if shown.sign is Mark.SAFE else points < 0


@pytest.mark.parametrize(("tip", "judge"), list(zip(TIPS, FOUR_TIPS, strict=True)))
def test_a_tips_picture_shows_the_best_move_or_the_worst(tip, judge):
    _, shown, _ = tip
    position = position_of(shown)
    points = {move: judge(MoveEffect.of(position, move)) for move in position.legal_moves()}
    own = points.pop(shown.move)
    if shown.sign is Mark.SAFE:
        assert own > max(points.values(), default=0)
    else:
        assert own < min(points.values())


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_rules_picture_has_a_cross_only_on_an_illegal_move(qapp, rules):
    examples = [part.example for part in rules_of(rules) if isinstance(part, Topic)]
    moving = [shown for shown in examples if shown.move]
    assert len(moving) == 3
    for shown in moving:
        assert position_of(shown, rules).is_legal(shown.move) == (shown.sign is not Mark.LOSES)


def test_the_last_card_need_not_stay_where_an_empty_column_takes_any(qapp):
    left_out = {lesson.title for lesson in habits(BAKERS_DOZEN)} - {
        lesson.title for lesson in habits(SPANISH)
    }
    assert left_out == {HABITS[Habit.LAST_CARD].name}


def test_each_habit_tip_and_trap_has_its_picture_and_is_read_out(player):
    player.press("F1")
    habit_page, tip_page, trap_page = map(player.dialog.tabs.widget, (1, 2, 3))
    for page, count in ((habit_page, len(Habit)), (tip_page, 4), (trap_page, len(PATTERNS))):
        assert len(page.findChildren(CardPicture)) == count
    for about in HABITS.values():
        assert about.sentence in habit_page.accessibleDescription()
        is_shown = f"About {about.worth} more win" in habit_page.accessibleDescription()
        assert is_shown == bool(about.worth)
    assert all(about.name in trap_page.accessibleDescription() for about in PATTERNS.values())


def test_a_picture_shows_its_move_its_lit_cards_and_its_sign(qapp):
    parts = ("QD 3C 7H/JC 8D", "7H>8D", "3C", Mark.SAFE)
    images = [CardPicture(*example(*parts[:count])).grab().toImage() for count in (1, 2, 3, 4)]
    assert all(image != before for before, image in pairwise(images))


def test_a_button_asks_for_the_first_lesson(player):
    player.press("F1")
    dialog = player.dialog
    chosen = QSignalSpy(dialog.lesson_chosen)
    button = next(b for b in dialog.findChildren(QPushButton) if b.text() == "Learn in a minute")
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    assert chosen.count() == 1
    assert not player.dialog


def test_how_to_play_covers_touch_par_and_the_keys_in_force(player):
    player.app.profile.rebind({"why": ("J",)})
    player.press("F1")
    shown = words(player.dialog)
    assert {"Par", "H", "W", "J"} <= set(shown)
    assert "Y" not in shown
    assert any("touch and hold" in text for text in shown)


@pytest.mark.parametrize("name", ["help", "rules", "preferences"])
def test_no_word_misleads_a_newcomer(player, name):
    player.choose(name)
    assert not re.search("top card|bank", " ".join(words(player.dialog)), re.IGNORECASE)
