"""Background work on deals: the par of the deal on the table, and winnable deals to come."""

from PySide6.QtCore import QObject

from bakersdozen.engine.deal import deal
from bakersdozen.jobs.client import JobSlot, SolverClient
from bakersdozen.jobs.requests import DealRating, FindPar, Priority, Rate
from bakersdozen.modes.playing.proofs import proofs_of
from bakersdozen.play.move_history import Change
from bakersdozen.play.winnable_deals import WinnableDeals
from bakersdozen.solver.verdict import Difficulty
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.opening import new_deals
from bakersdozen.state.profile import Profile


class DealRater(QObject):
    def __init__(
        self,
        solver: SolverClient,
        current: CurrentGame,
        profile: Profile,
        deals: WinnableDeals,
    ) -> None:
        super().__init__(solver)
        self._current, self._profile, self._deals = current, profile, deals
        self._par = JobSlot(solver, Priority.BACKGROUND)
        self._rating = JobSlot(solver, Priority.BACKGROUND)
        current.changed.connect(self._follow)
        profile.changed.connect(self._rate_another)
        self._start()

    def _follow(self, change: Change) -> None:
        if change.is_another_game:
            self._start()

    def _start(self) -> None:
        game = self._current.game
        self._par.cancel()
        # A par that is already known is found again for its line, which the hints follow.
        if game.number and not proofs_of(game).par_line:
            self._par.ask(FindPar(game.start), self._keep_par)
        self._rate_another()

    def _keep_par(self, rating: DealRating | None) -> None:
        if rating is None:
            return
        game = self._current.game
        proofs_of(game).par_line = rating.line
        # Hints that already follow another line keep to it, so that they never turn back.
        if game.record().moves == rating.line[: game.move_count]:
            proofs_of(game).add_short(game.start, rating.line)
        if game.par is None:
            self._current.rate(len(rating.line), rating.difficulty)

    def _rate_another(self) -> None:
        """Rate random deals until enough of the wanted kind are ready."""
        rules, wanted = new_deals(self._profile.preferences, self._profile.figures)
        if wanted is None or self._rating.is_waiting or not self._deals.runs_low(rules, wanted):
            return
        number = self._deals.any_number()

        def rated(difficulty: Difficulty | None) -> None:
            if difficulty:
                self._deals.add(rules, number, difficulty)
            self._rate_another()

        self._rating.ask(Rate(deal(number, rules)), rated)
