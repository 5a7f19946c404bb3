"""Opens a review or a solution, notes the help that it gives, and plays on from it."""

from collections.abc import Sequence
from functools import partial

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.modes.playing.proofs import proofs_of
from bakersdozen.modes.review.model import ReviewModel, Subject
from bakersdozen.modes.review.tries import Setting
from bakersdozen.modes.review.watch import WATCH_PAR, FindingLine, SpeedChoice
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Outcome
from bakersdozen.play.result import Result
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.model import AskSolver, SolverAnswers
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
        self._speed = SpeedChoice(
            lambda: profile.preferences.watch_speed, lambda name: profile.prefer(watch_speed=name)
        )

    def review(self, game: Game | None = None) -> None:
        """Review the game on the table, or one that has just left it. A clean game asks first."""
        game = game or self._current.game
        if game.traits.keeps_score and not (game.over or game.assisted):
            detail = tr("The review shows which moves are safe, so it counts as help.")
            yes = Choice(
                tr("Review", "a button or menu item: go through a game's moves"),
                partial(self._review, game),
            )
            self._questions.ask(Question(tr("Review this game now?"), detail, yes))
        else:
            self._review(game)

    def why(self) -> None:
        """Go straight to the loss that the player has just learnt of."""
        self._review(self._current.game, latest_first=True)

    def past_game(self, result: Result) -> None:
        game = Game.opened(result.record())
        game.par = result.par
        game.end_elsewhere()
        self._open(game, result.side_records())

    def watch(self) -> None:
        """Watch par once the game has ended, and until then a win from its last winnable move."""
        game = self._current.game
        if game.counts and not game.over and game.as_good_as_won:
            self._current.take(auto_finish(game.position))  # That is all there is to see.
        elif game.counts and not game.over:
            detail = loss_warning(self._profile.figures(game.rules).streak)
            yes = Choice(tr("Watch", "a button: see the solution played"), self._watch)
            self._questions.ask(Question(tr("Watch the solution?"), detail, yes))
        else:
            self._watch()

    def _review(self, game: Game, latest_first: bool = False) -> None:
        record = game.record()
        self._open(game, [record._replace(moves=line) for line in game.side_lines()], latest_first)

    def _open(self, game: Game, side_lines: Sequence[Record], latest_first: bool = False) -> None:
        has_par = game.over and game.number is not None
        subject = Subject(
            game.record(),
            side_lines,
            latest_first,
            proofs_of(game).add_mistake,
            partial(self._current.note_help, Help.WATCH, game) if has_par else None,
            game.par,
            proofs_of(game).par_line,
        )
        setting = self._setting(game, Message("Review", "a noun: the title above a game's review"))
        if game.traits.is_coached:  # Its explanation is no help, until it gives the answer away.
            shown = partial(self._current.note_help, Help.HINT)
            setting = setting._replace(retry=self._retry_puzzle, answer_shown=shown)
        self._current.note_help(Help.REVIEW, game)
        self._modes.open(ReviewModel(subject, self._ask, setting, self._speed))

    def _watch(self) -> None:
        game = self._current.game
        is_par = game.over and game.number is not None

        def found() -> None:
            self._current.note_help(Help.WATCH)
            if game.traits.is_full_game:  # A puzzle can still be solved, with help.
                self._current.give_up()

        setting = self._setting(game, WATCH_PAR if is_par else Message("Solution"))
        line = proofs_of(game).par_line if is_par else None
        self._modes.open(FindingLine(game.record(), line, self._ask, setting, self._speed, found))

    def _setting(self, game: Game, title: Message) -> Setting:
        bar, play_on = Bar(title, self._done), partial(self._play_from, game)
        answers = SolverAnswers(self._ask)
        return Setting(answers, lambda: bar, lambda: None, self._current.auto_play, play_on)

    def _retry_puzzle(self) -> None:
        """Take back the losing move, and any that followed it."""
        game = self._current.game
        self._modes.resume()
        while game.cursor and proofs_of(game).is_lost(game):
            self._current.undo()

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
