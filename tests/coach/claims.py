"""Each kind of sentence that the coach says, and a check of it that does not use the coach."""

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.solver.solve import solve
from tests.coach.brute_force import play_out


class TooBig(Exception):
    """Brute force ran out of room, so the sentence is neither confirmed nor refuted."""


class Scene:
    """A lost position, its stuck cards, and the move that led to it, if any."""

    def __init__(self, before, move, stuck, limit=30_000):
        self.before, self.move, self.stuck, self.limit = before, move, stuck, limit
        self.after = before.play(move) if move else before

    def future(self, *watched):
        if not (future := play_out(self.after, self.stuck, watched, self.limit)):
            raise TooBig
        return future

    def is_lost(self):
        return not self.future().can_win

    def cannot_all_move(self, *cards):
        return set(cards) <= set(self.stuck) and set(cards) not in self.future(*cards).moved

    def is_trapped(self, low):
        return any(self.lies_over(card, low) and self.cannot_all_move(card) for card in self.stuck)

    def lies_over(self, card, low):
        return any(low in each[: each.index(card)] for each in self.after.columns if card in each)

    def places(self, card):
        """The cards of the next rank in the columns, but for one that the card is on already."""
        return {
            each
            for column in self.after.columns
            for each, over in zip(column, (*column[1:], None), strict=False)
            if each.rank == card.rank + 1 and over != card
        }

    def buried(self, card, low):
        return self.move.card == card and self.lies_over(card, low)

    def took(self, card, target, other):
        fits = other.rank in self.before.rules.fillers
        if target is not Spot.EMPTY:
            fits = (card if target is Spot.FOUNDATION else target).rank == other.rank + 1
        return self.move[:2] == (card, target) and fits and other in self.stuck and other != card

    def has_no_free_place(self, card):
        return self.places(card).isdisjoint(self.after.tops)

    def could_have(self, card, target):
        """Some series of real moves, from before the mistake, puts the card there."""
        return any(move[:2] == (card, target) for move in self.win)

    @property
    def win(self):
        line = solve(self.before, 60).moves
        assert self.before.play_all(line).is_won
        return line


def precedes(low, card):
    return low.suit == card.suit and low.rank < card.rank


def traps(scene, card, low):
    return scene.lies_over(card, low) and scene.cannot_all_move(card)


def covered_by(scene, card, cover):
    return cover in scene.stuck and scene.lies_over(cover, card)


CAUSES = {
    "The {card} buried the {other}, which had to move out of the way first.": (
        lambda s, card, other: (
            s.buried(card, other)
            and any(
                s.lies_over(other, low) and low.rank < other.rank
                for low in sum(s.after.columns, ())
            )
        )
    ),
    "The {card} now lies over the {low}, which has to go up before it.": (
        lambda s, card, low: s.buried(card, low) and precedes(low, card)
    ),
    "The {card} buried the {low}, which has to go up before the {other}.": (
        lambda s, card, low, other: (
            s.buried(card, low)
            and precedes(low, other)
            and other in s.stuck
            # Else the way up was shut already, and the burial is not the cause.
            and not any(precedes(each, other) and s.lies_over(other, each) for each in PACK)
        )
    ),
    "The {card} blocked the way to the {parent}, leaving the {other} no card to move onto.": (
        lambda s, card, parent, other: (
            s.buried(card, parent)
            and parent in s.places(other)
            and s.has_no_free_place(other)
            and s.cannot_all_move(other)
        )
    ),
    "The {card} blocked the way to the {parent}, which the {other} could have moved onto.": (
        lambda s, card, parent, other: s.buried(card, parent) and s.could_have(other, parent)
    ),
    "The {card} filled an empty column that the {other} could have used.": (
        lambda s, card, other: s.took(card, Spot.EMPTY, other) and s.could_have(other, Spot.EMPTY)
    ),
    "The {card} went up too soon: it was the last free card for the {other} to move onto.": (
        lambda s, card, other: s.took(card, Spot.FOUNDATION, other) and s.has_no_free_place(other)
    ),
    "The {card} went up too soon: the {other} could have moved onto it.": (
        lambda s, card, other: s.took(card, Spot.FOUNDATION, other) and s.could_have(other, card)
    ),
    "The {card} covered the {parent}, the last free card for the {other} to move onto.": (
        lambda s, card, parent, other: s.took(card, parent, other) and s.has_no_free_place(other)
    ),
    "The {card} took the last free place for the {other}.": (
        lambda s, card, other: s.took(card, s.move.target, other) and s.has_no_free_place(other)
    ),
    "The {card} covered the {parent}, which the {other} could have moved onto.": (
        lambda s, card, parent, other: s.took(card, parent, other) and s.could_have(other, parent)
    ),
}

OUTCOMES = {
    "Now the {card} can never move, and the {low} is trapped beneath it.": traps,
    "The {low} is trapped beneath the {card}, which can never move.": traps,
    "Now the {card} traps the {parent}, so the {other} can never get off the {low}.": (
        lambda s, card, parent, other, low: (
            traps(s, card, parent)
            and parent in s.places(other)
            and traps(s, other, low)
            and precedes(low, card)
        )
    ),
    "Now the {card} can never move: it cannot go up before the {low}, which is trapped.": (
        lambda s, card, low: s.cannot_all_move(card) and precedes(low, card) and s.is_trapped(low)
    ),
    "Every card that the {card} could move onto is trapped.": (
        lambda s, card: len(s.places(card)) > 1 and all(map(s.is_trapped, s.places(card)))
    ),
    "The only card that the {card} could move onto, the {parent}, is trapped.": (
        lambda s, card, parent: s.places(card) == {parent} and s.is_trapped(parent)
    ),
    "Wherever the {other} goes instead, the {low} stays trapped beneath the {card}.": (
        lambda s, other, low, card: traps(s, card, low) and other != card
    ),
    "Whatever you play, the {card} or the {other} will be left with nowhere to go.": (
        lambda s, card, other: s.cannot_all_move(card, other)
    ),
    "Whatever you play, the {card}, the {second} or the {third} will have nowhere to go.": (
        lambda s, card, second, third: s.cannot_all_move(card, second, third)
    ),
    "Whatever you play, %n card(s) will stay in one another's way.": Scene.is_lost,
}

WAYS = {
    "No card that the {card} could move onto is free, and every column holds a stuck card.": (
        lambda s, card: (
            s.has_no_free_place(card)
            and all(set(column) & set(s.stuck) for column in s.after.columns)
        )
    ),
    "There is no card for the {card} to move onto.": lambda s, card: not s.places(card),
    "The {card} could only move onto the {parent}, which lies beneath the {cover}.": (
        lambda s, card, parent, cover: (
            s.places(card) == {parent}
            and covered_by(s, parent, cover)
            and card.rank not in s.after.rules.fillers
        )
    ),
    "Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).": (
        lambda s, card, parents, covers: (
            s.places(card) == set(parents)
            and all(any(covered_by(s, parent, cover) for cover in covers) for parent in parents)
            and all(any(covered_by(s, parent, cover) for parent in parents) for cover in covers)
        )
    ),
    "The {card} cannot move before the {cover} does.": covered_by,
    "If the {card} moves, the {other} never can.": (
        lambda s, card, other: s.cannot_all_move(card, other)
    ),
    "The game is lost even if the {card} finds a place to go.": lambda s, card: card in s.stuck,
    "The {card} cannot go up before the {low}, which lies beneath it.": (
        lambda s, card, low: precedes(low, card) and s.lies_over(card, low)
    ),
    "The game is lost even if the {card} goes up.": lambda s, card: card in s.stuck,
    "The {card} cannot go up before the {low}, which lies beneath the {cover}.": (
        lambda s, card, low, cover: precedes(low, card) and covered_by(s, low, cover)
    ),
}

CHOICES = {
    "Suppose the {card} goes up.": lambda s, card: s.move == Move(card, Spot.FOUNDATION),
    "Suppose the {card} moves to an empty column.": lambda s, card: (
        s.move == Move(card, Spot.EMPTY)
    ),
    "Suppose the {card} moves onto the {parent}.": (
        lambda s, card, parent: s.move == Move(card, parent)
    ),
}

CLAIMS = CAUSES | OUTCOMES | WAYS | CHOICES


def check(position, move, explanation, limit=30_000):
    """Assert the stuck sets and every sentence, and give the kinds of sentence that were said."""
    scene = Scene(position, move, explanation.stuck, limit)
    ways = [way for each in explanation.blocked for way in each.ways]
    scenes = [(scene, [*explanation.text, *ways])]
    for moves, text, stuck in explanation.branches:
        scenes.append((Scene(scene.after.play_all(moves[:-1]), moves[-1], stuck, limit), text))
    for each, sentences in scenes:
        assert each.is_lost(), (each.after, each.stuck)
        for sentence in sentences:
            assert CLAIMS[sentence.template](each, **sentence.values), (each.after, sentence)
    return {sentence.template for _, sentences in scenes for sentence in sentences}


def breaks_tip(position, move, why):
    """Whether the move did what its tip warns of, and the text tells of that."""
    scene = Scene(position, move, why.stuck)
    source = next(column for column in position.columns if move.card in column)
    if why.tip == "free-low-cards":
        return any(card.rank <= 2 and scene.is_trapped(card) for card in why.named)
    if why.tip == "cover-wisely":
        return why.victim in why.named and scene.buried(move.card, why.victim)
    if why.tip == "keep-needed":
        return any(scene.took(move.card, move.target, card) for card in why.named)
    assert why.tip == "check-first"
    return any(
        card in why.named
        and any(low.rank < card.rank for low in source[:at])
        and scene.cannot_all_move(card)
        for at, card in enumerate(source[:-1])
    )
