"""An independent judge: the engine's own moves, all of them, with no cleverness."""

from random import Random

from bakersdozen.engine.cards import KING, Card, Suit
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position


def can_win(start, limit=20_000, moves=Position.legal_moves):
    """Whether any series of legal moves wins. None if there are too many positions to try."""
    seen, waiting = {frozenset(start.columns)}, [start]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return True
        if len(seen) > limit:
            return None
        for after in sorted(map(position.play, moves(position)), key=_banked):
            if (key := frozenset(after.columns)) not in seen:
                seen.add(key)
                waiting.append(after)
    return False


def _banked(position):
    return sum(position.foundations)


def endgame(seed, rules):
    """Some high cards in a few columns, often in runs, so that much depends on what freezes."""
    random = Random(seed)
    lowest = random.randint(7, 10)
    cards = [
        Card(rank, suit) for suit in Suit for rank in range(lowest + random.randint(0, 2), KING + 1)
    ]
    random.shuffle(cards)
    columns = [[] for _ in range(random.randint(3, 5 if rules.fillers else 7))]
    for card in cards:
        parents = [column for column in columns if column and column[-1].rank == card.rank + 1]
        random.choice(parents if parents and random.random() < 0.6 else columns).append(card)
    if rules.kings_sunk and random.random() < 0.7:
        columns = [sorted(column, key=lambda card: card.rank != KING) for column in columns]
    return Position.of(rules._replace(columns=len(columns)), columns)


def loose_cards(position):
    """The cards that are free, or that shifts down their own column would uncover."""
    loose = set()
    for number in range(len(position.columns)):
        reached = position
        while column := reached.columns[number]:
            loose.add(card := column[-1])
            parent = next((top for top in reached.tops if top.rank == card.rank + 1), None)
            if not parent or len(column) == 1 or column[-2].rank != parent.rank:
                break
            reached = reached.play(Move(card, parent))
    return loose


def _never_moves(position, card):
    return not position.rules.fillers and any(c[:1] == (card,) for c in position.columns)


def is_safe(position, card):
    """Whether the card can be banked, and no card needs it as a parent."""

    def movers(rank):
        cards = (other for column in position.columns for other in column if other.rank == rank)
        return [other for other in cards if not _never_moves(position, other)]

    children = movers(card.rank - 1)
    return position.can_bank(card) and (
        not children or (all(map(position.can_bank, children)) and not movers(card.rank - 2))
    )


def can_wait(position, card, loose):
    """Whether banking the card would neither uncover anything nor lead straight to that."""
    while card in loose and _never_moves(position, card):
        card = Card(card.rank + 1, card.suit)
    return card not in loose
