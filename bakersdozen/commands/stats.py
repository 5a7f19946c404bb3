"""``stats``: the player's statistics."""

import json
import sys
from argparse import Namespace

from bakersdozen.commands.options import chosen_rules
from bakersdozen.engine.errors import BadInput
from bakersdozen.play.clock import Environment, format_time
from bakersdozen.storage.files import Folders
from bakersdozen.storage.trouble import Trouble


def run(options: Namespace) -> None:
    from bakersdozen.storage.store import Store  # The only command that needs QtCore.

    store = Store(Folders.of_user())
    store.load()
    rules = chosen_rules(options)
    figures, daily_streak = store.statistics(rules), store.calendar.streak(Environment().now())
    findings = store.take_findings()
    store.close()
    for finding in findings:
        if finding.trouble is Trouble.NEWER:
            raise BadInput("{path} holds data from a newer version of the game.", path=finding.path)
        if finding.trouble is Trouble.UNREADABLE:
            raise BadInput("Cannot read {path}.", path=finding.path)
    if findings:
        folder = findings[0].path.parent if findings[0].path else store.folders.data
        print(f"bakersdozen: damaged data in {folder}; start the game.", file=sys.stderr)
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
