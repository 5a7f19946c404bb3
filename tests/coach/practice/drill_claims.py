"""Prove what a drill claims, with the engine, the solver and brute force."""

from itertools import dropwhile

from bakersdozen.coach.hints.ways_out import used_rank, uses_last_free
from bakersdozen.coach.practice.drill import DrillKind
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict


def check(drill):
    position, move = drill.position, drill.move
    trail = position.trail(drill.line)
    assert trail[-1].is_won, drill.id
    verdict = solve(position.play(move), 60).verdict
    assert verdict is (Verdict.LOST if drill.loses else Verdict.WINNABLE), drill.id
    if drill.kind is DrillKind.SHORT:
        assert drill.line[drill.limit - 1] == Move(drill.card, Spot.FOUNDATION), drill.id
        assert not can_send_up(position, drill.card, drill.limit - 1), drill.id
        assert not can_send_up(position.play(move), drill.card, drill.limit), drill.id
        return
    assert drill.is_own or uses_last_free(position, move, reach=0), drill.id
    if not drill.loses:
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


def can_send_up(position, card, moves):
    """Tries every move, for as long as each card that has to move could still move once."""
    wanted = {each for each in PACK if each.suit == card.suit and each.rank <= card.rank}

    def must_move(now):
        return sum(len(list(dropwhile(lambda c: c not in wanted, each))) for each in now.columns)

    reached = {position}
    for left in range(moves, 0, -1):
        hopeful = [now for now in reached if must_move(now) <= left]
        reached = {now.play(move) for now in hopeful for move in now.legal_moves()}
        if any(now.foundations[card.suit] >= card.rank for now in reached):
            return True
    return False
