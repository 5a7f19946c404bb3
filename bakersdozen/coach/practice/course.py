"""The shipped puzzles as a course: its chapters, and what to play next."""

from functools import cache
from typing import NamedTuple

from bakersdozen.coach.practice.learning import Learner
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.message import Marked, tr_noop
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.position import Position
from bakersdozen.play.tables import read_table


class Puzzle(NamedTuple):
    #: Made from the position, so that stored progress can never pass to another puzzle.
    id: str
    #: The id of its chapter in the course.
    chapter: str
    position: Position
    #: A first move that looks good, and loses.
    tempting: Move
    #: A short win, to the last card.
    line: tuple[Move, ...]


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """Chapter by chapter, each from easy to hard."""
    return tuple(
        Puzzle(
            name,
            chapter,
            parse_board(board),
            parse_move(move),
            tuple(map(parse_move, line.split())),
        )
        for name, chapter, board, move, line in read_table("puzzles.tsv")
    )


#: The names, by the ids that the table of puzzles uses.
CHAPTERS = {
    "free-low-cards": tr_noop("Endgames with one suit behind"),
    "cover-wisely": tr_noop("Endgames: what to cover"),
    "keep-needed": tr_noop("Endgames: what to keep free"),
    "check-first": tr_noop("Endgames: where to dig"),
}


class Place(NamedTuple):
    puzzle: Puzzle
    chapter_name: Marked
    #: From 1, of ``total`` in the chapter.
    number: int
    total: int


def chapter(name: str) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles() if puzzle.chapter == name]


def place_of(puzzle_id: str | None) -> Place | None:
    """None for any other id, such as that of a lesson from an earlier release."""
    for puzzle in puzzles():
        if puzzle.id == puzzle_id:
            others = chapter(puzzle.chapter)
            return Place(puzzle, CHAPTERS[puzzle.chapter], others.index(puzzle) + 1, len(others))
    return None


def next_unsolved(learner: Learner, after: str | None = None) -> Puzzle | None:
    """The first other one that is unsolved, going on from this one and round to the start."""
    place = place_of(after)
    at = puzzles().index(place.puzzle) if place else -1
    others = (*puzzles()[at + 1 :], *puzzles()[: max(at, 0)])
    return next((each for each in others if not learner.attempt(each.id).solved), None)
