"""A check for every sentence of an explanation. It shares no code with the coach.

Each check gets a Scene, and the values of its sentence.
"""

from functools import partial
from types import SimpleNamespace

from bakersdozen.engine.cards import KING, PACK, Card
from bakersdozen.engine.moves import Spot
from tests.coach.brute_force import play_out

RANKS = {**{str(rank): rank for rank in range(2, 11)}, "Jack": 11, "Queen": 12, "King": 13}


class TooBig(Exception):
    """Brute force ran out of room."""


class Scene:
    """The table that a link speaks of."""

    def __init__(self, before, move, stuck, link, limit, story=None):
        self.before, self.move, self.link, self.limit = before, move, link, limit
        #: What the earlier links have said.
        self.story = story
        self.table = before.play(move) if move else before
        self.cards = [card for column in self.table.columns for card in column]
        self.stuck = [card for card in stuck or PACK if card in self.cards]

    def under(self, low, cover):
        return any(low in c and cover in c[c.index(low) + 1 :] for c in self.table.columns)

    def none_free(self, rank):
        return all(column[-1].rank != RANKS[rank] for column in self.table.columns if column)

    def needs(self, card, rank):
        return card in self.cards and RANKS[rank] == card.rank + 1 and not self.table.can_bank(card)

    def follows(self, card, low):
        return low in self.cards and low.suit == card.suit and low.rank < card.rank

    def needs_one(self, card, rank, where):
        """Notes the cards of the rank, which the next sentences account for."""
        self.story.card, self.story.left = card, {c for c in self.cards if c.rank == RANKS[rank]}
        self.story.ranks.add(card.rank)
        return self.needs(card, rank) and WHERE[where.template](self, **where.values)

    def lacks_room(self, card, rank, places):
        self.story.left = {c for c in self.cards if c.rank == card.rank + 1} - set(places)
        self.story.ranks.add(card.rank)
        return self.needs(card, rank)

    def too_few(self, card, rank):
        left = [each for each in self.cards if each.rank == RANKS[rank]]
        places = [each for each in left if not any(self.under(each, c) for c in self.stuck)]
        needy = [each for each in {card, *self.link.bright} if self.needs(each, rank)]
        return self.lacks_room(card, rank, places) and self.link.text.count == len(needy) > len(
            places
        )

    def would_block(self, card, parent):
        left = (c for c in self.cards if c.rank == parent.rank and c in self.link.bright)
        self.story.left = {c for c in self.cards if c.rank == parent.rank} - set(left)
        self.story.ranks.add(card.rank)
        return parent in self.cards and parent.rank == card.rank + 1

    def some_under(self, *covers):
        """Each of these covers a card that is not yet accounted for."""
        found = [{each for each in self.story.left if self.under(each, c)} for c in covers]
        self.story.left = self.story.left.difference(*found)
        return all(found)

    def all_under(self, *covers, or_waiting=False):
        is_true, waiting = self.some_under(*covers), []
        if or_waiting:
            waiting = [card for card in self.stuck if card.rank in self.story.ranks]
        return is_true and all(any(self.under(c, w) for w in waiting) for c in self.story.left)

    def others_under(self, rank, first=None, second=None, or_waiting=False):
        is_of_rank = {card.rank for card in self.story.left} == {RANKS[rank]}
        return is_of_rank and self.all_under(*filter(None, (first, second)), or_waiting=or_waiting)

    def future(self, watched=()):
        if not (future := play_out(self.table, self.stuck, watched, self.limit)):
            raise TooBig
        return future

    def traps(self, card, low):
        future = self.future(self.link.bright)
        never_move = not future.can_win and not any(future.moved)
        return self.under(low, card) and card in self.link.bright and never_move

    def is_lost(self):
        return not self.future().can_win


def _was_last(scene, used, rank):
    return used in scene.before.tops and used.rank == RANKS[rank] and scene.none_free(rank)


CAUSES = {
    "The {card} took an empty column.": lambda s, card: s.move[:2] == (card, Spot.EMPTY),
    "The {card} went up, so no card can move onto it.": lambda s, card: (
        s.move[:2] == (card, Spot.FOUNDATION)
    ),
    "The {card} covered the {parent}.": lambda s, card, parent: s.move[:2] == (card, parent),
    "The {card} went up, and it was the last free {rank}.": lambda s, card, rank: (
        s.move[:2] == (card, Spot.FOUNDATION) and _was_last(s, card, rank)
    ),
    "The {card} covered the {parent}, the last free {rank}.": lambda s, card, parent, rank: (
        s.move[:2] == (card, parent) and _was_last(s, parent, rank)
    ),
}

#: These follow "The 8♥ needs a free 9."
WHERE = {
    "It covers all that are left.": lambda s: s.all_under(s.story.card),
    "The {first} covers all that are left.": lambda s, first: s.all_under(first),
    "Each lies under the {first} or the {second}.": lambda s, first, second: s.all_under(
        first, second
    ),
    "Each lies under the {first}, or a card that is waiting too.": lambda s, first: s.all_under(
        first, or_waiting=True
    ),
    "Each lies under a card that is waiting too.": lambda s: s.all_under(or_waiting=True),
    "Some lie under the {first} and the {second}.": lambda s, first, second: s.some_under(
        first, second
    ),
}

CLAIMS = CAUSES | {
    "The {card} has to get off the {low}.": lambda s, card, low: s.under(low, card),
    "The {card} cannot go up before the {low} under it.": lambda s, card, low: (
        s.follows(card, low) and s.under(low, card)
    ),
    "The {card} cannot go up before the {low}, which lies under the {cover}.": (
        lambda s, card, low, cover: s.follows(card, low) and s.under(low, cover)
    ),
    "The {card} lies under the {cover}.": lambda s, card, cover: s.under(card, cover),
    "If the {card} goes up, the {other} cannot move onto it.": lambda s, card, other: (
        card in s.cards and other in s.cards and other.rank + 1 == card.rank
    ),
    "The {card} could use an empty column, but each holds a stuck card.": lambda s, card: (
        card.rank in s.table.rules.fillers
        and all(set(column) & set(s.link.bright) for column in s.table.columns)
    ),
    "The {card} is a King, so it cannot move onto a card.": lambda s, card: (
        s.story.ranks.add(KING) or card.rank == KING
    ),
    "The {card} needs a free {rank}. {where}": Scene.needs_one,
    "Others lie under the {first} and the {second}.": lambda s, first, second: s.some_under(
        first, second
    ),
    "Any other {rank} lies under the {first}.": Scene.others_under,
    "Any other {rank} lies under the {first} or the {second}.": Scene.others_under,
    "Any other {rank} lies under the {first}, or a card that is waiting too.": partial(
        Scene.others_under, or_waiting=True
    ),
    "Any other {rank} lies under a card that is waiting too.": partial(
        Scene.others_under, or_waiting=True
    ),
    "The {card} could move onto the {parent}, but would then block it.": Scene.would_block,
    "The {card} and the {other} both need a free {rank}. The {parent} can take only one.": (
        lambda s, card, other, rank, parent: (
            s.lacks_room(card, rank, [parent])
            and s.needs(other, rank)
            and parent.rank == RANKS[rank]
        )
    ),
    "%n card(s) need a free {rank}, like the {card}. There are too few in reach.": Scene.too_few,
    "There is not room for them all. In any order, some of these cards stay stuck.": Scene.is_lost,
    "So the {card} traps the {low} for good.": Scene.traps,
    "These cards all wait for one another. So the {card} traps the {low} for good.": Scene.traps,
}

#: Each is given the table before the better line's last step, and that step.
ADVICE = {
    "First get the {card} up to its foundation.": lambda table, step, card: (
        step[:2] == (card, Spot.FOUNDATION)
    ),
    "First get the {card} into an empty column.": lambda table, step, card: (
        step[:2] == (card, Spot.EMPTY)
    ),
    "First move the {card} onto the {parent}.": lambda table, step, card, parent: (
        step[:2] == (card, parent)
    ),
    "First clear the way for the {card} to move onto the {parent}.": (
        lambda table, step, card, parent: step[:2] == (card, parent)
    ),
    "That frees the {card}.": lambda table, step, card: (
        card not in table.tops and card in table.play(step).tops
    ),
    "That opens the way to the {card}.": lambda table, step, card: (
        card in table.cards(table.pile_of(step.card))[:-2]
    ),
    "That gets it out of danger.": lambda table, step: True,  # The line goes on to win.
}


def check(position, move, why, limit=30_000):
    """Assert all that an explanation says, and give the templates of its sentences."""
    said, story = set(), SimpleNamespace(ranks=set())
    for link in why.links:
        stuck = why.stuck or why.links[-1].bright
        scene, text = Scene(position, move, stuck, link, limit, story), link.text
        assert CLAIMS[text.template](scene, **text.values), (position, move, text)
        parts = text, *filter(None, [text.values.get("where")])
        named = {each for part in parts for each in part.values.values() if isinstance(each, Card)}
        assert named <= set(link.cards) and len(link.cards) <= 3 and link.cards + link.bright, text
        said.update(part.template for part in parts)
    if why.better:
        line, text, steps, _ = why.better
        assert position.play_all(line).is_won
        for part in text.values.values():
            table = position.play_all(line[: steps - 1])
            assert ADVICE[part.template](table, line[steps - 1], **part.values), (position, part)
            said.add(part.template)
    if why.stuck:
        assert Scene(position, move, why.stuck, why.links[-1], limit).is_lost()
    return said


def can_do_without(position, line, at):
    """Whether the line still wins with this move left out."""
    for move in (*line[:at], *line[at + 1 :]):
        if not position.is_legal(move):
            return False
        position = position.play(move)
    return position.is_won


def goes_straight_back(position, line):
    """Whether the first move's card lies where it began again within eight moves."""
    card = line[0].card
    pile = position.pile_of(card)
    return any(later.cards(pile) == position.cards(pile) for later in position.trail(line[:9])[2:])
