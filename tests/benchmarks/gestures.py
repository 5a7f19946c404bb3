"""Count the gestures and key presses that play the solver's wins, and print a Markdown table.

python -m tests.benchmarks.gestures [--deals N] [--rules ID] [--seed N]
"""

import argparse
import sys
from itertools import islice
from random import Random
from statistics import median, quantiles

from bakersdozen.engine.autoplay import auto_play, win_after
from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.likely_moves import cards_of_rank, moves_of_card, suit_run
from bakersdozen.solver.checks import is_win
from bakersdozen.solver.solve import solve
from bakersdozen.storage.settings import Preferences

MOST_GESTURES, MOST_PRESSES = 34, 90


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--rules", choices=RULE_SETS, default="bakers-dozen")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    wins = list(islice(fresh_wins(RULE_SETS[options.rules], options.seed), options.deals))
    gestures = [len(list(turns(*win, one_gesture))) for win in wins]
    presses = [sum(len(keys(*turn)) for turn in turns(*win, one_move)) for win in wins]
    rows = [
        ("Moves in the solver's line", [len(line) for _, line in wins], ""),
        ("Moves that the player makes", [len(list(turns(*win, one_move))) for win in wins], ""),
        ("Gestures by mouse", gestures, MOST_GESTURES),
        ("Presses by keyboard", presses, MOST_PRESSES),
    ]
    print("| In a game | Median | 90th percentile | Target for the median |\n|---|---|---|---|")
    for name, counts, target in rows:
        print(f"| {name} | {median(counts):g} | {quantiles(counts, n=10)[-1]:.0f} | {target} |")
    return 0 if median(gestures) <= MOST_GESTURES and median(presses) <= MOST_PRESSES else 1


def fresh_wins(rules, seed):
    """Random deals that can be won, each with the solver's line, for ever."""
    random = Random(seed)
    while True:
        start = deal(1 + int(random.random() * LAST_DEAL), rules)
        if line := solve(start, 60).moves:
            yield start, line


def turns(position, line, choose):
    """Each position in which a new player acts, with the moves that ``choose`` makes there."""
    while line:
        moves, line = choose(position, line)
        yield position, moves
        position = position.play_all(moves)
        if Preferences().auto_finish:
            banked = auto_play(position)
            position, line = position.play_all(banked), win_after(position, line, banked)
    assert position.is_won


def one_move(position, line):
    """The line's next move, and the rest of the line."""
    return line[:1], line[1:]


def one_gesture(position, line):
    """As ``one_move``, but a card takes its suit up with it wherever the line stays a win."""
    if line[0].target is Spot.FOUNDATION:
        run = suit_run(position, line[0].card.suit)
        gone = {move.card for move in run}
        rest = tuple(move for move in line if move.card not in gone)
        if is_win(position, run + rest):
            return run, rest
    return one_move(position, line)


def keys(position, moves):
    """The keys that make one move: its rank's until the card is in hand, Tab, and Enter."""
    (move,) = moves
    rank_key = "1234567890JQK"[move.card.rank - 1]
    picks = 1 + cards_of_rank(position, move.card.rank).index(move.card)
    tabs = moves_of_card(position, move.card).index(move)
    return [*[rank_key] * picks, *["Tab"] * tabs, "Return"]


if __name__ == "__main__":
    sys.exit(main())
