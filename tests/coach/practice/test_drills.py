"""New and shipped drills are proved, and the right ones are made and chosen."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest

from bakersdozen.coach.losses.patterns import Pattern, patterns_of
from bakersdozen.coach.practice import make
from bakersdozen.coach.practice.drill import DrillAttempt, DrillKind, shipped_drills
from bakersdozen.coach.practice.learning import Learner, Mistake
from bakersdozen.coach.practice.traps import drill_of_mistake, find_drill
from bakersdozen.jobs.requests import MakeOwnDrill
from bakersdozen.modes.practice.choice import (
    STOCK,
    choose_drill,
    drop_stale,
    next_request,
    weakest_pattern,
)
from bakersdozen.solver.verdict import Solution, Verdict, never
from tests.coach.practice.drill_claims import check

NOW = datetime(2026, 7, 26, tzinfo=UTC)
OUT, SAFE = DrillKind.OUT, DrillKind.SAFE


def shipped(kind, loses=True, pattern=""):
    drills = (each for each in shipped_drills() if (each.kind, each.loses) == (kind, loses))
    return [each for each in drills if pattern in ("", each.pattern)]


def as_mistake(drill):
    return Mistake(drill.position.rules, 5, drill.position, drill.move, None, NOW, drill.pattern)


def answer(learner, drill, passed):
    name = str(len(learner.log))
    learner.note_answer(drill, DrillAttempt(name, drill.id, NOW, passed, drill.pattern, 25))


def first_round(learner, random, pattern="", now=NOW):
    drills = []
    for _ in range(5):
        drills.append(choose_drill(learner, drills, pattern, now, random))
    return drills


def test_shipped_drills_are_distinct_and_a_sample_is_proved_again():
    drills = shipped_drills()
    assert len({each.id for each in drills}) == len(drills) >= 40
    for drill in drills[::3]:
        check(drill)
        assert not drill.loses or drill.pattern in patterns_of(drill.position, drill.move)


@pytest.mark.parametrize(("kind", "loses"), STOCK)
def test_a_new_drill_is_proved(kind, loses):
    drill = find_drill(kind, loses, [*Pattern], 50, Random(7), never)
    assert (drill.kind, drill.loses) == (kind, loses)
    assert sum(map(len, drill.position.columns)) >= 30
    check(drill)


def test_a_position_that_the_solver_cannot_decide_is_not_used(monkeypatch):
    monkeypatch.setattr(make, "solve", lambda *_: Solution(Verdict.UNKNOWN, (), 0))
    out, safe = shipped(OUT)[0], shipped(SAFE, False)[0]
    assert drill_of_mistake(as_mistake(out), never) is None
    assert make.safe_drill(safe.position, safe.move, 4, never) is None


@pytest.mark.parametrize("polls", [0, 3, 30, 100])
def test_a_cancelled_search_ends(polls):
    made = count()
    find_drill(OUT, True, [*Pattern], 50, Random(7), lambda: next(made) >= polls)
    assert next(made) < polls + 100


@pytest.mark.parametrize("kind", [OUT, SAFE])
def test_a_mistake_becomes_a_drill_under_its_own_id(kind):
    mistake = as_mistake(shipped(kind)[0])
    drill = drill_of_mistake(mistake, never)
    assert (drill.id, drill.number, drill.is_own) == (mistake.id, 5, True)
    assert drill.kind is OUT or kind is SAFE
    check(drill)


def test_a_round_has_both_kinds_and_half_of_the_moves_lose_whatever_is_due():
    learner, random = Learner(), Random(1)
    for drill in shipped(SAFE)[:4]:
        answer(learner, drill, False)
    rounds = [first_round(learner, random, now=NOW + timedelta(1)) for _ in range(100)]
    assert {tuple(each.kind for each in drills) for drills in rounds} == {(OUT, SAFE) * 2 + (OUT,)}
    assert all(len(set(drills)) == 5 for drills in rounds)
    assert 80 < sum(drills[1].loses + drills[3].loses for drills in rounds) < 120


def test_a_failed_drill_is_chosen_again_once_it_is_due_and_no_sooner():
    learner, drill = Learner(), shipped(OUT)[-1]
    answer(learner, drill, False)
    assert drill not in first_round(learner, Random(1), now=NOW + timedelta(hours=23))
    assert drill in first_round(learner, Random(1), now=NOW + timedelta(hours=24))


@pytest.mark.parametrize("pattern", Pattern)
def test_the_first_round_of_any_pattern_keeps_to_it(pattern):
    drills = first_round(Learner(), Random(1), pattern)
    assert {each.pattern for each in drills if each.loses} == {pattern}


def test_the_weakest_pattern_comes_up_more_often():
    def seen(learner):
        random = Random(1)
        return Counter(d.pattern for _ in range(40) for d in first_round(learner, random))

    learner, usual = Learner(), seen(Learner())
    rare = min(Pattern, key=usual.__getitem__)
    learner.keep_mistakes(map(as_mistake, shipped(SAFE, True, rare)))
    assert (weakest_pattern(Learner()), weakest_pattern(learner)) == ("", rare)
    assert seen(learner)[rare] > usual[rare] + 15


def test_there_is_a_round_even_when_every_drill_has_been_passed():
    learner = Learner()
    for drill in shipped_drills():
        answer(learner, drill, True)
    assert len(set(first_round(learner, Random(1)))) == 5


def test_making_starts_with_own_mistakes_and_stops_when_enough_wait():
    learner, random, names = Learner(), Random(1), map(str, count())
    mistake = as_mistake(shipped(OUT)[0])
    learner.keep_mistakes([mistake])
    assert next_request(learner, "", set(), random) == MakeOwnDrill(mistake)
    while request := next_request(learner, "", {mistake.id}, random):
        drill = shipped(request.kind, request.loses, request.loses * min(request.patterns))[0]
        learner.drills[name] = drill._replace(id=(name := next(names)), difficulty=25)
        assert len(learner.drills) <= sum(STOCK.values()) + 5
    learner.drills["0"] = learner.drills["0"]._replace(difficulty=90)
    full = len(learner.drills)
    drop_stale(learner)
    drop_stale(learner)
    assert (len(learner.drills), "0" in learner.drills) == (full - 1, False)
