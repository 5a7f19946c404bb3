"""Which moves keep a game winnable, and a better way to play than the one that lost it."""

from collections.abc import Callable, Iterator
from itertools import islice

from bakersdozen.coach.budget import Budget
from bakersdozen.coach.deadlock import beneath, deadlock
from bakersdozen.coach.digging import Line, bring_forward, ways_to_move
from bakersdozen.coach.explanation import Better, Explanation, Options
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.repair import repair
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict, never

#: The seconds of a first try, which decides most moves before the hard ones share what is left.
_FIRST_TRY = 0.1
_DIGGING_EFFORT, _DIGGING_TRIES = 1000, 4
#: The moves that a player can take in at once.
_FEW = 5


def judge_moves(
    position: Position, timeout: float = 1.0, cancelled: Callable[[], bool] = never
) -> Options:
    """Sort every legal move. ``timeout`` is for them all."""
    budget = Budget(timeout, cancelled)
    moves = tuple(position.legal_moves())
    here = solve(position, timeout / 2, cancelled)
    if here.verdict is Verdict.LOST:
        return Options(losing=moves)
    verdicts = {move: _at_a_glance(position, move, here.moves) for move in moves}
    for longest in (_FIRST_TRY, timeout):
        waiting = [move for move in moves if verdicts[move] is Verdict.UNKNOWN]
        for done, move in enumerate(waiting):
            if verdicts[move] is Verdict.UNKNOWN and budget.left:
                seconds = min(longest, budget.left / (len(waiting) - done))
                verdict = solve(position.play(move), seconds, cancelled).verdict
                verdicts.update((other, verdict) for other in waiting if _alike(move, other))
    kinds = (Verdict.WINNABLE, Verdict.LOST, Verdict.UNKNOWN)
    return Options(*(tuple(move for move in moves if verdicts[move] is kind) for kind in kinds))


def _at_a_glance(position: Position, move: Move, win: Line) -> Verdict:
    """What can be proved with no search, given a winning line from before the move."""
    after = position.play(move)
    under = beneath(position, move.card)
    can_go_back = bool(under) and after.is_legal(Move(move.card, under[-1]))
    if after.is_won or (win and (can_go_back or repair(after, win))):
        return Verdict.WINNABLE
    return Verdict.LOST if deadlock(after) else Verdict.UNKNOWN


def _alike(one: Move, other: Move) -> bool:
    """A card that could go on either of two cards can go from each to the other."""
    onto_cards = isinstance(one.target, Card) and isinstance(other.target, Card)
    return one == other or (one.card == other.card and onto_cards)


def better_line(
    position: Position,
    move: Move,
    explanation: Explanation,
    timeout: float = 2.0,
    cancelled: Callable[[], bool] = never,
) -> Better | None:
    """A win that first sees to the card that the move left stuck. None if none is found."""
    budget = Budget(timeout, cancelled)
    victim = explanation.victim
    if not victim or not (win := solve(position, timeout / 2, cancelled).moves):
        return None
    # Whether it plays the losing move on the way, its moves to the point, and the line.
    found: list[tuple[bool, int, Line]] = []
    # The victim may lie deep. Then it helps more to show another of the cards that were in trouble.
    for card in dict.fromkeys((victim, *explanation.named, move.target)):
        if any(not repeats and steps <= _FEW for repeats, steps, _ in found):
            break
        if isinstance(card, Card):
            for line, steps in _wins_that_move(position, card, win, budget):
                *on_the_way, at_last = (step[:2] == move[:2] for step in line[:steps])
                if not at_last:
                    found.append((any(on_the_way), steps, line))
    if not found:
        return None
    _, steps, line = min(found, key=lambda each: each[:2])
    return Better(line, _advice(line[steps - 1], steps), steps, (line[steps - 1].card,))


def _wins_that_move(
    position: Position, card: Card, win: Line, budget: Budget
) -> Iterator[tuple[Line, int]]:
    """Winning lines, each with the number of moves up to and including the card's first."""
    line, steps = bring_forward(position, win, [step.card for step in win].index(card))
    yield line, steps
    ways = ways_to_move(position, card, _DIGGING_EFFORT, budget.until(0.9))
    for way in islice(
        (way for way in ways if len(way) < steps), _DIGGING_TRIES if steps > 1 else 0
    ):
        solution = solve(position.play_all(way), budget.left / 3, budget.cancelled)
        if solution.verdict is Verdict.WINNABLE:
            yield way + solution.moves, len(way)
            return


def _advice(move: Move, steps: int) -> Message:
    card, target, _ = move
    if target is Spot.FOUNDATION:
        return Message("First get the {card} to its foundation (%n move(s)).", "", steps, card=card)
    if target is Spot.EMPTY:
        return Message(
            "First get the {card} to an empty column (%n move(s)).", "", steps, card=card
        )
    return Message(
        "First get the {card} onto the {parent} (%n move(s)).",
        "",
        steps,
        card=card,
        parent=target,
    )
