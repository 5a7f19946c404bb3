"""The games that count only some ranks, and the states that the search takes for seen."""

from collections import Counter
from itertools import combinations, permutations, product
from random import Random

import pytest

from bakersdozen.engine.cards import ACE, KING
from bakersdozen.engine.deal import deal
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver import decide as decide_module
from bakersdozen.solver import search as search_module
from bakersdozen.solver.decide import decide, decide_quickly
from bakersdozen.solver.encoding import Layout, of_ranks, singles, to_moves, whole_ranks
from bakersdozen.solver.priority import Weights
from bakersdozen.solver.replay import replay
from bakersdozen.solver.search import search
from bakersdozen.solver.state_space import StateSpace
from bakersdozen.solver.ties import PARENTS, allows
from bakersdozen.solver.verdict import Verdict, never
from tests import corpus
from tests.solver.brute_force import can_win, endgame

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
RANKS = range(ACE, KING + 1)


def is_won(space):
    return next(filter(None, search(space, Weights(), 10**6))).won


def some_ranks(random):
    return {rank for rank in RANKS if random.random() < 0.7}


def last_winnable_positions():
    for number, losing_move, played in corpus.rows("turning-points.tsv"):
        yield deal(int(number)).play_all(corpus.moves(played)[: int(losing_move) - 1])


@every_rule_set
def test_an_easier_game_is_lost_only_if_brute_force_loses_the_real_one(rules):
    random, seen = Random(1), Counter()
    for seed in range(80):
        position = endgame(seed, rules)
        winnable = can_win(position, limit=500)
        for _ in range(4):
            won = is_won(StateSpace(Layout.of(position), some_ranks(random), freezing=True))
            assert won or not winnable
            seen[winnable, won] += 1
    assert min(seen[True, True], seen[False, False]) > 20
    assert seen[False, True]


def test_no_easier_game_is_lost_one_move_before_a_real_loss():
    random = Random(2)
    for position, _ in product(last_winnable_positions(), range(4)):
        assert is_won(StateSpace(Layout.of(position), some_ranks(random), freezing=True))


@every_rule_set
def test_an_easier_game_keeps_true_count_of_the_ranks_that_it_counts(rules):
    random, froze = Random(3), 0
    for number in range(1, 40):
        counted = some_ranks(random)
        space = StateSpace(Layout.of(deal(number, rules)), counted, freezing=True)
        state = space.start
        for _ in range(40):
            if not (plays := space.plays(state)):
                break
            state = next(iter(space.after(state, random.choice(plays))))
            for rank in counted:
                cards = (state.pool & of_ranks([rank])).bit_count()
                children = (state.pool & ~state.bases & of_ranks([rank - 1])).bit_count()
                assert state.tops >> 4 * rank & 15 == cards - children
            on_top = whole_ranks(state.tops)
            assert not state.pool & ~on_top & ~state.frozen
            assert not state.frozen & on_top & space.uncounted
            froze += bool(state.frozen & on_top)
    assert froze > 20


def test_freezing_proves_a_loss_that_the_pooled_game_misses():
    layout = Layout.of(corpus.known("hard.tsv")[-1].position)
    assert is_won(StateSpace(layout, RANKS))
    assert not is_won(StateSpace(layout, range(7, 12), freezing=True))


@pytest.mark.parametrize("name", ["_widening", "_narrowing", "_restarts", "_pooled"])
def test_each_search_agrees_with_brute_force_by_itself(name):
    seen = Counter()
    for rules, seed in product(RULE_SETS.values(), range(25)):
        position = endgame(seed, rules)
        layout = Layout.of(position)
        space = StateSpace(layout)
        arguments = {"_narrowing": [layout], "_restarts": [space]}.get(name, [layout, space])
        running = getattr(decide_module, name)(*arguments, 20_000)
        finding, winnable = next(filter(None, running), None), can_win(position, limit=300)
        if finding and winnable is not None:
            assert finding.won == winnable
            seen[winnable] += 1
    assert seen[False] > 10
    assert (seen[True] > 10) == (name != "_narrowing")


@pytest.mark.parametrize("together", [decide, decide_quickly])
def test_the_searches_together_win_a_hard_deal(together):
    position = corpus.known("hard.tsv")[1].position
    layout = Layout.of(position)
    verdict, moves = together(layout, never)
    assert verdict is Verdict.WINNABLE
    assert position.play_all(to_moves(replay(layout, moves))).is_won


def ways_to_tie(children, parents):
    if not children:
        yield ()
        return
    for size in range(len(children)):
        for mates in combinations(children[1:], size):
            for held in combinations(parents, size + 1):
                others = [card for card in children[1:] if card not in mates]
                for rest in ways_to_tie(others, [card for card in parents if card not in held]):
                    yield (children[0] + sum(mates) + sum(held), *rest)


def pairings(ties):
    each = [
        [set(zip(singles(tie ^ PARENTS[tie]), order, strict=True)) for order in orders]
        for tie in ties
        for orders in [permutations(singles(PARENTS[tie]))]
    ]
    return {frozenset().union(*pairs) for pairs in product(*each)}


def test_ties_allow_others_just_when_they_have_all_their_pairings():
    ways = {
        ties: pairings(ties) for ties in ways_to_tie(singles(of_ranks([5])), singles(of_ranks([6])))
    }
    assert len(ways) == 131
    for wider, ties in product(ways, repeat=2):
        assert allows(wider, ties) == (ways[ties] <= ways[wider])


def test_the_search_skips_only_states_with_the_same_tied_cards(monkeypatch):
    answers = Counter()

    def checked(wider, ties):
        for side in (lambda tie: PARENTS[tie], lambda tie: tie ^ PARENTS[tie]):
            assert sum(map(side, wider)) == sum(map(side, ties))
        answers[allows(wider, ties)] += 1
        return allows(wider, ties)

    monkeypatch.setattr(search_module, "allows", checked)
    layout = Layout.of(corpus.known("hard.tsv")[-1].position)
    for counted in (None, {5, 6, 8, 9, 10, 11}):
        list(search(StateSpace(layout, counted, freezing=True), Weights(), 2000))
    assert min(answers[True], answers[False]) > 10
