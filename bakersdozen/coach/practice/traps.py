"""Look through careless games of real deals for the moves that make drills."""

from bisect import bisect_left
from collections.abc import Container, Iterator
from itertools import islice
from random import Random

from bakersdozen.coach.hints.ways_out import used_rank, uses_last_free
from bakersdozen.coach.losses.deadlock import beneath, deadlock
from bakersdozen.coach.losses.patterns import pattern_of
from bakersdozen.coach.practice.drill import Drill, DrillKind
from bakersdozen.coach.practice.learning import Mistake
from bakersdozen.coach.practice.make import losing_drill, out_drill, safe_drill
from bakersdozen.coach.practice.players import stuck_count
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


def find_drill(
    kind: DrillKind, loses: bool, patterns: Container[str], level: int, random: Random, stop: Poll
) -> Drill | None:
    """A new drill, of one of these patterns if it loses, that is likely to suit this level."""
    covers = 1 + (random.random() < level / 200)  # By chance, nearly all would have one.
    for position, move in _traps(patterns, level, random, stop):
        if kind is DrillKind.OUT:
            drill = out_drill(position, move, stop, covers)
        else:
            drill = losing_drill(position, move, stop)
        if drill and not loses:
            drill = _safe_twin(drill, level, random, stop)
        if drill:
            return drill
    return None


def drill_of_mistake(mistake: Mistake, stop: Poll) -> Drill | None:
    position, move = mistake.position, mistake.move
    drill = out_drill(position, move, stop) or losing_drill(position, move, stop)
    pattern = mistake.pattern or (drill and drill.pattern) or ""
    return drill and drill._replace(id=mistake.id, number=mistake.number, pattern=pattern)


def appearance(position: Position, move: Move) -> tuple[int, ...]:
    """What a player sees of a move at a glance. It must not tell whether the move loses."""
    goes_up = move.target is Spot.FOUNDATION
    under = () if goes_up else beneath(position.play(move), move.card)
    buries = any(card.suit == move.card.suit and card.rank < move.card.rank for card in under)
    return goes_up, buries, used_rank(move) // 2, _size(position) // 8


def _traps(patterns: Container[str], level: int, random: Random, stop: Poll) -> Iterator[Turn]:
    """The moves with which games run into a plain deadlock. The position may be lost already."""
    for deals, game in enumerate(_games(random, stop)):
        at = bisect_left(game, True, key=lambda turn: bool(deadlock(turn[0].play(turn[1]))))
        if at == len(game) or not _is_worth_asking(*game[at]) or deadlock(game[at][0]):
            continue
        position, move = game[at]
        # Difficulty follows the number of stuck cards.
        stuck, slack = stuck_count(position.play(move)), 2 + deals // _PATIENCE
        suits_level = stuck <= MOST_STUCK and abs(stuck - 1.5 - level / 13) <= slack
        if suits_level and pattern_of(position, move) in patterns:
            yield position, move


def _safe_twin(losing: Drill, level: int, random: Random, stop: Poll) -> Drill | None:
    """A safe move from another deal, which cannot be told from the losing one by its looks."""
    like, rank = appearance(losing.position, losing.move), used_rank(losing.move)
    for game in islice(_games(random, stop), _PATIENCE):
        near = (turn for turn in game if used_rank(turn[1]) // 2 == rank // 2)
        twin = next(
            (turn for turn in near if appearance(*turn) == like and _is_worth_asking(*turn)), None
        )
        if twin and (drill := safe_drill(*twin, 2 + level // 40, stop)):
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


def _is_worth_asking(position: Position, move: Move) -> bool:
    """A habit says to check the move, and no column is too long to read."""
    return max(map(len, position.columns)) <= _LONGEST_COLUMN and bool(
        uses_last_free(position, move)
    )


def _size(position: Position) -> int:
    return sum(map(len, position.columns))
