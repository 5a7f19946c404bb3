"""What a long history and a long game cost, beside a new player, in the real window."""

import argparse
import json
import random
import time
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from bakersdozen.engine.cards import Card
from bakersdozen.engine.deal import LAST_DEAL
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.game import Game
from bakersdozen.play.result import Result
from bakersdozen.storage.codec import RESULT
from bakersdozen.storage.exchange import export_data, import_data
from bakersdozen.storage.files import Folders
from bakersdozen.storage.records import ORDERS
from bakersdozen.storage.store import Store
from tests.benchmarks.bench import main, middle, print_table
from tests.corpus import known, winning_line

LONG_GAME, DEAL = 10_000, 1
PLAYERS = {
    "new": "New player",
    "veteran": "A long history",
    "long": f"A {LONG_GAME:,}-move game",
}


def shuttle():
    """An opening, and then two moves that take a card there and back for ever."""
    line, position = winning_line(DEAL), Game.dealt(DEAL).start
    for count, played in enumerate(line):
        for there in position.legal_moves():
            under = position.cards(position.pile_of(there.card))[-2:-1]
            if isinstance(there.target, Card) and under and under[0].rank == there.target.rank:
                return line[:count], (there, Move(there.card, under[0]))
        position = position.play(played)
    raise AssertionError("no card can go there and back")


def game_of(length):
    """A game of at least this many moves. Whatever its length, it ends in the same position."""
    opening, there_and_back = shuttle()
    game = Game.dealt(DEAL)
    game.extend((move,) for move in opening + there_and_back * ((length - len(opening) + 1) // 2))
    game.cursor = len(game.steps)
    return game


def past_games(games):
    chance, began = random.Random(1), datetime(2020, 1, 1, tzinfo=UTC)
    deals = [each for each in known("deals.tsv") if each.line]
    lines = {each.number: (format_moves(each.line[:20]), format_moves(each.line)) for each in deals}
    for count in range(games):
        deal, won = chance.choice(deals), chance.random() < 0.6
        yield Result(
            id=f"{chance.getrandbits(64):016x}",
            rules=deal.position.rules,
            number=chance.randint(1, LAST_DEAL),  # No move is replayed.
            ended=began + timedelta(minutes=30 * count),
            won=won,
            assisted=chance.random() < 0.3,
            seconds=round(chance.uniform(90, 1200), 1),
            line=lines[deal.number][won],
            par=len(deal.line) - chance.randint(-2, 9),
            difficulty=chance.choice(["easy", "medium", "hard"]),
            day=(began + timedelta(days=count // 48)).date() if count % 48 == 0 else None,
        )


def prepare(bench):
    print(f"The long history has {bench.options.games:,} games, and a daily one each day.\n")
    bench.player("new", game_of(0))
    bench.player("veteran", game_of(0), past_games(bench.options.games))
    bench.player("long", game_of(LONG_GAME))


def long_work(bench):
    """Without a window: how long each job takes, and the longest that the main thread waits."""
    root = bench.desktop.folder / "long work"
    (root / "old").mkdir(parents=True)
    with (root / "old/history.jsonl").open("w") as history:
        print(json.dumps({"version": 2, "edition": "first", "carried": None}), file=history)
        for result in past_games(bench.options.games):
            print(json.dumps(RESULT.write(result)), file=history)
    old, new = (Store(Folders(*[root / name] * 3)) for name in ("old", "new"))
    new.load()

    def saving(store, start):
        start()
        while not store.wait(0.001):
            yield

    def running(start):
        task = start()
        while not task.wait(0.001):
            yield
        task.result()

    def sorting():
        for order in ORDERS:
            yield next(old.past_games(order))

    rows = []
    for name, work in {
        "Upgrade from version 2": saving(old, old.start_loading),
        "Write it, and back it up": saving(old, old.save_soon),
        "Backup": saving(old, old.back_up_soon),
        "Export": running(lambda: export_data(old, root / "export.json")),
        "Import": running(lambda: import_data(new, root / "export.json")),
        "Sort by each column": sorting(),
        "Add up by difficulty": map(old.by_difficulty, [BAKERS_DOZEN]),
    }.items():
        times = [time.perf_counter()]
        times += [*(time.perf_counter() for _ in work), time.perf_counter()]
        longest = max(after - before for before, after in pairwise(times))
        rows.append((name, f"{times[-1] - times[0]:.2f} s", f"{longest * 1000:.0f} ms"))
    print_table("Work on the long history", ("", "Time", "Longest wait"), *rows)


def start(bench):
    runs = bench.interleave(PLAYERS, "start", 15)
    columns = {"painted": "Table painted", "free": "And the rest of start-up done"}
    _print_relative("From exec (target: within 1.2×)", runs, columns, digits=0)


def moves(bench):
    runs = bench.interleave(PLAYERS, "moves", 5, there_and_back=list(map(str, shuttle()[1])))
    _print_relative(
        "A move (target: within 1.2×)",
        runs,
        {"ms": "From the drop"},
        digits=2,
    )


def statistics(bench):
    runs = bench.interleave(("new", "veteran"), "statistics", 5)
    assert middle(runs["veteran"], "played") == bench.options.games
    steps = "open", "past_games", "sort"

    def cell(runs, step):
        return f"{middle(runs, step):.0f} ms ({middle(runs, f'{step}_cpu'):.0f} ms)"

    rows = ((PLAYERS[who], *(cell(runs[who], step) for step in steps)) for who in runs)
    title = "Until painted, on first use, with processor time in brackets (target: under 200 ms)"
    print_table(title, ("", "Statistics", "Its Past games tab", "Its slowest sort"), *rows)


def _print_relative(title, runs, columns, digits):
    def cell(who, name):
        figure = middle(runs[who], name)
        return f"{figure:.{digits}f} ms ({figure / middle(runs['new'], name):.2f}×)"

    rows = ((PLAYERS[who], *(cell(who, name) for name in columns)) for who in runs)
    print_table(title, ("", *columns.values()), *rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.benchmarks.storage", description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="games in the long history")
    parts = {part.__name__: part for part in (start, moves, statistics, long_work)}
    main(parser, parts, prepare, screen=(1600, 1000))
