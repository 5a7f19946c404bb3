"""Measure the habits and the four tips with a simulated player, and print a Markdown table.

python -m tests.benchmarks.habits [--deals FIRST-LAST] [--worth N] [--lines FILE]
"""

import argparse
from pathlib import Path
from random import Random

from bakersdozen.coach.habits import ALL_HABITS, HABITS, Habit, over_lower, play, weights_of
from bakersdozen.engine.deal import deal, parse_deal_number
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.notation import format_moves


def free_low_cards(effect):
    """Dig for the shallowest Ace or Two, and cover none."""
    depths = [depth for depth, card in enumerate(effect.uncovered[::-1], 1) if card.rank <= 2]
    return (1 / depths[0] if depths else 0) - any(card.rank <= 2 for card in effect.covered)


def cover_wisely(effect):
    """Cover the column whose cards are furthest from going up."""
    waits = [card.rank - effect.before.foundations[card.suit] for card in effect.covered]
    return -1 / min(waits) if waits else 0


def keep_needed(effect):
    """Send no card up while a card that lies over a lower one could use it."""
    ranks = (card.rank + 1 for column in effect.before.columns for card in over_lower(column))
    return -(effect.move.target is Spot.FOUNDATION and effect.move.card.rank in ranks)


def check_first(effect):
    """Dig for a card that can go up, if each card in the way has a place of its own."""
    before = effect.before
    places = [card.rank for card in before.tops if card != effect.move.card]
    for card in (effect.move.card, *effect.uncovered[::-1]):
        if before.can_bank(card):
            if card != effect.move.card:
                return 1
        elif card.rank + 1 in places:
            places[places.index(card.rank + 1)] = card.rank
        else:
            break
    return 0


#: Tuned on the same deals as the habits' weights.
FOUR_TIPS = {free_low_cards: 3, cover_wisely: 10, keep_needed: 8, check_first: 7}


def deal_range(text):
    first, dash, last = text.partition("-")
    try:
        numbers = range(parse_deal_number(first), parse_deal_number(last if dash else first) + 1)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    if not numbers:
        raise argparse.ArgumentTypeError("the first deal comes after the last")
    return numbers


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=deal_range, default="1-2000", metavar="FIRST-LAST")
    parser.add_argument(
        "--worth", type=int, default=1000, metavar="N", help="deals to play without each habit"
    )
    parser.add_argument("--lines", type=Path, metavar="FILE", help="write the habits' moves")
    options = parser.parse_args(arguments)
    lines = games(options.deals, ALL_HABITS)
    if options.lines:
        rows = (f"{number}\t{format_moves(line)}\n" for number, line in lines.items())
        options.lines.write_text("".join(rows))
    print("| Player | Deals | Won | The habit's worth |\n|---|---|---|---|")
    report("The five habits", lines)
    report("The four tips", games(options.deals, FOUR_TIPS))
    if numbers := options.deals[: max(options.worth, 0)]:
        with_all = share_won({number: lines[number] for number in numbers})
        for habit in Habit:
            others = weights_of(each for each in Habit if each is not habit)
            report(f"Without “{HABITS[habit].name}”", games(numbers, others), with_all)


def games(numbers, weights):
    return {number: play(deal(number), Random(number), weights) for number in numbers}


def share_won(lines):
    return sum(deal(number).play_all(line).is_won for number, line in lines.items()) / len(lines)


def report(player, lines, with_all=None):
    won = share_won(lines)
    worth = "" if with_all is None else f"{100 * (with_all - won):+.1f} points"
    print(f"| {player} | {len(lines)} | {won:.1%} | {worth} |", flush=True)


if __name__ == "__main__":
    main()
