"""Grade a deal by how often careless play wins it."""

from random import Random

from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, GOOD_MEASURE, PORTUGUESE, SPANISH
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import FOUNDATION, Layout
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Difficulty, Poll, Verdict, never

GAMES = 100
#: The careless wins that make a deal medium, and easy.
_THRESHOLDS = {
    BAKERS_DOZEN: (3, 30),
    GOOD_MEASURE: (1, 6),
    PORTUGUESE: (4, 25),
    SPANISH: (55, 93),
}


def careless_wins(position: Position) -> int:
    """How many of GAMES careless games win. The same on every machine."""
    layout, random = Layout.of(position), Random(0)
    cards = sum(map(len, layout.columns))
    games = (careless_game(layout, random) for _ in range(GAMES))
    return sum(sum(target == FOUNDATION for _, target in game) == cards for game in games)


def grade(position: Position) -> Difficulty:
    """How hard a winnable deal is, among those of its rule set."""
    medium, easy = _THRESHOLDS[position.rules]
    wins = careless_wins(position)
    if wins >= easy:
        return Difficulty.EASY
    return Difficulty.MEDIUM if wins >= medium else Difficulty.HARD


def rate(position: Position, cancelled: Poll = never) -> Difficulty | None:
    """The grade of a deal that is proved winnable within a second; otherwise None."""
    if solve(position, cancelled=cancelled).verdict is not Verdict.WINNABLE:
        return None
    return grade(position)
