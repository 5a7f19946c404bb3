"""Freecell Solver 6 as a contestant. Its times include starting the process."""

import subprocess
from time import perf_counter

from bakersdozen.engine.board import format_board
from bakersdozen.solver.verdict import Verdict

_OPTIONS = ["--game", "bakers_dozen", "-l", "ve", "-m", "-sel"]


def attempt(program, position, timeout):
    """The verdict, the number of moves, and the seconds taken."""
    began = perf_counter()
    try:
        done = subprocess.run(
            [program, *_OPTIONS],
            input=format_board(position),
            capture_output=True,
            text=True,
            timeout=timeout,
        )
    except subprocess.TimeoutExpired:
        return Verdict.UNKNOWN, 0, perf_counter() - began
    seconds = perf_counter() - began
    if "This game is solveable" in done.stdout:
        moves = sum(line.startswith("Move ") for line in done.stdout.splitlines())
        return Verdict.WINNABLE, moves, seconds
    if "I could not solve this game" in done.stdout:
        return Verdict.LOST, 0, seconds
    if "Iterations count exceeded" in done.stdout:
        return Verdict.UNKNOWN, 0, seconds
    raise RuntimeError(f"{program} gave no verdict: {(done.stderr or done.stdout).strip()[:200]}")
