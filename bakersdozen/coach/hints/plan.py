"""Cuts a winning line into plans: the steps that get one card up, in the order to play them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bakersdozen.coach.hints.reasons import step_reason, why_safe
from bakersdozen.coach.hints.ways_out import uses_last_free
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.autoplay import auto_play, win_after
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.checks import is_win

#: A plan of more moves than this is cut at a nearer goal, if it has one.
_LONG_PLAN = 6


class Hint(NamedTuple):
    """One step of a plan: a move that the player makes."""

    move: Move
    #: The moves that auto-play makes after it.
    follow_ups: tuple[Move, ...]
    #: The card that the plan gets up.
    goal: Card
    #: Its place among the plan's steps, from 1, and how many these are.
    number: int
    total: int
    reason: Message
    #: Why the move is safe, if Careful would warn against it and the reason does not say.
    assurance: Message | None

    @property
    def is_whole_plan(self) -> bool:
        """Whether the plan is only to send up a free card, so that the move names the goal."""
        return self.total == 1 and self.move[:2] == (self.goal, Spot.FOUNDATION)

    @property
    def headline(self) -> Message:
        if self.is_whole_plan:
            return Message("{phrase}.", phrase=self.move)
        if self.total == 1:
            #: The headline of a hint. {card} is the card that it means to get to its foundation.
            return Message("Toward the {card}.", card=self.goal)
        #: As "Toward the {card}.", for one of several steps.
        return Message(
            "Toward the {card}, {number} of {count}.",
            card=self.goal,
            number=self.number,
            count=self.total,
        )

    @property
    def lines(self) -> tuple[Message, ...]:
        """The move, unless the headline names it, and its reason."""
        #: {move} is such as "8♥ onto 9♣", and {reason} is a whole sentence.
        both = Message("{move}. {reason}", move=self.move, reason=self.reason)
        return (self.reason if self.is_whole_plan else both,)


class Plan(NamedTuple):
    hints: tuple[Hint, ...]
    #: A win from where the plan ends.
    rest: tuple[Move, ...]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The plan's moves, auto-play's included."""
        return tuple(move for hint in self.hints for move in (hint.move, *hint.follow_ups))


def plan(
    position: Position, line: Sequence[Move], auto_plays: bool = False, goal: Card | None = None
) -> Plan:
    """The first plan of a win. Its moves and its rest make a win that is no longer than the line.

    The ``goal`` of an earlier plan is kept if it is still on the table.
    """
    goal, rest = _goal_first(position, tuple(line), goal)
    trail, steps = [position], list[tuple[Move, tuple[Move, ...]]]()
    while not position.pile_of(goal).is_foundation:
        move, position = rest[0], position.play(rest[0])
        follow_ups = auto_play(position) if auto_plays else ()
        rest = win_after(position, rest[1:], follow_ups) if follow_ups else rest[1:]
        position = position.play_all(follow_ups)
        steps.append((move, follow_ups))
        trail.append(position)
        # Two moves that cancel out can come together once the moves between them are put off.
        back = trail.index(position)
        del steps[back:], trail[back + 1 :]
    hints = []
    for at, (move, follow_ups) in enumerate(steps):
        ahead = [each for step, then in steps[at:] for each in (step, *then)]
        why = step_reason(trail[at], ahead, goal)
        assurance = why_safe(trail[at], (*ahead, *rest))
        if assurance and move[:2] == (goal, Spot.FOUNDATION):  # The two would say the same.
            why, assurance = assurance, None
        hints.append(Hint(move, follow_ups, goal, at + 1, len(steps), why, assurance))
    return Plan(tuple(hints), rest)


def plans(position: Position, line: Sequence[Move], auto_plays: bool = False) -> Iterator[Plan]:
    """The plans of a whole win, one after another."""
    while line:
        yield (found := plan(position, line, auto_plays))
        position, line = position.play_all(found.moves), found.rest


def explained(position: Position, line: Sequence[Move]) -> tuple[Hint, ...]:
    """A hint for each move of a win, with the moves reordered so that a goal's come together."""
    return tuple(hint for each in plans(position, line) for hint in each.hints)


def reason(position: Position, line: Sequence[Move]) -> Message:
    """Why a win begins with its first move, for a line that has to keep its order."""
    chains = [
        [line[at] for at in sorted(needed)]
        for move, needed in zip(line, prerequisites(position, line), strict=True)
        if move.target is Spot.FOUNDATION and 0 in needed
    ]
    moves = next((chain for chain in chains if chain[-1].card not in position.tops), chains[0])
    return step_reason(position, moves, moves[-1].card)


def needs_thought(position: Position, line: Sequence[Move]) -> bool:
    """Whether the line's first move goes between columns, or sends up a card that others need."""
    move = line[0]
    return move.target is not Spot.FOUNDATION or bool(uses_last_free(position, move))


def _goal_first(
    position: Position, line: tuple[Move, ...], earlier: Card | None
) -> tuple[Card, tuple[Move, ...]]:
    """Choose the card to get up next, and reorder the win to begin with what that takes."""
    if position.play_all(finish := auto_finish(position)).is_won:
        return finish[0].card, finish
    is_pursuing = earlier is not None and not position.pile_of(earlier).is_foundation
    if not is_pursuing and (safe := auto_play(position)[:1]):
        return safe[0].card, (*safe, *win_after(position, line, safe))
    needs = {
        move.card: needed
        for move, needed in zip(line, prerequisites(position, line), strict=True)
        if move.target is Spot.FOUNDATION
    }
    goal = _nearest_goal(position, line, needs, earlier)
    line = tuple(line[at] for at in sorted(range(len(line)), key=lambda at: at not in needs[goal]))
    # A move may have served only the moves that are now put off.
    for at, move in enumerate(line[: len(needs[goal])]):
        shorter = line[:at] + line[at + 1 :]
        if move.target is not Spot.FOUNDATION and is_win(position, shorter):
            return _goal_first(position, shorter, goal)
    return goal, line


def _nearest_goal(
    position: Position, line: Sequence[Move], needs: dict[Card, set[int]], earlier: Card | None
) -> Card:
    """The buried card that the line gets up most easily, or a covered one on a long way there.

    ``needs`` holds the indexes of the moves that it takes to get each card up.
    """

    def effort(card: Card) -> tuple[int, int]:
        return sum(line[at].target is not Spot.FOUNDATION for at in needs[card]), len(needs[card])

    if earlier and earlier in needs:
        return earlier
    goal = min(sorted(_buried(position)), key=effort)
    if len(needs[goal]) <= _LONG_PLAN:
        return goal
    on_the_way = [card for card in needs if needs[card] <= needs[goal]]
    covered = [card for card in on_the_way if card not in position.tops]
    near = [card for card in covered if len(needs[card]) <= _LONG_PLAN]
    return max(near, key=effort) if near else min(covered, key=effort)


def _buried(position: Position) -> Iterator[Card]:
    """The cards that lie under a higher one. If there are none, banking alone wins."""
    for column in position.columns:
        for place, card in enumerate(column):
            if any(above.rank > card.rank for above in column[place + 1 :]):
                yield card


def prerequisites(position: Position, line: Sequence[Move]) -> list[set[int]]:
    """For each move, the indexes of the moves that must come first, and its own.

    Those moves can be played at once, and the rest of the line after them.
    """
    found: list[set[int]] = []
    last_use: dict[object, set[int]] = {}
    for at, (before, move) in enumerate(zip(position.trail(line), line, strict=False)):
        column = before.cards(before.pile_of(move.card))
        uncovered = column[-2] if len(column) > 1 else Spot.EMPTY
        onto = move.card.suit if move.target is Spot.FOUNDATION else move.target
        used: set[object] = {move.card, onto}
        if uncovered is not Spot.EMPTY or position.rules.fillers:
            used.add(uncovered)
        found.append({at}.union(*(last_use.get(each, ()) for each in used)))
        last_use.update(dict.fromkeys(used, found[-1]))
    return found
