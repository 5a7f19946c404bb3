"""Checks that a reason is short, true, and a contrast. They share no code with the coach.

Each check of a sentence gets a Contrast, and the values of that sentence.
"""

import re

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.moves import Move, Spot

RANKS = {**{str(rank): rank for rank in range(2, 11)}, "Jack": 11, "Queen": 12, "King": 13}
MOST_WORDS, MOST_CARDS = 25, 4


def lies_over(table, card, low):
    return any(
        low in column and card in column[column.index(low) + 1 :] for column in table.columns
    )


def can_play(table, moves):
    for move in moves:
        if not table.is_legal(move):
            return False
        table = table.play(move)
    return True


class Contrast:
    """One position, with the losing move on one side and a win on the other."""

    def __init__(self, before, move, line):
        self.before, self.move, self.line = before, move, list(line)
        self.lost = before.play(move)
        self.tables = before.trail(line)
        self.place = move.card if move.target is Spot.FOUNDATION else move.target

    def free_after(self, rank):
        return sum(top.rank == RANKS[rank] for top in self.lost.tops)

    def covers(self, rank):
        return self.move.target in self.before.tops and self.move.target.rank == RANKS[rank]

    def turn_of(self, card):
        """The index of the card's first move in the win."""
        return [step.card for step in self.line].index(card)

    def takes_place(self, card):
        """The index at which the win puts the card where the losing move left no room, or None."""
        turns = (at for at, step in enumerate(self.line) if step[:2] == (card, self.place))
        return next((at for at in turns if not can_play(self.lost, self.line[: at + 1])), None)

    def needs_first(self, card, goal):
        """The card stays over the goal after the losing move, and leaves it by way of the place."""
        at = self.turn_of(card)
        is_first = self.move.target is Spot.FOUNDATION or at < self.turn_of(self.move.card)
        # A player who can do as the sentence says at once must not lose by it.
        is_misleading = at > 0 and self.before.is_legal(Move(card, self.place))
        return (
            self.takes_place(card) == at
            and is_first
            and not is_misleading
            and lies_over(self.lost, card, goal)
            and not lies_over(self.tables[at + 1], card, goal)
        )

    def buries(self, goal):
        """The moved card lands over the goal, which in the win it does not as the place leaves."""
        then = self.tables[self.turn_of(self.place) + 1]
        return (
            lies_over(self.lost, self.move.card, goal)
            and not lies_over(self.before, self.move.card, goal)
            and not lies_over(then, self.move.card, goal)
            and not lies_over(then, self.place, goal)
        )

    def leaves_first(self, card):
        """The target of the covered card's first move, if the win makes that before the mistake."""
        is_first = card == self.move.target and self.turn_of(card) < self.turn_of(self.move.card)
        return self.line[self.turn_of(card)].target if is_first else None

    def next_use(self, goal):
        """The first move of the win that moves the goal, or puts a card on it."""
        return next(step for step in self.line if goal in step[:2])[:2]

    def empties_column_for(self, card, filler):
        """The win empties the card's column, and the next to fill a column is the filler."""
        pile = self.before.pile_of(card)
        emptied = next(at for at, table in enumerate(self.tables) if not table.cards(pile))
        return next(s.card for s in self.line[emptied:] if s.target is Spot.EMPTY) == filler

    def is_wanted_up(self, goal):
        return goal.rank < self.move.card.rank or self.next_use(goal) == (goal, Spot.FOUNDATION)


#: The first sentence. Each is about the moved card.
HARMS = {
    "The {moved} goes up too soon.": lambda c: c.move.target is Spot.FOUNDATION,
    "The {moved} goes up, but you cannot spare that {rank}.": lambda c, rank: (
        c.move.target is Spot.FOUNDATION and c.move.card.rank == RANKS[rank] and c.free_after(rank)
    ),
    "The {moved} takes the only empty column.": lambda c: (
        c.move.target is Spot.EMPTY and c.before.columns.count(()) == 1
    ),
    "The {moved} takes an empty column that you cannot spare.": lambda c: (
        c.move.target is Spot.EMPTY and c.before.columns.count(()) > 1
    ),
    "The {moved} takes the last free {rank}.": lambda c, rank: (
        c.covers(rank) and not c.free_after(rank)
    ),
    "The {moved} takes a free {rank} that you cannot spare.": lambda c, rank: (
        c.covers(rank) and c.free_after(rank)
    ),
    "The {moved} is in the way there.": lambda c: lies_over(c.lost, c.move.card, c.move.target),
    "The {moved} buries the {goal}, which another card needs.": lambda c, goal: (
        c.buries(goal) and c.next_use(goal)[1] == goal
    ),
    "The {moved} buries the {goal}, and has no other free {rank} to move to.": (
        lambda c, goal, rank: (
            c.buries(goal)
            and goal.rank < c.move.card.rank
            and c.covers(rank)
            and not c.free_after(rank)
        )
    ),
    "The {moved} blocks a column that you need empty, for the {goal}.": lambda c, goal: (
        c.empties_column_for(c.move.target, goal)
    ),
    "The {moved} keeps the {goal} from going up.": lambda c, goal: (
        c.buries(goal) and c.is_wanted_up(goal)
    ),
}

#: The second sentence.
NEEDS = {
    "The {card} will need it later.": lambda c, card: c.takes_place(card) is not None,
    "The {card} needs it first, to uncover another {rank}: the {goal}.": (
        lambda c, card, rank, goal: (
            c.needs_first(card, goal)
            and c.covers(rank)
            and goal.rank == RANKS[rank]
            and any(goal in each.tops for each in c.tables[: c.turn_of(c.move.card) + 1])
            # To leave one such card for another would be a circle.
            and not any(column[-2:] == (goal, card) for column in c.before.columns)
        )
    ),
    # Only a lower card is one to unblock, so an ordinary stack is never the fault.
    "The {card} needs it first, to unblock the {goal}.": lambda c, card, goal: (
        c.needs_first(card, goal) and goal.rank < card.rank
    ),
    "The {card} needs it first, so that the {goal} can go up.": lambda c, card, goal: (
        c.needs_first(card, goal) and c.next_use(goal) == (goal, Spot.FOUNDATION)
    ),
    "The {card} needs it first, to free the {goal} for another card.": lambda c, card, goal: (
        c.needs_first(card, goal) and c.next_use(goal)[1] == goal
    ),
    "The {card} needs it first, to empty a column for the {goal}.": lambda c, card, goal: (
        c.takes_place(card) == c.turn_of(card) and c.empties_column_for(card, goal)
    ),
    "The {card} has to go up first.": lambda c, card: c.leaves_first(card) is Spot.FOUNDATION,
    "The {card} has to move away first.": lambda c, card: c.leaves_first(card),
}

#: The third sentence, if there is one. Each gets the better line's first move.
STARTS = {
    "First send the {card} up.": lambda first, card: first == Move(card, Spot.FOUNDATION),
    "Start with {card} onto {target}.": lambda first, card, target: first == Move(card, target),
    "Start with the {card}.": lambda first, card: first.card == card,
}

#: What the better line's steps achieved. Each gets the table after them.
RESULTS = {
    "The {card} moved in time.": lambda table, card: True,
    "The {card} moved in time, and the {goal} is free.": lambda table, card, goal: (
        goal in table.tops
    ),
    "The {card} moved in time, so you can still dig out the {goal}.": lambda table, card, goal: (
        not lies_over(table, card, goal) and any(goal in each[:-1] for each in table.columns)
    ),
}


def cards_in(text):
    """The cards that the English words name, in order."""
    names = {str(card): card for card in PACK}
    return list(
        dict.fromkeys(names[word] for word in re.findall(r"\w+", str(text)) if word in names)
    )


def is_within_limits(move, reason):
    cards = cards_in(reason.text)
    is_short = len(str(reason.text).split()) <= MOST_WORDS and len(cards) <= MOST_CARDS
    return is_short and cards[0] == move.card and cards == list(reason.cards)


def never_move(table):
    """The cards that stay put even if a card that has once been free stays a place for ever."""
    columns = [list(column) for column in table.columns]
    moved = set()

    def can_move(card):
        covered = {each for column in columns for each in column[:-1]}
        reached = moved | {column[-1] for column in columns if column}
        return (
            any(each.rank == card.rank + 1 for each in reached)
            or not any(each.suit == card.suit and each.rank < card.rank for each in covered)
            or (card.rank in table.rules.fillers and [] in columns)
        )

    while column := next((each for each in columns if each and can_move(each[-1])), None):
        moved.add(column.pop())
    return {card for column in columns for card in column}


def check_reason(position, move, reason, line, steps):
    """Assert all that a reason says, given the better line, and give its sentences' templates."""
    about = position, move, reason
    contrast = Contrast(position, move, line)
    harm, need = reason.text.values["harm"], reason.text.values["need"]
    values = dict(harm.values)
    assert contrast.tables[-1].is_won and is_within_limits(move, reason), about
    assert values.pop("moved") == move.card and HARMS[harm.template](contrast, **values), about
    assert NEEDS[need.template](contrast, **need.values), about
    assert need.values["card"] in [step.card for step in line[:steps]], about
    if start := reason.text.values.get("start"):
        assert STARTS[start.template](line[0], **start.values) and line[0].card != move.card, about
    assert not can_play(contrast.lost, [step for step in line[:steps] if step != move]), about
    assert set(reason.stuck) <= set(reason.cards) & never_move(contrast.lost), about
    return {harm.template, need.template}


def check_better(position, better, reason):
    """Assert what is said after the better line's steps, and give its template."""
    table, text = position.play_all(better.line[: better.steps]), better.text
    assert RESULTS[text.template](table, **text.values), (position, text)
    assert text.values["card"] == reason.text.values["need"].values["card"], (position, text)
    assert set(cards_in(text)) <= set(reason.cards), (position, text)
    return {text.template}
