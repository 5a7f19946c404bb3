"""What a long history and a long game cost, beside a new player, in the real window."""

import argparse
import random
import shutil
from datetime import UTC, datetime, timedelta

from bakersdozen.engine.cards import Card
from bakersdozen.engine.deal import LAST_DEAL
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import format_moves
from bakersdozen.play.game import Game
from bakersdozen.play.result import Result
from tests.benchmarks.bench import main, middle, print_table
from tests.corpus import known, winning_line

PAST_GAMES, LONG_GAME, DEAL = 100_000, 10_000, 1
PLAYERS = {
    "new": "New player",
    "veteran": f"{PAST_GAMES:,} past games",
    "upgrading": "The same, while they are upgraded",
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


def past_games():
    chance, began = random.Random(1), datetime(2020, 1, 1, tzinfo=UTC)
    deals = [each for each in known("deals.tsv") if each.line]
    lines = {each.number: (format_moves(each.line[:20]), format_moves(each.line)) for each in deals}
    for count in range(PAST_GAMES):
        deal, won = chance.choice(deals), chance.random() < 0.6
        yield Result(
            id=f"{chance.getrandbits(64):016x}",
            rules=deal.position.rules,
            number=chance.randint(1, LAST_DEAL),  # No move is replayed, and the notes get long.
            ended=began + timedelta(minutes=30 * count),
            won=won,
            assisted=chance.random() < 0.3,
            seconds=round(chance.uniform(90, 1200), 1),
            line=lines[deal.number][won],
        )


def prepare(bench):
    bench.player("new", game_of(0))
    bench.player("veteran", game_of(0), past_games())
    bench.player("long", game_of(LONG_GAME))
    players = bench.desktop.folder / "players"
    downgrade(shutil.copytree(players / "veteran", players / "upgrading"))


def downgrade(home):
    """Make the history as version 1 left it: with no spare copy, and no notes on its deals."""
    for name in ("history.spare.jsonl", "deals.sqlite"):
        next(home.rglob(name)).unlink()
    history = next(home.rglob("history.jsonl"))
    history.write_bytes(history.read_bytes().replace(b'"version":2', b'"version":1', 1))


def start(bench):
    runs = bench.interleave(PLAYERS, "start", 15)
    columns = {"painted": "Table painted", "free": "And the rest of start-up done"}
    _print_relative("From exec (target: within 1.2×)", runs, columns, digits=0)


def moves(bench):
    runs = bench.interleave(PLAYERS, "moves", 5, there_and_back=list(map(str, shuttle()[1])))
    _print_relative("A move (target: within 1.2×)", runs, {"ms": "From drop to saved"}, digits=2)


def statistics(bench):
    runs = bench.interleave(("new", "veteran"), "statistics", 5)
    assert middle(runs["veteran"], "played") == PAST_GAMES
    rows = (
        (PLAYERS[who], *(f"{middle(each, name):.0f} ms" for name in ("open", "past_games")))
        for who, each in runs.items()
    )
    title = "Until painted, on first use (target: under 200 ms)"
    print_table(title, ("", "Statistics", "Its Past games tab"), *rows)


def _print_relative(title, runs, columns, digits):
    def cell(who, name):
        figure = middle(runs[who], name)
        return f"{figure:.{digits}f} ms ({figure / middle(runs['new'], name):.2f}×)"

    rows = ((PLAYERS[who], *(cell(who, name) for name in columns)) for who in runs)
    print_table(title, ("", *columns.values()), *rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.benchmarks.storage", description=__doc__)
    parts = {part.__name__: part for part in (start, moves, statistics)}
    main(parser, parts, prepare, screen=(1600, 1000))
