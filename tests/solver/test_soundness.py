"""Every shortcut of the solver, against brute force."""

from collections import Counter
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bakersdozen.engine.cards import KING
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.rules import BAKERS_DOZEN, PORTUGUESE, RULE_SETS, SPANISH
from bakersdozen.solver.cardsets import set_of
from bakersdozen.solver.encoding import FLOOR, FOUNDATION, Layout, to_moves, to_steps
from bakersdozen.solver.relaxation import outlook
from bakersdozen.solver.replay import replay
from bakersdozen.solver.search import Weights, search
from bakersdozen.solver.solve import solve
from bakersdozen.solver.state_space import PARENT, StateSpace
from bakersdozen.solver.unfold import unfold
from bakersdozen.solver.verdict import Verdict
from tests import corpus
from tests.solver.brute_force import can_win, endgame

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
seeds = st.integers(0, 10**9)


def finding(space):
    return next(filter(None, search(space, Weights(), 10**6)))


@every_rule_set
@given(seed=seeds, low=st.integers(7, KING), width=st.integers(1, 7))
@settings(max_examples=100)
def test_verdicts_agree_with_brute_force(rules, seed, low, width):
    position = endgame(seed, rules)
    winnable = can_win(position, limit=1500)
    assume(winnable is not None)
    layout = Layout.of(position)
    assert solve(position, 60).verdict is (Verdict.WINNABLE if winnable else Verdict.LOST)
    # The beam wins most endgames first, so ask the full search by itself too.
    won, plan = finding(StateSpace(layout))
    assert won == winnable
    if winnable:
        moves = unfold(layout, plan)
        position.play_all(to_moves(moves))
        assert position.play_all(to_moves(replay(layout, moves))).is_won
        assert finding(StateSpace(layout, counted=range(low, low + width))).won


def test_a_pooled_game_gains_by_a_card_that_steps_aside_and_back():
    """Only the ranks on top tell the state after from the state before."""
    position = endgame(511, SPANISH)
    assert can_win(position)
    assert finding(StateSpace(Layout.of(position), counted=[11, 12])).won


@every_rule_set
def test_the_endgames_hold_both_wins_and_losses(rules):
    outcomes = Counter(can_win(endgame(seed, rules), limit=300) for seed in range(30))
    assert outcomes[True] >= 5
    assert outcomes[False] >= 5


@every_rule_set
def test_wherever_a_real_move_leads_a_play_leads_too(rules):
    """On full tables, where brute force cannot go and freezes reach through many ranks."""
    random, freezes = Random(1), 0
    for number in range(1, 41):
        position = deal(number, rules)
        for _ in range(60):
            if not (legal := list(position.legal_moves())):
                break
            move = random.choice(legal)
            space, position = StateSpace(Layout.of(position)), position.play(move)
            real = StateSpace(Layout.of(position)).start
            ((card, target),) = to_steps([move])
            kind = target if target in (FOUNDATION, FLOOR) else PARENT
            plays = space.plays(space.start)
            for play in plays if len(plays) > 1 else ():
                if play[:2] == (set_of([card]), kind):
                    outcomes = [s._replace(ties=()) for s in space.after(space.start, play)]
                    assert real._replace(ties=()) in outcomes
                    freezes += len(outcomes) > 1
    assert freezes >= 5


def test_no_position_on_a_known_winning_line_is_given_up():
    for row in corpus.known("positions.tsv")[:150]:
        position = row.position
        for move in row.line[:25]:
            space = StateSpace(Layout.of(position))
            assert outlook(space, space.start) is not None
            position = position.play(move)


def test_the_last_winnable_positions_are_won_by_the_full_search():
    """One move from a loss, a position often has a single way out."""
    for number, losing_move, played in corpus.rows("turning-points.tsv"):
        position = deal(int(number)).play_all(corpus.moves(played)[: int(losing_move) - 1])
        layout = Layout.of(position)
        won, plan = finding(StateSpace(layout))
        assert won
        assert position.play_all(to_moves(replay(layout, unfold(layout, plan)))).is_won


def test_an_empty_column_is_used_only_where_the_rules_allow():
    """Each of these is won by filling a column, and lost where that is not allowed."""
    found = Counter()
    for seed in range(60):
        for rules in (PORTUGUESE, SPANISH):
            position = endgame(seed, rules)
            closed = position._replace(rules=position.rules._replace(fillers=BAKERS_DOZEN.fillers))
            verdict, moves, _ = solve(position, 60)
            if verdict is Verdict.WINNABLE and solve(closed, 60).verdict is Verdict.LOST:
                assert any(move.target is Spot.EMPTY for move in moves)
                found[rules] += 1
    assert len(found) == 2
