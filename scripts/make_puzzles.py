"""Write resources/puzzles.tsv: late positions in which a tempting move loses.

python scripts/make_puzzles.py [--deals N] [--output FILE]
"""

import argparse
import hashlib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

from bakersdozen.coach.budget import Budget
from bakersdozen.coach.deadlock import beneath, deadlock, small_deadlock
from bakersdozen.coach.explain import explain_set
from bakersdozen.coach.explanation import Tip
from bakersdozen.coach.options import judge_moves
from bakersdozen.coach.stuck import is_stuck, small_stuck_set
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.cards import KING, PACK, Suit
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.puzzles import is_solved
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import FOUNDATION, Layout, to_moves
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import never

HEADER = """\
# Puzzles, chapter by chapter and from easy to hard. Made by scripts/make_puzzles.py.
# id\tchapter\tposition\ta tempting move that loses\ta winning line
"""
EACH_CHAPTER = 32
#: Finds of one chapter to choose those from.
ENOUGH = 80
#: Far more than any of these positions needs, so that no result depends on the machine.
SECONDS = 20.0
#: Careless games to play of each deal.
TRIES = 6

#: Moves between columns in the win. With fewer there is nothing to find.
STEPS = range(2, 9)
#: The player must be able to see afterwards why the move lost.
MOST_STUCK = 7
GAMES = 40
#: Of those careless games, how many may win, and how many must start with the tempting move.
MOST_WINS, FEWEST_TEMPTED = 8, 6
#: With fewer moves to choose from, avoiding the tempting one gives the answer away.
FEWEST_CHOICES = 3
#: Of one chapter's puzzles, how many may tempt with the same rank.
MOST_ALIKE = 7


class Find(NamedTuple):
    chapter: Tip
    position: Position
    tempting: Move
    line: tuple[Move, ...]
    #: Grows with the moves to find, the cards to read and the ways to go wrong.
    difficulty: float


def short_deal(number: int, with_low_cards: bool) -> Position:
    """A deal of a pack whose low cards are banked already, save perhaps those of one suit.

    Whole deals seldom come to a late position that is both tight and winnable.
    """
    random = Random(number)
    banked = [5 + int(5 * random.random()) for _ in Suit]
    if with_low_cards:
        banked = [rank + 1 for rank in banked]
        banked[number % len(Suit)] = int(1.5 * random.random())
    cards = [card for card in PACK if card.rank > banked[card.suit]]
    cards.sort(key=lambda _: random.random())
    width = len(cards) // 3
    columns = (sorted(cards[at::width], key=lambda card: card.rank < KING) for at in range(width))
    return Position.of(BAKERS_DOZEN, columns)


def late_positions(start: Position) -> Iterator[Position]:
    """The winnable positions of a few careless games that go wrong."""
    layout, random = Layout.of(start), Random(0)
    winnable: dict[Position, bool] = {}
    for _ in range(TRIES if is_winnable(start) else 0):
        line = to_moves(careless_game(layout, random))
        if start.play_all(line).is_won:
            return
        for position in accumulate(line, Position.play, initial=start):
            if position not in winnable:
                winnable[position] = is_winnable(position)
                # A card that nothing needs is only clutter.
                if winnable[position] and not auto_finish(position):
                    yield position
            if not winnable[position]:
                break


def is_winnable(position: Position) -> bool:
    return is_stuck(position, PACK, 100, never) is False


def size(position: Position) -> int:
    return sum(map(len, position.columns))


def as_puzzle(position: Position, wanted: Collection[Tip]) -> Find | None:
    choices = {(move.card, move.target is Spot.FOUNDATION) for move in position.legal_moves()}
    if len(choices) < FEWEST_CHOICES or not (traps := traps_in(position, wanted)):
        return None
    if not (move := next((move for move in tempting_moves(position) if move in traps), None)):
        return None
    safe, losing, unsure = judge_moves(position, SECONDS)
    wins = [(first, *solve(position.play(first), SECONDS).moves) for first in safe]
    line = min([solve(position, SECONDS).moves, *wins], key=len)
    if unsure or (steps := len(line) - size(position)) not in STEPS:
        return None
    # The coach must name this chapter's tip whichever win it happens to know.
    stuck, budget = small_stuck_set(position.play(move), never), Budget(SECONDS, never)
    chapter, *others = {
        explain_set(position, move, stuck, win, budget).tip for win in (line, *wins)
    }
    if others or not chapter or chapter not in wanted:
        return None
    risk = len(losing) / (len(safe) + len(losing))
    return Find(
        chapter, position, move, line, steps + size(position) / 8 + len(stuck) / 3 + 2 * risk
    )


def traps_in(position: Position, wanted: Collection[Tip]) -> list[Move]:
    """Useful-looking moves into a small plain deadlock, which seem to break a wanted tip."""
    found = []
    for move in position.legal_moves():
        if move.target is Spot.FOUNDATION and Tip.KEEP_NEEDED not in wanted:
            continue
        if looks_useful(position, move) and deadlock(after := position.play(move)):
            stuck, budget = small_deadlock(after), Budget(SECONDS, never)
            if len(stuck) <= MOST_STUCK:
                win = solve(position, SECONDS).moves
                if explain_set(position, move, stuck, win, budget).tip in wanted:
                    found.append(move)
    return found


def looks_useful(position: Position, move: Move) -> bool:
    """It banks a card, digs toward a lower one, or uncovers one that can then go up."""
    under = beneath(position, move.card)
    if move.target is Spot.FOUNDATION or any(card.rank < move.card.rank for card in under):
        return True
    return bool(under) and position.can_bank(under[-1])


def tempting_moves(position: Position) -> list[Move]:
    """The favourite first moves of careless play, if such play seldom wins."""
    layout, random = Layout.of(position), Random(0)
    first: Counter[Move] = Counter()
    wins = 0
    for _ in range(GAMES):
        line = careless_game(layout, random)
        first.update(to_moves(line[:1]))
        wins += sum(target == FOUNDATION for _, target in line) == size(position)
        if wins > MOST_WINS:
            return []
    return [move for move, times in first.most_common() if times >= FEWEST_TEMPTED]


def chapter_of(finds: Sequence[Find]) -> list[Find]:
    """An even climb from the easiest find to a hard one, with varied ranks."""
    left = sorted(finds, key=lambda find: find.difficulty)
    easiest, hardest = left[0].difficulty, left[len(left) * 9 // 10].difficulty
    chosen: list[Find] = []
    while left and len(chosen) < EACH_CHAPTER:
        wanted = easiest + (hardest - easiest) * len(chosen) / (EACH_CHAPTER - 1)
        chosen.append(min(left, key=lambda find: abs(find.difficulty - wanted)))
        left.remove(chosen[-1])
        used = Counter(find.tempting.card.rank for find in chosen)
        left = [find for find in left if used[find.tempting.card.rank] < MOST_ALIKE]
    return sorted(chosen, key=lambda find: find.difficulty)


def row(find: Find) -> str:
    chapter, position, tempting, line, _ = find
    assert position.play_all(line).is_won and not is_solved(position)
    board = format_one_line(position)
    name = hashlib.sha256(board.encode()).hexdigest()[:8]
    return f"{name}\t{chapter}\t{board}\t{tempting}\t{format_moves(line)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Find, prove and write the puzzles.")
    parser.add_argument("--deals", type=int, default=20_000, help="how many deals to play")
    parser.add_argument(
        "--output", type=Path, default=Path(__file__).parent.parent / "resources" / "puzzles.tsv"
    )
    options = parser.parse_args()
    finds: dict[Tip, list[Find]] = {tip: [] for tip in Tip}
    for number in range(1, options.deals + 1):
        wanted = [tip for tip in Tip if len(finds[tip]) < ENOUGH]
        if not wanted:
            break
        start = short_deal(number, Tip.FREE_LOW_CARDS in wanted and number % 3 > 0)
        # One a deal, since its positions are much alike: that of the chapter with fewest so far.
        if found := list(filter(None, (as_puzzle(each, wanted) for each in late_positions(start)))):
            best = min(found, key=lambda find: (len(finds[find.chapter]), size(find.position)))
            finds[best.chapter].append(best)
    for tip, found in finds.items():
        print(f"{tip}: {len(found)} found")
    rows = [row(find) for found in finds.values() if found for find in chapter_of(found)]
    options.output.write_text(HEADER + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
