"""A frozen position, and the moves that the rules allow in it."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from bakersdozen.engine.cards import KING, PACK, Card, Suit
from bakersdozen.engine.moves import IllegalMove, Move, Pile, Refusal, Spot
from bakersdozen.engine.rules import RuleSet

Column = tuple[Card, ...]


class Position(NamedTuple):
    rules: RuleSet
    #: Always ``rules.columns`` of them, bottom card first.
    columns: tuple[Column, ...]
    #: The highest banked rank of each suit, or 0.
    foundations: tuple[int, ...]

    @classmethod
    def of(cls, rules: RuleSet, columns: Iterable[Iterable[Card]]) -> "Position":
        """The position with these columns, in which every other card is banked."""
        laid = [tuple(column) for column in columns]
        laid += [()] * (rules.columns - len(laid))
        foundations = [KING] * len(Suit)
        for column in laid:
            for card in column:
                foundations[card.suit] = min(foundations[card.suit], card.rank - 1)
        return cls(rules, tuple(laid), tuple(foundations))

    @property
    def is_won(self) -> bool:
        return not any(self.columns)

    @property
    def tops(self) -> list[Card]:
        return [column[-1] for column in self.columns if column]

    @property
    def piles(self) -> list[Pile]:
        """The columns, then the foundations."""
        return [*map(Pile, range(len(self.columns))), *(Pile(int(suit), True) for suit in Suit)]

    def cards(self, pile: Pile) -> Column:
        if not pile.is_foundation:
            return self.columns[pile.number]
        ace = pile.number * KING
        return PACK[ace : ace + self.foundations[pile.number]]

    def pile_of(self, card: Card) -> Pile:
        for number, column in enumerate(self.columns):
            if card in column:
                return Pile(number)
        return Pile(int(card.suit), True)

    def can_bank(self, card: Card) -> bool:
        """Whether the card is next on its foundation, covered or not."""
        return self.foundations[card.suit] == card.rank - 1

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move. Empty columns are alike, so only the first is offered."""
        tops = self.tops
        has_room = len(tops) < len(self.columns)
        for card in tops:
            if self.can_bank(card):
                yield Move(card, Spot.FOUNDATION)
            for target in tops:
                if target.rank == card.rank + 1:
                    yield Move(card, target)
            if has_room and card.rank in self.rules.fillers:
                yield Move(card, Spot.EMPTY)

    def is_legal(self, move: Move) -> bool:
        try:
            self.play(move)
        except IllegalMove:
            return False
        return True

    def move_to(self, card: Card, pile: Pile) -> Move:
        """The move that puts the card on the pile. Raises IllegalMove if there is none."""
        if pile.is_foundation:
            if pile.number != card.suit:
                raise IllegalMove(Refusal.WRONG_SUIT, card)
            move = Move(card, Spot.FOUNDATION)
        elif column := self.columns[pile.number]:
            move = Move(card, column[-1])
        else:
            is_first = pile.number == self.columns.index(())
            move = Move(card, Spot.EMPTY, None if is_first else pile.number)
        self.play(move)
        return move

    def destination(self, move: Move) -> Pile:
        """The pile on which a legal move lands."""
        return self.play(move).pile_of(move.card)

    def destinations(self, card: Card) -> list[Pile]:
        """Every pile that the card can go to, each empty column included."""
        found: list[Pile] = []
        for move in self.legal_moves():
            if move.card == card and move.target is Spot.EMPTY:
                found += [Pile(number) for number, cards in enumerate(self.columns) if not cards]
            elif move.card == card:
                found.append(self.destination(move))
        return found

    def play(self, move: Move) -> "Position":
        """The position after the move. Raises IllegalMove, which names the broken rule."""
        card, target, _ = move
        columns = list(self.columns)
        foundations = self.foundations
        source = self._column_under(card)
        if source is None:
            banked = card.rank <= foundations[card.suit]
            raise IllegalMove(Refusal.BANKED if banked else Refusal.COVERED, card)
        if target is Spot.FOUNDATION:
            if not self.can_bank(card):
                needed = Card(foundations[card.suit] + 1, card.suit)
                raise IllegalMove(Refusal.NOT_NEXT, card, needed)
            foundations = (*foundations[: card.suit], card.rank, *foundations[card.suit + 1 :])
        elif isinstance(target, Card):
            columns[self._landing(card, target)] += (card,)
        else:
            columns[self._room(move)] = (card,)
        columns[source] = columns[source][:-1]
        return Position(self.rules, tuple(columns), foundations)

    def play_all(self, moves: Iterable[Move]) -> "Position":
        position = self
        for move in moves:
            position = position.play(move)
        return position

    def trail(self, moves: Iterable[Move]) -> list["Position"]:
        """This position, then the one after each move."""
        return list(accumulate(moves, Position.play, initial=self))

    def _column_under(self, top: Card) -> int | None:
        for number, column in enumerate(self.columns):
            if column and column[-1] == top:
                return number
        return None

    def _landing(self, card: Card, target: Card) -> int:
        if target.rank != card.rank + 1:
            refusal = Refusal.KING_ON_CARD if card.rank == KING else Refusal.WRONG_RANK
            raise IllegalMove(refusal, card, target)
        number = self._column_under(target)
        if number is None:
            raise IllegalMove(Refusal.TARGET_COVERED, card, target)
        return number

    def _room(self, move: Move) -> int:
        if move.card.rank not in self.rules.fillers:
            refusal = Refusal.KINGS_ONLY if self.rules.fillers else Refusal.STAYS_EMPTY
            raise IllegalMove(refusal, move.card)
        for number, column in enumerate(self.columns):
            if not column and move.column in (None, number):
                return number
        raise IllegalMove(Refusal.NOT_EMPTY, move.card)
