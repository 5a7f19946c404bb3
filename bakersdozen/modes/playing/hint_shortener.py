"""Keeps a player who follows hints close to par.

A hint cannot wait for par, so it may start on a longer line. This finds a shorter end for that line
in the background. The end begins where a plan ends, so that the goal on show stays the same.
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
        #: The fewest plans that come before the new end. It grows if the player gets there first.
        self._lead = 0
        current.changed.connect(self._follow)

    def _follow(self, change: Change) -> None:
        game = self._current.game
        before, self._hints = self._hints, game.help[Help.HINT]
        if change.is_another_game:
            self._asker.cancel()
            self._lead = 0
        elif self._hints > before and game.traits.is_full_game:
            self._ask()

    def _ask(self) -> None:
        proofs, auto_plays = proofs_of(self._current.game), self._current.auto_plays
        trail, lead = self._current.game.trail(), self._lead
        if self._asker.is_waiting or proofs.is_short(trail[-1]):
            return
        # The plans up to the fork are settled now, so that the hints are sure to lead there.
        while proofs.line(fork := trail[-1]) and (lead > 0 or proofs.planned(fork, auto_plays)):
            for hint in proofs.hints(trail, auto_plays):
                trail.append(trail[-1].play_all((hint.move, *hint.follow_ups)))
            lead -= 1
        if proofs.line(fork) and not proofs.is_short(fork):
            self._asker.ask(FindShortWin(fork), partial(self._join, fork))

    def _join(self, fork: Position, end: tuple[Move, ...] | None) -> None:
        proofs = proofs_of(self._current.game)
        is_too_late = bool(proofs.planned(fork, self._current.auto_plays))
        self._lead = 2 * self._lead + 1 if is_too_late else 0
        if is_too_late:
            self._ask()
        else:
            line = proofs.line(fork)
            proofs.add_short(fork, end if end is not None and len(end) < len(line) else line)
