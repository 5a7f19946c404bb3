"""All of a player's data, and the order of writes that makes each game count once.

A result is first written into the saved game, in the same atomic write as the move or the new
deal that ended the game. Only then does it go to the history, and from there to the statistics.
Loading only reads; every repair waits for ``save``.
"""

import errno
from collections.abc import Callable, Iterator
from datetime import datetime
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.daily import Calendar
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game, Help, Outcome
from bakersdozen.play.games import Games
from bakersdozen.play.learning import Learning
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage.deals import Deals
from bakersdozen.storage.files import Folders, Newer
from bakersdozen.storage.history import History
from bakersdozen.storage.ini import IniFile
from bakersdozen.storage.learning_file import LearningFile
from bakersdozen.storage.ledger import Ledger
from bakersdozen.storage.lock import DataLock
from bakersdozen.storage.saved_games import Saved, SavedGames
from bakersdozen.storage.settings import Preferences, Settings
from bakersdozen.storage.work import Work

_LATELY = 20


class Trouble(Enum):
    NEWER = auto()
    UNREADABLE = auto()
    GAME_DAMAGED = auto()
    GAME_RESTORED = auto()
    SETTINGS_DAMAGED = auto()
    STATISTICS_DAMAGED = auto()
    HISTORY_DAMAGED = auto()
    HISTORY_MISSING = auto()
    HISTORY_RESTORED = auto()
    DEALS_DAMAGED = auto()
    LEARNING_DAMAGED = auto()


class Finding(NamedTuple):
    trouble: Trouble
    #: The file, or for a damaged one the name it is kept under.
    path: Path


class Store:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.lock = DataLock(folders.data)
        self.settings = Settings(IniFile(folders.config / "settings.ini"))
        self.ledger = Ledger(
            History(folders.data / "history.jsonl"), IniFile(folders.config / "statistics.ini")
        )
        self.games = Games()
        self.deals = Deals()
        self.learning_file = LearningFile(folders.data / "learning.json")
        self._saved_games = SavedGames(folders.data)
        #: Files that cannot be understood or read. While there is one, nothing is written.
        self.untouchable: list[Finding] = []
        self._told: set[Finding] = set()

    def load(self) -> None:
        self._guarded(self.settings.load, self.settings.file.path)
        self._guarded(self.ledger.load, self.folders.data)
        self._guarded(self._load_games, self._saved_games.file.path)
        self._guarded(self.learning_file.load, self.learning_file.path)

    def save(self) -> None:
        """Write whatever has changed. Raises OSError, and may then be called again."""
        if self.untouchable:
            return
        self.save_game()
        try:
            self.ledger.save()
        except Newer:
            self.untouchable.append(Finding(Trouble.NEWER, self.ledger.history.path))
            return
        finally:
            self.save_game()
        self.settings.save()
        self.learning_file.save()

    def close(self) -> None:
        self._saved_games.backup.wait()
        self.lock.release()

    def news(self) -> list[Finding]:
        """The trouble that the player has not yet been told of."""
        games = self._saved_games
        files = {
            Trouble.GAME_RESTORED if games.restored else Trouble.GAME_DAMAGED: games.file,
            Trouble.SETTINGS_DAMAGED: self.settings.file,
            Trouble.STATISTICS_DAMAGED: self.ledger.file,
            Trouble.HISTORY_DAMAGED: self.ledger.history,
            Trouble.LEARNING_DAMAGED: self.learning_file,
        }
        found = [Finding(trouble, file.kept_as) for trouble, file in files.items() if file.kept_as]
        if self.ledger.lost_games and not self.ledger.history.kept_as:
            found.append(Finding(Trouble.HISTORY_MISSING, self.ledger.history.path))
        news = [finding for finding in self.untouchable or found if finding not in self._told]
        self._told.update(news)
        return news

    def _guarded(self, load: Callable[[], None], path: Path) -> None:
        try:
            load()
        except Newer:
            self.untouchable.append(Finding(Trouble.NEWER, path))
        except OSError as error:
            self.untouchable.append(Finding(Trouble.UNREADABLE, Path(error.filename or path)))

    def _load_games(self) -> None:
        saved = self._saved_games.load()
        self.games, self.deals.pending = saved.games, saved.notes
        for result in saved.unrecorded:
            if not self.ledger.holds(result.id):
                self.ledger.count(result)
        # A power cut or a backup can bring back a game that has since been counted.
        lately = {result.id for result in islice(self.ledger.latest_first(), _LATELY)}
        for game in self.games:
            if game.id in lately:
                game.end_elsewhere()

    def save_game(self) -> None:
        """The first write of ``save``, which is enough for nothing played to be lost."""
        if self.untouchable:
            return
        if not self.lock.acquire():
            raise OSError(errno.EBUSY, "Another window is using the data")
        self._saved_games.save(Saved(self.games, self.ledger.unrecorded, self.deals.pending))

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
        """Whether a game has ended since the last ``save``."""
        return bool(self.ledger.unrecorded)

    def begin(self, game: Game) -> None:
        """Show a new game in its place. Finish the one that was there first, if it is at stake."""
        self._apply_notes(game)
        self.games.put(game)

    def finish(self, game: Game, now: datetime) -> Result | None:
        """End a game as it stands, and count it if it counts."""
        if game.over:
            return None
        self._apply_notes(game)
        if result := game.end(now):
            self.ledger.count(result)
        self._note(game, DealNotes.of_result(result) if result else DealNotes.of_practice(game))
        return result

    def note_help(self, game: Game, kind: Help) -> None:
        """Help belongs to the deal. A game that is over keeps the help that it ended with."""
        if not game.over or (kind is Help.WATCH and game.outcome is Outcome.GIVEN_UP):
            game.help[kind] += 1
        self._note(game, DealNotes(helped=True, watched=kind is Help.WATCH))

    def _apply_notes(self, game: Game) -> None:
        if game.number:
            self.deals.get(game.rules, game.number).apply_to(game)

    def _note(self, game: Game, notes: DealNotes) -> None:
        """Add to the notes of the game's deal, and tell the other games of that deal."""
        numbers = {game.number}
        if game.number is None:
            boards = [each for each in (game.start, game.position) if not each.is_won]
            numbers = {each.number for each in self.games if any(map(each.has_reached, boards))}
        for number in filter(None, numbers):
            self.deals.note(game.rules, number, **notes._asdict())
            for other in self.games:
                if other is not game and (other.rules, other.number) == (game.rules, number):
                    notes.apply_to(other)

    def reset_statistics(self, rules: RuleSet) -> Work[None]:
        yield 0
        self.ledger.reset(rules)

    @property
    def needs_upkeep(self) -> bool:
        return False

    def upkeep(self) -> Work[None]:
        yield 1
