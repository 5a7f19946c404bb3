"""A check for every sentence of an explanation. It shares no code with the coach.

Each check gets a Scene, and the values of its sentence.
"""

from bakersdozen.engine.cards import KING, PACK, Card
from bakersdozen.engine.moves import Spot
from tests.coach.brute_force import play_out

RANKS = {**{str(rank): rank for rank in range(2, 11)}, "Jack": 11, "Queen": 12, "King": 13}


class TooBig(Exception):
    """Brute force ran out of room."""


class Scene:
    """The table that a link speaks of."""

    def __init__(self, before, move, stuck, link, limit):
        self.before, self.move, self.link, self.limit = before, move, link, limit
        self.table = (before.play(move) if move else before).play_all(link.moves)
        self.cards = [card for column in self.table.columns for card in column]
        self.stuck = [card for card in stuck or PACK if card in self.cards]

    def under(self, low, cover):
        return any(low in c and cover in c[c.index(low) + 1 :] for c in self.table.columns)

    def none_free(self, rank):
        return all(column[-1].rank != RANKS[rank] for column in self.table.columns if column)

    def lacks(self, card, rank):
        return RANKS[rank] == card.rank + 1 and self.none_free(rank)

    def follows(self, card, low):
        return low in self.cards and low.suit == card.suit and low.rank < card.rank

    def left(self, rank):
        return [card for card in self.cards if card.rank == RANKS[rank]]

    def future(self, watched=()):
        if not (future := play_out(self.table, self.stuck, watched, self.limit)):
            raise TooBig
        return future

    def never_move(self, *cards):
        future = self.future(cards)
        return not future.can_win and not any(future.moved)

    def is_lost(self):
        return not self.future().can_win

    def tried(self, card, target, other):
        return self.link.moves[-1][:2] == (card, target) and self.never_move(other)

    def needs_one(self, place):
        """A card that could move onto this one lies over it, and has no move."""
        movers = {move.card for move in self.table.legal_moves()}
        rivals = [card for card in self.cards if card.rank == place.rank - 1]
        return any(self.under(place, card) and card not in movers for card in rivals)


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

CLAIMS = CAUSES | {
    "The {card} cannot go up before the {low} under it, so it needs a free {rank}.": (
        lambda s, card, low, rank: (
            s.follows(card, low)
            and s.under(low, card)
            and RANKS[rank] == card.rank + 1
            and card.rank not in s.table.rules.fillers
        )
    ),
    "The {card} lies over the {low}, and a King cannot move onto a card.": lambda s, card, low: (
        s.under(low, card) and card.rank == KING
    ),
    "The {card} has to get off the {low}.": lambda s, card, low: s.under(low, card),
    "The {card} lies over the {low}, and has no free {rank} to move onto.": (
        lambda s, card, low, rank: s.under(low, card) and s.lacks(card, rank)
    ),
    "The {card} has no free {rank} to move onto.": Scene.lacks,
    "The {card} cannot go up before the {low}.": Scene.follows,
    "The {card} cannot go up before the {low}, which lies under the {cover}.": (
        lambda s, card, low, cover: s.follows(card, low) and s.under(low, cover)
    ),
    "No column is empty, and each holds a stuck card.": lambda s: all(
        set(column) & set(s.stuck) for column in s.table.columns
    ),
    "Every {rank} that is left lies under a card that needs one too.": lambda s, rank: (
        all(map(s.needs_one, s.left(rank))) and set(s.link.cards) <= set(s.left(rank))
    ),
    "The {first} and the {second} lie under the {cover}.": lambda s, first, second, cover: (
        s.under(first, cover) and s.under(second, cover)
    ),
    "The {first} and the {second} lie under the {cover}, which has no free {rank}.": (
        lambda s, first, second, cover, rank: (
            s.under(first, cover) and s.under(second, cover) and s.lacks(cover, rank)
        )
    ),
    "The {card} lies under the {cover}.": lambda s, card, cover: s.under(card, cover),
    "The {card} lies under the {cover} itself.": lambda s, card, cover: s.under(card, cover),
    "The {card} lies under the {cover}, which has no free {rank} to move onto.": (
        lambda s, card, cover, rank: s.under(card, cover) and s.lacks(cover, rank)
    ),
    "Try sending the {card} up: then the {other} can never move.": lambda s, card, other: s.tried(
        card, Spot.FOUNDATION, other
    ),
    "Try the {card} in an empty column: then the {other} can never move.": (
        lambda s, card, other: s.tried(card, Spot.EMPTY, other)
    ),
    "Try the {card} on the {parent}: then the {other} can never move.": (
        lambda s, card, parent, other: s.tried(card, parent, other)
    ),
    "Moving the {card} would not save the game.": lambda s, card: s.is_lost(),
    "In all, %n card(s) block one another, so the {low} is trapped for good.": lambda s, low: (
        s.link.text.count == len(s.stuck) > 1
        and s.never_move(*s.stuck)
        and any(s.under(low, card) for card in s.stuck)
    ),
    "Whatever you play, the {low} stays trapped under the {card}.": lambda s, card, low: (
        s.under(low, card) and s.never_move(card)
    ),
    "Whatever you play, some cards stay stuck for good.": Scene.is_lost,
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
    said = set()
    for link in why.links:
        scene, text = Scene(position, move, why.stuck, link, limit), link.text
        assert CLAIMS[text.template](scene, **text.values), (position, move, text)
        named = {each for each in text.values.values() if isinstance(each, Card)}
        assert named <= set(link.cards) and 1 <= len(link.cards) <= 3, text
        said.add(text.template)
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
