"""Measure the coach on losing moves, and print Markdown tables.

python -m tests.benchmarks.coach [--rows N] [--fresh SEED] [--rules ID] [--shares] [--show]
"""

import argparse
from collections import Counter
from itertools import islice
from statistics import fmean, median, quantiles
from time import process_time
from unittest.mock import patch

from bakersdozen.coach.habits import HABITS, MoveEffect, over_lower
from bakersdozen.coach.hints.ways_out import last_free, uses_last_free
from bakersdozen.coach.losses.deadlock import beneath
from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.judge import judge_moves
from bakersdozen.coach.losses.patterns import PATTERNS, Pattern, patterns_of
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.rules import RULE_SETS
from tests.coach.losses.claims import TooBig, can_do_without, check, goes_straight_back
from tests.coach.losses.mistakes import fresh_losses, known_mistakes

_SECONDS = 10.0
_BRUTE_FORCE_LIMIT = 50_000


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, default=100)
    parser.add_argument("--fresh", type=int, metavar="SEED", help="careless games, not seeds/")
    parser.add_argument("--rules", choices=RULE_SETS, default="bakers-dozen", help="with --fresh")
    parser.add_argument("--shares", action="store_true", help="compare losing and safe moves")
    parser.add_argument("--show", action="store_true", help="print each board and explanation")
    options = parser.parse_args(arguments)
    games = ([mistake] for mistake in known_mistakes())
    if options.fresh is not None:
        games = (game.turns for game in fresh_losses(RULE_SETS[options.rules], options.fresh))
    # Time limits count CPU time here, so that other work on the machine changes nothing.
    with (
        patch("bakersdozen.coach.losses.judge.perf_counter", process_time),
        patch("bakersdozen.solver.solve.perf_counter", process_time),
    ):
        games = list(islice(games, options.rows))
        results = [measure(*game[-1], options.show) for game in games]
        print("| Figure | Value |\n|---|---|")
        for name, value in summary(results).items():
            print(f"| {name} | {value} |")
        if options.shares:
            print_shares(games, Counter(result["pattern"] for result in results))


def measure(position, move, show):
    began = process_time()
    why = explain(position, move, _SECONDS)
    seconds, better = process_time() - began, why.better
    if show:
        print(f"\nAfter {move}, with the stuck cards starred:")
        for column in filter(None, position.play(move).columns):
            print("   ", *(card.label + "*" * (card in why.stuck) for card in column))
        print(better and better.text, *(link.text for link in why.links), why.pattern, sep="\n")
    return {
        "seconds": seconds,
        "size": len(why.stuck),
        "pattern": why.pattern,
        "links": len(why.links),
        "steps": better and better.steps,
        "needless": better and can_do_without(position, better.line, 0),
        "back": better and goes_straight_back(position, better.line),
        "checked": verdict_on(position, move, why),
    }


def verdict_on(position, move, why):
    try:
        return "true" if check(position, move, why, _BRUTE_FORCE_LIMIT) else "none"
    except TooBig:
        return "too big"
    except AssertionError as error:
        print("FALSE:", error)
        return "false"


def summary(results):
    def column(name):
        return [result[name] for result in results if result[name]]

    def share(name):
        return f"{len(column(name)) / len(results):.0%}"

    def spread(name, scale=1):
        values = column(name)
        ninetieth = quantiles(values, n=10, method="inclusive")[-1]
        return ", ".join(f"{scale * each:.0f}" for each in (median(values), ninetieth, max(values)))

    checked = column("checked")
    return {
        "Losing moves": len(results),
        "With a pattern": share("pattern"),
        "With a stuck set": share("size"),
        "Its cards: median, 90th, most": spread("size"),
        "Links: median, 90th, most": spread("links"),
        "With a better line": share("steps"),
        "Its steps: median, 90th, most": spread("steps"),
        "Its first move is needless, goes back": f"{share('needless')}, {share('back')}",
        "Brute force: confirmed, too big, false": ", ".join(
            str(checked.count(verdict)) for verdict in ("true", "too big", "false")
        ),
        "CPU ms: median, 90th, most": spread("seconds", 1000),
    }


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
