"""A check for every sentence of a proof. It shares no code with the coach.

Each check gets a Scene, and the values of its sentence.
"""

from bakersdozen.engine.cards import KING, PACK, Card
from bakersdozen.engine.moves import Spot
from tests.coach.losses.brute_force import play_out
from tests.coach.losses.reason_claims import RANKS, check_better, check_reason


class TooBig(Exception):
    """Brute force ran out of room."""


class Scene:
    """The table that a link speaks of."""

    def __init__(self, before, move, stuck, link, limit):
        self.before, self.move, self.link, self.limit = before, move, link, limit
        self.table = before.play(move) if move else before
        if link.moves:  # It supposes a try, which ends in a deadlock of its own.
            self.before, self.move = self.table.play_all(link.moves[:-1]), link.moves[-1]
            self.table, stuck = self.before.play(self.move), link.bright
        self.cards = [card for column in self.table.columns for card in column]
        self.stuck = [card for card in stuck or PACK if card in self.cards]

    def under(self, low, cover):
        return any(low in c and cover in c[c.index(low) + 1 :] for c in self.table.columns)

    def none_free(self, rank):
        return all(column[-1].rank != RANKS[rank] for column in self.table.columns if column)

    def needs(self, card, rank):
        return card in self.cards and RANKS[rank] == card.rank + 1 and not self.goes_up(card)

    def goes_up(self, card):
        """With no move between columns."""
        table = self.table
        while moves := [move for move in table.legal_moves() if move.target is Spot.FOUNDATION]:
            table = table.play(moves[0])
        return table.pile_of(card).is_foundation

    def follows(self, card, low):
        return low in self.cards and low.suit == card.suit and low.rank < card.rank

    def all_under(self, rank, covers, but=()):
        """Each card of the rank lies under one of the covers, and each of those covers one."""
        left = [card for card in self.cards if card.rank == RANKS[rank] and card not in but]
        pairs = [(card, top) for card in left for top in covers if self.under(card, top)]
        return set(left) == {card for card, _ in pairs} and set(covers) == {top for _, top in pairs}

    def in_reach(self, rank):
        left = (card for card in self.cards if card.rank == RANKS[rank])
        return {card for card in left if not any(self.under(card, top) for top in self.stuck)}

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

CLAIMS = CAUSES | {
    "You need the {low}, but the {card} is in the way.": lambda s, card, low: s.under(low, card),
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
    "The {card} is a King, so it cannot move onto a card.": lambda s, card: card.rank == KING,
    "The {card} needs a free {rank}. All that are left lie under {covers}.": (
        lambda s, card, rank, covers: (
            s.needs(card, rank) and s.all_under(rank, covers) and card not in covers
        )
    ),
    "The {card} needs a free {rank}. All that it could reach lie under {covers}.": (
        lambda s, card, rank, covers: s.needs(card, rank) and s.all_under(rank, [card, *covers])
    ),
    "The {card} needs a free {rank}, but it covers every one that is left.": (
        lambda s, card, rank: s.needs(card, rank) and s.all_under(rank, [card])
    ),
    "Any other {rank} lies under {covers}.": lambda s, rank, covers: s.all_under(
        rank, covers, s.in_reach(rank)
    ),
    "The {card} could move onto the {parent}, but would then block it.": lambda s, card, parent: (
        parent in s.cards and parent.rank == card.rank + 1
    ),
    "{cards} each need a free {rank}. Until a stuck card moves, only {parents} can be reached.": (
        lambda s, cards, rank, parents: (
            all(s.needs(card, rank) for card in cards)
            and len(cards) > len(parents)
            and set(parents) == s.in_reach(rank)
        )
    ),
    "Some of these cards can move, but they can never all get clear. We tried every order.": (
        Scene.is_lost
    ),
    "Some cards can still move, so let's try: {moves}.": lambda s, moves: bool(
        s.table.play_all(moves)
    ),
    "There is no way to win from here.": Scene.is_lost,
    "We tried every other way too, and each gets stuck.": Scene.is_lost,
    "So the {card} traps the {low} for good.": Scene.traps,
    "These cards all wait for one another. So the {card} traps the {low} for good.": Scene.traps,
}


def check(position, move, why):
    """Assert all that an explanation says, and give the templates of its sentences."""
    said = check_proof(position, move, why)
    if why.better:
        said |= check_reason(position, move, why.reason, why.better.line, why.better.steps)
        said |= check_better(position, why.better, why.reason)
    return said


def check_proof(position, move, why, limit=30_000):
    """Assert each link and the stuck set, and give the links' templates."""
    said = set()
    for link in why.links:
        stuck = why.stuck or why.links[-1].bright
        scene, text = Scene(position, move, stuck, link, limit), link.text
        assert CLAIMS[text.template](scene, **text.values), (position, move, text)
        values = (each if type(each) is tuple else [each] for each in text.values.values())
        named = {each for value in values for each in value if isinstance(each, Card)}
        assert named <= {*link.cards, *link.bright} and 1 <= len(link.cards) <= 3, text
        said.add(text.template)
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
