"""The lessons on how to win: the habits, the tips and the traps."""

from bakersdozen.coach.habits import HABITS, Habit
from bakersdozen.coach.patterns import PATTERNS
from bakersdozen.engine.cards import KING
from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.rules import RuleSet
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.dialogs.lessons import Example, Lesson, example
from bakersdozen.ui.table.art.marks import Mark

HABIT_EXAMPLES = {
    Habit.DIG_LOW: (
        example("KC 2H 9S/QD TC/3D TH", "9S>TC", "2H", Mark.SAFE),
        #: This and the following texts describe a picture. Numbers are ranks of cards.
        tr_noop("The 9 uncovers a 2, and keeps off the 3."),
    ),
    Habit.WAY_OUT: (
        example("3C 7H/KS 8D/JC 7S", "7S>8D", "7H 8D", Mark.LOSES),
        tr_noop("The other 7 needs that 8 to get off the 3."),
    ),
    Habit.LAST_CARD: (
        example("6H/QC 7S", "6H>7S", "6H", Mark.LOSES),
        tr_noop("Move this 6, and you have one column fewer to play on."),
    ),
    Habit.OWN_SUIT: (
        example("4H 9C/KD 8H", "8H>9C", "4H 8H", Mark.LOSES),
        tr_noop("The 4 has to go up first, so the 8 would have to move again."),
    ),
    Habit.NEXT_UP: (
        example("JD AC 4H/9D 5S", "4H>5S", "AC", Mark.SAFE),
        tr_noop("One move, and the Ace can go up."),
    ),
}
TIPS = (
    (
        tr_noop("Free Aces and Twos first."),
        example("9D AS 7H/KC 8S", "7H>8S", "AS", Mark.SAFE),
        tr_noop("A suit cannot get started without them."),
    ),
    (
        tr_noop("Cover the card you will need last."),
        example("2H 9H/QD 8D/KS 9C", "8D>9C", "2H KS", Mark.SAFE),
        tr_noop("The 8 has two places to go. You will need the 2 long before the King."),
    ),
    (
        tr_noop("Keep a card that another still needs."),
        example("KH 2C 5D/JS 6S", "6S>F", "5D 6S", Mark.LOSES),
        tr_noop("A card that goes up never comes back. The 5 needs this 6 to get off the 2."),
    ),
    (
        tr_noop("Check before you dig."),
        example("AD 4C 9S/QH TD/JC 5H", "9S>TD", "TD 5H", Mark.SAFE),
        tr_noop("Each card in the way needs a place. To reach this Ace, you need a 10 and a 5."),
    ),
)


def habits(rules: RuleSet) -> list[Lesson]:
    lessons = []
    for habit, about in HABITS.items():
        if habit is not Habit.LAST_CARD or len(rules.fillers) < KING:
            shown, note = HABIT_EXAMPLES[habit]
            #: What a habit is worth.
            worth = tr("About %n more win(s) in 100 deals", "", about.worth) if about.worth else ""
            lessons.append(Lesson(tr(about.name), tr(about.sentence), shown, tr(note), worth))
    return lessons


def tips() -> list[Lesson]:
    return [Lesson(tr(title).rstrip(".。"), tr(text), shown) for title, shown, text in TIPS]


def traps() -> list[Lesson]:
    lessons = []
    for about in PATTERNS.values():
        position, move, lit = about.picture
        shown = Example(position.columns, move, lit, Mark.LOSES)
        lessons.append(Lesson(tr(about.name), tr(about.meaning), shown, tr(about.habit)))
    return lessons
