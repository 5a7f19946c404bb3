"""Decides what is marked on the table, from the coach's marks and the player's attention."""

from collections.abc import Iterator
from typing import NamedTuple

from bakersdozen.coach.hints.ways_out import Access, uses_last_free, ways_out
from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import PACK, Card
from bakersdozen.engine.moves import IllegalMove, Move, Pile
from bakersdozen.engine.position import Position
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.move_overlay import ShownMoves

#: An empty pile carries the marks that its free card would.
Place = Card | Pile
Marked = Iterator[tuple[Place, Mark]]


class Attention(NamedTuple):
    """What the player holds and points at."""

    held: Card | None = None
    #: The rank whose key was pressed.
    rank: int | None = None
    #: Where Enter acts: the cursor while it shows, or the place that a rank's key has marked.
    cursor: Pile | None = None
    card: Card | None = None
    pile: Pile | None = None
    #: The card has been pointed at for long enough to show its ways out.
    has_rested: bool = False
    #: Each suit's next card is marked all the time, and not only from the foundations.
    marks_next: bool = False


def fitting(marks: Marks, position: Position) -> Marks:
    """Return the marks without any move that does not belong to this position."""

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
        ghosts=marks.ghosts if legal(*marks.ghosts) else (),
        safe_moves=tuple(filter(legal, marks.safe_moves)),
        losing_moves=tuple(filter(legal, marks.losing_moves)),
    )


def aimed_move(position: Position, attention: Attention) -> Move | None:
    """Return the move that Enter would make with the card in hand, if it is legal."""
    held, cursor = attention.held, attention.cursor
    if held and cursor and cursor in position.destinations(held):
        return position.move_to(held, cursor)
    return None


def shown_moves(position: Position, marks: Marks, attention: Attention) -> ShownMoves:
    """Choose the one arrow. A card in hand puts away the ghosts, and the arrow of any other."""
    held = attention.held
    if marks.ghosts and not held:
        return ShownMoves(marks.ghosts, has_ghosts=True)
    advised = marks.ghosts[0] if marks.ghosts else marks.arrow
    arrows = (
        (aimed_move(position, attention), Mark.POINTED),
        (advised, Mark.ADVISED),
        (marks.mistake, Mark.MISTAKE),
        (marks.question, Mark.POINTED),
    )
    for move, mark in arrows:
        if move and held in (None, move.card):
            return ShownMoves((move,), Mark.ADVISED if move == advised else mark)
    return ShownMoves()


def careful_places(
    position: Position, marks: Marks, attention: Attention
) -> dict[Pile, tuple[Card, ...]]:
    """Return each place that uses up the last free card of a rank, with the cards that need one.

    A place that has a tick or a cross is left out, since that says more.
    """
    if not (marks.careful and (held := attention.held)):
        return {}
    judged = {move[:2] for move in (*marks.safe_moves, *marks.losing_moves)}
    moves = {pile: position.move_to(held, pile) for pile in position.destinations(held)}
    unjudged = {pile: move for pile, move in moves.items() if move[:2] not in judged}
    needs = {pile: uses_last_free(position, move) for pile, move in unjudged.items()}
    return {pile: cards for pile, cards in needs.items() if cards}


def uppermost(position: Position, pile: Pile) -> Place:
    cards = position.cards(pile)
    return cards[-1] if cards else pile


def marked_places(
    position: Position, marks: Marks, attention: Attention, shown: ShownMoves
) -> Marked:
    """Yield every mark of every card and empty pile. The marks must fit the position."""
    own = list(_of_hand(position, marks, attention))
    own += _of_pointer(position, marks, attention)
    yield from own
    yield from ((card, Mark.STUCK) for card in marks.stuck)
    yield from ((card, Mark.FADED) for card in shown.ghosted)
    if shown.moves and not (shown.has_ghosts or attention.held):
        yield shown.moves[0].card, shown.mark
    lit = [*marks.lit, *(uppermost(position, pile) for pile in marks.lit_piles)]
    if marks.dim:
        bright = {*lit, *marks.stuck, attention.card, *(place for place, _ in own)}
        for move, before in zip(shown.moves, position.trail(shown.moves), strict=False):
            bright |= {move.card, uppermost(before, before.destination(move))}
            if shown.has_ghosts:  # What the move uncovers is its point.
                bright.add(uppermost(before.play(move), before.pile_of(move.card)))
        veil = Mark.HALF_DIMMED if attention.held else Mark.DIMMED
        yield from ((card, veil) for card in PACK if card not in bright)
        lit = [place for place in lit if isinstance(place, Pile)]  # Felt cannot be bright.
    elif marks.last_move and not (attention.held or shown.moves):
        yield marks.last_move.card, Mark.MOVED_LAST
    yield from ((place, Mark.POINTED) for place in lit if place not in shown.ghosted)


def _of_hand(position: Position, marks: Marks, attention: Attention) -> Marked:
    """Mark the card in hand and its places. After a rank's key, only one place is outlined."""
    if not (held := attention.held):
        return
    yield held, Mark.POINTED
    # Empty columns are alike, so a verdict on one holds for all.
    verdicts = {move.target: Mark.SAFE for move in marks.safe_moves if move.card == held}
    verdicts |= {move.target: Mark.LOSES for move in marks.losing_moves if move.card == held}
    for pile in position.destinations(held):
        if not attention.rank or pile == attention.cursor:
            yield uppermost(position, pile), Mark.POINTED
        if verdict := verdicts.get(position.move_to(held, pile).target):
            yield uppermost(position, pile), verdict


def _of_pointer(position: Position, marks: Marks, attention: Attention) -> Marked:
    """Mark the cursor, and then a rank's cards, a foundation's next card or a card's ways out."""
    card, pile = (None, None) if attention.held else (attention.card, attention.pile)
    if attention.cursor and not (position.is_won or aimed_move(position, attention)):
        yield uppermost(position, attention.cursor), Mark.CURSOR
    in_columns = [each for column in position.columns for each in column]
    next_cards = list(filter(position.can_bank, in_columns))
    shows_next = attention.marks_next and not marks.dim
    if attention.rank:
        yield from ((each, Mark.POINTED) for each in in_columns if each.rank == attention.rank)
    elif pile and pile.is_foundation:
        shows_next = True
        yield from ((each, Mark.POINTED) for each in next_cards if each.suit == pile.number)
    elif card and attention.has_rested:
        ways = ways_out(position, card)
        yield from ((way.parent, Mark.POINTED) for way in ways if way.access is not Access.GONE)
    if shows_next:
        yield from ((each, Mark.NEXT) for each in next_cards)
