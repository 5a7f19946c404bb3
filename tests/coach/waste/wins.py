"""Games that careless play won."""

from random import Random

from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.record import Record
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import Layout, to_moves


def careless_wins(rules, seed):
    """The games that are won, of one careless game for each random deal, for ever."""
    random = Random(seed)
    while True:
        number = 1 + int(random.random() * LAST_DEAL)
        start = deal(number, rules)
        record = Record(start, number, to_moves(careless_game(Layout.of(start), random)))
        if record.end.is_won:
            yield record
