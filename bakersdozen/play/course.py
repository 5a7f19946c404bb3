"""The shipped puzzles as a course: its chapters, and what to play next."""

from typing import NamedTuple

from bakersdozen.engine.message import Marked, tr_noop
from bakersdozen.play.learning import Learner
from bakersdozen.play.puzzles import Puzzle, puzzles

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
