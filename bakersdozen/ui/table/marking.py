"""Decides which marks each card carries."""

from collections.abc import Iterator

from bakersdozen.coach.hints.ways_out import Access, uses_last_free, ways_out
from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import PACK, Card
from bakersdozen.engine.moves import IllegalMove, Move, Pile, Spot
from bakersdozen.engine.position import Position
from bakersdozen.ui.table.art.marks import Mark

#: An empty pile carries the marks that its free card would.
Marked = Iterator[tuple[Card | Pile, Mark]]


def fitting(marks: Marks, position: Position) -> Marks:
    """The marks without any move that does not belong to this position."""

    def legal(*moves: Move | None) -> bool:
        try:
            position.play_all(filter(None, moves))
        except IllegalMove:
            return False
        return True

    return marks._replace(
        lit_piles=tuple(pile for pile in marks.lit_piles if pile in position.piles),
        arrow=marks.arrow if legal(marks.arrow) else None,
        mistake=marks.mistake if legal(marks.mistake) else None,
        question=marks.question if legal(marks.question) else None,
        steps=marks.steps if legal(*marks.steps) else (),
        safe_moves=tuple(filter(legal, marks.safe_moves)),
        losing_moves=tuple(filter(legal, marks.losing_moves)),
    )


def shown_moves(marks: Marks) -> list[Move]:
    """The moves that are drawn as arrows."""
    return [move for move in (marks.arrow, marks.mistake, marks.question, *marks.steps) if move]


def uppermost(position: Position, pile: Pile) -> Card | Pile:
    cards = position.cards(pile)
    return cards[-1] if cards else pile


def next_cards(position: Position) -> Marked:
    return ((card, Mark.NEXT) for card in PACK if position.can_bank(card))


def parents(position: Position, card: Card, in_hand: bool) -> Marked:
    """The card's ways out. For a card in hand, the free ones are marked already."""
    for way in () if position.pile_of(card).is_foundation else ways_out(position, card):
        if way.access is Access.COVERED:
            yield way.parent, Mark.COVERED_WAY
        elif way.access is Access.FREE and not in_hand:
            yield way.parent, Mark.FREE_WAY


def careful_places(position: Position, held: Card, marks: Marks) -> dict[Pile, tuple[Card, ...]]:
    """Each place that uses up the last free card of a rank, with the cards that need that rank.

    A place that has a tick or a cross is left out, since that says more.
    """
    judged = {move[:2] for move, _ in _verdicts(marks)}
    moves = {pile: position.move_to(held, pile) for pile in position.destinations(held)}
    unjudged = {pile: move for pile, move in moves.items() if move[:2] not in judged}
    needs = {pile: uses_last_free(position, move) for pile, move in unjudged.items()}
    return {pile: cards for pile, cards in needs.items() if cards}


def held_card(position: Position, held: Card, marks: Marks) -> Marked:
    yield held, Mark.CHOSEN
    # Empty columns are alike, so a verdict on one holds for all.
    verdicts = {move.target: mark for move, mark in _verdicts(marks) if move.card == held}
    for pile in position.destinations(held):
        yield uppermost(position, pile), Mark.DESTINATION
        if verdict := verdicts.get(position.move_to(held, pile).target):
            yield uppermost(position, pile), verdict


def advice(position: Position, marks: Marks) -> Marked:
    """The marks that give way to a card in hand: the move to make, and the ticks and crosses."""
    if move := marks.arrow or next(iter(marks.steps), None):
        yield move.card, Mark.CHOSEN
        yield uppermost(position, position.destination(move)), Mark.DESTINATION
    if marks.badges:
        yield from ((move.card, mark) for move, mark in _verdicts(marks))


def lighting(position: Position, marks: Marks, marked: set[Card | Pile]) -> Marked:
    """Outline the lit cards. To dim the rest is to spare these, the moves' and the ``marked``."""
    lit = [*marks.lit, *(uppermost(position, pile) for pile in marks.lit_piles)]
    yield from ((place, Mark.LIT) for place in lit)
    if marks.dim:
        bright: set[object] = {*lit, *marks.bright, *marked}
        for card, target, _ in shown_moves(marks):
            home = uppermost(position, Pile(card.suit, True))
            bright |= {card, home if target is Spot.FOUNDATION else target}
        yield from ((card, Mark.DIMMED) for card in PACK if card not in bright)


def _verdicts(marks: Marks) -> Iterator[tuple[Move, Mark]]:
    yield from ((move, Mark.SAFE) for move in marks.safe_moves)
    yield from ((move, Mark.LOSES) for move in marks.losing_moves)
