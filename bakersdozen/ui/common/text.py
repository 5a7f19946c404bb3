"""Every word the player sees or hears passes through here, and so through Qt's translators."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from functools import reduce

from PySide6.QtCore import QCoreApplication

from bakersdozen.engine.cards import Card
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.message import CONTEXT, Marked, Message, english_plural, tr_noop
from bakersdozen.engine.moves import IllegalMove, Move, Spot
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import GameKind
from bakersdozen.solver.verdict import Verdict
from bakersdozen.ui.common.locale_text import long_date, time_of_day


def tr(template: str, sense: str = "", count: int = -1, /, **values: object) -> str:
    """The template in the player's language, filled in. The arguments are a ``Message``'s."""
    if isinstance(template, Marked):
        sense = template.sense
    text = QCoreApplication.translate(CONTEXT, template, sense or None, count)
    return english_plural(text, count).format(**{key: _shown(each) for key, each in values.items()})


def translated(message: Message) -> str:
    return tr(message.template, message.sense, message.count, **message.values)


def explain(error: BadInput | IllegalMove) -> str:
    if isinstance(error, BadInput):
        return tr(error.template, **error.values)
    return tr(error.refusal.value, card=error.card, target=error.target)


def describe_move(move: Move) -> str:
    if move.target is Spot.FOUNDATION:
        #: This and the next two name a move, alone or in a list. A card shows as 8♥.
        return tr("{card} to its foundation", card=move.card)
    if move.target is Spot.EMPTY:
        return tr("{card} to an empty column", card=move.card)
    return tr("{card} onto {target}", card=move.card, target=move.target)


def as_sentence(phrase: object) -> str:
    #: A move ("8♥ onto 9♣") or a game's name as a sentence of its own. Only the stop can change.
    return tr("{phrase}.", phrase=phrase)


def count_moves(count: int) -> str:
    return tr("%n move(s)", "", count)


def deal_name(rules: RuleSet, number: int | None, day: date | None = None) -> str:
    if day:
        return tr("Daily deal #{number}", number=number)
    name = (
        tr("Deal #{number}", number=number) if number else tr("Opened board", "a game from a file")
    )
    return name if rules == BAKERS_DOZEN else dotted(tr(rules.name), name)


def game_name(game: Game) -> str:
    if game.puzzle:
        return tr("Puzzle")
    name = deal_name(game.rules, game.number, game.day)
    #: {deal} is a name such as "Deal #12".
    return tr("Practice: {deal}", deal=name) if game.kind is GameKind.RETRY else name


#: How hard a deal is.
DIFFICULTIES = {"easy": tr_noop("Easy"), "medium": tr_noop("Medium"), "hard": tr_noop("Hard")}


def difficulty_name(difficulty: str | None) -> str:
    return tr(DIFFICULTIES[difficulty]) if difficulty in DIFFICULTIES else ""


def sentences(*parts: object) -> str:
    """Whole sentences, as text or as a ``Message``, one after another. False ones are left out."""
    text = " ".join(str(_shown(part)) for part in parts if part)
    return re.sub("(?<=[。！？]) ", "", text)  # These marks bring their own space.


def listed(parts: Iterable[object]) -> str:
    def joined(first: str, second: str) -> str:
        #: How the items of a list are separated. It is used again for each further item.
        return tr("{first}, {second}", first=first, second=second)

    shown = [str(_shown(part)) for part in parts]
    return reduce(joined, shown) if shown else ""


def labelled(name: object, value: object) -> str:
    #: Such as "Best time: 3:07". Only the punctuation can change.
    return tr("{name}: {value}", name=name, value=value)


def dotted(*parts: str) -> str:
    """Short facts on one line."""
    return " · ".join(filter(None, parts))


def loss_warning(streak: int) -> str:
    if streak:
        return tr("This game will count as a loss, and end your streak of %n win(s).", "", streak)
    return tr("This game will count as a loss.")


def verdict_name(verdict: Verdict) -> str:
    names = {
        Verdict.WINNABLE: tr_noop("Winnable", "the verdict on the game in progress"),
        Verdict.LOST: tr_noop("Lost", "the verdict on the game in progress: it cannot be won"),
    }
    return tr(names.get(verdict, tr_noop("Not sure", "the verdict on the game in progress")))


def _shown(value: object) -> object:
    if isinstance(value, BadInput | IllegalMove):
        return explain(value)
    if isinstance(value, Message):
        return translated(value)
    if isinstance(value, Move):
        return describe_move(value)
    if isinstance(value, list):
        return listed(value)
    if type(value) is tuple:
        #: The last item of a list, after the others.
        both = value[1:] and tr("{first} and {second}", first=[*value[:-1]], second=value[-1])
        return both or _shown(value[0])
    if isinstance(value, Marked):
        return tr(value)
    if isinstance(value, datetime):
        return time_of_day(value)
    if isinstance(value, date):
        return long_date(value)
    return value.label if isinstance(value, Card) else value
