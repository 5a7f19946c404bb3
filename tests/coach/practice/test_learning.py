from copy import deepcopy
from datetime import UTC, datetime, timedelta
from math import exp
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bakersdozen.coach.practice.drill import Drill, DrillAttempt, shipped_drills
from bakersdozen.coach.practice.learning import (
    FIRST_LEVEL,
    MOST_MISTAKES,
    Attempt,
    Learner,
    Mistake,
    due_dates,
    levels,
)
from bakersdozen.engine.deal import deal

NOW, DAY = datetime(2026, 7, 26, tzinfo=UTC), timedelta(days=1)


def mistake(number, pattern=None, days=0):
    start = deal(number)
    move, when = next(start.legal_moves()), NOW + timedelta(days, number)
    return Mistake(start.rules, number, start, move, None, when, pattern)


def answer(learner, drill, passed, days=0, name=None):
    name = name or str(len(learner.log))
    attempt = DrillAttempt(name, drill.id, NOW + days * DAY, passed, drill.pattern, 30)
    learner.note_answer(drill, attempt)


def test_a_puzzle_solved_with_help_can_later_be_solved_without():
    learner = Learner()
    learner.note_try("first")
    learner.note_help("first")
    learner.note_try("first")
    learner.note_solved("first")
    assert learner.attempt("first") == Attempt(True, 2, True)
    learner.note_solved("first")
    learner.note_try("first")
    learner.note_help("first")
    assert (learner.attempt("first"), learner.attempt("other")) == (Attempt(True, 3), Attempt())


def test_only_a_miss_before_the_first_solving_marks_a_puzzle_and_it_stays():
    learner = Learner()
    learner.note_solved("at once")
    for name in ("at once", "later"):
        learner.note_miss(name)
        learner.note_solved(name)
        learner.note_solved(name)
    assert [learner.attempt(name).missed for name in ("at once", "later")] == [False, True]


def test_mistakes_are_newest_first_each_once_and_bounded():
    learner = Learner()
    learner.keep_mistakes([mistake(1, "kings"), mistake(2, "kings"), mistake(3, "")])
    learner.keep_mistakes([mistake(1, days=1)])
    assert [each.number for each in learner.latest_mistakes()] == [1, 3, 2]
    assert learner.pattern_counts() == {"kings": 2}
    learner.keep_mistakes([mistake(n, days=2) for n in range(4, MOST_MISTAKES + 4)])
    assert (len(learner.mistakes), learner.pattern_counts()) == (MOST_MISTAKES, {})


def test_a_failed_drill_returns_after_a_day_then_later_until_it_is_passed_twice():
    learner, (drill, easy, *_) = Learner(), shipped_drills()
    answer(learner, easy, True)
    for day, passed, due in ((0, False, 1), (1, True, 5), (5, False, 6), (6, True, 10)):
        answer(learner, drill, passed, day)
        assert due_dates(learner.log.values()) == {drill.id: NOW + due * DAY}
        assert learner.drills == {drill.id: drill}
    answer(learner, drill, True, 10)
    assert (due_dates(learner.log.values()), learner.drills) == ({}, {})


def test_only_first_tries_move_the_level():
    learner, (one, two, *_) = Learner(), shipped_drills()
    assert learner.level() == FIRST_LEVEL
    answer(learner, one, False)
    answer(learner, one, True, 1)
    answer(learner, two, True, 2)
    (first, fallen), (second, risen) = learner.levels()
    assert (first, second) == (NOW, NOW + 2 * DAY)
    assert FIRST_LEVEL > fallen < risen == learner.level()


@pytest.mark.parametrize(("skill", "spread"), [(35, 8), (60, 15), (95, 25)])
def test_the_level_settles_where_three_in_four_are_passed(skill, spread):
    random, log, level = Random(skill), [], FIRST_LEVEL
    for turn in range(250):
        difficulty = level + random.randint(-10, 10)
        passed = random.random() < 1 / (1 + exp((difficulty - skill) / spread))
        log.append(DrillAttempt(str(turn), str(turn), NOW + turn * DAY, passed, "", difficulty))
        level = levels(log)[-1][1]
    assert fmean(each.passed for each in log[30:]) == pytest.approx(0.75, abs=0.04)


def test_a_drill_survives_as_a_row_and_an_unsound_row_is_refused():
    drill = next(each for each in shipped_drills() if each.card)._replace(number=7)
    row = drill.to_row()
    assert Drill.from_row(row) == drill
    for at, text in (
        (1, "other"),
        (4, "KC>2D"),
        (6, row[6][:-5]),
        (9, ""),
        (10, "0"),
        (10, "1"),
        (1, "safe"),
    ):
        with pytest.raises(ValueError):
            Drill.from_row([*row[:at], text, *row[at + 1 :]])


EVENTS = st.lists(st.tuples(st.integers(0, 4), st.integers(1, 3), st.booleans()), max_size=10)


@given(EVENTS, EVENTS)
def test_merging_in_either_order_and_again_comes_to_the_same(first, second):
    def lived(machine, events):
        learner = Learner()
        for day, (kind, number, flag) in enumerate(events):
            if kind == 4:
                answer(learner, shipped_drills()[number], flag, day, f"{machine}{day}")
            elif kind == 3:
                learner.keep_mistakes([mistake(number, machine if flag else None, days=flag)])
                learner.examined[str(number)] = 1 if flag else None
            elif kind == 2:
                learner.note_solved(str(number), flag)
            else:
                (learner.note_try, learner.note_help, learner.note_miss)[kind + flag](str(number))
        return learner

    def merged(own, *others):
        own = deepcopy(own)
        for other in others:
            own.merge(other)
        return own

    one, two = lived("a", first), lived("b", second)
    both = merged(one, two)
    assert both == merged(two, one) == merged(one, two, two, one)
    assert len(both.log) == len(one.log) + len(two.log)
    assert set(both.drills) == set(due_dates(both.log.values()))
