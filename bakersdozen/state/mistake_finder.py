"""Background work on mistakes: which undone lines held one, and those of finished games."""

from contextlib import suppress
from itertools import islice

from PySide6.QtCore import QObject

from bakersdozen.coach.explanation import Explanation
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.protocol import Priority
from bakersdozen.jobs.requests import Explain, ReviewLines
from bakersdozen.play.learning import Mistake
from bakersdozen.play.result import Result
from bakersdozen.solver.verdict import Review, Verdict
from bakersdozen.state.current_game import Change, CurrentGame
from bakersdozen.state.profile import Profile
from bakersdozen.state.solver_client import Asker, SolverClient
from bakersdozen.state.study import Loss, Study

#: How far back it looks for games that ended unexamined, as when the window was closed at once.
_RECENT = 20


class MistakeFinder(QObject):
    """It tells the player nothing of a game in progress, so it is no help."""

    def __init__(self, solver: SolverClient, current: CurrentGame, profile: Profile) -> None:
        super().__init__(solver)
        self._current, self._profile = current, profile
        self._lines = Asker(solver, Priority.BACKGROUND)
        self._games = Asker(solver, Priority.BACKGROUND)
        #: The current game's dropped lines that were asked about, decided or not.
        self._asked: set[tuple[Move, ...]] = set()
        self._may_have_results = True
        current.changed.connect(self._follow)
        current.ended.connect(self._expect_result)
        profile.saved.connect(self._examine_next)
        self._examine_next()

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

    # A finished game's mistakes become puzzles.

    def _expect_result(self) -> None:
        self._may_have_results = True

    def _examine_next(self) -> None:
        if not self._may_have_results or self._games.is_waiting or not self._profile.is_settled:
            return
        learning = self._profile.learning
        recent = islice(self._profile.past_games(), _RECENT)
        result = next((each for each in recent if not learning.has_examined(each.id)), None)
        if result is None:
            self._may_have_results = False
            return
        records: tuple[Record, ...] = ()
        with suppress(BadInput):  # Its moves are damaged.
            records = result.record(), *result.side_records()

        def reviewed(reviews: tuple[Review, ...]) -> None:
            losses = Study.of(records, reviews).losses if records else ()
            self._explain_each(result, list(losses), [])

        self._games.ask(ReviewLines(records), reviewed)

    def _explain_each(self, result: Result, losses: list[Loss], found: list[Mistake]) -> None:
        if not losses:
            self._profile.learning.add_mistakes(result.id, found)
            self._profile.save()  # Which goes on to the next game.
            return
        loss, *rest = losses
        if (move := loss.move) is None:
            self._explain_each(result, rest, found)
            return

        def explained(explanation: Explanation) -> None:
            tip = explanation.tip and explanation.tip.value
            mistake = Mistake(result.rules, result.number, loss.before, move, tip, result.ended)
            self._explain_each(result, rest, [*found, mistake])

        self._games.ask(Explain(loss.before, move), explained)
