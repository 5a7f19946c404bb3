from copy import deepcopy
from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from bakersdozen.engine.deal import deal
from bakersdozen.play.learning import MOST_MISTAKES, Attempt, Learning, Mistake

NOW = datetime(2026, 7, 26, tzinfo=UTC)


def mistake(number, tip=None, days=0):
    start = deal(number)
    move, when = next(start.legal_moves()), NOW + timedelta(days, number)
    return Mistake(start.rules, number, start, move, tip, when)


def test_a_puzzle_solved_with_help_can_later_be_solved_without():
    learning = Learning()
    learning.note_try("first")
    learning.note_help("first")
    learning.note_try("first")
    learning.note_solved("first")
    assert learning.attempt("first") == Attempt(True, 2, True)
    learning.note_solved("first")
    learning.note_try("first")
    learning.note_help("first")
    assert (learning.attempt("first"), learning.attempt("other")) == ((True, 3, False), Attempt())


def test_mistakes_are_newest_first_each_once_and_bounded():
    learning = Learning()
    learning.add_mistakes("one", [mistake(1, "kings"), mistake(2, "kings"), mistake(3)])
    learning.add_mistakes("two", [mistake(1, "kings", days=1)])
    assert [each.number for each in learning.mistakes] == [1, 3, 2]
    assert learning.tip_counts() == {"kings": 2}
    assert [learning.has_examined(each) for each in ("one", "two", "three")] == [True, True, False]
    learning.note_solved(mistake(2).id)
    learning.add_mistakes("three", [mistake(n, days=2) for n in range(4, MOST_MISTAKES + 4)])
    assert (len(learning.mistakes), learning.attempts) == (MOST_MISTAKES, {})


EVENTS = st.lists(st.tuples(st.integers(0, 2), st.integers(1, 3), st.booleans()), max_size=8)


@given(EVENTS, EVENTS)
def test_merging_in_either_order_and_again_comes_to_the_same(first, second):
    def lived(events):
        learning = Learning()
        for kind, number, flag in events:
            if kind == 2:
                learning.add_mistakes(str(number), [mistake(number, days=flag)])
            elif kind == 1:
                learning.note_solved(str(number), flag)
            else:
                (learning.note_try, learning.note_help)[flag](str(number))
        return learning

    def merged(own, *others):
        own = deepcopy(own)
        for other in others:
            own.merge(other)
        return own.attempts, own.mistakes, set(own.examined)

    one, two = lived(first), lived(second)
    assert merged(one, two) == merged(two, one) == merged(one, two, two, one)
