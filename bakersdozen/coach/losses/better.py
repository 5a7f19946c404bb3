"""A win from before a losing move, which first moves a card that the move would trap."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bakersdozen.coach.hints.plan import prerequisites
from bakersdozen.coach.losses.deadlock import beneath, deadlock
from bakersdozen.coach.losses.digging import ways_to_move
from bakersdozen.coach.losses.explanation import Better
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.beam import beam
from bakersdozen.solver.checks import checked_win
from bakersdozen.solver.encoding import Layout, to_moves, to_steps
from bakersdozen.solver.repair import repair
from bakersdozen.solver.shorten import shorten
from bakersdozen.solver.verdict import Poll

_DIGGING_EFFORT, _WAYS_A_CARD, _TRIES, _BEAM_WIDTH = 400, 4, 8, 12
#: A card that returns within this many moves goes straight back.
_SOON = 8
#: The difficulty of a rescue that is only given if there is no other.
_UNFIT = 100


class Rescue(NamedTuple):
    """A winning line that starts with only the moves that get one card moving."""

    line: tuple[Move, ...]
    steps: int

    @property
    def card(self) -> Card:
        return self.line[self.steps - 1].card


def rescues(
    position: Position, move: Move, cards: Sequence[Card], win: Sequence[Move], stop: Poll
) -> Iterator[Rescue]:
    """Rescues of these cards: those in the known win, then those that digging finds."""
    yield from (_rescue(position, win, card, stop) for card in cards)
    ways = [
        way
        for card in cards
        for way in islice(ways_to_move(position, card, _DIGGING_EFFORT, stop), _WAYS_A_CARD)
        if move[:2] not in (step[:2] for step in way) and not deadlock(position.play_all(way))
    ]
    for way in sorted(ways, key=len)[:_TRIES]:
        after = position.play_all(way)
        rest = to_steps(repair(after, win) or ()) or beam(Layout.of(after), _BEAM_WIDTH, stop)
        if rest is not None:
            line = to_moves(shorten(Layout.of(position), to_steps(way) + rest, stop))
            yield _rescue(position, line, way[-1].card, stop)


def _rescue(position: Position, win: Sequence[Move], card: Card, stop: Poll) -> Rescue:
    """The win with the card's first move brought forward, and no move that it can do without."""
    while True:
        last = [step.card for step in win].index(card)
        first = prerequisites(position, win[: last + 1])[last]
        line = [win[at] for at in sorted(range(len(win)), key=lambda at: at not in first)]
        win = to_moves(shorten(Layout.of(position), to_steps(line), stop))
        if len(win) >= len(line):
            return Rescue(checked_win(position, tuple(line)), len(first))


def difficulty(position: Position, mistake: Move, rescue: Rescue) -> int:
    """How hard a rescue is to learn from: its steps, and more for each move that looks wrong."""
    line, steps = rescue
    trail = position.trail(line[: steps + _SOON])
    total = steps
    for at, move in enumerate(line[:steps]):
        is_named = at in (0, steps - 1)
        if move[:2] == mistake[:2]:
            total += _UNFIT if is_named else 6
        under = beneath(trail[at], move.card)
        back = (move.card, under[-1] if under else Spot.EMPTY)
        for later, after in zip(line[at + 1 :][:_SOON], trail[at + 2 :], strict=False):
            if is_named and later[:2] == back:
                # To follow the card beneath to another column is only how a run is moved.
                total += _UNFIT if beneath(after, move.card) == under else 4
    return total


def better(position: Position, rescue: Rescue, key: Card) -> Better:
    """The rescue in words. ``key`` is the card that the explanation says is trapped."""
    card, target, _ = rescue.line[rescue.steps - 1]
    under = beneath(position, card)
    freed: tuple[Card, ...]
    if not under:
        result, freed = Message("That gets it out of danger."), ()
    elif key in under[:-1]:
        result, freed = Message("That opens the way to the {card}.", card=key), (key,)
    else:
        result, freed = Message("That frees the {card}.", card=under[-1]), under[-1:]
    #: Two sentences: what to play, and what that achieves. Only the space can change.
    text = Message("{advice} {result}", advice=_advice(rescue.line[: rescue.steps]), result=result)
    onto = (target,) if isinstance(target, Card) else ()
    return Better(rescue.line, text, rescue.steps, tuple(dict.fromkeys((card, *onto, *freed))))


def _advice(steps: Sequence[Move]) -> Message:
    card, target, _ = steps[-1]
    if len(steps) == 2:
        #: Each is a move, such as "8♥ onto 9♣".
        return Message("First play {first}, then {second}.", first=steps[0], second=steps[1])
    if target is Spot.FOUNDATION:
        return Message("First get the {card} up to its foundation.", card=card)
    if target is Spot.EMPTY:
        return Message("First get the {card} into an empty column.", card=card)
    if len(steps) == 1:
        return Message("First move the {card} onto the {parent}.", card=card, parent=target)
    return Message(
        "First play the numbered moves, to get the {card} onto the {parent}.",
        card=card,
        parent=target,
    )
