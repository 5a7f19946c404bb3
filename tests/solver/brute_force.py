"""An independent judge: the engine's own moves, all of them, with no cleverness."""

from random import Random

from bakersdozen.engine.cards import KING, Card, Suit
from bakersdozen.engine.position import Position


def can_win(start, limit=20_000):
    """Whether any series of legal moves wins. None if there are too many positions to try."""
    seen, waiting = {frozenset(start.columns)}, [start]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return True
        if len(seen) > limit:
            return None
        for after in sorted(map(position.play, position.legal_moves()), key=_banked):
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
