"""What the commands print."""

from argparse import Namespace
from collections.abc import Callable

from bakersdozen.commands import deals, explain, review, solve, stats

#: Each command's function, which takes the parsed options.
RUN: dict[str, Callable[[Namespace], None]] = {
    "deal": deals.print_deal,
    "daily": deals.print_daily,
    "par": deals.print_par,
    "explain": explain.run,
    "review": review.run,
    "solve": solve.run,
    "stats": stats.run,
}
