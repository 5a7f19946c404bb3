"""Prove what a drill claims, with the engine, the solver and brute force."""

from bakersdozen.coach.hints.ways_out import used_rank, uses_last_free
from bakersdozen.coach.practice.drill import DrillKind
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict


def check(drill):
    position, move = drill.position, drill.move
    trail = position.trail(drill.line)
    assert trail[-1].is_won, drill.id
    assert drill.is_own or uses_last_free(position, move), drill.id
    if drill.loses:
        assert solve(position.play(move), 60).verdict is Verdict.LOST, drill.id
    else:
        assert drill.line[0] == move and not drill.pattern, drill.id
        assert any(top.rank == used_rank(move) for p in trail[2:6] for top in p.tops), drill.id
    if drill.kind is DrillKind.OUT:
        is_out = [drill.card in each.tops for each in trail]
        assert drill.loses and is_out.index(True) == drill.limit - 1 > 0, drill.id
        assert can_free(position.play(move), drill.card, drill.limit - 2), drill.id


def can_free(position, card, moves):
    covers = position.cards(position.pile_of(card))[::-1].index(card)
    after = (position.play(move) for move in position.legal_moves())
    return not covers or (covers <= moves and any(can_free(p, card, moves - 1) for p in after))
