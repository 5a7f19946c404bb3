"""The positions that the solver's benchmark runs on."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.rules import BAKERS_DOZEN, GOOD_MEASURE, PORTUGUESE, SPANISH
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.verdict import Verdict
from tests import corpus


class Case(NamedTuple):
    position: object
    verdict: str | None = None
    #: The length of the shortest win known.
    shortest: int | None = None


class PositionSet(NamedTuple):
    title: str
    #: Takes a source of random numbers.
    cases: Callable[[Random], Iterator[Case]]
    rows: int
    #: Its time limit, in multiples of the usual one.
    patience: int = 1


def _known(name, _):
    return (Case(row.position, row.verdict) for row in corpus.known(name))


def _shortest_known(_):
    for number, _, shortest, _ in corpus.rows("par.tsv"):
        yield Case(deal(int(number)), Verdict.WINNABLE, int(shortest))


def _fresh_deals(rules, random):
    return (Case(deal(random.randint(1, LAST_DEAL), rules)) for _ in count())


def _fresh_positions(random):
    for start, _, _ in _fresh_deals(BAKERS_DOZEN, random):
        game = careless_game(Layout.of(start), random)
        yield Case(start.play_all(to_moves(game[: random.randint(5, 30)])))


SETS = {
    "deals": PositionSet("`deals.tsv`", partial(_known, "deals.tsv"), 1000),
    "positions": PositionSet("`positions.tsv`", partial(_known, "positions.tsv"), 500),
    "hard": PositionSet("`hard.tsv`", partial(_known, "hard.tsv"), 11, patience=10),
    "par": PositionSet("`par.tsv`", _shortest_known, 100),
    "fresh": PositionSet("Fresh deals", partial(_fresh_deals, BAKERS_DOZEN), 10_000),
    "mid-game": PositionSet("Fresh mid-game", _fresh_positions, 5000),
    **{
        rules.id: PositionSet(rules.name, partial(_fresh_deals, rules), rows)
        for rules, rows in [(GOOD_MEASURE, 1000), (PORTUGUESE, 300), (SPANISH, 300)]
    },
}
