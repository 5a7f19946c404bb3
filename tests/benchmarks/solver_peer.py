"""Freecell Solver 6 as a contestant. Its times include starting the process."""

import signal
import subprocess

from bakersdozen.engine.board import format_board
from bakersdozen.solver.verdict import Verdict

_OPTIONS = ["--game", "bakers_dozen", "-l", "ve", "-m", "-sel"]
#: A peer that merely waits is stopped after this many times its allowance.
_PATIENCE = 30


def attempt(program, position, timeout):
    """The verdict, the number of moves, and the seconds of CPU time taken."""
    began = _cpu_time()
    try:
        done = subprocess.run(
            [program, *_OPTIONS],
            input=format_board(position),
            capture_output=True,
            text=True,
            timeout=_PATIENCE * timeout,
            # The timer survives into the peer, and ends it.
            preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, timeout),
        )
    except subprocess.TimeoutExpired:
        return Verdict.UNKNOWN, 0, timeout
    seconds = _cpu_time() - began
    if "This game is solveable" in done.stdout:
        moves = sum(line.startswith("Move ") for line in done.stdout.splitlines())
        return Verdict.WINNABLE, moves, seconds
    if "I could not solve this game" in done.stdout:
        return Verdict.LOST, 0, seconds
    if done.returncode == -signal.SIGPROF or "Iterations count exceeded" in done.stdout:
        return Verdict.UNKNOWN, 0, seconds
    raise RuntimeError(f"{program} gave no verdict: {(done.stderr or done.stdout).strip()[:200]}")


def _cpu_time():
    import resource  # Windows has no such module.

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
