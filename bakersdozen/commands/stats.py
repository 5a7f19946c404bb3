"""``stats``: the player's statistics."""

import json
import sys
from argparse import Namespace

from bakersdozen.commands.options import chosen_rules
from bakersdozen.engine.errors import BadInput
from bakersdozen.play.clock import format_time
from bakersdozen.storage.files import Folders
from bakersdozen.storage.trouble import Trouble


def run(options: Namespace) -> None:
    from bakersdozen.storage.store import Store  # The only command that needs QtCore.

    store = Store(Folders.of_user())
    store.load()
    for trouble, path in store.news():
        if trouble is Trouble.NEWER:
            raise BadInput("{path} holds data from a newer version of the game.", path=path)
        if trouble is Trouble.UNREADABLE:
            raise BadInput("Cannot read {path}.", path=path)
        print(f"bakersdozen: damaged data in {path.parent}; start the game.", file=sys.stderr)
    rules, tally = chosen_rules(options), store.ledger.tally
    figures = tally.statistics[rules.id]
    if options.json:
        names = ("played", "won", "win_rate", "streak", "best_streak", "best_time", "unassisted")
        print(json.dumps({"rules": rules.id} | {name: getattr(figures, name) for name in names}))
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
