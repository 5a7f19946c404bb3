"""All of a player's data, and the order of writes that makes each game count once.

A result is first written into the saved games, in the same atomic write as the move or the new
deal that ended the game. Only then does it go to the history, and from there to the statistics.
Loading only reads; every upgrade and repair waits for ``save`` or ``upkeep``.
"""

import errno
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.daily import Calendar
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.kinds import Help, Outcome
from bakersdozen.play.learning import Learning
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage.deals_file import DealsFile, Notes
from bakersdozen.storage.files import Folders, Newer
from bakersdozen.storage.former_folders import FormerFolders
from bakersdozen.storage.history import Place
from bakersdozen.storage.learning_file import LearningFile
from bakersdozen.storage.ledger import Ledger
from bakersdozen.storage.loaded_history import LoadedHistory
from bakersdozen.storage.lock import DataLock
from bakersdozen.storage.saved_games import Saved, SavedGames
from bakersdozen.storage.settings import Preferences, Settings
from bakersdozen.storage.trouble import Finding, Trouble, if_damaged
from bakersdozen.storage.work import Work, complete, part

T = TypeVar("T")


class Store:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.lock = DataLock(folders.data)
        self.settings = Settings(folders.config / "settings.ini")
        self.ledger = Ledger(folders)
        self.games = Games()
        self.deals = DealsFile(folders.data / "deals.sqlite", self.ledger)
        self.learning_file = LearningFile(folders.data / "learning.json")
        #: Files that cannot be understood or read. While there is one, nothing is written.
        self.untouchable: list[Finding] = []
        self._saved_games = SavedGames(folders.data)
        self._former = FormerFolders(folders)
        #: The history up to here has been searched for the games in progress.
        self._checked: Place | None = None
        self._defer = False
        self._told: set[Finding] = set()

    # Loading and saving

    def load(self, defer: bool = False) -> None:
        """With ``defer``, work on a long history is left for ``upkeep``, which must then be run."""
        self._defer = defer
        self._load_part(self.settings.load, self.settings.file.path)
        self._load_part(lambda: self.ledger.load(defer), self.folders.data)
        self._load_part(self.deals.load, self.deals.path)
        self._load_part(self._load_games, self._saved_games.file.path)
        self._load_part(self.learning_file.load, self.learning_file.path)
        if not self.untouchable:
            self._load_part(self._take_former, self.folders.data)

    def save_game(self) -> None:
        """The first write of ``save``, which is enough for nothing played to be lost."""
        if not self.untouchable:
            self._take_lock()
            unrecorded, notes = self.ledger.unrecorded, self.deals.pending
            self._saved_games.save(Saved(self.games, unrecorded, notes, self._checked))

    def save(self) -> None:
        """Write whatever has changed. Raises OSError, and may then be called again."""
        if self.untouchable:
            return
        self.save_game()
        try:
            self.ledger.save()
            if self.ledger.place not in (None, self._checked):
                self._check_games()
            self.deals.save(self._defer)
        except Newer:
            self.untouchable.append(Finding(Trouble.NEWER, self.ledger.history.path))
            return
        finally:
            self.save_game()
        self.settings.save()
        self.learning_file.save()
        if not self.ledger.needs_rewrite:
            self._former.save()

    def close(self) -> None:
        self._saved_games.spare.wait()
        self.lock.release()

    def news(self) -> list[Finding]:
        """The trouble that the player has not yet been told of."""
        found = [
            *self._saved_games.findings(),
            *if_damaged(self.settings.file, Trouble.SETTINGS_DAMAGED),
            *if_damaged(self.deals, Trouble.DEALS_DAMAGED),
            *if_damaged(self.learning_file, Trouble.LEARNING_DAMAGED),
            *self.ledger.findings(),
        ]
        news = [finding for finding in self.untouchable or found if finding not in self._told]
        self._told.update(news)
        return news

    # What is stored

    @property
    def preferences(self) -> Preferences:
        return self.settings.preferences

    def prefer(self, **changes: Any) -> bool:
        """Says whether that changed anything."""
        before = self.preferences
        self.settings.preferences = before._replace(**changes)
        return self.preferences != before

    @property
    def keys(self) -> dict[str, tuple[str, ...]]:
        """The keys of each action that the player has rebound."""
        return dict(self.settings.keys)

    def rebind(self, keys: dict[str, tuple[str, ...]]) -> None:
        self.settings.keys = dict(keys)

    def statistics(self, rules: RuleSet) -> Statistics:
        return self.ledger.tally.statistics[rules.id]

    @property
    def calendar(self) -> Calendar:
        return self.ledger.tally.calendar

    @property
    def learning(self) -> Learning:
        return self.learning_file.learning

    def past_games(self) -> Iterator[Result]:
        """Latest first, read only as far back as they are wanted."""
        return (each for each in self.ledger.latest_first() if each.rules.id in RULE_SETS)

    @property
    def has_unrecorded(self) -> bool:
        """Whether a game has ended that ``save`` has yet to put in the history."""
        return bool(self.ledger.unrecorded)

    # Games

    def begin(self, game: Game) -> None:
        """Show a new game in its place. Finish the one that was there first, if it is at stake."""
        self.deals.apply_to(game)
        self.games.put(game)

    def finish(self, game: Game, now: datetime) -> Result | None:
        """End a game as it stands, and count it if it counts."""
        if game.over:
            return None
        self.deals.apply_to(game)
        if result := game.end(now):
            self.ledger.count(result)
        notes = DealNotes.of_result(result) if result else DealNotes.of_practice(game)
        self.deals.note_game(game, notes, self.games)
        return result

    def note_help(self, game: Game, kind: Help) -> None:
        """Help belongs to the deal. A game that is over keeps the help that it ended with."""
        if not game.over or (kind is Help.WATCH and game.outcome is Outcome.GIVEN_UP):
            game.help[kind] += 1
        self.deals.note_game(game, DealNotes(helped=True, watched=kind is Help.WATCH), self.games)

    def is_new(self, game: Game) -> bool:
        """Whether a game from elsewhere is under way, and neither in progress nor counted here."""
        here = any(each.id == game.id for each in self.games)
        return game.touched and not (game.over or here or self.ledger.holds(game.id))

    # Long work

    @property
    def needs_upkeep(self) -> bool:
        return not self.untouchable and (self.ledger.is_deferred or self.deals.is_far_behind)

    @property
    def needs_repair(self) -> bool:
        """Whether the statistics and the past games may be wrong until ``upkeep`` is done."""
        return self.needs_upkeep and self.ledger.needs_repair

    def upkeep(self) -> Work[None]:
        """Upgrade or mend the history, and bring the deals' notes up to date with it."""
        if self.ledger.needs_rewrite:
            yield from part(self._writing(self.ledger.rewrite()), 0, 0.6)
            self.save()
        yield from part(self._writing(self.deals.catch_up()), 0.6, 1)

    def read_history(self) -> Work[LoadedHistory]:
        return self._reading(self.ledger.read())

    def reset_statistics(self, rules: RuleSet) -> Work[None]:
        return self._writing(self.ledger.revise(lambda loaded: loaded.reset(rules.id)))

    def merge(self, other: LoadedHistory, notes: Notes, learning: Learning) -> Work[int]:
        """Take in what was played elsewhere. Says how many finished games were new here."""
        added = yield from self._writing(self.ledger.revise(lambda loaded: loaded.merge(other)))
        self.deals.merge(notes)
        self.learning.merge(learning)
        self._check_games()
        return added

    def _writing(self, work: Work[T]) -> Work[T]:
        if not self.untouchable:
            self._take_lock()
        return (yield from self._reading(work))

    def _reading(self, work: Work[T]) -> Work[T]:
        """The work, or an OSError if any of the data is untouchable."""
        if not self.untouchable:
            try:
                return (yield from work)
            except Newer:
                self.untouchable.append(Finding(Trouble.NEWER, self.ledger.history.path))
        cause = tr_noop("Some of the data cannot be read")
        raise OSError(errno.EIO, cause, str(self.untouchable[0].path))

    def _take_lock(self) -> None:
        if not self.lock.acquire():
            raise OSError(errno.EBUSY, tr_noop("Another window is using the data"))

    def _load_part(self, load: Callable[[], None], path: Path) -> None:
        try:
            load()
        except Newer:
            self.untouchable.append(Finding(Trouble.NEWER, path))
        except OSError as error:
            self.untouchable.append(Finding(Trouble.UNREADABLE, Path(error.filename or path)))

    def _load_games(self) -> None:
        saved = self._saved_games.load()
        self.games, self.deals.pending, self._checked = saved.games, saved.notes, saved.checked
        for result in saved.unrecorded:
            if not self.ledger.holds(result.id, self._checked):
                self.ledger.count(result)
        unchanged = self._checked and self._checked == self.ledger.place
        if not (unchanged or self.ledger.is_deferred):
            self._check_games()

    def _check_games(self) -> None:
        """A power cut, a backup or an import can show that an open game has counted already."""
        for game in self.games:
            if game.counts and not game.over and self.ledger.holds(game.id, self._checked):
                game.end_elsewhere()
            self.deals.apply_to(game)
        self._checked = self.ledger.place

    def _take_former(self) -> None:
        if (folders := self._former.to_take()) is None:
            return
        old = Store(folders)
        old.load()
        if old.untouchable:
            return
        loaded = complete(old.read_history())
        merged = self.ledger.revise_in_memory(lambda own: own.merge(loaded))
        if not (merged.carried and merged.carried.statistics):
            self.ledger.lost_games = False  # They were in the other folder.
        self.deals.merge(old.deals.pending)
        if not self.settings.file.path.exists():
            self.settings.adopt(old.settings.to_strings())
        for game in filter(self.is_new, old.games):
            if not ((rival := self.games.rival(game)) and rival.at_stake):
                self.games.put(game)
        self._check_games()
        self._former.note_taken()
