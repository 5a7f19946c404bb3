"""Checks each sentence of a hint against the table, as the plan is played on."""

from bakersdozen.coach.hints.ways_out import uses_last_free
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.autoplay import auto_play
from bakersdozen.engine.moves import Move, Spot


class Step:
    """A hinted move, with the rest of its plan and of its win."""

    def __init__(self, before, planned, rest):
        self.before, self.move, self.later = before, planned[0], planned[1:]
        self.win, self.after = (*planned, *rest), before.play(planned[0])
        self.source = before.pile_of(self.move.card)
        self.left = self.after.cards(self.source)

    def frees(self, card):
        return self.left[-1:] == (card,)

    def goes_up(self, card):
        return Move(card, Spot.FOUNDATION) in self.later

    def is_spared(self, card):
        return self.move[:2] == (card, Spot.FOUNDATION) and all(m.target != card for m in self.win)

    def places(self, card):
        return [move.target for move in self.win if move.card == card]

    def makes_room(self, card):
        trail = self.after.trail(self.later)
        filled = [at for at, move in enumerate(self.later) if move[:2] == (card, Spot.EMPTY)]
        return any(not each.cards(self.source) for at in filled for each in trail[: at + 1])

    def is_warned_for(self, card, rank):
        names = {11: "Jack", 12: "Queen", 13: "King"}
        is_named = rank == names.get(card.rank + 1, str(card.rank + 1))
        return is_named and uses_last_free(self.before, self.move)[0] == card


CLAIMS = {
    "That wins the game.": lambda step: step.after.is_won,
    "Every card can go up now.": lambda step: step.before.play_all(auto_finish(step.before)).is_won,
    "No card needs the {card}.": Step.is_spared,
    "You can win without building on the {card}.": Step.is_spared,
    "That frees the {card}.": Step.frees,
    "The {card} lies over the {goal}.": lambda step, card, goal: (
        card == step.move.card and goal in step.left
    ),
    "The {goal} has to wait for the {card}.": lambda step, card, goal: (
        step.move[:2] == (card, Spot.FOUNDATION) and goal.suit == card.suit and step.goes_up(goal)
    ),
    "That frees the {card} for the {other}.": lambda step, card, other: (
        step.frees(card) and Move(other, card) in step.later
    ),
    "That digs toward the {card}, a place for the {other}.": lambda step, card, other: (
        card in step.left[:-1] and Move(other, card) in step.later
    ),
    "That frees the {card} to go up.": lambda step, card: step.frees(card) and step.goes_up(card),
    "That digs toward the {card}, which is to go up.": lambda step, card: (
        card in step.left[:-1] and step.goes_up(card)
    ),
    "That makes room for the {card}.": Step.makes_room,
    "The {card} moves before the {other} covers it.": lambda step, card, other: (
        card == step.move.card and Move(other, card) in step.later
    ),
    "That empties its column.": lambda step: not step.left,
    "It uses the last free {rank}, but the {card} can have the {parent} later.": (
        lambda step, rank, card, parent: (
            step.is_warned_for(card, rank) and parent in step.places(card)
        )
    ),
    "It uses the last free {rank}, but the {card} can do without.": lambda step, rank, card: (
        step.is_warned_for(card, rank) and set(step.places(card)) <= set(Spot)
    ),
}


def check_plan(position, plan, auto_plays):
    """Raises AssertionError unless the plan holds. Returns the templates of its sentences."""
    moves, said = plan.moves, set()
    assert position.play_all(moves + plan.rest).is_won
    (goal,) = {hint.goal for hint in plan.hints}
    for number, hint in enumerate(plan.hints, 1):
        assert not position.pile_of(goal).is_foundation
        assert (hint.number, hint.total) == (number, len(plan.hints))
        step = Step(position, moves, plan.rest)
        assert hint.follow_ups == (auto_play(step.after) if auto_plays else ())
        texts = list(filter(None, (hint.reason, hint.assurance)))
        for text in texts:
            assert CLAIMS[text.template](step, **text.values), (position, hint)
            said.add(text.template)
        is_assured = any("last free" in text.template for text in texts)
        assert is_assured == bool(uses_last_free(position, hint.move))
        position, moves = step.after.play_all(hint.follow_ups), moves[1 + len(hint.follow_ups) :]
    assert position.pile_of(goal).is_foundation
    return said
