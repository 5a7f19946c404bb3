"""Cards and piles in words, for a screen reader. On the screen a card is named as on its face."""

import re

from bakersdozen.engine.cards import PACK, Card
from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.moves import Pile
from bakersdozen.engine.position import Position
from bakersdozen.ui.common.text import labelled, tr

LABEL = re.compile("(?:10|[2-9AJQK])[♣♦♥♠]")
BY_LABEL = {card.label: card for card in PACK}
_RANKS = (
    #: Each rank's name is spoken by a screen reader, alone or in place of a sentence's {card}.
    tr_noop("Ace of {suit}"),
    tr_noop("2 of {suit}"),
    tr_noop("3 of {suit}"),
    tr_noop("4 of {suit}"),
    tr_noop("5 of {suit}"),
    tr_noop("6 of {suit}"),
    tr_noop("7 of {suit}"),
    tr_noop("8 of {suit}"),
    tr_noop("9 of {suit}"),
    tr_noop("10 of {suit}"),
    tr_noop("Jack of {suit}"),
    tr_noop("Queen of {suit}"),
    tr_noop("King of {suit}"),
)
_SUITS = (
    tr_noop("Clubs", "as it stands in a card's name"),
    tr_noop("Diamonds", "as it stands in a card's name"),
    tr_noop("Hearts", "as it stands in a card's name"),
    tr_noop("Spades", "as it stands in a card's name"),
)
_FOUNDATIONS = (
    tr_noop("Clubs foundation"),
    tr_noop("Diamonds foundation"),
    tr_noop("Hearts foundation"),
    tr_noop("Spades foundation"),
)


def card_name(card: Card) -> str:
    return tr(_RANKS[card.rank - 1], suit=_SUITS[card.suit])


def pile_name(pile: Pile) -> str:
    if pile.is_foundation:
        return tr(_FOUNDATIONS[pile.number])
    return tr("Column {number}", number=pile.number + 1)


def describe_pile(position: Position, pile: Pile) -> str:
    """The pile's name and its cards, the free one first."""
    cards, name = position.cards(pile), pile_name(pile)
    if not cards:
        #: {pile} is "Column 3" or "Clubs foundation".
        return tr("{pile}: empty", pile=name)
    if pile.is_foundation or len(cards) == 1:
        return labelled(name, card_name(cards[-1]))
    free, *covered = map(card_name, reversed(cards))
    #: "Column 3: 5 of Clubs, covering Ace of Hearts, 9 of Spades". The names are not declined.
    return tr("{pile}: {card}, covering {cards}", pile=name, card=free, cards=covered)


def spoken(text: str) -> str:
    """The text with each ``Q♣`` spelled out."""
    return LABEL.sub(lambda found: card_name(BY_LABEL[found[0]]), text)
