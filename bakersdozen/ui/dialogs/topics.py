"""The topics of How to play, each beside a small picture: rules, habits, tips and traps."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bakersdozen.coach.habits import HABITS, Habit
from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.engine.cards import KING, Card
from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import find_card, parse_move
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.common.widgets import down, label
from bakersdozen.ui.dialogs.base import scrolling_text
from bakersdozen.ui.dialogs.panels import FramedText
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.picture import CardPicture


class Example(NamedTuple):
    """What a ``CardPicture`` draws."""

    columns: Sequence[Sequence[Card]]
    move: Move | None
    lit: Collection[Card]
    sign: Mark | None


class Topic(NamedTuple):
    title: str
    text: str
    example: Example | None = None
    #: A quieter line beneath the text.
    note: str = ""
    worth: str = ""


def example(board: str, move: str = "", lit: str = "", sign: Mark | None = None) -> Example:
    """Read an example from notation, with ``/`` between its columns."""
    *columns, cards = (
        [card for word in part.split() if (card := find_card(word))]
        for part in (*board.split("/"), lit)
    )
    return Example(columns, parse_move(move) if move else None, cards, sign)


def lesson_page(parts: Sequence[Topic | str], lead: str = "") -> QWidget:
    """A part that is only text is a heading."""
    page = QWidget()
    column = down(8, page)
    column.setContentsMargins(0, 12, 8, 0)
    if lead:
        column.addWidget(label(lead, wrap=True))
    for part in parts:
        column.addWidget(_panel(part) if isinstance(part, Topic) else heading(part))
    column.addStretch(1)
    return scrolling_text(page)


def heading(text: str) -> QWidget:
    return label(text, "good", wrap=True, scale=1.1, bold=True)


def _panel(lesson: Topic) -> FramedText:
    panel = FramedText(lesson.title, lesson.text, lesson.example and CardPicture(*lesson.example))
    panel.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Its page is read out as a whole.
    panel.title.setFont(label(scale=1.15, bold=True).font())
    panel.text.setObjectName("")
    for text, look in ((lesson.note, "quiet"), (lesson.worth, "good")):
        if text:
            panel.column.addWidget(label(text, look, wrap=True, bold=look == "good"))
    return panel


def rules_of(rules: RuleSet) -> Sequence[Topic | str]:
    """The rules, worded from the rule set's own data so that they cannot disagree with it."""
    own, classic = _rules(rules), _rules(BAKERS_DOZEN)
    if own == classic:
        return own
    return [
        tr("How it differs from Baker's Dozen"),
        *(each for each in own if each not in classic),
        tr("The same as in Baker's Dozen"),
        *(each for each in own if each in classic),
    ]


def _rules(rules: RuleSet) -> list[Topic]:
    goal = tr(
        "Send every card up to the foundations: four piles, one for each suit. "
        "Each starts with its Ace and ends with its King."
    )
    moves = tr(
        "A card is free when nothing covers it. "
        "Move one free card at a time, onto a card that is one higher. Any suit will do."
    )
    return [
        Topic(tr("How to win"), goal, example("QC 5D/TS 9D AH", "AH>F")),
        Topic(tr("What moves where"), moves, example("QD 3C 7H/JC 8D", "7H>8D")),
        _empty_columns(rules),
        _the_deal(rules),
        _the_kings(rules),
    ]


def _the_deal(rules: RuleSet) -> Topic:
    aces = rules.aces_banked and tr("You start with %n Ace(s) already up.", "", rules.aces_banked)
    size = (52 - rules.aces_banked) // rules.columns
    dealt = tr(
        "There are {columns} columns of {cards} cards, all face up. Nothing is hidden.",
        columns=rules.columns,
        cards=size,
    )
    columns = example("7D 2S TD QC 6H/9C JH 8S 4D 7S/5H 6C AS 3H 9D").columns
    shown = Example([column[:size] for column in columns], None, (), None)
    return Topic(tr("The deal"), sentences(dealt, aces), shown)


def _the_kings(rules: RuleSet) -> Topic:
    stuck = tr("A King cannot move onto any card.")
    if rules.kings_sunk:
        text, board = tr("So Kings start at the back, out of your way."), "KS 3D 7H/KD JC 5S"
    else:
        text, board = tr("Kings stay where they are dealt, even in your way."), "3D KS 7H/JC 5S KD"
    return Topic(tr("The Kings"), sentences(stuck, text), example(board, lit="KS KD"))


def _empty_columns(rules: RuleSet) -> Topic:
    if rules.fillers == {KING}:
        text, card = tr("Only a King can move into an empty column."), "KH"
    elif rules.fillers:
        text, card = tr("Any free card can move into an empty column."), "6H"
    else:
        text, card = tr("An empty column stays empty. No card can move into it."), "KH"
    sign = Mark.SAFE if rules.fillers else Mark.LOSES
    board = f"{'2C' if rules.fillers else 'KC'} {card}//8D"
    return Topic(tr("Empty columns"), text, example(board, f"{card}>_", sign=sign))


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


def habits(rules: RuleSet) -> list[Topic]:
    lessons = []
    for habit, about in HABITS.items():
        if habit is not Habit.LAST_CARD or len(rules.fillers) < KING:
            shown, note = HABIT_EXAMPLES[habit]
            #: What a habit is worth.
            worth = tr("About %n more win(s) in 100 deals", "", about.worth) if about.worth else ""
            lessons.append(Topic(tr(about.name), tr(about.sentence), shown, tr(note), worth))
    return lessons


def tips() -> list[Topic]:
    return [Topic(tr(title).rstrip(".。"), tr(text), shown) for title, shown, text in TIPS]


def traps() -> list[Topic]:
    lessons = []
    for about in PATTERNS.values():
        position, move, lit = about.picture
        shown = Example(position.columns, move, lit, Mark.LOSES)
        lessons.append(Topic(tr(about.name), tr(about.meaning), shown, tr(about.habit)))
    return lessons
