"""``stats``: the player's statistics."""

import json
import sys
from argparse import Namespace

from bakersdozen.commands.options import chosen_rules
from bakersdozen.engine.errors import BadInput
from bakersdozen.play.clock import Environment, format_time
from bakersdozen.storage.files import Folders
from bakersdozen.storage.trouble import Damaged, Missing, Restored


def run(options: Namespace) -> None:
    from bakersdozen.storage.store import Store  # The only command that needs QtCore.

    store = Store(Folders.of_user())
    store.load()
    problem = store.problem
    if problem and isinstance(problem.error, Damaged | Missing):
        _warn(f"{problem.cause} These figures are from what survives. Start the game to repair it.")
        store.load(restore=True)
        store.findings.clear()
    if store.problem and not store.can_save:
        cause = store.problem.cause
        raise BadInput(cause.template, **cause.values)
    if any(isinstance(each, Restored) for each in store.findings):
        _warn(f"The games in {store.folders.data} are incomplete. Start the game to repair them.")
    rules = chosen_rules(options)
    figures, daily_streak = store.statistics(rules), store.calendar.streak(Environment().now())
    if options.json:
        names = ("played", "won", "win_rate", "streak", "best_streak", "best_time", "unassisted")
        named = {name: getattr(figures, name) for name in names}
        print(json.dumps({"rules": rules.id, **named, "daily_streak": daily_streak}))
        return
    print(rules.name)
    for label, value in (
        ("Played", figures.played),
        ("Won", f"{figures.won} ({figures.unassisted} unassisted)"),
        ("Win rate", f"{figures.win_rate:.0%}"),
        ("Streak", figures.streak),
        ("Best streak", figures.best_streak),
        ("Best time", "-" if figures.best_time is None else format_time(figures.best_time)),
    ):
        print(f"{label:13}{value}")


def _warn(text: str) -> None:
    print("bakersdozen:", text, file=sys.stderr)
