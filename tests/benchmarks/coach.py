"""Measure the coach on fresh losses, and print Markdown tables.

python -m tests.benchmarks.coach [--rows N] [--fresh SEED] [--rules ID] [--player NAME]
    [--shares] [--show]
"""

import argparse
from collections import Counter
from itertools import accumulate, islice, product
from statistics import fmean, median, quantiles
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

from bakersdozen.coach.habits import HABITS, MoveEffect, over_lower
from bakersdozen.coach.hints.ways_out import last_free, uses_last_free
from bakersdozen.coach.losses.better import easiest_rescue
from bakersdozen.coach.losses.deadlock import beneath
from bakersdozen.coach.losses.explanation import Explanation, TryOutcome
from bakersdozen.coach.losses.judge import judge_moves
from bakersdozen.coach.losses.patterns import PATTERNS, Pattern, patterns_of
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.jobs.answers import answer
from bakersdozen.jobs.requests import Explain, JudgeTry
from bakersdozen.solver.review import review
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict, never
from tests.coach.losses.claims import TooBig, check_proof
from tests.coach.losses.mistakes import PLAYERS, fresh_losses
from tests.coach.losses.reason_claims import check_better, check_reason, is_within_limits
from tests.coach.losses.try_claims import check_try

#: How long the window gives each position of a review, and how long the player reads.
_REVIEW_SECONDS, _READING_SECONDS = 2.0, 2.0
_BRUTE_FORCE_LIMIT = 20_000


class Result(NamedTuple):
    why: Explanation
    is_within_limits: bool
    #: To find the losing move and explain it.
    seconds: float
    #: For each legal move, the wait for its answer if it is tried once the player has read.
    waits: list
    #: How often each kind of check gave each verdict.
    checks: Counter


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, default=40, help="for each rule set and player")
    parser.add_argument("--fresh", type=int, default=2027, metavar="SEED")
    parser.add_argument("--rules", choices=RULE_SETS, help="the default is all")
    parser.add_argument("--player", choices=PLAYERS, help="the default is both")
    parser.add_argument("--shares", action="store_true", help="compare losing and safe moves")
    parser.add_argument("--show", action="store_true", help="print each board and explanation")
    options = parser.parse_args(arguments)
    groups = product(
        [options.rules] if options.rules else RULE_SETS,
        [options.player] if options.player else PLAYERS,
    )
    games, results = [], []
    print("| Losses | Reason within the limits | Pattern | Ready, median | Try, 95th percentile |")
    print("|---|---|---|---|---|")
    # Time limits count CPU time here, so that other work on the machine changes nothing.
    with (
        patch("bakersdozen.coach.losses.judge.perf_counter", process_time),
        patch("bakersdozen.solver.solve.perf_counter", process_time),
    ):
        for rules, player in groups:
            losses = fresh_losses(RULE_SETS[rules], options.fresh, PLAYERS[player])
            games += islice(losses, options.rows)
            results += [measure(game, options.show) for game in games[len(results) :]]
            print_row(f"{RULE_SETS[rules].name}, {player}", results[-options.rows :])
        print_row(f"All {len(results)}", results)
        print_details(results)
        if options.shares:
            cited = Counter(result.why.pattern for result in results)
            print_shares([game.turns for game in games], cited)


def timed(work, *arguments):
    began = process_time()
    return work(*arguments), process_time() - began


def measure(game, show):
    position, move = game.turns[-1]
    _, finding = timed(review, game.start, game.moves, _REVIEW_SECONDS)
    why, explaining = timed(answer, Explain(position, move), never)
    if show:
        print_loss(position, move, why)
    if not why.reason:
        return Result(why, False, finding + explaining, [], Counter())
    line, steps = why.better.line, why.better.steps
    checks = Counter(
        [
            verdict("reasons", check_reason, position, move, why.reason, line, steps),
            verdict("better lines", check_better_line, position, why),
            verdict("proofs", check_proof, position, move, why, _BRUTE_FORCE_LIMIT),
        ]
    )
    costs = []
    for each in position.legal_moves():
        judged, seconds = timed(answer, JudgeTry(position, each, why.trap, line), never)
        costs.append(seconds)
        checks[verdict(f"tries: {judged.outcome}", check_judged, position, each, why, judged)] += 1
    # The window asks for each in turn. One that is not ready jumps the queue, and starts afresh.
    ready = accumulate(costs)
    waits = [cost * (at > _READING_SECONDS) for cost, at in zip(costs, ready, strict=True)]
    return Result(why, is_within_limits(move, why.reason), finding + explaining, waits, checks)


def verdict(kind, check, *arguments):
    try:
        check(*arguments)
    except TooBig:
        return kind, "too big"
    except AssertionError as error:
        print("FALSE:", kind, error)
        return kind, "false"
    return kind, "true"


def can_win(position):
    found = solve(position, 10).verdict
    if found is Verdict.UNKNOWN:
        raise TooBig
    return found is Verdict.WINNABLE


def check_judged(position, move, why, judged):
    if judged.outcome is TryOutcome.UNSURE:
        raise TooBig
    check_try(position, move, why.trap, judged, can_win)
    if judged.reason:
        rescue = easiest_rescue(position, move, why.better.line, never)
        check_reason(position, move, judged.reason, rescue.line, rescue.steps)


def check_better_line(position, why):
    """Its text is true, and a player who tries its steps is told that one of them solves."""
    check_better(position, why.better, why.reason)
    win = why.better.line
    for step in why.better.line[: why.better.steps]:
        outcome, _, win = answer(JudgeTry(position, step, why.trap, win), never)
        if outcome is not TryOutcome.SAFE:
            break
        position = position.play(step)
    assert outcome is TryOutcome.SOLVES, (position, why.trap)


def print_loss(position, move, why):
    print(f"\nBefore {move}, with the padlocked cards starred:")
    for column in filter(None, position.columns):
        stuck = why.reason.stuck if why.reason else ()
        print("   ", *(f"{card}{'*' * (card in stuck)}" for card in column))
    if why.reason:
        print(why.reason.text, f"{why.pattern}: {why.advice}", sep="\n")
        print(format_moves(why.better.line[: why.better.steps]), why.better.text)


def percentile(values, rank):
    return quantiles(values, n=100, method="inclusive")[rank - 1]


def print_row(name, results):
    cells = (
        name,
        f"{fmean(result.is_within_limits for result in results):.1%}",
        f"{fmean(bool(result.why.pattern) for result in results):.0%}",
        f"{median(result.seconds for result in results):.2f} s",
        f"{percentile([wait for result in results for wait in result.waits], 95):.3f} s",
    )
    print("|", " | ".join(cells), "|", flush=True)


def print_details(results):
    told = [result.why for result in results if result.why.reason]
    print("\n| Figure | Median | 95th percentile | Most |\n|---|---|---|---|")
    for name, values in {
        "Words in a reason": [len(str(why.reason.text).split()) for why in told],
        "Steps of a better line": [why.better.steps for why in told],
        "Links in a proof": [len(why.links) for why in told],
        "Seconds until ready": [result.seconds for result in results],
        "Seconds for a try": [wait for result in results for wait in result.waits],
    }.items():
        print(
            f"| {name} | {median(values):.3g} | {percentile(values, 95):.3g} | {max(values):.3g} |"
        )
    checks = sum((result.checks for result in results), Counter())
    print("\n| Checked | True | Too big to check | False |\n|---|---|---|---|")
    for kind in sorted({kind for kind, _ in checks}):
        counts = (str(checks[kind, each]) for each in ("true", "too big", "false"))
        print("|", " | ".join((kind, *counts)), "|")


def print_shares(games, cited):
    """How often each pattern, its advice, each habit and Careful fit losing moves and safe ones."""
    losing = [game[-1] for game in games]
    beside = [(position, move) for position, _ in losing for move in judge_moves(position, 1).safe]
    played = [turn for game in games for turn in game[:-1]]
    print(f"\nSafe moves: {len(beside)} in the same positions, {len(played)} played earlier.\n")
    print("| Test | Cited | Losing | Safe, same position | Safe, played |\n|---|---|---|---|---|")
    groups = [[_tests(*turn) for turn in turns] for turns in (losing, beside, played)]
    cited = {PATTERNS[pattern].name: f"{cited[pattern] / len(games):.1%}" for pattern in PATTERNS}
    for name in groups[0][0]:
        shares = (f"{fmean([each[name] for each in group] or [0]):.1%}" for group in groups)
        print("|", " | ".join((name, cited.get(name, ""), *shares)), "|")


def _tests(position, move):
    """Each test by its name, with whether the move fits it."""
    patterns, ignored = patterns_of(position, move), advice_ignored(position, move)
    return {
        **{about.name: pattern in patterns for pattern, about in PATTERNS.items()},
        **{f"{about.name}: advice ignored": ignored[each] for each, about in PATTERNS.items()},
        **{
            f"Against “{about.name}”": about.measure(MoveEffect.of(position, move)) < 0
            for about in HABITS.values()
        },
        "Careful": bool(uses_last_free(position, move)),
        "The advice where no pattern fits": bool(uses_last_free(position, move, 0)),
    }


def advice_ignored(position, move):
    """Each pattern's advice, taken at its word: a free card has nothing on it."""
    after, covers = position.play(move), isinstance(move.target, Card)
    used, others = last_free(position, move, 0), uses_last_free(position, move, 0)
    stranded = (*others, move.card) if used and covers else others
    can_clear = any((each.card,) in after.columns for each in after.legal_moves())
    free = {top.rank for top in after.tops}
    needed = {
        card.rank + 1
        for column in after.columns
        for card in over_lower(column)
        if card.rank + 1 not in free
    }

    def any_beneath(cards, test):
        return any(test(card, low) for card in cards for low in beneath(after, card))

    return {
        Pattern.UP_TOO_SOON: bool(others) and not covers,
        Pattern.OWN_SUIT_TRAP: any_beneath(
            stranded, lambda card, low: low.suit == card.suit and low.rank < card.rank
        ),
        Pattern.MUSICAL_CHAIRS: (covers and bool(uses_last_free(position, move, 1)))
        or (move.target is Spot.EMPTY and () not in after.columns and not can_clear),
        Pattern.CROSSED_COLUMNS: covers and any_beneath(others, lambda _, low: low.rank in needed),
        Pattern.BURIED_KEY: bool(used and covers)
        and any_beneath([used], lambda _, low: low.rank < move.card.rank or low.rank in needed),
    }


if __name__ == "__main__":
    main()
