"""Write resources/puzzles.tsv: late positions in which a tempting move loses.

python scripts/make_puzzles.py [--each N] [--output FILE]

Careless games supply the losing moves. Few of those make a good puzzle as they stand, so each
position is then changed, a card at a time, until it passes every test of ``as_puzzle``.
"""

import argparse
import hashlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from bakersdozen.coach.budget import Budget
from bakersdozen.coach.deadlock import beneath, covers, deadlock, small_deadlock
from bakersdozen.coach.explain import explain_set
from bakersdozen.coach.explanation import Tip
from bakersdozen.coach.harm import TWO, is_in_the_way
from bakersdozen.coach.options import judge_moves
from bakersdozen.coach.stuck import is_stuck, small_stuck_set
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.cards import KING, PACK, Card, Suit
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import FOUNDATION, Layout, to_moves
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import never

HEADER = """\
# Puzzles, chapter by chapter and from easy to hard. Made by scripts/make_puzzles.py.
# id\tchapter\tposition\ta tempting move that loses\ta winning line
"""
#: Far more than any of these positions needs, so that no result depends on the machine.
SECONDS = 20.0
#: Careless games to play of each deal, and changes to try on each position.
TRIES, CHANGES = 3, 250

#: Moves between columns in the win. With fewer there is nothing to find.
STEPS = range(2, 10)
MOST_CARDS = 30
#: The player must be able to see afterwards why the move lost.
MOST_STUCK = 7
#: The careless games of a quick trial, and of a last one that luck seldom passes.
FEW_GAMES, MANY_GAMES = 24, 200
#: The share of those games that may win, and the share that must start with the tempting move.
MOST_WINS, FEWEST_TEMPTED = 0.15, 0.22
#: With fewer moves to choose from, avoiding the tempting one gives the answer away.
FEWEST_CHOICES = 3
#: With more cards that are safe to move, a player slips past the trap without seeing it.
MOST_SAFE = 2
#: A table with more cards than this is not worth reading for one trap alone.
SMALL = 16
#: Of one chapter's puzzles, how many may tempt with the same rank.
MOST_ALIKE = 9


class Find(NamedTuple):
    position: Position
    tempting: Move
    line: tuple[Move, ...]
    #: Grows with the moves to find, the cards to read and the ways to go wrong.
    difficulty: float


# Finding a losing move


def short_deal(random: Random, tip: Tip) -> Position:
    """A deal of a pack whose low cards are banked already, save one suit's for that chapter.

    Whole deals seldom come to a late position that is both tight and winnable.
    """
    least = 5 + below(random, 5)
    banked = [least + below(random, 3) for _ in Suit]
    if tip is Tip.FREE_LOW_CARDS:
        banked[below(random, len(Suit))] = below(random, TWO)
    cards = [card for card in PACK if card.rank > banked[card.suit]]
    cards.sort(key=lambda _: random.random())
    width = min(round(len(cards) / (2.3 + random.random())), BAKERS_DOZEN.columns)
    return laid_out([cards[at::width] for at in range(width)])


def below(random: Random, limit: int) -> int:
    """Of Random's methods, only ``random`` gives the same numbers in every version of Python."""
    return int(limit * random.random())


def laid_out(columns: Sequence[Sequence[Card]]) -> Position:
    sunk = (sorted(column, key=lambda card: card.rank < KING) for column in columns if column)
    return Position.of(BAKERS_DOZEN, sunk)


def slips(start: Position, random: Random) -> Iterator[tuple[Position, Move]]:
    """The moves with which a few careless games run into a plain deadlock."""
    for _ in range(0 if deadlock(start) else TRIES):
        line = to_moves(careless_game(Layout.of(start), random))
        trail = start.trail(line)
        if trail[-1].is_won:
            return
        if deadlock(trail[-1]):
            at = bisect_left(trail, True, key=lambda position: bool(deadlock(position)))
            yield trail[at - 1], line[at - 1]


def is_trap(position: Position, move: Move) -> bool:
    """It banks a card, digs toward a lower one or frees one that can go up, and it loses."""
    looks_useful = (
        move.target is Spot.FOUNDATION
        or is_in_the_way(position, move.card)
        or any(map(position.can_bank, beneath(position, move.card)[-1:]))
    )
    return looks_useful and bool(deadlock(position.play(move)))


def may_break(tip: Tip, position: Position, move: Move) -> bool:
    """A quick guess at whether the move is a trap of this chapter. The coach has the last word."""
    if not position.is_legal(move) or not is_trap(position, move) or deadlock(position):
        return False
    if move.target is Spot.FOUNDATION:
        return tip is Tip.KEEP_NEEDED
    after = position.play(move)
    stuck = small_deadlock(after)
    has_rival = any(card.rank == move.card.rank for card in stuck - {move.card})
    dug = stuck.intersection(beneath(position, move.card))
    return {
        Tip.FREE_LOW_CARDS: any(card.rank <= TWO for card in covers(after, stuck)),
        Tip.COVER_WISELY: not has_rival,
        Tip.KEEP_NEEDED: has_rival,
        Tip.CHECK_FIRST: any(is_in_the_way(position, card) for card in dug),
    }[tip]


def is_winnable(position: Position) -> bool:
    return is_stuck(position, PACK, 100, never) is False


# Making a puzzle of it


def sharpened(tip: Tip, position: Position, move: Move, random: Random) -> Find | None:
    """Keep each change that leaves the trap in place and makes the position no duller."""
    dull, seen = dullness(position, move), set()
    for changes in range(CHANGES):
        other = changed(position, random) if changes else position
        if other not in seen and may_break(tip, other, move):
            seen.add(other)
            if (now := dullness(other, move)) <= dull and is_winnable(other):
                position, dull = other, now
                if not dull and (find := as_puzzle(tip, position, move)):
                    return find
    return None


def changed(position: Position, random: Random) -> Position:
    """With one card banked, if it is next, or else put somewhere else."""
    columns = [list(column) for column in position.columns if column]
    source = columns[below(random, len(columns))]
    card = source.pop(below(random, len(source)))
    if not position.can_bank(card) or card.rank <= TWO or random.random() < 0.5:
        columns += [[]] if len(columns) < BAKERS_DOZEN.columns else []
        target = columns[below(random, len(columns))]
        target.insert(below(random, len(target) + 1), card)
    return laid_out(columns)


def dullness(position: Position, move: Move) -> int:
    """How far the position is from starting at a real choice. Nought is good."""
    moves = list(position.legal_moves())
    choices = {(each.card, each.target is Spot.FOUNDATION) for each in moves}
    harmless = [each for each in moves if each != move and not deadlock(position.play(each))]
    return (
        sum(each.target is Spot.FOUNDATION for each in harmless)
        + max(0, len({each.card for each in harmless}) - MOST_SAFE)
        + max(0, FEWEST_CHOICES - len(choices))
        + max(0, size(position) - MOST_CARDS)
        + len(auto_finish(position))
    )


def size(position: Position) -> int:
    return sum(map(len, position.columns))


def as_puzzle(tip: Tip, position: Position, move: Move) -> Find | None:
    if len(small_deadlock(position.play(move))) > MOST_STUCK or not tempts(
        position, move, FEW_GAMES
    ):
        return None
    safe, losing, unsure = judge_moves(position, SECONDS)
    wins = [(first, *solve(position.play(first), SECONDS).moves) for first in safe]
    line = min([solve(position, SECONDS).moves, *wins], key=len)
    steps, traps = len(line) - size(position), traps_along(position, line)
    if unsure or steps not in STEPS or (size(position) > SMALL and len(traps) < 2):
        return None
    # The coach must name this chapter's tip whichever win it happens to know.
    stuck, budget = small_stuck_set(position.play(move), never), Budget(SECONDS, never)
    if any(explain_set(position, move, stuck, win, budget).tip != tip for win in (line, *wins)):
        return None
    if not tempts(position, move, MANY_GAMES):
        return None
    risk = len(losing) / (len(safe) + len(losing)) + len(traps) / 2
    return Find(position, move, line, steps + size(position) / 4 + len(stuck) / 3 + risk)


def tempts(position: Position, move: Move, games: int) -> bool:
    """Whether careless play often starts with the move, and seldom wins."""
    layout, random = Layout.of(position), Random(0)
    tempted = wins = 0
    for played in range(1, games + 1):
        line = careless_game(layout, random)
        tempted += move in to_moves(line[:1])
        wins += sum(target == FOUNDATION for _, target in line) == size(position)
        if wins > MOST_WINS * games or tempted + games - played < FEWEST_TEMPTED * games:
            return False
    return True


def traps_along(position: Position, line: Sequence[Move]) -> set[Card]:
    """The cards that have a trap of a move somewhere on the way to the win."""
    trail = position.trail(line)
    return {move.card for each in trail for move in each.legal_moves() if is_trap(each, move)}


# The table


def finds(tip: Tip) -> Iterator[Find]:
    """At most one a deal, since a deal's positions are much alike."""
    ranks: Counter[int] = Counter()
    shapes = set()
    for number in count(1):
        random = Random(f"{tip} {number}")
        for position, move in slips(short_deal(random, tip), random):
            is_new = ranks[move.card.rank] < MOST_ALIKE
            if is_new and may_break(tip, position, move) and is_winnable(position):
                find = sharpened(tip, position, move, random)
                if find and shape(find.position) not in shapes:
                    shapes.add(shape(find.position))
                    ranks[move.card.rank] += 1
                    yield find
                break


def shape(position: Position) -> tuple[tuple[int, ...], ...]:
    """The ranks below the Kings: other suits, or a King elsewhere, do not make another puzzle."""
    ranks = (tuple(card.rank for card in each if card.rank < KING) for each in position.columns)
    return tuple(sorted(ranks))


def row(tip: Tip, find: Find) -> str:
    position, tempting, line, _ = find
    assert position.play_all(line).is_won
    board = format_one_line(position)
    name = hashlib.sha256(board.encode()).hexdigest()[:8]
    return f"{name}\t{tip}\t{board}\t{tempting}\t{format_moves(line)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Find, prove and write the puzzles.")
    parser.add_argument("--each", type=int, default=32, help="the puzzles in a chapter")
    parser.add_argument(
        "--output", type=Path, default=Path(__file__).parent.parent / "resources" / "puzzles.tsv"
    )
    options = parser.parse_args()
    rows = []
    for tip in Tip:
        found = sorted(islice(finds(tip), options.each), key=lambda find: find.difficulty)
        rows += [row(tip, find) for find in found]
        print(f"{tip}: {len(found)} puzzles", flush=True)
    options.output.write_text(HEADER + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
