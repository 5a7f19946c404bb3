"""Upgrades a copy of some stored data again and again, killed one step later each time."""

import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

from bakersdozen.storage import database
from tests.storage.data import Disk

_STEPS = {"os.rename", "os.mkdir"}


def upgrade(root, last_step):
    steps = count()

    def step(event, _):
        if event in _STEPS and next(steps) == last_step:
            os.kill(os.getpid(), signal.SIGKILL)

    store = (disk := Disk(root)).open()
    sys.addaudithook(step)
    store.save()
    disk.close()


def main(source, target):
    database._DURABLE = "PRAGMA synchronous = OFF"
    os.fsync = lambda _: None
    for step in count():
        root = shutil.copytree(source, Path(target, f"{step:03}"))
        if (child := os.fork()) == 0:
            upgrade(root, step)
            os._exit(0)
        if (code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(code)


if __name__ == "__main__":
    main(*sys.argv[1:])
