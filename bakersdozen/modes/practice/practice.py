"""Starts rounds of drills, stores the answers, and has new drills made in the background."""

from collections.abc import Sequence
from functools import partial
from uuid import uuid4

from bakersdozen.coach.practice.drill import Drill, DrillAttempt
from bakersdozen.jobs.client import JobSlot, SolverClient
from bakersdozen.jobs.requests import MakeOwnDrill, Priority
from bakersdozen.modes.practice.choice import choose_drill, drop_stale, next_request
from bakersdozen.modes.practice.round import Round
from bakersdozen.play.clock import Environment
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.model import AskSolver
from bakersdozen.state.modes import Modes
from bakersdozen.state.profile import Profile


class Practice:
    def __init__(
        self,
        current: CurrentGame,
        modes: Modes,
        profile: Profile,
        solver: SolverClient,
        ask: AskSolver,
        environment: Environment,
    ) -> None:
        self._current, self._modes, self._profile, self._ask = current, modes, profile, ask
        self._now, self._chance = environment.now, environment.chance
        self._maker = JobSlot(solver, Priority.BACKGROUND)
        self._pattern = ""
        #: The mistakes that have been sent to be made into drills. Some make none.
        self._sent: set[str] = set()

    def start(self, pattern: str = "") -> None:
        """Open a round, of this pattern if one is named."""
        self._pattern = pattern
        self._modes.open(Round(self, self._ask, self._modes.resume, partial(self.start, pattern)))
        self._make_more()

    def level(self) -> int:
        return self._profile.learning.level()

    def next_drill(self, so_far: Sequence[Drill]) -> Drill:
        learner = self._profile.learning
        drill = choose_drill(learner, so_far, self._pattern, self._now(), self._chance)
        if drill.number:  # It tells as much of its deal as a review does.
            self._current.note_help(Help.REVIEW, Game.dealt(drill.number, drill.position.rules))
        return drill

    def note_answer(self, drill: Drill, passed: bool) -> None:
        attempt = DrillAttempt(
            uuid4().hex, drill.id, self._now(), passed, drill.pattern, drill.difficulty
        )
        self._profile.learning.note_answer(drill, attempt)
        drop_stale(self._profile.learning)
        self._profile.save()
        self._make_more()

    def _make_more(self) -> None:
        if self._maker.is_waiting:
            return
        request = next_request(self._profile.learning, self._pattern, self._sent, self._chance)
        if isinstance(request, MakeOwnDrill):
            self._sent.add(request.mistake.id)
        if request:
            self._maker.ask(request, partial(self._keep, isinstance(request, MakeOwnDrill)))

    def _keep(self, is_own: bool, drill: Drill | None) -> None:
        """After a search that found nothing, the next waits for the player's next answer."""
        if drill:
            self._profile.learning.add_drills([drill])
            self._profile.save()
        if drill or is_own:
            self._make_more()
