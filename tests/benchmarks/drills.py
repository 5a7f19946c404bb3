"""Make drills on a fresh seed, prove them again, and print a Markdown table of their figures.

python -m tests.benchmarks.drills [--seed S] [--count N] [--dump FILE]
"""

import argparse
import json
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import process_time

from bakersdozen.coach.practice.drill import DrillAttempt, DrillKind
from bakersdozen.coach.practice.learning import Learner
from bakersdozen.coach.practice.make import PLAYERS, find_win, nearest_free, search_for
from bakersdozen.coach.practice.players import by_digging, by_habit, by_haste, says_it_loses
from bakersdozen.coach.practice.traps import appearance
from bakersdozen.engine.board import format_one_line
from bakersdozen.jobs.answers import answer
from bakersdozen.modes.practice.choice import choose_drill, drop_stale, next_request
from bakersdozen.modes.practice.round import ROUND
from bakersdozen.solver.verdict import never
from tests.coach.practice.drill_claims import check

START = datetime(2026, 7, 26, tzinfo=UTC)
#: Two requests are alike if their levels differ by no more than this.
LIKE_LEVEL = 10
TRIES, SIGHTS, SETTLED = 10, (2, 4, 6, 8, 10), 20


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--dump", type=Path, metavar="FILE", help="write one JSON object a line")
    options = parser.parse_args(arguments)
    random = Random(options.seed)
    first = timed(choose_drill, Learner(), [], "", START, Random(0))[1]
    made, seconds, gap = make(options.count, random)
    if options.dump:
        options.dump.write_text("".join(json.dumps(as_json(each)) + "\n" for each in made))
    for drill in made:
        check(drill)
    figures = describe(list(made), random) | {
        "Making one, median and longest": f"{median(seconds):.2f} s, {max(seconds):.1f} s",
        "Longest wait of a hint for the maker": f"{1000 * gap:.0f} ms",
        "First drill of a start ready in": f"{1000 * first:.0f} ms",
    }
    slowest = 0
    for sight in SIGHTS:
        passed, level, wait = practise(made, options.count // 2, sight, random)
        slowest = max(slowest, wait)
        share = f"{fmean(passed):.0%} of {len(passed)}" if passed else "too few drills"
        figures[f"First tries passed with a sight of {sight}"] = f"{share}, at level {level}"
    figures["Any later drill ready in"] = f"{1000 * slowest:.0f} ms"
    print("| Figure | Value |\n|---|---|")
    for name, value in figures.items():
        print(f"| {name} | {value} |")


def timed(function, *arguments):
    began = process_time()
    return function(*arguments), process_time() - began


def make(count, random):
    """Each drill with the level asked for. The game's own requests fill stock after stock."""
    made, seconds, learner, last, gap = {}, [], Learner(), 0, 0

    def poll():
        nonlocal last, gap
        gap, last = max(gap, process_time() - last), process_time()
        return False

    while len(made) < count:
        if not (request := next_request(learner, "", set(), random)):
            learner = Learner()
            continue
        request, last = replace(request, level=random.randint(5, 90)), process_time()
        drill, took = timed(answer, request, poll)
        poll()
        seconds.append(took)
        if drill:
            learner.drills[drill.id], made[drill] = drill, request.level
    return made, seconds, gap


def as_json(drill):
    return {
        "kind": drill.kind,
        "position": format_one_line(drill.position),
        "move": str(drill.move),
        "loses": drill.loses,
        "line": [str(move) for move in drill.line],
        "pattern": drill.pattern or None,
        "reason": drill.reason,
        "difficulty": drill.difficulty,
        "card": drill.card and str(drill.card),
        "limit": drill.limit or None,
    }


def describe(drills, random):
    out, safe, short = ([each for each in drills if each.kind is kind] for kind in DrillKind)

    def passes(player, among=out):
        tries = [does_it(each, player, 0, random) for each in among for _ in range(TRIES)]
        return f"{fmean(tries or [0]):.0%}"

    def shares(names):
        counts = Counter(filter(None, names)).most_common()
        return ", ".join(f"{name} {times / len(drills):.0%}" for name, times in counts)

    kinds = f"{len(out)} Get it out, {len(safe)} Safe or not, {len(short)} short ways"
    return {
        "Drills, all proved again": kinds,
        "Repeated positions": len(drills) - len({frozenset(d.position.columns) for d in drills}),
        "Cards on the table, median": median(sum(map(len, d.position.columns)) for d in drills),
        "Reasons": shares(each.reason for each in drills),
        "Patterns": shares(each.pattern for each in drills),
        "The short way: a careless player passes": passes(by_digging, short),
        "Get it out: a careless player passes": passes(by_haste),
        "Get it out: the habits player passes": passes(by_habit),
        "Safe or not: moves that lose": f"{sum(each.loses for each in safe)} of {len(safe)}",
        "Safe or not: best score by one look": f"{best_tell(safe):.0%}",
    }


def best_tell(drills):
    """The score of the best rule that compares one of a move's looks with a threshold."""
    seen = [(appearance(each.position, each.move), each.loses) for each in drills]
    rules = {(at, value) for values, _ in seen for at, value in enumerate(values)}
    scores = [fmean((each[at] <= value) == loses for each, loses in seen) for at, value in rules]
    return max((max(score, 1 - score) for score in scores), default=0.5)


@cache
def searches(drill):
    return search_for(drill, drill.position, never), cache(
        lambda end: bool(find_win(end, never, drill.line))
    )


def does_it(drill, player, sight, random):
    freeing, can_win = searches(drill)
    end = player(freeing, drill.limit, sight, random)
    return drill.is_done(end) and can_win(end)


def answers_right(drill, sight, random):
    if drill.card:
        return does_it(drill, random.choice(PLAYERS[drill.kind]), sight, random)
    steps, _ = nearest_free(drill.position, drill.move, 3, never)
    said = says_it_loses(drill.position.play(drill.move), steps, sight)
    return (random.random() < 0.5 if said is None else said) == drill.loses


def practise(made, turns, sight, random):
    """Play rounds as the window does. A drill made for a like request saves making another."""
    learner, unused, passed, slowest, so_far = Learner(), dict(made), [], 0, []
    for turn in range(turns):
        while request := next_request(learner, "", set(), random):
            fitting = (each for each in unused if sort_of(each) == sort_of(request))
            drill = min(fitting, key=lambda each: abs(unused[each] - request.level), default=None)
            if drill and abs(unused[drill] - request.level) <= LIKE_LEVEL:
                del unused[drill]
            elif turns > SETTLED and (drill := answer(request, never)):
                made[drill] = request.level
            else:
                break
            learner.drills[drill.id] = drill
        now, so_far = START + timedelta(minutes=turn), so_far if turn % ROUND else []
        drill, took = timed(choose_drill, learner, so_far, "", now, random)
        so_far.append(drill)
        passed.append(answers_right(drill, sight, random))
        attempt = DrillAttempt(
            str(turn), drill.id, now, passed[-1], drill.pattern, drill.difficulty
        )
        learner.note_answer(drill, attempt)
        drop_stale(learner)
        slowest = max(slowest, took)
    return passed[SETTLED:], learner.level(), slowest


def sort_of(drill):
    return drill.kind, drill.loses


if __name__ == "__main__":
    main()
