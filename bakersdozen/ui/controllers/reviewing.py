"""Opens a review or a solution, notes the help that it gives, and plays on from it."""

from collections.abc import Sequence
from functools import partial

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.modes.playing.proofs import proofs_of
from bakersdozen.modes.review.model import WATCH_PAR, ReviewModel, Subject
from bakersdozen.modes.review.watch import SolutionModel, Watch
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Outcome
from bakersdozen.play.result import Result
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.model import AskSolver
from bakersdozen.state.modes import Modes
from bakersdozen.state.profile import Profile
from bakersdozen.state.view import Bar, Button
from bakersdozen.ui.common.message_boxes import Choice, Question
from bakersdozen.ui.common.text import loss_warning, tr
from bakersdozen.ui.controllers.dealing import Dealing, GameQuestions


class Reviewing:
    def __init__(
        self,
        current: CurrentGame,
        modes: Modes,
        profile: Profile,
        ask: AskSolver,
        dealing: Dealing,
        questions: GameQuestions,
    ) -> None:
        self._current, self._modes, self._profile, self._ask = current, modes, profile, ask
        self._dealing, self._questions = dealing, questions
        self._done = Button("leave", Message("Done", "a button: leave the review"), modes.resume)

    def review(self, game: Game | None = None, latest_first: bool = False) -> None:
        """The game on the table, or one that has just left it."""
        game = game or self._current.game
        record = game.record()
        subject = self._subject(game, [record._replace(moves=line) for line in game.side_lines()])
        subject = subject._replace(latest_first=latest_first, par_line=proofs_of(game).par_line)
        if game.traits.is_coached:  # Its explanation is no help, until it gives the answer away.
            subject = subject._replace(answer_shown=partial(self._current.note_help, Help.HINT))
        self._open(subject, game)

    def why(self) -> None:
        """Go straight to the loss that the player has just learnt of."""
        self.review(latest_first=True)

    def past_game(self, result: Result) -> None:
        game = Game.opened(result.record())
        game.par = result.par
        game.end_elsewhere()
        self._open(self._subject(game, result.side_records()), game)

    def watch(self) -> None:
        """Par's line once the game has ended. Until then a win from its last winnable position."""
        game = self._current.game
        if game.counts and not game.over and game.as_good_as_won:
            self._current.take(auto_finish(game.position))  # That is all there is to it.
        elif game.counts and not game.over:
            detail = loss_warning(self._profile.figures(game.rules).streak)
            yes = Choice(tr("Watch", "a button: see the solution played"), self._watch)
            self._questions.ask(Question(tr("Watch the solution?"), detail, yes))
        else:
            self._watch()

    def _subject(self, game: Game, side_lines: Sequence[Record]) -> Subject:
        has_par = game.over and game.number is not None
        return Subject(
            game.record(),
            Bar(Message("Review", "a noun: the title above a game's review"), self._done),
            side_lines,
            partial(self._play_from, game),
            par_watched=partial(self._current.note_help, Help.WATCH, game) if has_par else None,
            par=game.par,
        )

    def _open(self, subject: Subject, game: Game) -> None:
        self._current.note_help(Help.REVIEW, game)
        self._modes.open(ReviewModel(subject, self._ask))

    def _watch(self) -> None:
        game = self._current.game
        is_par = game.over and game.number is not None

        def found() -> None:
            self._current.note_help(Help.WATCH)
            if game.traits.is_full_game:  # A puzzle can still be solved, with help.
                self._current.give_up()

        watch = partial(
            Watch,
            bar=Bar(WATCH_PAR if is_par else Message("Solution"), self._done),
            play_from=partial(self._play_from, game),
            speed=self._profile.preferences.watch_speed,
            speed_chosen=lambda speed: self._profile.prefer(watch_speed=speed),
        )
        solution = SolutionModel(
            game.record(), is_par, proofs_of(game).par_line, self._ask, found, watch
        )
        self._modes.open(solution)

    def _play_from(self, game: Game, moves: tuple[Move, ...], line: tuple[Move, ...]) -> None:
        """A game that was won, or is past, stays as it ended: the new try is practice."""
        goes_on = game is self._current.game
        goes_on = goes_on and not (game.outcome is Outcome.WON and game.traits.keeps_score)
        played = game if goes_on else Game.retry(Record(game.start, game.number, moves))
        proofs_of(played).add_line(game.start.play_all(moves), line)  # So hints follow it.
        if goes_on:
            self._current.go_to(moves)
        else:
            self._dealing.offer(played, tr("Practise this deal?"))
