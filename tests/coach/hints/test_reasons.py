"""Each kind of reason is checked against the table as the line is played on."""

from itertools import accumulate

from bakersdozen.coach.hints.advice import reason
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.cards import Card
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.solve import solve
from tests.corpus import known, moves


class Future:
    """The positions that a line passes through."""

    def __init__(self, trail, line):
        self.before, self.after, self.later = trail[0], trail[1], trail[1:]
        self.move, self.rest = line[0], line[1:]
        self.source = self.before.pile_of(self.move.card)
        self.left = self.after.cards(self.source)

    def uncovers(self, card):
        return self.left[-1:] == (card,)

    def next_use(self, card):
        """Where a free card is, and what lies on it, when either first changes."""
        pile = self.after.pile_of(card)
        assert card in self.after.tops
        then = next(each for each in self.later if each.cards(pile)[-1:] != (card,))
        if then.pile_of(card) == pile:
            return then.cards(pile)[-1]
        return "up" if then.pile_of(card).is_foundation else "moves"

    def digs_to(self, card):
        """The column only shrinks until the card goes from it to its foundation."""
        heights = []
        for position in self.later[:7]:
            if position.pile_of(card) != self.source:
                straight = heights == sorted(heights, reverse=True)
                return straight and position.pile_of(card).is_foundation
            heights.append(len(position.cards(self.source)))
        return False

    def fills(self, card):
        return next(filter(None, (each.cards(self.source) for each in self.later))) == (card,)


CLAIMS = {
    "That wins the game.": lambda future: future.after.is_won,
    "That frees the {card}, which can go up.": lambda future, card: (
        future.uncovers(card) and future.after.can_bank(card) and future.next_use(card) == "up"
    ),
    "Then the {card} can go up too.": lambda future, card: (
        not future.before.can_bank(card)
        and future.after.can_bank(card)
        and future.next_use(card) == "up"
    ),
    "That frees the {card} for the {other} to move onto.": lambda future, card, other: (
        future.uncovers(card) and future.next_use(card) == other != future.move.card
    ),
    "That digs toward the {card}, which can go up soon.": lambda future, card: (
        card in future.left[:-1] and future.digs_to(card)
    ),
    "That frees the {card}, which has to move later.": lambda future, card: (
        future.uncovers(card) and future.next_use(card) == "moves"
    ),
    "That empties a column for the {card}.": lambda future, card: (
        not future.left and future.fills(card)
    ),
    "No card needs the {card} any more.": lambda future, card: (
        card == future.move.card
        and all(each.rank != card.rank - 1 for column in future.after.columns for each in column)
    ),
    "That frees the {card}.": Future.uncovers,
    "You can spare the {card} now.": lambda future, card: (
        future.move[:2] == (card, Spot.FOUNDATION)
        and all(move.target != card for move in future.rest)
    ),
    "That empties its column.": lambda future: not future.left,
}


def lines():
    for row in (*known("deals.tsv")[:150], *known("positions.tsv")[:100]):
        yield row.position, row.line
    for rules in RULE_SETS.values():
        for number in range(1, 7):
            yield deal(number, rules), solve(deal(number, rules), 5).moves
    yield parse_board("QS/KS"), moves("QS>KS QS>F KS>F")


def test_every_reason_is_true_of_its_line():
    given = set()
    for start, line in lines():
        trail = list(accumulate(line, Position.play, initial=start))
        for played in range(len(line)):
            text, cards = reason(trail[played], line[played:])
            future = Future(trail[played:], line[played:])
            assert CLAIMS[text.template](future, **text.values), (trail[played], text)
            assert all(isinstance(card, Card) and str(card) in str(text) for card in cards)
            assert len(cards) == len(text.values)
            given.add(text.template)
    assert given == set(CLAIMS)


def test_a_card_that_was_free_already_is_not_said_to_gain_a_place():
    position = parse_board("TC 9H 9C/TS/KC QC JC 8C/KH QH JH TH/KS QS JS")
    text, _ = reason(position, moves("9C>TS 8C>9C 9H>F"))
    assert str(text) == "That frees the 9H, which can go up."


def test_it_does_not_dig_toward_a_card_that_the_line_leaves_buried():
    position = parse_board("9H KS JS/QS/KH QH JH TH")
    assert str(reason(position, moves("JS>QS")).text) == "That frees the KS."
