"""Every shortcut of the solver, against brute force."""

from collections import Counter
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bakersdozen.engine.cards import KING
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.rules import BAKERS_DOZEN, PORTUGUESE, RULE_SETS, SPANISH
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.priority import Weights
from bakersdozen.solver.replay import replay
from bakersdozen.solver.search import outlook, search
from bakersdozen.solver.solve import solve
from bakersdozen.solver.state_space import StateSpace
from bakersdozen.solver.unfold import unfold
from bakersdozen.solver.verdict import Verdict
from tests import corpus
from tests.solver.brute_force import can_wait, can_win, endgame, is_safe, loose_cards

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


def winnable_endgames(rules, seeds):
    """Each with the positions of a random game from it, for as long as they can be won."""
    for seed in range(seeds):
        position, random = endgame(seed, rules), Random(seed)
        while not position.is_won and can_win(position, limit=300) and random.random() < 0.9:
            yield position
            position = position.play(random.choice(list(position.legal_moves())))


@every_rule_set
def test_banking_a_safe_card_never_loses(rules):
    leads = set()
    for position in winnable_endgames(rules, 60):
        for card in position.tops:
            if is_safe(position, card):
                assert can_win(position.play(Move(card, Spot.FOUNDATION))) is not False
                leads.add(card.rank - min(position.foundations))
    # A longer lead needs cards that never move.
    assert leads >= ({1, 2} if rules.fillers else {1, 2, 3})


def test_no_win_needs_a_last_card_moved_or_banked_before_its_time():
    left_out = Counter()

    def moves(position):
        loose = loose_cards(position)
        only_last_cards = all(len(column) <= 1 for column in position.columns)
        for move in position.legal_moves():
            if (move.card,) in position.columns and move.target is not Spot.FOUNDATION:
                left_out["moved"] += 1
            elif move.target is Spot.FOUNDATION and can_wait(position, move.card, loose):
                left_out["banked"] += 1
                if only_last_cards:
                    yield move
            else:
                yield move

    for position in winnable_endgames(BAKERS_DOZEN, 60):
        assert can_win(position, moves=moves) is not False
    assert min(left_out["moved"], left_out["banked"]) > 100
