"""The search's plays against the engine's moves, on full tables, where brute force cannot go."""

from collections import Counter
from random import Random

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.encoding import FLOOR, FOUNDATION, Layout, set_of, to_steps
from bakersdozen.solver.state_space import PARENT, StateSpace
from tests import corpus
from tests.solver.brute_force import can_wait, is_safe, loose_cards

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def stands_for(state, position):
    """Whether the position is one of the state's: alike, with each frozen pair inside a tie."""
    real = StateSpace(Layout.of(position)).start
    return real._replace(ties=()) == state._replace(ties=()) and all(
        any(pair & tie == pair for tie in state.ties) for pair in real.ties
    )


def excuse(position, move):
    """Why the search may leave out this move, by the list in docs/solver.md."""
    loose = loose_cards(position)
    if any(is_safe(position, card) for card in loose):
        return "a safe card comes first"
    if move.target is Spot.FOUNDATION:
        return "it can wait" if can_wait(position, move.card, loose) else None
    if (move.card,) in position.columns and not position.rules.fillers:
        return "a last card"
    return None


def is_shift(position, move):
    column = position.cards(position.pile_of(move.card))
    if len(column) == 1 or isinstance(move.target, Spot):
        return len(column) == 1 and move.target is Spot.EMPTY
    return column[-2].rank == move.card.rank + 1


def follow_real_games(rules, deals):
    """Carry the search's state along random games, and account for every move made."""
    random, seen = Random(1), Counter()
    for number in range(1, deals + 1):
        position = deal(number, rules)
        space = StateSpace(Layout.of(position))
        state = space.start
        for _ in range(60):
            if not (legal := list(position.legal_moves())):
                break
            move = random.choice(legal)
            before, position = position, position.play(move)
            if is_shift(before, move):
                assert stands_for(state, position), f"{move} changes the state"
                continue
            ((card, target),) = to_steps([move])
            wanted = set_of([card]), target if target in (FOUNDATION, FLOOR) else PARENT
            plays = [play for play in space.plays(state) if play[:2] == wanted]
            if not plays:
                reason = excuse(before, move)
                assert reason, f"no play stands for {move}"
                seen[reason] += 1
                space = StateSpace(Layout.of(position))
                state = space.start
                continue
            outcomes = list(space.after(state, *plays))
            state = next((s for s in outcomes if stands_for(s, position)), None)
            assert state, f"no outcome stands for {move}"
            seen["a play"] += 1
            seen["a choice of frozen cards"] += len(outcomes) > 1
    return seen


@every_rule_set
def test_wherever_a_real_move_leads_a_play_leads_too(rules):
    seen = follow_real_games(rules, 40)
    assert seen["a choice of frozen cards"] >= 5
    assert seen["a play"] > seen["a safe card comes first"] > 0


@every_rule_set
@pytest.mark.parametrize("kept", [slice(1), slice(-1), slice(1, None)], ids=str)
def test_a_missing_play_is_noticed(monkeypatch, rules, kept):
    plays = StateSpace.plays
    monkeypatch.setattr(StateSpace, "plays", lambda *arguments: plays(*arguments)[kept])
    with pytest.raises(AssertionError, match="no play stands for"):
        follow_real_games(rules, 40)


@every_rule_set
def test_a_missing_choice_of_frozen_cards_is_noticed(monkeypatch, rules):
    after = StateSpace.after
    monkeypatch.setattr(StateSpace, "after", lambda *arguments: [*after(*arguments)][:1])
    with pytest.raises(AssertionError, match="no outcome stands for"):
        follow_real_games(rules, 40)


def test_a_tie_stays_open_until_its_pairing_matters():
    """The Eights tie on the Nines. Then one Eight freezes, and a Nine comes on top again."""

    def numbers(cards):
        return tuple(card for card, _ in to_steps(corpus.moves(cards.replace(" ", ">F ") + ">F")))

    def after(state, card, destination=PARENT):
        wanted = set_of(numbers(card)), destination
        (play,) = (play for play in space.plays(state) if play[:2] == wanted)
        return list(space.after(state, play))

    def ties(*groups):
        return tuple(set_of(numbers(group)) for group in groups)

    columns = ["2C 9C 8C", "3D 9D 8D", "4C 9H", "5S 9S", "JD 8H", "QC 8S", "JC 7S", "QD 6S"]
    space = StateSpace(Layout(tuple(map(numbers, columns)), numbers("AC AD 8H AS"), frozenset()))
    (first,) = after(space.start, "8H")
    (second,) = after(first, "8S")
    assert (first.ties, second.ties) == ((), ties("8C 8D 8H 8S 9C 9D 9H 9S"))
    assert [state.ties for state in after(second, "8H", FOUNDATION)] == [()]
    (third,) = after(second, "7S")
    choices = after(third, "6S")
    assert len(choices) == 4
    (fourth,) = (state for state in choices if ties("7S 8C")[0] in state.ties)
    assert {state.ties for state in after(fourth, "8H", FOUNDATION)} == {
        ties("6S 7S", "7S 8C", f"8C 9{suit}") for suit in "CDHS"
    }
