"""The better line: a win from before a losing move, which soon uses the place that it took."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from bakersdozen.coach.hints.plan import prerequisites
from bakersdozen.coach.losses.deadlock import after_banking, deadlock
from bakersdozen.coach.losses.digging import ways_to_move
from bakersdozen.coach.losses.explanation import Trap
from bakersdozen.coach.losses.goal import Goal, goal_of, is_for_later
from bakersdozen.coach.losses.trap import blocked_card, contests, contests_in, ends_trap, place_of
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.beam import beam
from bakersdozen.solver.checks import checked_win
from bakersdozen.solver.encoding import Layout, Step, to_moves, to_steps
from bakersdozen.solver.repair import repair
from bakersdozen.solver.shorten import shorten
from bakersdozen.solver.verdict import Poll

_DIGGING_EFFORT, _WAYS_A_CARD, _TRIES, _BEAM_WIDTH = 200, 3, 6, 12
#: No easier rescue is looked for.
_EASY = 2
#: The moves after the contest that are worth showing, if they uncover its goal.
_LONGEST_FOLLOW_UP = 2
# What each flaw adds to a rescue's difficulty, counted in moves.
#: The contest's card covers nothing to point at, or the contest would mislead if played at once.
_NO_GOAL = _FOR_LATER = 6
#: The blocked card can simply go up, so it does not seem to need a place.
_GOES_UP_ANYWAY = 6
#: The card that is said to need an empty column could move onto a card.
_HAS_PARENT = 4
#: A player who does as the reason says would hear that the trap is still there.
_NOT_ENOUGH = 4
#: The covered card moves before the rival takes it, which the reason would leave out.
_PLACE_MOVES = 3
#: The mistake leaves a deadlock, but without the blocked card.
_NOT_STUCK = 2
_DIFFICULTY = attrgetter("difficulty")


class Rescue(NamedTuple):
    """A win whose first moves contest a losing move, and end its trap."""

    line: tuple[Move, ...]
    #: How many of them make the point.
    steps: int
    #: The move of the line that the mistake would have made impossible.
    contest: Move
    goal: Goal | None
    trap: Trap
    #: How hard it is to learn from: its steps, and more for each flaw.
    difficulty: float


def easiest_rescue(position: Position, mistake: Move, win: Sequence[Move], stop: Poll) -> Rescue:
    """The easiest rescue that a fixed amount of work finds. ``win`` is from the position."""
    stuck = deadlock(position.play(mistake))
    best = _rescue(position, mistake, to_steps(win), stuck, stop)
    if best.difficulty <= _EASY:
        return best
    ways = _ways_to_contest(position, mistake, stuck, best.difficulty, stop)
    guesses = {way: len(way) + _flaws(position, mistake, way, stuck) for way in ways}
    for way in sorted(guesses, key=guesses.__getitem__)[:_TRIES]:
        if guesses[way] >= best.difficulty:
            break
        after = position.play_all(way)
        rest = to_steps(repair(after, win) or ()) or beam(Layout.of(after), _BEAM_WIDTH, stop)
        if rest is not None:
            found = _rescue(position, mistake, to_steps(way) + rest, stuck, stop)
            best = min(best, found, key=_DIFFICULTY)
    return best


def _ways_to_contest(
    position: Position, mistake: Move, stuck: Collection[Card], depth: float, stop: Poll
) -> Iterator[tuple[Move, ...]]:
    """Short series of moves that end by contesting the mistake, and leave no deadlock.

    Only cards that lie less than ``depth`` deep are dug for.
    """
    place = place_of(mistake)
    near_top = (card for column in position.columns for card in column[-int(depth) :])
    cards = [card for card in near_top if card != mistake.card]
    if isinstance(place, Card):
        cards = [card for card in cards if card.rank == place.rank - 1 or card == place]
    else:
        likely = {*position.tops, *stuck}
        cards = [card for card in cards if card.rank in position.rules.fillers and card in likely]
    for card in cards:
        ways = ways_to_move(position, card, _DIGGING_EFFORT, stop)
        fitting = (way for way in ways if contests(mistake, position.play_all(way[:-1]), way[-1]))
        for way in islice(fitting, _WAYS_A_CARD):
            if not deadlock(position.play_all(way)):
                yield way


def _rescue(
    position: Position, mistake: Move, found_win: list[Step], stuck: Collection[Card], stop: Poll
) -> Rescue:
    """The easiest rescue that comes of shortening this win and putting its moves in order."""
    win = to_moves(shorten(Layout.of(position), found_win, stop))
    needs = prerequisites(position, win)
    found: list[Rescue] = []
    for at in contests_in(mistake, position, win):
        if any(each.difficulty <= len(needs[at]) for each in found):
            break
        goal = goal_of(position, mistake, win, needs, at)
        lead_up = sorted(needs[at])
        follow_up = sorted(goal.moves) if goal and len(goal.moves) <= _LONGEST_FOLLOW_UP else []
        order = dict.fromkeys((*lead_up, *follow_up, *range(len(win))))
        line = checked_win(position, tuple(win[each] for each in order))
        trap = Trap(mistake, win[at].card)
        to_solve = max(len(lead_up), _steps_to_end(trap, position, line, stop))
        flaws = _flaws(position, mistake, line[: len(lead_up)], stuck)
        flaws += _NOT_ENOUGH * (to_solve > len(lead_up))
        difficulty = to_solve + flaws + (goal.obscurity if goal else _NO_GOAL)
        steps = max(to_solve, len(lead_up) + len(follow_up))
        found.append(Rescue(line, steps, win[at], goal, trap, difficulty))
    return min(found, key=_DIFFICULTY)


def _steps_to_end(trap: Trap, position: Position, line: Sequence[Move], stop: Poll) -> int:
    """How many of a win's moves it takes to end the trap."""
    turns = enumerate(zip(position.trail(line), line, strict=False), 1)
    return next(n for n, (now, step) in turns if ends_trap(trap, now, step, line[n:], stop))


def _flaws(position: Position, mistake: Move, way: Sequence[Move], stuck: Collection[Card]) -> int:
    """What makes the last of these moves a poor thing to point at."""
    card = way[-1].card
    lost, blocked = position.play(mistake), blocked_card(Trap(mistake, card))
    has_parent = any(top.rank == blocked.rank + 1 for top in lost.tops)
    return (
        _FOR_LATER * is_for_later(position, way)
        + _PLACE_MOVES * any(step.card == mistake.target for step in way[:-1])
        + _GOES_UP_ANYWAY * after_banking(lost).pile_of(blocked).is_foundation
        + _HAS_PARENT * (has_parent and mistake.target is Spot.EMPTY)
        + _NOT_STUCK * (bool(stuck) and blocked not in stuck)
    )
