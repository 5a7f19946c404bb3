"""An independent judge of what the coach says: the easier game, played move by move.

It shares no code with the coach or the solver. With every card stuck, it is the real game.
"""

from typing import NamedTuple


class Future(NamedTuple):
    can_win: bool
    #: For each game that can be played, which of the watched cards have moved in it.
    moved: set


def play_out(position, stuck, watched=(), limit=30_000):
    """Try every move. None if there are too many positions."""
    game = _Game(position, frozenset(stuck), frozenset(watched))
    start = game.settled(position.columns, (), position.foundations, frozenset())
    seen, waiting = {start}, [start]
    while waiting:
        table = waiting.pop()
        if min(table[2]) == 13:
            return Future(True, {frozenset(watched)})
        if len(seen) > limit:
            return None
        for after in game.next_tables(*table):
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return Future(False, {table[3] for table in seen})


class _Game:
    """A table is its real columns, its new columns, its foundations, and what has moved."""

    def __init__(self, position, stuck, watched):
        self.stuck, self.watched, self.fillers = stuck, watched, position.rules.fillers

    def next_tables(self, real, new, foundations, moved):
        columns = [*real, *new]
        for source, column in enumerate(columns):
            if not column:
                continue
            card = column[-1]
            rest = [*columns[:source], column[:-1], *columns[source + 1 :]]
            now_moved = moved | (self.watched & {card})
            if foundations[card.suit] == card.rank - 1:
                raised = (*foundations[: card.suit], card.rank, *foundations[card.suit + 1 :])
                yield self.settled(rest[: len(real)], rest[len(real) :], raised, now_moved)
            for target, onto in enumerate(columns if card in self.stuck else ()):
                if onto[-1].rank == card.rank + 1 if onto else card.rank in self.fillers:
                    laid = [*rest[:target], (*onto, card), *rest[target + 1 :]]
                    yield self.settled(laid[: len(real)], laid[len(real) :], foundations, now_moved)

    def settled(self, real, new, foundations, moved):
        """Do what cannot hurt: lift each other card, and bank each that no stuck card could use."""
        real, new, foundations = list(real), list(new), list(foundations)
        changed = True
        while changed:
            changed = False
            used = {card.rank + 1 for card in self.stuck if card.rank > foundations[card.suit]}
            for columns in (real, new):
                for at, column in enumerate(columns):
                    if not column:
                        continue
                    card = column[-1]
                    if foundations[card.suit] == card.rank - 1 and card.rank not in used:
                        foundations[card.suit] += 1
                    elif columns is real and card not in self.stuck:
                        new.append((card,))
                    else:
                        continue
                    columns[at], changed = column[:-1], True
                    moved |= self.watched & {card}
        return tuple(sorted(real)), tuple(sorted(filter(None, new))), tuple(foundations), moved
