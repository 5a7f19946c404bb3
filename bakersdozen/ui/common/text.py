"""Every word the player sees or hears passes through here, and so through Qt's translators."""

import re
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QTranslator

from bakersdozen.engine.cards import PACK, Card
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.message import Message, english_plural, tr_noop
from bakersdozen.engine.moves import IllegalMove, Move, Pile, Spot
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.play.game import Game, Kind
from bakersdozen.solver.verdict import Verdict

CONTEXT = "bakersdozen"
_BY_LABEL = {card.label: card for card in PACK}


def install_translations(application: QCoreApplication) -> None:
    """Use the shipped translation for the player's language, if there is one."""
    translator = QTranslator(application)
    folder = Path(import_module("bakersdozen.resources").__path__[0]) / "translations"
    if translator.load(QLocale(), "bakersdozen", "_", str(folder)):
        application.installTranslator(translator)


def tr(template: str, sense: str = "", count: int = -1, /, **values: object) -> str:
    """The template in the player's language, filled in. The arguments are a ``Message``'s."""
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
        return tr("{card} to its foundation", card=move.card)
    if move.target is Spot.EMPTY:
        return tr("{card} to an empty column", card=move.card)
    return tr("{card} onto {target}", card=move.card, target=move.target)


def move_sentence(move: Move) -> str:
    #: A move, such as "8♥ onto 9♣", as a sentence of its own.
    return tr("{move}.", move=describe_move(move))


def count_moves(count: int) -> str:
    return tr("%n move(s)", "", count)


def deal_name(rules: RuleSet, number: int | None, day: date | None = None) -> str:
    if day:
        return tr("Daily deal #{number}", number=number)
    name = tr("Deal #{number}", number=number) if number else tr("Opened board")
    return name if rules == BAKERS_DOZEN else f"{tr(rules.name)} · {name}"


def game_name(game: Game) -> str:
    if game.kind is Kind.PUZZLE:
        return tr("Puzzle")
    name = deal_name(game.rules, game.number, game.day)
    return tr("Practice: {deal}", deal=name) if game.kind is Kind.RETRY else name


#: How hard a deal is.
DIFFICULTIES = {"easy": tr_noop("Easy"), "medium": tr_noop("Medium"), "hard": tr_noop("Hard")}


def difficulty_name(difficulty: str | None) -> str:
    return tr(DIFFICULTIES[difficulty]) if difficulty in DIFFICULTIES else ""


def sentences(*parts: object) -> str:
    """Whole sentences, as text or as a ``Message``, one after another. False ones are left out."""
    return " ".join(str(_shown(part)) for part in parts if part).replace("。 ", "。")


def dotted(*parts: str) -> str:
    """Short facts on one line."""
    return " · ".join(filter(None, parts))


def loss_warning(streak: int) -> str:
    if streak:
        return tr("This game will count as a loss, and end your streak of {count}.", count=streak)
    return tr("This game will count as a loss.")


def verdict_name(verdict: Verdict) -> str:
    names = {Verdict.WINNABLE: tr_noop("Winnable"), Verdict.LOST: tr_noop("Lost")}
    return tr(names.get(verdict, tr_noop("Not sure")))


def long_date(day: date, month: str = "MMMM") -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), f"d {month} yyyy")


def next_deal_in(wait: timedelta) -> str:
    hours, minutes = divmod(-int(-wait.total_seconds() // 60), 60)
    return tr("The next daily deal is in {hours} h {minutes} min.", hours=hours, minutes=minutes)


_SUITS = (tr_noop("Clubs"), tr_noop("Diamonds"), tr_noop("Hearts"), tr_noop("Spades"))
_RANKS = {1: tr_noop("Ace"), 11: tr_noop("Jack"), 12: tr_noop("Queen"), 13: tr_noop("King")}


def card_name(card: Card) -> str:
    rank = tr(_RANKS[card.rank]) if card.rank in _RANKS else card.rank
    return tr("{rank} of {suit}", rank=rank, suit=tr(_SUITS[card.suit]))


def pile_name(pile: Pile) -> str:
    if pile.is_foundation:
        return tr("{suit} foundation", suit=tr(_SUITS[pile.number]))
    return tr("Column {number}", number=pile.number + 1)


def describe_pile(position: Position, pile: Pile) -> str:
    """The pile's name and its cards, top card first."""
    cards = position.cards(pile)
    if not cards:
        return tr("{pile}: empty", pile=pile_name(pile))
    if pile.is_foundation or len(cards) == 1:
        return tr("{pile}: {card}", pile=pile_name(pile), card=card_name(cards[-1]))
    top, *covered = map(card_name, reversed(cards))
    return tr(
        "{pile}: {card}, covering {cards}", pile=pile_name(pile), card=top, cards=", ".join(covered)
    )


def spoken(text: str) -> str:
    """The text with each ``Q♣`` spelled out for a screen reader."""
    return re.sub("(?:10|[2-9AJQK])[♣♦♥♠]", lambda found: card_name(_BY_LABEL[found[0]]), text)


def _shown(value: object) -> object:
    if isinstance(value, BadInput | IllegalMove):
        return explain(value)
    if isinstance(value, Message):
        return translated(value)
    if isinstance(value, list):
        return ", ".join(str(_shown(each)) for each in value)
    return value.label if isinstance(value, Card) else value
