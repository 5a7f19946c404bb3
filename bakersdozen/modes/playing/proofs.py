"""What has been proved about one game, so that the same position always gets the same advice."""

from collections.abc import Callable, Sequence
from weakref import WeakKeyDictionary

from bakersdozen.coach.hints.plan import Hint, plan
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Column, Position
from bakersdozen.engine.progress import dead_end
from bakersdozen.jobs.client import JobSlot, SolverClient
from bakersdozen.jobs.requests import Priority, Solve
from bakersdozen.play.game import Game
from bakersdozen.solver.repair import repair
from bakersdozen.solver.verdict import Solution, Verdict
from bakersdozen.state.current_game import CurrentGame

#: A player who has made more moves than this without a hint has a plan of their own.
_GOAL_OUTLASTS = 5


class Proofs:
    def __init__(self) -> None:
        #: Each line overwrites those it crosses, so following them never goes round.
        self._lines: dict[Position, tuple[Move, ...]] = {}
        self._lost: set[Position] = set()
        self._mistakes: set[Position] = set()
        #: The positions whose line has had as much work as par.
        self._short: set[Position] = set()
        #: The win whose length is the deal's par, once it has been found.
        self.par_line: tuple[Move, ...] = ()
        #: The steps left of each plan that was begun, with auto-play on or off. A later line does
        #: not change them, so a goal stays until it is reached.
        self._hints: dict[tuple[frozenset[Column], bool], tuple[Hint, ...]] = {}

    def add(self, position: Position, solution: Solution) -> None:
        if solution.verdict is Verdict.LOST:
            self._lost.add(position)
        for played, move in enumerate(solution.moves):
            if self._lines.get(position) != solution.moves[played:]:
                self._lines[position] = solution.moves[played:]
                self._short.discard(position)
            position = position.play(move)

    def add_mistake(self, lost: Position) -> None:
        """Note the position that a losing move led to, once the player has been shown that move."""
        self._lost.add(lost)
        self._mistakes.add(lost)

    def is_mistake(self, game: Game) -> bool:
        """Whether the game's last step has repeated a losing move that the player was shown."""
        step = game.steps[game.cursor - 1] if game.cursor else ()
        return bool(step) and game.previous.play(step[0]) in self._mistakes

    def add_line(self, position: Position, line: tuple[Move, ...]) -> None:
        self.add(position, Solution(Verdict.WINNABLE, line, 0))

    def add_short(self, position: Position, line: tuple[Move, ...]) -> None:
        self.add_line(position, line)
        self._short.update(position.trail(line))

    def line(self, position: Position) -> tuple[Move, ...]:
        """The win that hints follow from this position, if one is known."""
        return self._lines.get(position, ())

    def is_lost(self, game: Game) -> bool:
        """Whether a search has proved that the game was lost by now."""
        return bool(self._lost) and (
            not self._lost.isdisjoint(game.trail()) or self.is_mistake(game)
        )

    def is_short(self, position: Position) -> bool:
        return position in self._short

    def planned(self, position: Position, auto_plays: bool) -> tuple[Hint, ...]:
        """The steps that are left of a plan that passes through this position, if one does."""
        return self._hints.get(_plan_key(position, auto_plays), ())

    def hints(self, trail: Sequence[Position], auto_plays: bool) -> tuple[Hint, ...]:
        """The steps that are left to the goal, in the last position. It must have a ``line``."""
        position = trail[-1]
        if hints := self.planned(position, auto_plays):
            return hints
        recent = reversed(trail[-_GOAL_OUTLASTS - 1 :])
        earlier = (self.planned(each, on) for each in recent for on in (True, False))
        goal = next((hints[0].goal for hints in earlier if hints), None)
        found = plan(position, self.line(position), auto_plays, goal)
        add = self.add_short if self.is_short(position) else self.add_line
        add(position, found.moves + found.rest)
        for at, hint in enumerate(found.hints):
            self._hints[_plan_key(position, auto_plays)] = found.hints[at:]
            position = position.play_all((hint.move, *hint.follow_ups))
        return found.hints

    def recall(self, trail: Sequence[Position]) -> Solution | None:
        """What is known without a search of the last position, given those that led to it."""
        position = trail[-1]
        if position.is_won or position in self._lines:
            return Solution(Verdict.WINNABLE, self._lines.get(position, ()), 0)
        if dead_end(position) or not self._lost.isdisjoint(trail):
            return Solution(Verdict.LOST, (), 0)
        line = self._lines.get(trail[-2]) if len(trail) > 1 else None
        if line and (repaired := repair(position, line)):
            self.add(position, solution := Solution(Verdict.WINNABLE, repaired, 0))
            return solution
        return None


def _plan_key(position: Position, auto_plays: bool) -> tuple[frozenset[Column], bool]:
    """A plan holds whichever empty column the player has chosen."""
    return frozenset(position.columns), auto_plays


_BY_GAME: WeakKeyDictionary[Game, Proofs] = WeakKeyDictionary()


def proofs_of(game: Game) -> Proofs:
    """The game's proofs, which last as long as the game does."""
    return _BY_GAME.setdefault(game, Proofs())


VERDICT_SECONDS = 5.0


class VerdictSlot(JobSlot):
    def __init__(
        self, solver: SolverClient, current: CurrentGame, priority: Priority = Priority.ASKED
    ) -> None:
        super().__init__(solver, priority)
        self._current = current

    def ask_verdict(self, seconds: float, done: Callable[[Solution], object]) -> None:
        """``done`` is called at once if no search is needed."""
        position, proofs = self._current.game.position, proofs_of(self._current.game)

        def learn(solution: Solution) -> None:
            proofs.add(position, solution)
            done(solution)

        self.cancel()
        if known := proofs.recall(self._current.game.trail()):
            done(known)
        else:
            self.ask(Solve(position, seconds), learn)
