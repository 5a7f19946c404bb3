"""The game on a disk that takes 100 ms to sync. It is killed as soon as it has made some moves.

The first argument is the number of moves, and the others are the game's.
"""

import os
import signal
import sys
import threading
import time

from bakersdozen.cli import main
from bakersdozen.play import clock
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.storage.database import Database
from tests.fixed_day import FixedDay

SYNC_SECONDS = 0.1
#: SQLite syncs in C, so its syncs are slowed all together.
SYNCS_IN_COMMIT = 5


def sync(count=1):
    assert threading.current_thread() is not threading.main_thread(), "the window waited for a sync"
    time.sleep(count * SYNC_SECONDS)


def run(moves):
    real_execute, real_changed = Database.execute, CurrentGame._changed

    def execute(database, statement, *values):
        if statement == "COMMIT":
            sync(SYNCS_IN_COMMIT)
        return real_execute(database, statement, *values)

    def changed(current, *arguments, **options):
        real_changed(current, *arguments, **options)
        if current.game.move_count >= moves:
            os.kill(os.getpid(), signal.SIGKILL)

    os.fsync = lambda _: sync()
    Database.execute, CurrentGame._changed, clock.datetime = execute, changed, FixedDay
    return main()


if __name__ == "__main__":
    sys.exit(run(int(sys.argv.pop(1))))
