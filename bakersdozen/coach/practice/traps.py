"""Look through careless games of real deals for the moves that make drills."""

from bisect import bisect_left
from collections.abc import Container, Iterator
from itertools import islice
from random import Random

from bakersdozen.coach.hints.ways_out import used_rank, uses_last_free
from bakersdozen.coach.losses.deadlock import beneath, deadlock
from bakersdozen.coach.losses.patterns import patterns_of
from bakersdozen.coach.practice.drill import Drill, DrillKind
from bakersdozen.coach.practice.learning import Mistake
from bakersdozen.coach.practice.make import (
    losing_drill,
    out_drill,
    safe_drill,
    short_drill,
    wasted_drill,
    with_lesson,
)
from bakersdozen.coach.practice.players import stuck_count
from bakersdozen.engine.cards import KING
from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.verdict import Poll

Turn = tuple[Position, Move]
FEWEST_CARDS, _LONGEST_COLUMN = 30, 8
#: With more stuck cards, a loss cannot be seen within a minute.
MOST_STUCK = 9
#: The deals that one search may look through, and those after which it settles for less.
_DEALS, _PATIENCE = 1000, 100
#: How far from the level a new drill may be, and how much further after each that was too far.
_NEAR, _FURTHER = 8, 2
_BEGINNER = 25
#: The positions of one game that are tried for a short way. Neighbours are too much alike.
_SAMPLE = 6


def find_drill(
    kind: DrillKind, loses: bool, lessons: Container[str], level: int, random: Random, stop: Poll
) -> Drill | None:
    """A new drill whose difficulty is near this level.

    ``lessons`` holds the patterns that a losing move may have, or the reasons that a short way may.
    """
    for misses, drill in enumerate(_drills(kind, loses, lessons, level, random, stop)):
        if abs(drill.difficulty - level) <= _NEAR + _FURTHER * misses:
            drill = with_lesson(drill, stop) if loses else drill
            if not loses or drill.pattern in lessons:
                return drill
    return None


def drill_of_mistake(mistake: Mistake, stop: Poll) -> Drill | None:
    position, move = mistake.position, mistake.move
    if mistake.wasted:
        drill = wasted_drill(position, move, stop)
    elif drill := out_drill(position, move, stop) or losing_drill(position, move, stop):
        drill = with_lesson(drill, stop)
    return drill and drill._replace(id=mistake.id, number=mistake.number)


def appearance(position: Position, move: Move) -> tuple[int, ...]:
    """What a player sees of a move at a glance. It must not tell whether the move loses."""
    goes_up = move.target is Spot.FOUNDATION
    under = () if goes_up else beneath(position.play(move), move.card)
    buries = any(card.suit == move.card.suit and card.rank < move.card.rank for card in under)
    return goes_up, buries, used_rank(move) // 2, _size(position) // 8


def _drills(
    kind: DrillKind, loses: bool, lessons: Container[str], level: int, random: Random, stop: Poll
) -> Iterator[Drill]:
    """Drill after drill of one sort. Their difficulty leans toward the level."""
    if kind is DrillKind.SHORT:
        games = _games(random, stop)
        found = (_first_short_way(game, level, random, stop) for game in games)
        made = (drill if drill and drill.reason in lessons else None for drill in found)
    elif kind is DrillKind.OUT:
        covers = 1 + (random.random() < level / 200)  # By chance, nearly all would have one.
        made = (out_drill(*trap, stop, covers) for trap in _traps(lessons, level, random, stop))
    elif loses:
        made = (losing_drill(*trap, stop) for trap in _traps(lessons, level, random, stop))
    else:
        traps = _traps(lessons, level, random, stop)
        made = (_safe_twin(trap, level, random, stop) for trap in traps)
    return filter(None, made)


def _first_short_way(game: list[Turn], level: int, random: Random, stop: Poll) -> Drill | None:
    """A short way in one of a few of the game's positions. A move that prepares makes it hard."""
    preparing = int(random.random() < (level - 20) / 80)
    positions = (position for position, _ in random.sample(game, min(len(game), _SAMPLE)))
    hopeful = (each for each in positions if _is_readable(each) and not (stop() or deadlock(each)))
    return next(filter(None, (short_drill(each, preparing, stop) for each in hopeful)), None)


def _traps(lessons: Container[str], level: int, random: Random, stop: Poll) -> Iterator[Turn]:
    """The moves with which games run into a plain deadlock. The position may be lost already."""
    for deals, game in enumerate(_games(random, stop)):
        at = bisect_left(game, True, key=lambda turn: bool(deadlock(turn[0].play(turn[1]))))
        if at == len(game) or not _is_worth_asking(*game[at]) or deadlock(game[at][0]):
            continue
        position, move = game[at]
        # Difficulty follows the number of stuck cards.
        stuck, slack = stuck_count(position.play(move)), 2 + deals // _PATIENCE
        suits_level = stuck <= MOST_STUCK and abs(stuck - 1.5 - level / 13) <= slack
        if suits_level and any(each in lessons for each in patterns_of(position, move)):
            yield position, move


def _safe_twin(losing: Turn, level: int, random: Random, stop: Poll) -> Drill | None:
    """A safe move from another deal, which cannot be told from the losing one by its looks."""
    like, rank = appearance(*losing), used_rank(losing[1])
    # For a beginner, the other card of the rank may lie just one move away.
    reach, most = (0, 1) if level < _BEGINNER else (KING, 2 + level // 40)
    for game in islice(_games(random, stop), _PATIENCE):
        near = (turn for turn in game if used_rank(turn[1]) // 2 == rank // 2)
        alike = (turn for turn in near if appearance(*turn) == like)
        twin = next((turn for turn in alike if _is_worth_asking(*turn, reach)), None)
        if twin and (drill := safe_drill(*twin, most, stop)):
            return drill
    return None


def _games(random: Random, stop: Poll) -> Iterator[list[Turn]]:
    """The opening and the middle of a careless game, for deal after deal."""
    for _ in range(_DEALS):
        if stop():
            return
        start = deal(random.randint(1, LAST_DEAL))
        line = to_moves(careless_game(Layout.of(start), random))
        turns = zip(start.trail(line), line, strict=False)
        yield [turn for turn in turns if _size(turn[0]) >= FEWEST_CARDS]


def _is_worth_asking(position: Position, move: Move, reach: int = KING) -> bool:
    """Whether a habit says to check the move, on a table that is easy to read."""
    return _is_readable(position) and bool(uses_last_free(position, move, reach))


def _is_readable(position: Position) -> bool:
    return max(map(len, position.columns)) <= _LONGEST_COLUMN


def _size(position: Position) -> int:
    return sum(map(len, position.columns))
