"""List the days whose own deal has no known win, and what stands in, as resources/daily.tsv does.

python scripts/make_daily_table.py [--first DAY] [--last DAY] --output FILE

That file is never made again, since everyone must get the same deal for ever. Today's solver may
win a deal that it passes over. The script is for checking it, and for days beyond its end.
Each deal that is passed over is printed with its verdict.
"""

import argparse
import gc
from datetime import date, timedelta
from pathlib import Path

from offline_verdict import offline_verdict

from bakersdozen.engine.deal import deal
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict

HEADER = """\
# The days whose own number has no known win. Made by scripts/make_daily_table.py; never change it.
# day\tthe deal that stands in
"""
STRIDE = 100_000_000


def judge(number: int, states: int, seconds: float) -> Verdict:
    position = deal(number)
    if (verdict := offline_verdict(position, states)) is not Verdict.UNKNOWN:
        return verdict
    # A long run of restarts finds some wins that those states miss.
    return solve(position, seconds).verdict


def first_winnable(number: int, states: int, seconds: float) -> int:
    while (verdict := judge(number, states, seconds)) is not Verdict.WINNABLE:
        print(number, verdict, sep="\t", flush=True)
        number += STRIDE
    return number


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the table of daily deals' exceptions.")
    parser.add_argument("--first", type=date.fromisoformat, default=date(2020, 1, 1))
    parser.add_argument("--last", type=date.fromisoformat, default=date(2099, 12, 31))
    parser.add_argument("--states", type=int, default=250_000, help="the effort for each deal")
    parser.add_argument("--seconds", type=float, default=100, help="for each deal still undecided")
    parser.add_argument("--output", type=Path, required=True)
    options = parser.parse_args()
    gc.disable()  # It would spend most of a long search looking for cycles that are not there.
    rows = []
    for days in range((options.last - options.first).days + 1):
        day = options.first + timedelta(days)
        own = int(f"{day:%Y%m%d}")
        if (number := first_winnable(own, options.states, options.seconds)) != own:
            rows.append(f"{day}\t{number}\n")
    options.output.write_text(HEADER + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
