"""The one way to save.

The game reads and changes a copy of the database in memory, so it never waits for the disk. The
changes then go to the file on another thread, in one transaction. If the file is no longer the one
that was last read or written, it is merged in first.
"""

import errno
import os
import shutil
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from bakersdozen.coach.practice.learning import Learner
from bakersdozen.engine.message import tr_noop
from bakersdozen.play.clock import Environment
from bakersdozen.play.daily import Calendar
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.storage import fields, files, tables
from bakersdozen.storage.backups import back_up
from bakersdozen.storage.contents import MERGES, Contents
from bakersdozen.storage.database import SIDE_FILES, Database, Stamp, file_in_use, stamp_of
from bakersdozen.storage.files import Folders
from bakersdozen.storage.game_codec import game_to_json
from bakersdozen.storage.loading import Loaded, Witness, load_all, load_as_it_is
from bakersdozen.storage.settings import Settings, write_settings
from bakersdozen.storage.task import Task
from bakersdozen.storage.trouble import Changed, Damaged, Finding, Missing, Newer, Part, Problem

A = TypeVar("A")
T = TypeVar("T")
#: Values by their table and key.
Changes = dict[tuple[str, str], Any]
#: The value that deletes a row.
DELETED = object()
#: A change to one of these tables is backed up at once.
_PRECIOUS = ("results", "log")


class Persistence:
    """Only one thread may use it. No method waits for the disk unless it says so."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.settings = Settings(folders.settings)
        self.games = Games()
        self._practice = [Table(self, name) for name in vars(Learner())]
        self.learning = Learner(*self._practice)
        #: False until the player's data has been read. Until then none of it is written.
        self.is_open = False
        #: What the player is yet to be told.
        self.findings: list[Finding] = []
        #: Games in progress from another copy, which the player is yet to be offered.
        self.offers: list[Game] = []
        #: Rises whenever the contents change as a whole.
        self.generation = 0
        #: Called on another thread when ``advance`` has something to do.
        self.wake: Callable[[], object] = lambda: None

        self._memory = Database.empty(folders.database)
        self._profile = os.urandom(8).hex()
        self._figures = tables.count_figures(self._memory)
        self._latest: dict[str, int] = {}
        self._calendar: Calendar | None = None
        self._game_records: dict[int, fields.Json] = {}
        self._game_revision = 0

        self._unsaved: Changes = {}
        self._own_stamp = Stamp(os.urandom(8).hex())
        self._file_stamp: Stamp | None = None
        self._must_load = True
        #: One merge is allowed for each request to save, so that a bad disk cannot make a loop.
        self._may_load = False
        self._must_rewrite = False
        self._keep_as: Path | None = None
        self._wants_backup = False
        self._is_backed_up = True
        self._revision: Task[Any] | None = None
        self._wanted: set[Part] = set()
        self._running: dict[Part, Task[None]] = {}
        self._problems: dict[Part, Problem] = {}
        #: Set if the settings are from a later release. Then nothing at all is written.
        self._newer_settings: Problem | None = None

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

    # Loading

    def load(self, restore: bool = False) -> None:
        """Read and check everything, and wait for it. ``problem`` says if that failed."""
        self.load_settings()
        self.start_loading(restore, check_all=True)
        self.wait()

    def load_settings(self) -> None:
        path, former = self.settings.path, self.folders.former
        if former and not os.path.lexists(path):
            path = former[0] / path.name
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
            if is_first:
                self._problems.pop(Part.GAMES, None)
            self.is_open, self._must_load = True, False
            self._file_stamp, self._keep_as = loaded.stamp, loaded.keep_as
            self.findings += filter(None, [loaded.restored])
            if is_first:
                for saved in loaded.contents.games_in_place():
                    self.games.put(saved.game)
            else:
                self._wanted.add(Part.GAMES)
            self._adopt(loaded, earlier)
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
            self._adopt(loaded, earlier)
            return then(answer)

        self._revision = task = Task(work, finish)
        return task

    def inspect(self, use: Callable[[Contents], None]) -> Task[None]:
        """Give all the contents, saved or not, to a function on another thread."""
        read_memory, _ = self._snapshot()
        return Task(lambda: use(self._check_whole(read_memory())), lambda _: None)

    # Saving

    def save_soon(self) -> None:
        """Start to save every change. ``problem`` will say if that fails."""
        self._note_games()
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
        """Save and back up every change since the last backup, and wait for it."""
        self.wake = lambda: None
        self.wait()
        self._settle_games()
        self._note_games()
        self._wants_backup |= bool(self._unsaved) or not self._is_backed_up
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

    def _start_saving_games(self) -> None:
        is_revising = self._revision is not None and self._revision.is_pending
        if self._must_load:
            if self._may_load and not is_revising:
                self._may_load = False
                self.start_loading()
            return
        if not (self._unsaved or self._must_rewrite or self._wants_backup):
            return
        stamp = self._own_stamp = self._own_stamp._replace(commit=self._own_stamp.commit + 1)
        self.put("held", *stamp)
        self.put("owner", "owner", {"profile": self._profile, "stamp": stamp})
        changes, generation = dict(self._unsaved), self.generation
        whole = self._memory.copy() if self._must_rewrite else None
        backs_up = self._wants_backup or whole or any(table in _PRECIOUS for table, _ in changes)
        witness = Witness.to_keys(self._profile, stamp, self._figures, self._latest)
        path, expected, keep_as = self.folders.database, self._file_stamp, self._keep_as

        def write() -> None:
            if whole:
                _replace_file(path, expected, whole, keep_as)
            else:
                _commit(path, expected, changes)

        def finish(_: None) -> None:
            self._problems.pop(Part.GAMES, None)
            self._file_stamp, self._keep_as, self._is_backed_up = stamp, None, False
            # A revision that is under way has yet to take in the changes made since it began.
            if generation == self.generation and not (self._revision and self._revision.is_pending):
                self._unsaved = _changed_since(changes, self._unsaved)
            self._must_rewrite &= generation != self.generation
            if backs_up:
                self._wants_backup = False
                self.settings.statistics = witness
                self._wanted |= {Part.BACKUP, Part.SETTINGS}

        self._running[Part.GAMES] = Task(write, finish, self._wake)

    def _start_backup(self) -> None:
        def finish(_: None) -> None:
            self._problems.pop(Part.BACKUP, None)

        self._is_backed_up = True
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

    # The copy in memory

    def select(self, table: str, clause: str = "", *values: object) -> dict[str, Any]:
        """Return the values that the clause selects, by key. Damage is left for the next save."""
        try:
            return tables.select(self._memory, table, clause, *values)
        except Damaged:
            self._must_load = True
            return {}

    def put(self, table: str, key: str, value: Any) -> None:
        self._unsaved[table, key] = value
        try:
            _apply(self._memory, {(table, key): value})
        except Damaged:
            self._must_load = True

    def offer(self, games: list[Game]) -> None:
        """Keep those of these games that the player should be asked to go on with."""
        raise NotImplementedError

    def _check_games(self) -> None:
        """Bring the games in progress up to date with contents that have changed as a whole."""
        raise NotImplementedError

    def _note_games(self) -> None:
        for index, game in enumerate(self.games):
            record = game_to_json(game)
            if record != self._game_records.get(index):
                self._game_records[index] = record
                self._game_revision += 1
                self.put("games", str(index), record | {"revision": self._game_revision})

    def _snapshot(self) -> tuple[Callable[[], Contents], Changes]:
        """Return a reader of the present contents for another thread, and the unsaved changes."""
        self._note_games()
        copy, changes, profile = self._memory.copy(), dict(self._unsaved), self._profile

        def read() -> Contents:
            contents = tables.read_contents(copy)
            contents.profile = profile
            for (table, key), value in changes.items():  # Damage may have kept them out.
                if table in tables.CODECS and value is not DELETED:
                    contents.table(table).setdefault(key, value)
            return contents

        return read, changes

    def _check_whole(self, contents: Contents) -> Contents:
        if contents.damage:
            self._must_load = True
            cause = tr_noop("Some of the data cannot be read")
            raise OSError(errno.EIO, cause, str(self.folders.database))
        return contents

    def _adopt(self, loaded: Loaded, earlier: Changes) -> None:
        """Turn to new contents, and add the changes that were made after ``earlier`` was taken."""
        later = _changed_since(earlier, self._unsaved)
        self._memory, self._profile = loaded.database, loaded.contents.profile
        self._figures, self._latest, self._calendar = loaded.figures, loaded.latest, None
        self._unsaved, self._must_rewrite = {}, loaded.is_merged
        self.generation += 1
        for practice in self._practice:
            practice.forget()
        for (table, key), value in later.items():
            if table in MERGES and table != "games" and value is not DELETED:
                stored = self.select(table, "WHERE key = ?", key)
                value = MERGES[table](stored[key], value) if stored else value
            self.put(table, key, value)
        if later:
            self._recount()
        revisions = (saved.revision for saved in loaded.contents.games.values())
        self._game_revision = max([self._game_revision, *revisions])
        self._game_records = dict(enumerate(map(game_to_json, self.games)))
        if loaded.is_merged:  # The games on the table stay there.
            self._memory.execute("DELETE FROM games")
            self._game_records = {}
        self._check_games()

    def _recount(self) -> None:
        try:
            self._figures = tables.count_figures(self._memory)
            self._latest, self._calendar = tables.latest_endings(self._memory), None
        except Damaged:
            self._must_load = True


class Table(MutableMapping[str, Any]):
    """One table of the copy in memory, as a dictionary. Its rows are decoded on first use."""

    def __init__(self, owner: Persistence, name: str) -> None:
        self._owner, self._name = owner, name
        self._all: dict[str, Any] | None = None

    def forget(self) -> None:
        self._all = None

    def __getitem__(self, key: str) -> Any:
        if self._all is None:
            return self._owner.select(self._name, "WHERE key = ?", key)[key]
        return self._all[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self._owner.put(self._name, key, value)
        if self._all is not None:
            self._all[key] = value

    def __delitem__(self, key: str) -> None:
        self._owner.put(self._name, key, DELETED)
        if self._all is not None:
            del self._all[key]

    def __iter__(self) -> Iterator[str]:
        if self._all is None:
            self._all = self._owner.select(self._name)
        return iter(list(self._all))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _changed_since(earlier: Changes, now: Changes) -> Changes:
    return {at: value for at, value in now.items() if at not in earlier or earlier[at] is not value}


def _apply(database: Database, changes: Changes) -> None:
    for (table, key), value in changes.items():
        if value is DELETED:
            database.execute(f"DELETE FROM {table} WHERE key = ?", key)
        else:
            database.put(table, [tables.to_row(table, key, value)])


def _commit(path: Path, expected: Stamp | None, changes: Changes) -> None:
    """Write the changes in one transaction. Raises Changed unless the file has that stamp."""
    if files.fingerprint(path) is None:
        path.parent.stat()  # A folder that has vanished may be on a drive that will come back.
        raise Changed
    with Database.opened(path) as database, database.transaction():
        if database.stamp() != expected:
            raise Changed
        _apply(database, changes)


def _replace_file(
    path: Path, expected: Stamp | None, whole: Database, keep_as: Path | None
) -> None:
    """Put a whole database in the file's place. Raises Changed unless the file has that stamp."""
    if expected is None:
        path.parent.mkdir(parents=True, exist_ok=True)
    with file_in_use:
        if stamp_of(path) != expected:
            raise Changed
        if keep_as and files.is_special(path):
            path.replace(keep_as)
        files.check_can_write(path)
        with files.replacing(path) as draft:
            whole.copy_to(draft)
            if files.fingerprint(path):
                _check_not_in_use(path)
                if keep_as:
                    with files.replacing(keep_as) as kept:
                        shutil.copyfile(path, kept)
            for ending in SIDE_FILES:  # SQLite would apply them to the new file.
                with suppress(FileNotFoundError):
                    Path(f"{path}{ending}").replace(f"{keep_as or files.unused_name(path)}{ending}")


def _check_not_in_use(path: Path) -> None:
    """Raise OSError if another program is writing to the database, whatever state that is in."""
    try:
        with suppress(Damaged, Newer), Database.opened(path) as file, file.transaction():
            pass
    except OSError as error:
        if error.errno == errno.EBUSY:
            raise
