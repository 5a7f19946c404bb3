"""Background work on mistakes: which undone lines held one, and those of finished games."""

from collections import Counter
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer

from bakersdozen.coach.losses.explanation import Explanation
from bakersdozen.coach.losses.mistakes import find_losses
from bakersdozen.coach.losses.patterns import pattern_of
from bakersdozen.coach.practice.learning import Mistake
from bakersdozen.coach.waste.detours import Waste
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.jobs.client import JobSlot, SolverClient
from bakersdozen.jobs.requests import Explain, Priority, ReviewLines, ReviewWin
from bakersdozen.play.move_history import Change
from bakersdozen.play.result import Result
from bakersdozen.solver.verdict import Review, Verdict
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.profile import Profile

#: The games of each rule set that are examined: as many as the statistics compare.
_RECENT = 40
#: It waits so long after a start or a game's end, when the window has other things to do.
_DELAY_MS = 400
_WASTED_A_GAME = 5


class MistakeFinder(QObject):
    """It tells the player nothing of a game in progress, so it is no help."""

    def __init__(self, solver: SolverClient, current: CurrentGame, profile: Profile) -> None:
        super().__init__(solver)
        self._current, self._profile = current, profile
        self._lines = JobSlot(solver, Priority.BACKGROUND)
        self._games = JobSlot(solver, Priority.BACKGROUND)
        #: The current game's dropped lines that were asked about, decided or not.
        self._asked: set[tuple[Move, ...]] = set()
        self._unexamined: list[Result] = []
        self._soon = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._soon.timeout.connect(self._look_for_games)
        current.changed.connect(self._follow)
        for signal in (current.ended, profile.changed):
            signal.connect(self._soon.start)
        self._soon.start()

    # Only a few dropped lines are kept, so those with no mistake must make room.

    def _follow(self, change: Change) -> None:
        if change.is_another_game:
            self._lines.cancel()
            self._asked.clear()
        self._judge_next()

    def _judge_next(self) -> None:
        game = self._current.game
        self._asked &= set(game.unjudged)
        line = next((each for each in game.unjudged if each not in self._asked), None)
        if line is None or self._lines.is_waiting:
            return

        def judge(review: Review) -> None:
            if review.losing_move or review.verdicts[-1] is Verdict.WINNABLE:
                game.judge(line, review.losing_move)
            self._judge_next()

        self._asked.add(line)
        self._lines.ask(ReviewLines((Record(game.start, None, line),)), lambda found: judge(*found))

    # A finished game's losing and wasted moves are kept, to become drills.

    def _look_for_games(self) -> None:
        """A game whose examination failed is found again here, after the next game or start."""
        profile = self._profile
        if profile.is_open:
            recent = (
                each for r in RULE_SETS.values() for each in profile.latest_results(r, _RECENT)
            )
            self._unexamined = [e for e in recent if profile.learning.losing_moves(e.id) is None]
            if not self._games.is_waiting:
                self._examine_next()

    def _examine_next(self) -> None:
        if self._unexamined:
            result = self._unexamined.pop(0)
            records: tuple[Record, ...] = ()
            with suppress(BadInput):  # Its moves are damaged.
                records = result.record(), *result.side_records()
            could_be_shorter = result.par is None or result.move_count > result.par
            if records and result.won and could_be_shorter:
                self._games.ask(ReviewWin(records[0]), partial(self._keep_waste, result, records))
            else:
                self._look_for_losses(result, records)
            return
        unnamed = (e for e in self._profile.learning.latest_mistakes() if e.pattern is None)
        if mistake := next(unnamed, None):
            request = Explain(mistake.position, mistake.move)
            self._games.ask(request, partial(self._keep_pattern, mistake))

    def _keep_waste(self, result: Result, records: tuple[Record, ...], waste: Waste | None) -> None:
        """Keep a win's costliest moves. They are saved once its losing moves are known too."""
        moves, trail = records[0].moves, records[0].start.trail(records[0].moves)
        costs = Counter(dict(enumerate(waste.costs if waste else ())))
        self._profile.learning.keep_mistakes(
            Mistake(result.rules, result.number, trail[at], moves[at], None, result.ended, "", cost)
            for at, cost in costs.most_common(_WASTED_A_GAME)
            if cost > 0
        )
        self._look_for_losses(result, records)

    def _look_for_losses(self, result: Result, records: tuple[Record, ...]) -> None:
        self._games.ask(ReviewLines(records), partial(self._keep_mistakes, result, records))

    def _keep_mistakes(
        self, result: Result, records: tuple[Record, ...], reviews: tuple[Review, ...]
    ) -> None:
        learning = self._profile.learning
        mistakes = [
            Mistake(result.rules, result.number, loss.before, loss.move, None, result.ended)
            for loss in find_losses(records, reviews)
            if loss.move
        ]
        if any(Verdict.UNKNOWN in review.verdicts for review in reviews):
            learning.keep_mistakes(mistakes)
        else:
            learning.add_mistakes(result.id, mistakes)
        self._profile.save()
        self._examine_next()

    def _keep_pattern(self, mistake: Mistake, why: Explanation) -> None:
        pattern = why.pattern if why.stuck else pattern_of(mistake.position, mistake.move)
        self._profile.learning.keep_mistakes([mistake._replace(pattern=str(pattern or ""))])
        self._profile.save()
        self._examine_next()
