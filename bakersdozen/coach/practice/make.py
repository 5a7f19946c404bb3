"""Turn one position and one move into a proved and rated drill, if they make a fair one."""

from functools import cache
from hashlib import sha256
from itertools import count, islice
from math import inf
from random import Random
from statistics import fmean

from bakersdozen.coach.habits import ranked
from bakersdozen.coach.hints.ways_out import used_rank
from bakersdozen.coach.losses.deadlock import deadlock
from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.practice.contrast import why_it_is_slow
from bakersdozen.coach.practice.drill import Drill, DrillKind, Lesson
from bakersdozen.coach.practice.freeing import Freeing, Line, Sending
from bakersdozen.coach.practice.players import (
    SIGHTS,
    by_digging,
    by_habit,
    by_haste,
    says_it_loses,
)
from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.play.move_history import shared_moves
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
SHORTEST_WAY, LONGEST_WAY = 3, 7
#: The most cards of its suit that go up in a short way.
_MOST_GOING_UP = 4
#: Of the drills that a wasted move makes, the one nearest this difficulty is kept.
_FAIR = 35
#: How each kind is played by simulated players. Digging twice rates it as finely as two players.
PLAYERS = {DrillKind.OUT: (by_haste, by_habit), DrillKind.SHORT: (by_digging, by_digging)}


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
                return _rate(drill._replace(card=card, limit=len(way) + 1), freeing)
    return None


def short_drill(position: Position, preparing: int, stop: Poll) -> Drill | None:
    """The short way, with so many preparing moves, where a natural first move is two slower.

    A move is natural if it brings the card nearer, or if the habits like it best of those that dig.
    """
    liked = ranked(position, position.legal_moves(), Random(0))
    for sending in _near_goals(position, stop):
        distance, in_the_way = sending.distance(position), sending.in_the_way(position)
        if sending.fewest(distance + preparing) != distance + preparing:
            continue
        digging = [move for move in liked if move.card in in_the_way]
        nearer = [move for move in digging if sending.distance(position.play(move)) < distance]
        for move in dict.fromkeys((*nearer, *digging[:1])):
            if drill := _short_way(sending, distance + preparing, move):
                return drill
    return None


def wasted_drill(position: Position, move: Move, stop: Poll) -> Drill | None:
    """The short way, for a card whose way up this safe move makes at least two moves longer."""
    drills = []
    for sending in _near_goals(position, stop):
        most = sending.distance(position) + 1
        if (limit := sending.fewest(most)) <= most and (drill := _short_way(sending, limit, move)):
            drills.append(drill)
    return min(drills, key=lambda each: abs(each.difficulty - _FAIR), default=None)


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
    drill = _drill(DrillKind.SAFE, position, move, False, (move, *way, *win))
    return _rate_safe(drill._replace(reason=Lesson.SPARE.value), steps)


def with_lesson(drill: Drill, stop: Poll) -> Drill:
    """The drill of a losing move, with the reason and the pattern that the coach will give."""
    found = explain(drill.position, drill.move, inf, stop)
    if drill.move.target is Spot.FOUNDATION:
        lesson = Lesson.TOO_SOON
    else:
        buries = found.trap is not None and found.trap.card == drill.move.target
        lesson = Lesson.BURIES if buries else Lesson.TAKES
    return drill._replace(reason=lesson.value, pattern=str(found.pattern or ""))


def find_slip(drill: Drill, played: Line, stop: Poll) -> tuple[int, Line]:
    """How many moves of a try that ran out were good, and a win in time from after them."""
    known, win = drill.known_way(played)
    for good in range(len(played) - 1, known, -1):
        search = search_for(drill, drill.position.play_all(played[:good]), stop)
        if found := _safe_way(search, range(1, drill.limit - good + 1), proofs=4 * _PROOFS):
            # A search with fewer moves left may have missed this way, which the try began.
            line = found[0] + found[1]
            begun = shared_moves(line, played[good:])
            return good + begun, line[begun:]
    return known, win


def search_for(drill: Drill, start: Position, stop: Poll) -> Freeing:
    """The search for the ways to do what a drill asks of its card."""
    assert drill.card
    return (Sending if drill.kind is DrillKind.SHORT else Freeing)(start, drill.card, stop)


def find_win(position: Position, stop: Poll, nearby: Line = ()) -> Line:
    """A whole win. Empty if there is none, or it is hard to find. ``nearby`` may save a search."""
    if deadlock(position):
        return ()
    polls, mended = count(), nearby and repair(position, nearby)
    return mended or solve(position, inf, lambda: stop() or next(polls) > _EFFORT).moves


def _drill(kind: DrillKind, position: Position, move: Move, loses: bool, line: Line) -> Drill:
    name = sha256(format_one_line(position).encode()).hexdigest()[:16]
    return Drill(name, kind, position, move, loses, line)


def _near_goals(position: Position, stop: Poll) -> list[Sending]:
    """The searches for the cards that might go up in a few moves, lowest card first."""
    cards = (card for column in position.columns for card in column)
    soon = (card for card in cards if card.rank - position.foundations[card.suit] <= _MOST_GOING_UP)
    searches = (Sending(position, card, stop) for card in sorted(soon))
    return [each for each in searches if 1 < each.distance(position) <= LONGEST_WAY]


def _short_way(sending: Sending, limit: int, move: Move) -> Drill | None:
    """The drill, if the move is safe but two slower, and a way of the fewest moves is safe too."""
    position, after = sending.start, sending.start.play(move)
    # After the move, a way of ``limit`` more would be only one slower.
    if not SHORTEST_WAY <= limit <= LONGEST_WAY or sending.fewest(limit, after) <= limit:
        return None
    only_sends_up = limit == sending.card.rank - position.foundations[sending.card.suit]
    if only_sends_up or deadlock(after):
        return None
    way, win = _safe_way(sending, range(limit, limit + 1)) or ((), ())
    if not (way and find_win(after, sending.stop, way + win)):
        return None
    drill = _drill(DrillKind.SHORT, position, move, False, way + win)
    reason = why_it_is_slow(position, move, way, sending.card).lesson
    return _rate(drill._replace(card=sending.card, limit=limit, reason=reason.value), sending)


def nearest_free(
    position: Position, move: Move, most: int, stop: Poll
) -> tuple[int, Freeing | None]:
    """The fewest moves after this one that free a card of the rank it used, and their search."""
    after = position.play(move)
    cards = [card for column in after.columns for card in column if card.rank == used_rank(move)]
    searches = [Freeing(after, card, stop) for card in cards]
    found = ((n, each) for n in range(most + 1) for each in searches if each.fewest(n) == n)
    return next(found, (most + 1, None))


def _safe_way(freeing: Freeing, lengths: range, proofs: int = _PROOFS) -> tuple[Line, Line] | None:
    """A short way after which the game is proved winnable, and the rest of that win."""
    ends = (each for length in lengths for each in freeing.ends(length).items())
    hopeful = ((end, way) for end, way in ends if not freeing.stop() and not deadlock(end))
    proved = ((way, find_win(end, freeing.stop)) for end, way in islice(hopeful, proofs))
    return next(((way, win) for way, win in proved if win), None)


def _rate(drill: Drill, freeing: Freeing) -> Drill:
    @cache
    def fails(end: Position) -> bool:
        return bool(freeing.distance(end)) or not find_win(end, freeing.stop, drill.line)

    random, players = Random(drill.id), PLAYERS[drill.kind]
    ends = (player(freeing, drill.limit, sight, random) for player in players for sight in SIGHTS)
    return drill._replace(difficulty=round(100 * fmean(map(fails, ends))))


def _rate_safe(drill: Drill, steps: int) -> Drill:
    """Failures count double, so that a drill at which all must guess is as hard as can be."""
    answers = (says_it_loses(drill.position.play(drill.move), steps, sight) for sight in SIGHTS)
    failed = fmean(0.5 if answer is None else answer != drill.loses for answer in answers)
    return drill._replace(difficulty=min(round(200 * failed), 100))
