"""A player's data, kept in step with the disk by work on other threads.

Changes go to the file in one transaction. If the file is no longer the one that was last read or
written, it is merged in first.
"""

import errno
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.clock import Environment
from bakersdozen.storage.contents import Contents
from bakersdozen.storage.database import Stamp
from bakersdozen.storage.files import Folders
from bakersdozen.storage.loading import Loaded, Witness, load_all, load_as_it_is
from bakersdozen.storage.records import Records, changed_since
from bakersdozen.storage.saving import back_up, commit, replace_file
from bakersdozen.storage.settings import Preferences, Settings, write_settings
from bakersdozen.storage.tables import Changes
from bakersdozen.storage.task import Task
from bakersdozen.storage.trouble import Changed, Damaged, Finding, Missing, Newer, Part, Problem

A = TypeVar("A")
T = TypeVar("T")
#: A change to one of these tables is backed up at once.
_PRECIOUS = ("results", "log")


class Store(Records):
    """Only one thread may use a store. No method waits for the disk unless it says so."""

    def __init__(self, folders: Folders) -> None:
        super().__init__(folders)
        self.settings = Settings(folders.settings)
        self.prefer = self.settings.prefer
        #: False until the player's data has been read. Until then none of it is written.
        self.is_open = False
        #: What the player is yet to be told.
        self.findings: list[Finding] = []
        #: Called on another thread when ``advance`` has something to do.
        self.wake: Callable[[], object] = lambda: None

        self._file_stamp: Stamp | None = None
        #: One merge is allowed for each request to save, so that a bad disk cannot make a loop.
        self._may_load = False
        self._must_rewrite = False
        self._keep_as: Path | None = None
        self._wants_backup = False
        self._is_closing = False

        self._revision: Task[Any] | None = None
        self._wanted: set[Part] = set()
        self._running: dict[Part, Task[None]] = {}
        self._problems: dict[Part, Problem] = {}
        #: Set if the settings are from a later release. Then nothing at all is written.
        self._newer_settings: Problem | None = None

    @property
    def preferences(self) -> Preferences:
        return self.settings.preferences

    @property
    def problem(self) -> Problem | None:
        """The most important reason why something cannot be saved."""
        return self._newer_settings or next(filter(None, map(self._problems.get, Part)), None)

    @property
    def can_save(self) -> bool:
        """Whether the player's data is open, and this release may write it."""
        return self.is_open and not self._newer_settings

    @property
    def is_busy(self) -> bool:
        return bool(self._running)

    @property
    def _is_revising(self) -> bool:
        return self._revision is not None and self._revision.is_pending

    # Loading

    def load(self, restore: bool = False) -> None:
        """Read and check everything, and wait for it. ``problem`` says if that failed."""
        self.load_settings()
        self.start_loading(restore, check_all=True)
        self.wait()

    def load_settings(self) -> None:
        path = self.settings.path
        if self.folders.former and not os.path.lexists(path):
            former_config, _ = self.folders.former
            path = former_config / path.name
        try:
            self.findings += filter(None, [self.settings.load(path)])
            self.settings.is_clean &= path == self.settings.path
        except Newer as error:
            self._newer_settings = Problem(Part.GAMES, error, path)
        except OSError as error:
            self._problems[Part.SETTINGS] = Problem(Part.SETTINGS, error, path)

    def start_loading(self, restore: bool = False, check_all: bool = False) -> None:
        """Read the disk, and merge it with what is in memory.

        ``restore`` is the player's consent to do without a database that cannot be used.
        """
        self._settle_games()
        may_replace: tuple[type[Exception], ...] = (Damaged, Missing) if self.is_open else ()
        if restore:
            may_replace = Damaged, Missing, Newer
        witness = Witness.read(self.settings.statistics)
        read_memory, earlier = self._snapshot()
        is_first = not (self.is_open or earlier)
        profile = self._profile if self.is_open else ""

        def load() -> Loaded:
            if is_first and (loaded := load_as_it_is(self.folders, witness, check_all)):
                return loaded
            in_memory = read_memory()
            in_memory.profile = profile
            return load_all(self.folders, witness, in_memory, may_replace)

        def finish(loaded: Loaded) -> None:
            self.is_open, self._must_load = True, False
            self._file_stamp, self._keep_as = loaded.stamp, loaded.keep_as
            self.findings += filter(None, [loaded.restored])
            if is_first:
                self._problems.pop(Part.GAMES, None)
                for saved in loaded.contents.games_in_place():
                    self.games.put(saved.game)
            else:
                self._wanted.add(Part.GAMES)
            self._turn_to(loaded, earlier)
            self.offer([saved.game for saved in loaded.contents.games.values()])

        self._running[Part.GAMES] = Task(load, finish, self._wake)

    def revise(self, change: Callable[[Contents], A], then: Callable[[A], T]) -> Task[T]:
        """Change the contents as a whole, on another thread.

        Taking the task's result applies the change, and gives the change's answer to ``then``.
        """
        self._settle_games()
        read_memory, earlier = self._snapshot()

        def work() -> tuple[A, Loaded]:
            contents = self._check_whole(read_memory())
            answer = change(contents)
            return answer, Loaded.build(self.folders.database, contents)

        def finish(outcome: tuple[A, Loaded]) -> T:
            answer, loaded = outcome
            self._turn_to(loaded, earlier)
            return then(answer)

        self._revision = task = Task(work, finish)
        return task

    def inspect(self, use: Callable[[Contents], None]) -> Task[None]:
        """Give all the contents, saved or not, to a function on another thread."""
        read_memory, _ = self._snapshot()
        return Task(lambda: use(self._check_whole(read_memory())), lambda _: None)

    def reset_statistics(self, rules: RuleSet) -> Task[None]:
        return self.revise(lambda contents: contents.reset(rules.id), lambda _: None)

    def _turn_to(self, loaded: Loaded, earlier: Changes) -> None:
        self._adopt(loaded, earlier)
        self._must_rewrite = loaded.is_merged
        self._check_games()

    def _check_whole(self, contents: Contents) -> Contents:
        """Return the contents. If they are damaged, ask for a repair and raise OSError."""
        if contents.damage:
            self._must_load = True
            cause = tr_noop("Some of the data cannot be read")
            raise OSError(errno.EIO, cause, str(self.folders.database))
        return contents

    # Saving

    def save_soon(self) -> None:
        """Hand every change to the system, and start to commit it. ``problem`` names a failure."""
        self._write_pending()
        self._may_load = True
        self._wanted |= {Part.GAMES, Part.SETTINGS}
        self.advance()

    def back_up_soon(self) -> None:
        self._wants_backup = True
        self.save_soon()

    def retry_soon(self) -> None:
        """As ``save_soon``, and also try again to make a backup that failed."""
        self._wants_backup |= Part.BACKUP in self._problems
        self.save_soon()

    def save(self) -> None:
        """Save every change, and wait for it."""
        self.retry_soon()
        self.wait()

    def allow_new_folder(self) -> None:
        """Let the next save make the data's folder anew, if that has vanished."""
        if problem := self._problems.get(Part.GAMES):
            self._must_load |= isinstance(problem.error, FileNotFoundError)

    def close(self) -> None:
        """Save and back up everything, and wait for it."""
        self.wake = lambda: None
        self.wait()
        self._settle_games()
        self._is_closing = self._wants_backup = True
        self.save()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for the work that is under way. Returns False if a step outlasts ``seconds``."""
        while self._running:
            if not next(iter(self._running.values())).wait(seconds):
                return False
            self.advance()
        return True

    def advance(self) -> None:
        """Take the results of the work that is done, and start the work that is wanted."""
        for part in [part for part, task in self._running.items() if task.is_done]:
            self._finish(part)
        starters = {
            Part.GAMES: self._start_saving_games,
            Part.BACKUP: self._start_backup,
            Part.SETTINGS: self._start_saving_settings,
        }
        for part, start in starters.items():
            if part in self._wanted and part not in self._running and not self._newer_settings:
                self._wanted.remove(part)
                start()

    def _finish(self, part: Part) -> None:
        is_database = part is not Part.SETTINGS
        try:
            self._running.pop(part).result()
        except Exception as error:
            # A file that reads as newer may be merely damaged, so it too is looked at again.
            if isinstance(error, Changed | Damaged | Newer) and self.is_open and is_database:
                self._must_load = True
                if self._may_load:
                    self._wanted.add(Part.GAMES)
                    return
            path = self.folders.database if is_database else self.settings.path
            named = getattr(error, "filename", None)
            self._problems[part] = Problem(part, error, Path(named or path))
            if not isinstance(error, OSError | Changed | Damaged | Missing | Newer):
                raise

    def _settle_games(self) -> None:
        """Wait for the save or the merge that is under way, and cancel any revision."""
        if self._revision:
            self._revision.cancel()
        if Part.GAMES in self._running:
            self._finish(Part.GAMES)

    def _write_pending(self) -> None:
        self._note_games()
        if self.can_save and self._pending.is_behind:
            self._pending.write(len(list(self.games)))
            self._put_in_memory("held", *self._pending.stamp)

    def _start_saving_games(self) -> None:
        if self._must_load:
            if self._may_load and not self._is_revising:
                self._may_load = False
                self.start_loading()
            return
        self._write_pending()
        if not (self._unsaved or self._must_rewrite or self._wants_backup):
            return
        stamp = self._own_stamp = self._own_stamp.next()
        pending, owner = self._pending.stamp, {"profile": self._profile, "stamp": stamp}
        if self._pending.is_written and not self._is_closing:
            owner["pending"] = pending.session  # So that a start can tell if that file is lost.
        self._put_in_memory("held", *stamp)
        self._put_in_memory("owner", "owner", owner)
        changes, generation = dict(self._unsaved), self.generation
        whole = self._memory.copy() if self._must_rewrite else None
        backs_up = self._wants_backup or whole or any(table in _PRECIOUS for table, _ in changes)
        witness = Witness.to_keys(self._profile, stamp, self._figures, self._latest)
        path, expected, keep_as = self.folders.database, self._file_stamp, self._keep_as

        def write() -> None:
            if whole:
                replace_file(path, expected, whole, keep_as)
            else:
                commit(path, expected, changes)

        def finish(_: None) -> None:
            self._problems.pop(Part.GAMES, None)
            self._file_stamp, self._keep_as = stamp, None
            self._pending.forget(pending)
            # A revision that is under way has yet to take in the changes made since it began.
            if generation == self.generation and not self._is_revising:
                self._unsaved = changed_since(changes, self._unsaved)
            if generation == self.generation:
                self._must_rewrite = False
            if backs_up:
                self._wants_backup = False
                self.settings.statistics = witness
                self._wanted |= {Part.BACKUP, Part.SETTINGS}

        self._running[Part.GAMES] = Task(write, finish, self._wake)

    def _start_backup(self) -> None:
        def finish(_: None) -> None:
            self._problems.pop(Part.BACKUP, None)

        today = Environment().today()
        self._running[Part.BACKUP] = Task(lambda: back_up(self.folders, today), finish, self._wake)

    def _start_saving_settings(self) -> None:
        settings, before = self.settings, self.settings.saved
        after = settings.to_strings() | settings.statistics
        games = self._problems.get(Part.GAMES)
        if games and isinstance(games.error, Newer):
            return

        def finish(_: None) -> None:
            self._problems.pop(Part.SETTINGS, None)
            settings.saved, settings.is_clean = after, True

        if after != before or not settings.is_clean or Part.SETTINGS in self._problems:
            self._running[Part.SETTINGS] = Task(
                lambda: write_settings(settings.path, before, after), finish, self._wake
            )

    def _wake(self) -> None:
        self.wake()
