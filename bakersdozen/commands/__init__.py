"""What the commands print. Each has a module of its name, with a ``run(options)``."""

from bakersdozen.commands import daily, deal, explain, par, review, solve, stats

__all__ = ["daily", "deal", "explain", "par", "review", "solve", "stats"]
