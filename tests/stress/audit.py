"""Keeps its own account of the games played, and holds the stored data against it."""

import shutil
import tempfile
from itertools import groupby
from pathlib import Path

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.notation import format_moves
from bakersdozen.storage.codec import RESULT
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store

#: A kill here came after a result's transaction, and before the settings' copy of the figures.
BETWEEN = "the result, but not yet its copy in the settings"


class Audit:
    def __init__(self, home):
        self._home = home
        #: The game as it was last known to be saved.
        self.game = None
        #: The counted game that waits out of sight, if any.
        self.waiting = None
        #: Each finished game's id, whether it was won, and its moves.
        self.results = []
        self._killed = []

    def after_start(self, program, dealt):
        """A start resumes the game, finishes any writing, and has nothing to report."""
        program.wait_for(lambda: self._owner() != self._killed, "the start's first commit")
        game = self._home.game()
        if dealt:  # If another game must end first, a later commit has the deal.
            game = program.await_game(lambda new: (new.number, new.cursor) == (dealt, 0), "a deal")
            if self.game and self.game.under_way:
                self.results.append(_left(self.game))
        else:
            assert (game.id, game.steps) == (self.game.id, self.game.steps), "it did not resume"
        assert self._waits_in(self._home.games()), "the waiting game did not survive the start"
        recorded = list(map(_summary, self._home.history()))
        assert recorded == self.results, "the history lost or doubled a game"
        # If the start itself ended a game, the copy follows a moment later.
        program.wait_for(lambda: self._counted() == len(self.results), "the copy of the statistics")
        assert program.windows() == [program.window], "it showed a message"
        assert not list(self._home.folder.rglob("*.damaged-*")), "it found damage"
        self.game = game
        return game

    def after_kill(self, under_way, abandoning):
        """The moves under way, or the new deal, may have happened or not. Says how far it got."""
        games, kept = self._left_behind()
        self._killed = self._owner()
        before, game = self.game, games[-1]
        assert self._waits_in(games), "the waiting game was lost or changed"
        had, has = before.record().moves, game.record().moves
        if game.id != before.id:
            assert abandoning and not game.touched, "the game was replaced"
            ended = _left(before)
        else:
            assert has[: len(had)] == had, "a completed move was lost"
            new = has[len(had) :]
            assert new == tuple(under_way[: len(new)]), f"{format_moves(new)} was never played"
            assert game.over == game.position.is_won, "the game was left half ended"
            ended = game.over and not before.over and (game.id, True, format_moves(has))
        if ended:
            self.results.append(ended)
        self.game = game

        assert kept == self.results, f"{len(self.results)} games ended, but {len(kept)} are kept"
        self.check_statistics()
        if ended:
            return "everything" if self._counted() == len(self.results) else BETWEEN
        return "whole moves" if has != had else "nothing new"

    def after_switch(self):
        """Either game may be the one that is shown, and the other waits. Says which."""
        games, _ = self._left_behind()
        if switched := games[-1].id != self.game.id:
            self.game, self.waiting = self.waiting, self.game
        assert _state(games[-1]) == _state(self.game), "the shown game was changed"
        self.after_kill([], abandoning=False)
        return "the switch" if switched else "nothing new"

    def check_statistics(self):
        outcomes = [won for _, won, _ in self.results]
        runs = [len(list(run)) * won for won, run in groupby(outcomes)] or [0]
        expected = len(outcomes), sum(outcomes), runs[-1], max(runs)
        figures = self._home.statistics()
        found = tuple(figures[name] for name in ("played", "won", "streak", "best_streak"))
        assert found == expected, f"the statistics say {found}, not {expected}"

    def _waits_in(self, games):
        return list(map(_state, games[:-1])) == ([_state(self.waiting)] if self.waiting else [])

    def _left_behind(self):
        """The games and results that a start would find. The kill's traces stay as they are."""
        with tempfile.TemporaryDirectory() as folder:
            data = shutil.copytree(self._home.data, Path(folder, "data"))
            store = Store(Folders(self._home.config, data, data))
            store.load()
        assert (store.problem, store.findings, store.offers) == (None, [], []), "it found trouble"
        results = map(RESULT.write, store.past_games(descending=False))
        return list(store.games), list(map(_summary, results))

    def _owner(self):
        """The window that made the last commit."""
        return [owner["stamp"][0] for owner in self._home.records("owner", "key")]

    def _counted(self):
        """How many games the settings' copy of the statistics holds."""
        return int(self._home.settings().statistics.get("statistics/bakers-dozen/played", 0))


def _left(game):
    """The result of a game that was replaced. It is a win if only banking was left."""
    banked = auto_finish(game.position) if game.as_good_as_won else ()
    return game.id, game.as_good_as_won, format_moves([*game.record().moves, *banked])


def _state(game):
    return game.id, game.steps, game.cursor, game.outcome


def _summary(result):
    return result["id"], result["won"], result["moves"]
