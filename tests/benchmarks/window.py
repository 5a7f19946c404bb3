"""The window's speed and memory, beside a bare PySide6 window with 52 pixmaps."""

import argparse
import sys
from statistics import median_low

from bakersdozen.engine.notation import format_moves
from bakersdozen.play.game import Game
from tests.benchmarks.bench import main, middle, print_table
from tests.corpus import winning_line
from tests.e2e.desktop import stop

SIZES = {"1280x800": (1280, 800), "1080p": (1920, 1080), "4K": (3840, 2160)}
BOTH = ("bare", "game")
DEAL = 1
_SPIN = "import os\nos.nice(5)\nwhile True: pass"


def prepare(bench):
    bench.player("game", Game.dealt(DEAL))
    bench.run("bare", "start")


def start(bench):
    runs = bench.interleave(BOTH, "start", 15)
    rows = []
    for name, text in (
        ("painted", "Table painted"),
        ("free", "Ready for input"),
        ("painted_cpu", "Table painted, CPU time"),
        ("free_cpu", "Ready for input, CPU time"),
    ):
        bare, game = (middle(runs[each], name) for each in BOTH)
        rows.append((text, f"{bare:.0f} ms", f"{game:.0f} ms", f"{game / bare:.2f}×"))
    print_table(
        "From exec (targets: 1.45× to paint, 1.75× to input)",
        ("", "Bare window", "Game", "Ratio"),
        *rows,
    )


def drag(bench):
    rows = []
    for name in bench.options.size or ("1080p", "4K"):
        bare, game = [], []
        for _ in range(bench.options.runs or 3):
            # The bare window has no solver, so it shares the machine with a stand-in.
            spinner = bench.desktop.spawn(sys.executable, "-c", _SPIN)
            bare.append(bench.run("bare", "drag", size=SIZES[name]))
            stop(spinner)
            game.append(bench.run("game", "drag", size=SIZES[name]))
        frames = (f"{middle(runs, by):.1f} ms" for by in ("p95", "cpu") for runs in (bare, game))
        rows.append((name, *frames, f"{middle(game, 'solver_busy'):.0%}"))
    title = "Drag frame, 95th percentile (target: 4 ms at 1080p, 8 ms at 4K)"
    heading = ("Window", "Bare", "Game", "Bare, CPU", "Game, CPU", "Solver's share of a core")
    print_table(title, heading, *rows)


def stalls(bench):
    rows, line = [], format_moves(winning_line(DEAL))
    for name in bench.options.size or SIZES:
        runs = bench.interleave(BOTH, "stalls", 3, size=SIZES[name], line=line)
        for activity in runs["game"][0]["stalls"]:
            bare, game = (_typical(runs[each], activity) for each in BOTH)
            floor = f"{bare['cpu']:.1f} ms" if bare else ""
            figures = (f"{game['cpu']:.1f} ms", f"{game['ms']:.1f} ms", game["causes"])
            rows.append((name, activity, floor, *figures))
    heading = ("Window", "During", "Bare, CPU", "Game, CPU", "By the clock", "Where the CPU went")
    print_table("Longest stall of the event loop (target: 16 ms, and 33 ms at 4K)", heading, *rows)


def jump(bench):
    # Most of a win, drawn out to over 100 moves by a Two that goes to and fro.
    line = "2H>3D 2H>3S " * 25 + format_moves(winning_line(DEAL)[:-1])
    rows = []
    for name in bench.options.size or SIZES:
        runs = bench.interleave(["game"], "jump", 3, size=SIZES[name], line=line)
        rows.append((name, *(f"{middle(runs['game'], by):.1f} ms" for by in ("cpu", "ms"))))
    title = "A jump across 100 moves, from the click to the paint (target: 50 ms)"
    print_table(title, ("Window", "Longest of ten, CPU", "By the clock"), *rows)


def memory(bench):
    deals = bench.options.deals
    runs = bench.interleave(BOTH, "memory", 1, deals=deals)
    bare, game = (
        [median_low(each) for each in zip(*(run["megabytes"] for run in runs[who]), strict=True)]
        for who in BOTH
    )
    rows = [("At the start", f"{bare[0]:.1f} MB", f"{game[0]:.1f} MB")]
    for fifth, held in enumerate(game[1:], 1):
        rows.append((f"After {fifth * max(deals // 5, 1)} deals", "", f"{held:.1f} MB"))
    title = "Resident memory at 1280×800 (target: 110 MB, and flat)"
    print_table(title, ("", "Bare window", "Game"), *rows)


def idle(bench):
    runs = bench.interleave(BOTH, "idle", 1, seconds=10)
    print_table(
        "Share of a core when idle, with the clock running (target: about zero)",
        ("", "Bare window", "Game"),
        ("Window", *(f"{middle(runs[each], 'window'):.2f}%" for each in BOTH)),
        ("Solver", "", f"{middle(runs['game'], 'solver'):.2f}%"),
    )


def _typical(runs, activity):
    """The median of the runs' longest stalls, by each measure."""
    found = [run["stalls"][activity] for run in runs if activity in run["stalls"]]
    if not found:
        return None
    by_cpu = sorted(found, key=lambda stall: stall["cpu"])[len(found) // 2]
    return by_cpu | {"ms": middle(found, "ms")}


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.benchmarks.window", description=__doc__)
    parser.add_argument("--size", action="append", choices=SIZES, help="for drag, stalls and jump")
    parser.add_argument("--deals", type=int, default=500, help="for memory")
    parts = {part.__name__: part for part in (start, drag, stalls, jump, memory, idle)}
    main(parser, parts, prepare, screen=(3900, 2260))  # 4K, and room for the frame.
