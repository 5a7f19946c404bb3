"""Checks real modes of files and folders. Root ignores those, so it first becomes another user."""

import os
import sys
from pathlib import Path

from bakersdozen.storage import database
from bakersdozen.storage.trouble import Part
from tests.results import result
from tests.storage.data import BACKUPS, DATABASE, Disk, figures

NOBODY = 65534
CASES = [
    (DATABASE, 0o444, Part.GAMES),
    (DATABASE, 0o000, Part.GAMES),
    ("data", 0o555, Part.GAMES),
    ("data", 0o000, Part.GAMES),
    (BACKUPS, 0o555, Part.BACKUP),
    (BACKUPS, 0o000, Part.BACKUP),
    ("config", 0o555, Part.SETTINGS),
]


def main(folder):
    database._DURABLE, os.fsync = "PRAGMA synchronous = OFF", lambda _: None
    disks = [Disk(Path(folder, str(n))).lay("v3-drills") for n in range(2 * len(CASES))]
    for disk in disks[: len(CASES)]:  # The others are still of version 3.
        disk.open()
        disk.close()
    if os.getuid() == 0:
        for path in (Path(folder), *Path(folder).rglob("*")):
            os.chown(path, NOBODY, NOBODY)
        os.setuid(NOBODY)
    for disk, (name, mode, part) in zip(disks, CASES * 2, strict=True):
        (disk.root / name).chmod(mode)
        store = disk.open()
        assert figures(store) == ((5, 4, 3) if store.is_open else (0, 0, 0))
        store.record(result(5))
        store.save()
        problem = store.problem
        assert problem.part is part and "Permission denied" in str(problem.cause), (name, problem)
        (disk.root / name).chmod(0o755)
        store.save()
        assert (store.problem, figures(disk.open())) == (None, (6, 5, 4)), (name, store.problem)


if __name__ == "__main__":
    main(*sys.argv[1:])
