"""Keeps a player who follows hints close to par.

A hint cannot wait for par, so it may start on a longer line. This finds a shorter end for that line
in the background. The end begins a little ahead, so that a hint that is showing stays true.
"""

from functools import partial

from PySide6.QtCore import QObject

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.jobs.client import JobSlot, SolverClient
from bakersdozen.jobs.requests import FindShortWin, Priority
from bakersdozen.modes.playing.proofs import proofs_of
from bakersdozen.play.kinds import Help
from bakersdozen.play.move_history import Change
from bakersdozen.state.current_game import CurrentGame


class HintShortener(QObject):
    def __init__(self, solver: SolverClient, current: CurrentGame) -> None:
        super().__init__(solver)
        self._current = current
        self._asker = JobSlot(solver, Priority.BACKGROUND)
        self._hints = current.game.help[Help.HINT]
        #: How many moves ahead the new end begins. It grows if the player gets there first.
        self._lead = 1
        current.changed.connect(self._follow)

    def _follow(self, change: Change) -> None:
        game = self._current.game
        before, self._hints = self._hints, game.help[Help.HINT]
        if change.is_another_game:
            self._asker.cancel()
            self._lead = 1
        elif self._hints > before and game.traits.is_full_game:
            self._ask()

    def _ask(self) -> None:
        position, proofs = self._current.game.position, proofs_of(self._current.game)
        line = proofs.line(position)
        if len(line) > self._lead and not (self._asker.is_waiting or proofs.is_short(position)):
            fork = position.play_all(line[: self._lead])
            self._asker.ask(FindShortWin(fork), partial(self._join, fork))

    def _join(self, fork: Position, end: tuple[Move, ...] | None) -> None:
        game = self._current.game
        line = proofs_of(game).line(game.position)
        ahead = game.position.trail(line)
        if fork not in ahead:
            self._lead *= 3
            self._ask()
            return
        kept = ahead.index(fork)
        if end is not None and kept + len(end) < len(line):
            passed = {*game.trail(), *ahead[:kept]} - {fork}
            if passed.isdisjoint(fork.trail(end)):
                line = line[:kept] + end
        self._lead = 1
        proofs_of(game).add_short(game.position, line)
