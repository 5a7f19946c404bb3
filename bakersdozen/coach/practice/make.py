"""Turn one position and one move into a proved and rated drill, if they make a fair one."""

from functools import cache
from hashlib import sha256
from itertools import count, islice
from math import inf
from random import Random
from statistics import fmean

from bakersdozen.coach.hints.ways_out import used_rank
from bakersdozen.coach.losses.deadlock import deadlock
from bakersdozen.coach.losses.patterns import pattern_of
from bakersdozen.coach.practice.drill import Drill, DrillKind
from bakersdozen.coach.practice.freeing import Freeing, Line
from bakersdozen.coach.practice.players import SIGHTS, by_habit, by_haste, says_it_loses
from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.repair import repair
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Poll

#: The most moves in an answer, and the most cards on a card that is to be freed.
LONGEST, _DEEPEST = 5, 3
#: A safe way may be this much longer than the tempting one.
_DETOUR = 2
#: The proofs that one drill may fail to find, and the polls that each may take. Work is counted,
#: not timed, so that a pause for a hint changes no result.
_PROOFS, _EFFORT = 3, 60


def out_drill(position: Position, move: Move, stop: Poll, fewest_covers: int = 1) -> Drill | None:
    """Get it out, where this losing move starts a quickest way to free a low card."""
    for column in position.columns:
        for covers in range(min(_DEEPEST, len(column) - 1), fewest_covers - 1, -1):
            card = column[-covers - 1]
            if card.rank >= min(column[-covers:]).rank:
                continue
            freeing = Freeing(position, card, stop)
            quickest = freeing.fewest(covers + 1)
            if quickest > covers + 1 or move not in freeing.choices(position, quickest):
                continue
            if found := _safe_way(freeing, range(quickest, min(quickest + _DETOUR, LONGEST) + 1)):
                way, win = found
                drill = _drill(DrillKind.OUT, position, move, True, way + win)
                return _rate_out(drill._replace(card=card, limit=len(way) + 1), freeing)
    return None


def losing_drill(position: Position, move: Move, stop: Poll) -> Drill | None:
    """Safe or not, for a move that is proved to lose."""
    if not (win := find_win(position, stop)):
        return None
    steps, _ = nearest_free(position, move, LONGEST - 2, stop)
    return _rate_safe(_drill(DrillKind.SAFE, position, move, True, win), steps)


def safe_drill(position: Position, move: Move, most: int, stop: Poll) -> Drill | None:
    """Safe or not, if a win goes on to free another card of the move's rank in so many moves."""
    steps, freeing = nearest_free(position, move, most, stop)
    if not (found := freeing and _safe_way(freeing, range(steps, steps + 1))):
        return None
    way, win = found
    return _rate_safe(_drill(DrillKind.SAFE, position, move, False, (move, *way, *win)), steps)


def find_win(position: Position, stop: Poll, nearby: Line = ()) -> Line:
    """A whole win. Empty if there is none, or it is hard to find. ``nearby`` may save a search."""
    if deadlock(position):
        return ()
    polls, mended = count(), nearby and repair(position, nearby)
    return mended or solve(position, inf, lambda: stop() or next(polls) > _EFFORT).moves


def _drill(kind: DrillKind, position: Position, move: Move, loses: bool, line: Line) -> Drill:
    name = sha256(format_one_line(position).encode()).hexdigest()[:16]
    pattern = (loses and pattern_of(position, move)) or ""
    return Drill(name, kind, position, move, loses, line, str(pattern))


def nearest_free(
    position: Position, move: Move, most: int, stop: Poll
) -> tuple[int, Freeing | None]:
    """The fewest moves after this one that free a card of the rank it used, and their search."""
    after = position.play(move)
    cards = [card for column in after.columns for card in column if card.rank == used_rank(move)]
    searches = [Freeing(after, card, stop) for card in cards]
    found = ((n, each) for n in range(most + 1) for each in searches if each.fewest(n) == n)
    return next(found, (most + 1, None))


def _safe_way(freeing: Freeing, lengths: range) -> tuple[Line, Line] | None:
    """A short way after which the game is proved winnable, and the rest of that win."""
    ends = (each for length in lengths for each in freeing.ends(length).items())
    hopeful = ((end, way) for end, way in ends if not freeing.stop() and not deadlock(end))
    proved = ((way, find_win(end, freeing.stop)) for end, way in islice(hopeful, _PROOFS))
    return next(((way, win) for way, win in proved if win), None)


def _rate_out(drill: Drill, freeing: Freeing) -> Drill:
    @cache
    def fails(end: Position) -> bool:
        return bool(freeing.covers(end)) or not find_win(end, freeing.stop, drill.line)

    random, players = Random(drill.id), (by_haste, by_habit)
    ends = (player(freeing, drill.limit, sight, random) for player in players for sight in SIGHTS)
    return drill._replace(difficulty=round(100 * fmean(map(fails, ends))))


def _rate_safe(drill: Drill, steps: int) -> Drill:
    """Failures count double, so that a drill at which all must guess is as hard as can be."""
    answers = (says_it_loses(drill.position.play(drill.move), steps, sight) for sight in SIGHTS)
    failed = fmean(0.5 if answer is None else answer != drill.loses for answer in answers)
    return drill._replace(difficulty=min(round(200 * failed), 100))
