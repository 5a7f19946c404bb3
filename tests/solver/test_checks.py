"""The solver answers only under rules that it models, and only with wins that the engine plays."""

from collections import namedtuple

import pytest

from bakersdozen.engine.cards import KING, QUEEN, Card
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import IllegalMove, Refusal
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.solver import repair as repair_module
from bakersdozen.solver import shorten
from bakersdozen.solver.checks import FalseWin, UnmodelledRules, require_modelled
from bakersdozen.solver.grade import rate
from bakersdozen.solver.par import par
from bakersdozen.solver.repair import repair
from bakersdozen.solver.review import review
from bakersdozen.solver.solve import solve
from tests import corpus

CALLS = {
    "solve": solve,
    "par": par,
    "rate": rate,
    "review": lambda position: review(position, []),
    "repair": lambda position: repair(position, ()),
}


@pytest.fixture(autouse=True)
def engine_asked_afresh():
    require_modelled.cache_clear()
    yield
    require_modelled.cache_clear()


def build_by(monkeypatch, rule):
    def landing(position, card, target):
        if not rule(card, target) or target not in position.tops:
            raise IllegalMove(Refusal.WRONG_RANK, card, target)
        return position.pile_of(target).number

    monkeypatch.setattr(Position, "_landing", landing)


def in_suit(card, target):
    return target == Card(card.rank + 1, card.suit)


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
@pytest.mark.parametrize(
    "rule",
    [
        in_suit,
        lambda card, target: target.rank == card.rank + 1 and target.suit != card.suit,
        lambda card, target: target.rank == card.rank % KING + 1,
        lambda card, target: abs(target.rank - card.rank) == 1,
    ],
    ids=["in suit", "out of suit", "round the corner", "up or down"],
)
def test_another_building_rule_is_refused(monkeypatch, rule, call):
    build_by(monkeypatch, rule)
    with pytest.raises(UnmodelledRules, match="the engine judges the move"):
        call(deal(1))


def test_an_engine_that_lists_other_moves_is_refused(monkeypatch):
    listed = Position.legal_moves
    monkeypatch.setattr(Position, "legal_moves", lambda position: list(listed(position))[:-1])
    with pytest.raises(UnmodelledRules, match="the engine judges the move"):
        solve(deal(1))


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (BAKERS_DOZEN._replace(fillers=frozenset({QUEEN})), "an empty column"),
        (BAKERS_DOZEN._replace(columns=16), "more than 15 columns"),
        (namedtuple("WithCells", [*RuleSet._fields, "cells"])(*BAKERS_DOZEN, 2), "cells"),
    ],
)
def test_an_unknown_kind_of_rule_set_is_refused(rules, cause):
    with pytest.raises(UnmodelledRules, match=cause):
        solve(deal(1, rules))


def test_a_line_that_the_engine_refuses_is_never_reported(monkeypatch):
    require_modelled(BAKERS_DOZEN)
    build_by(monkeypatch, in_suit)
    with pytest.raises(FalseWin):
        solve(deal(1), 60)


@pytest.mark.parametrize("module", [shorten, repair_module], ids=["par", "repair"])
def test_a_line_that_stops_short_is_never_reported(monkeypatch, module):
    line = corpus.winning_line(1)
    monkeypatch.setattr(module, "without_circles", lambda _, steps: steps[:-1])
    with pytest.raises(FalseWin):
        if module is shorten:
            par(deal(1).play_all(line[:50]))
        else:
            repair(deal(1), [move for move in line if isinstance(move.target, Card)])
