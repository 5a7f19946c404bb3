"""Upgrades a copy of some stored data again and again, killed one step later each time."""

import os
import shutil
import signal
import sys
import threading
from itertools import count
from pathlib import Path

from bakersdozen.storage import deals_file, ledger
from bakersdozen.storage.work import complete
from tests.storage.data import Disk

_STEPS = {"open", "os.rename", "os.remove", "os.link", "os.truncate", "sqlite3.connect"}


def upgrade(root, last_step):
    steps = count()

    def step(event, _):
        mine = threading.current_thread() is threading.main_thread()
        if event in _STEPS and mine and next(steps) == last_step:
            os.kill(os.getpid(), signal.SIGKILL)

    store = Disk(root).open(defer=True)
    sys.addaudithook(step)
    store.prefer(one_click=True)
    store.save()
    complete(store.upkeep())
    store.save()
    store.close()


def main(source, target, length):
    if length == "long":  # The samples then take the way that a long history takes.
        ledger.QUICK_BYTES = deals_file.QUICK_BYTES = 0
    for step in count():
        root = shutil.copytree(source, Path(target, f"{step:03}"))
        if (child := os.fork()) == 0:
            upgrade(root, step)
            os._exit(0)
        if (code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(code)


if __name__ == "__main__":
    main(*sys.argv[1:])
