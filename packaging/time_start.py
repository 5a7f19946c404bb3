"""Times copies of the game from launch to the painted table, in turns, on the present display.

xvfb-run -a python packaging/time_start.py PROGRAM...
"""

import os
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from smoke import started, wait_for_table

ROUNDS = 21


def main(programs: list[Path]) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # The first round is not counted: it fills the caches, the source's bytecode among them.
    _, *rounds = ([milliseconds(program) for program in programs] for _ in range(1 + ROUNDS))
    for program, times in zip(programs, zip(*rounds, strict=True), strict=True):
        low, middle, high = statistics.quantiles(times)
        print(f"median {middle:.0f} ms, quartiles {low:.0f} and {high:.0f}: {program}")


def milliseconds(program: Path) -> float:
    with TemporaryDirectory() as home:
        launched = time.perf_counter()
        with started(program, Path(home), "--deal", "1") as window:
            wait_for_table(window, Path(home))
            taken = time.perf_counter() - launched
        time.sleep(0.3)  # Its solver's process must not compete with the next start.
    return taken * 1000


if __name__ == "__main__":
    main([Path(argument).absolute() for argument in sys.argv[1:]])
