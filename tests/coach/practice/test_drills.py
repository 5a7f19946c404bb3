"""New and shipped drills are proved, and the right ones are made and chosen."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest

from bakersdozen.coach import habits
from bakersdozen.coach.hints.ways_out import used_rank
from bakersdozen.coach.losses.deadlock import beneath
from bakersdozen.coach.losses.patterns import Pattern, patterns_of
from bakersdozen.coach.practice import make
from bakersdozen.coach.practice.contrast import why_it_is_safe, why_it_is_slow
from bakersdozen.coach.practice.drill import DrillAttempt, DrillKind, Lesson, shipped_drills
from bakersdozen.coach.practice.freeing import Sending
from bakersdozen.coach.practice.learning import Learner, Mistake
from bakersdozen.coach.practice.traps import drill_of_mistake, find_drill
from bakersdozen.engine.cards import Card, Suit
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.jobs.requests import MakeOwnDrill
from bakersdozen.modes.practice.choice import (
    STOCK,
    choose_drill,
    drop_stale,
    next_request,
    weakest_pattern,
)
from bakersdozen.solver.verdict import Solution, Verdict, never
from tests.coach.practice.drill_claims import can_send_up, check

NOW = datetime(2026, 7, 26, tzinfo=UTC)
OUT, SAFE, SHORT = DrillKind


def shipped(kind, loses=True, pattern=""):
    sort = kind, loses and kind is not SHORT
    drills = (each for each in shipped_drills() if (each.kind, each.loses) == sort)
    return [each for each in drills if pattern in ("", each.pattern)]


def as_mistake(drill):
    position, wasted = drill.position, 2 * (drill.kind is SHORT)
    return Mistake(position.rules, 5, position, drill.move, None, NOW, drill.pattern, wasted)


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
    for drill in drills[::4]:
        check(drill)
        assert not drill.loses or drill.pattern in patterns_of(drill.position, drill.move)


@pytest.mark.parametrize(("kind", "loses"), STOCK)
def test_a_new_drill_is_proved(kind, loses):
    drill = find_drill(kind, loses, [*Pattern, *Lesson], 40, Random(7), never)
    assert (drill.kind, drill.loses) == (kind, loses)
    assert sum(map(len, drill.position.columns)) >= 30
    check(drill)


def test_a_position_that_the_solver_cannot_decide_is_not_used(monkeypatch):
    monkeypatch.setattr(make, "solve", lambda *_: Solution(Verdict.UNKNOWN, (), 0))
    out, safe = shipped(OUT)[0], shipped(SAFE, False)[0]
    assert drill_of_mistake(as_mistake(out), never) is None
    assert drill_of_mistake(as_mistake(shipped(SHORT)[0]), never) is None
    assert make.safe_drill(safe.position, safe.move, 4, never) is None


@pytest.mark.parametrize("kind", [OUT, SHORT])
@pytest.mark.parametrize("polls", [0, 3, 30, 100])
def test_a_cancelled_search_ends(kind, polls):
    made = count()
    find_drill(kind, kind is OUT, [*Pattern, *Lesson], 50, Random(7), lambda: next(made) >= polls)
    assert next(made) < polls + 100


@pytest.mark.parametrize("kind", [OUT, SAFE])
def test_a_mistake_becomes_a_drill_under_its_own_id(kind):
    mistake = as_mistake(shipped(kind)[0])
    drill = drill_of_mistake(mistake, never)
    assert (drill.id, drill.number, drill.is_own) == (mistake.id, 5, True)
    assert drill.kind is kind or kind is SAFE
    check(drill)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_fewest_moves_are_those_of_brute_force(rules):
    random, seen = Random(3), set()
    for number in range(1, 9):
        start = deal(number, rules)
        position = start.play_all(habits.play(start, random)[: random.randrange(25)])
        for suit in Suit:
            card = Card(min(position.foundations[suit] + random.randint(1, 2), 13), suit)
            if not position.pile_of(card).is_foundation:
                seen.add(fewest := Sending(position, card, never).fewest(4))
                assert not can_send_up(position, card, fewest - 1)
                assert fewest > 4 or can_send_up(position, card, fewest)
    assert {3, 4, 5} <= seen


def test_the_reason_for_a_slow_move_is_short_and_true_of_it_and_not_of_the_short_way():
    seen = set()
    for drill in shipped(SHORT) + shipped(OUT):
        position, way = drill.position, drill.way_in(drill.position, drill.line)
        for move in set(position.legal_moves()) - {way[0]}:
            why = why_it_is_slow(position, move, way, drill.card)
            assert len(" ".join(map(str, why.sentences)).split()) <= 25
            assert why.cards[0] == move.card and len(why.cards) <= 4
            seen.add(why.lesson)
            if drill.kind is SHORT and move == drill.move:
                assert why.lesson == drill.reason != Lesson.NEEDLESS
            moved = [step.card for step in way]
            place = move.card if move.target is Spot.FOUNDATION else move.target
            said = why.sentences[-1]
            card, goal = said.values["card"], said.values.get("goal")
            assert not goal or goal in beneath(position, card)
            if why.lesson is Lesson.SLOW_COVER:
                assert card == place and card in moved
            elif why.lesson is not Lesson.NEEDLESS:
                assert card != move.card and Move(card, place) in way
            assert ("leaves" in said.template) == (card not in moved)
            assert "straight up" not in said.template or way[moved.index(card)].target.value == "F"
    assert seen == {Lesson.SLOW_UP, Lesson.SLOW_PLACE, Lesson.SLOW_COVER, Lesson.NEEDLESS}


def test_the_reason_for_a_safe_move_names_the_card_that_comes_free_and_how_soon():
    for drill in shipped(SAFE, False):
        taking, rescue = why_it_is_safe(drill.position, drill.line).sentences
        after, spare = drill.position.play(drill.move), rescue.values["card"]
        moves = max(rescue.count, 1)
        assert len(f"{taking} {rescue}".split()) <= 25
        assert spare.rank == used_rank(drill.move) not in {top.rank for top in after.tops}
        assert spare in after.play_all(drill.line[1 : 1 + moves]).tops
        assert moves > 1 or beneath(after, rescue.values["cover"])[-1] == spare


def test_a_try_that_ran_out_is_blamed_on_the_first_move_that_left_too_little_time():
    random, blamed = Random(4), set()
    for drill in shipped(SHORT)[:8]:
        played = drill.line[: random.randrange(drill.limit)]
        while len(played) < drill.limit:
            played += (random.choice([*drill.position.play_all(played).legal_moves()]),)
        if not drill.is_done(drill.position.play_all(played)):
            good, win = make.find_slip(drill, played, never)
            trail = drill.position.trail(played)
            assert trail[good].play_all(win).is_won
            assert good + len(drill.way_in(trail[good], win)) == drill.limit
            assert not can_send_up(trail[good + 1], drill.card, drill.limit - good - 1)
            blamed.add(good)
    assert len(blamed) > 2


def test_a_round_has_every_kind_and_half_of_the_moves_lose_whatever_is_due():
    learner, random = Learner(), Random(1)
    for drill in shipped(SAFE)[:4]:
        answer(learner, drill, False)
    rounds = [first_round(learner, random, now=NOW + timedelta(1)) for _ in range(100)]
    assert all({each.kind for each in drills} == {*DrillKind} for drills in rounds)
    assert all(len(set(drills)) == 5 for drills in rounds)
    assert 80 < sum(drills[1].loses + drills[3].loses for drills in rounds) < 120


def test_a_failed_drill_is_chosen_again_once_it_is_due_and_no_sooner():
    learner, drill = Learner(), shipped(OUT)[-1]
    answer(learner, drill, False)
    assert drill not in first_round(learner, Random(1), now=NOW + timedelta(hours=23))
    assert drill in first_round(learner, Random(1), now=NOW + timedelta(hours=24))


@pytest.mark.parametrize("pattern", Pattern)
def test_the_first_round_of_a_pattern_starts_with_it(pattern):
    assert first_round(Learner(), Random(1), pattern)[0].pattern == pattern


@pytest.mark.parametrize("pattern", ["", *Pattern])
def test_a_round_never_has_a_lesson_three_times_even_once_the_drills_run_out(pattern):
    learner, random = Learner(), Random(2)
    for day in range(20):
        drills = first_round(learner, random, pattern, NOW + timedelta(day))
        for names in ([each.reason for each in drills], [each.pattern for each in drills]):
            assert max(Counter(filter(None, names)).values(), default=0) <= 2
        for drill in drills:
            answer(learner, drill, random.random() < 0.7)


def test_the_weakest_pattern_comes_up_more_often():
    def seen(learner):
        random = Random(1)
        return Counter(d.pattern for _ in range(40) for d in first_round(learner, random))

    learner, usual = Learner(), seen(Learner())
    rare = min(Pattern, key=usual.__getitem__)
    learner.keep_mistakes(map(as_mistake, shipped(SAFE, True, rare) + shipped(OUT, True, rare)))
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
        pattern = request.loses * min(request.lessons)
        drill = shipped(request.kind, request.loses)[0]._replace(pattern=pattern)
        learner.drills[name] = drill._replace(id=(name := next(names)), difficulty=25)
        assert len(learner.drills) <= sum(STOCK.values()) + 5
    learner.drills["0"] = learner.drills["0"]._replace(difficulty=90)
    full = len(learner.drills)
    drop_stale(learner)
    drop_stale(learner)
    assert (len(learner.drills), "0" in learner.drills) == (full - 1, False)
