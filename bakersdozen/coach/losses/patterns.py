"""The named ways to lose a game, each with its exact test. No search is used."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bakersdozen.coach.hints.ways_out import can_dig_out, last_free, uses_last_free
from bakersdozen.coach.losses.deadlock import beneath, parents, predecessors, small_deadlock
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Marked, tr_noop
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.notation import find_card, parse_move
from bakersdozen.engine.position import Column, Position
from bakersdozen.engine.rules import BAKERS_DOZEN

#: A card that this many moves would free counts as free.
_REACH = 1


class Pattern(StrEnum):
    """The values are stored, so they never change."""

    UP_TOO_SOON = "up-too-soon"
    OWN_SUIT_TRAP = "own-suit-trap"
    MUSICAL_CHAIRS = "musical-chairs"
    CROSSED_COLUMNS = "crossed-columns"
    BURIED_KEY = "buried-key"


class Picture(NamedTuple):
    """A tiny endgame that can be won, and the move that loses it."""

    #: Before the move. It has only the columns that are to be drawn.
    position: Position
    move: Move
    lit: tuple[Card, ...]


class PatternInfo(NamedTuple):
    name: Marked
    meaning: Marked
    #: What would have avoided it.
    habit: Marked
    picture: Picture


def _picture(board: str, move: str, lit: str) -> Picture:
    def cards(words: str) -> tuple[Card, ...]:
        return tuple(filter(None, map(find_card, words.split())))

    columns = list(map(cards, board.split("/")))
    position = Position.of(BAKERS_DOZEN._replace(columns=len(columns)), columns)
    return Picture(position, parse_move(move), cards(lit))


PATTERNS = {
    Pattern.UP_TOO_SOON: PatternInfo(
        tr_noop("Up too soon"),
        tr_noop("A card goes up while another still needs to move onto it."),
        tr_noop("Before the last free card of a rank goes up, check that no card still needs it."),
        _picture("KS JS QS/KH", "KH>F", "KH QS JS"),
    ),
    Pattern.OWN_SUIT_TRAP: PatternInfo(
        tr_noop("Own-suit trap"),
        tr_noop("A card lies over a lower card of its own suit, with nowhere left to move."),
        tr_noop("Keep a way out for any card that lies over a lower card of its own suit."),
        _picture("TH QH/KH JH/KD", "JH>QH", "JH TH"),
    ),
    Pattern.MUSICAL_CHAIRS: PatternInfo(
        #: The party game in which there is one seat too few.
        tr_noop("Musical chairs"),
        tr_noop("Two cards need the last free place, and only one can have it."),
        tr_noop("When places run out, give the last one to the card that needs it most."),
        _picture("KD KS/KH JH QD QS/JD JS QH", "QS>KS", "QS QH KS"),
    ),
    Pattern.CROSSED_COLUMNS: PatternInfo(
        tr_noop("Crossed columns"),
        tr_noop("Two cards each cover a card that the other needs."),
        tr_noop("When free places run short, first move the card that covers what others need."),
        _picture("KS QH/KH JH/JS 9S QS TS", "TS>JH", "TS KH QS JS"),
    ),
    Pattern.BURIED_KEY: PatternInfo(
        #: The key is a card that is needed to get any further.
        tr_noop("Buried key"),
        tr_noop("A card lands above one that you still need, and cannot move off again."),
        tr_noop("Before you cover the last free card of a rank, look at what lies under it."),
        _picture("QS/KD 9D QD TD/KH KS JD", "TD>JD", "TD KS QD"),
    ),
}


class Match(NamedTuple):
    pattern: Pattern
    #: The cards that are left with no way out. The first needs the rank that the move used up.
    cards: tuple[Card, ...]


def patterns_of(position: Position, move: Move) -> set[Pattern]:
    """Every pattern that a legal move fits. A safe move may fit one too."""
    return {match.pattern for match in matches(position, move)}


def pattern_of(position: Position, move: Move) -> Pattern | None:
    """The pattern to cite for a losing move: the first that its deadlock, if any, takes part in."""
    blamed = small_deadlock(position.play(move))
    fitting = (m for m in matches(position, move) if not blamed or blamed.issuperset(m.cards))
    return next((match.pattern for match in fitting), None)


def matches(position: Position, move: Move) -> Iterator[Match]:
    """Each way in which a legal move fits a pattern, the easiest to see first."""
    others, after = uses_last_free(position, move, _REACH), position.play(move)
    if move.target is Spot.FOUNDATION:
        yield from (Match(Pattern.UP_TOO_SOON, (card,)) for card in others)
        return
    if move.target is Spot.EMPTY and not any(_can_clear(after, each) for each in after.columns):
        needy = (c for column in after.columns for c in column[1:] if c.rank in after.rules.fillers)
        yield from (Match(Pattern.MUSICAL_CHAIRS, (card,)) for card in needy)
    if not last_free(position, move, _REACH):
        return
    for card in (*others, move.card):
        if not set(predecessors(after, card)).isdisjoint(beneath(after, card)):
            yield Match(Pattern.OWN_SUIT_TRAP, (card,))
    for card in (*others, move.card):
        yield from (Match(Pattern.CROSSED_COLUMNS, (card, c)) for c in _crossed_with(after, card))
    yield from (Match(Pattern.MUSICAL_CHAIRS, (card,)) for card in others)
    if any(_is_needed(after, card, move.card) for card in beneath(after, move.card)[:-1]):
        yield Match(Pattern.BURIED_KEY, (move.card,))


def _can_clear(position: Position, column: Column) -> bool:
    """Whether the column is empty, or its bottom card can be dug out and has a place to go."""
    if not column:
        return True
    has_place = any(top.rank == column[0].rank + 1 for top in position.tops)
    return (has_place or position.can_bank(column[0])) and can_dig_out(position, column[0])


def _crossed_with(position: Position, card: Card) -> Iterator[Card]:
    """Cards of other ranks and columns that cover a parent of this card, as it covers theirs."""
    under, free = set(beneath(position, card)), {top.rank for top in position.tops}
    for column in position.columns:
        for height, other in enumerate(() if card in column else column):
            if other.rank != card.rank and other.rank + 1 not in free:
                holds_mine = not set(parents(position, card)).isdisjoint(column[:height])
                if holds_mine and not under.isdisjoint(parents(position, other)):
                    yield other


def _is_needed(position: Position, card: Card, cover: Card) -> bool:
    """Whether the card is lower than its cover, or of a wanted rank that has no free card."""
    is_wanted = any(
        each.rank == card.rank - 1 for column in position.columns for each in column[1:]
    )
    is_scarce = card.rank != cover.rank + 1 and all(top.rank != card.rank for top in position.tops)
    return card.rank < cover.rank or (is_wanted and is_scarce)
