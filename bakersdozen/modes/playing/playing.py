"""The model of the game on the table. It has the table whenever no other model is open."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bakersdozen.coach.marks import Marks
from bakersdozen.coach.practice.course import next_unsolved
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.origin import origin_warning
from bakersdozen.engine.progress import dead_end
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.modes.pause import Pause
from bakersdozen.modes.playing import moments
from bakersdozen.modes.playing.advisor import Advisor
from bakersdozen.modes.playing.proofs import proofs_of
from bakersdozen.modes.playing.replies import LOST, WHY
from bakersdozen.modes.playing.verdicts import LastGame, LiveVerdict
from bakersdozen.play.clock import Environment
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import GameKind, Outcome
from bakersdozen.play.move_history import Cause
from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.model import Model
from bakersdozen.state.modes import Modes
from bakersdozen.state.opening import is_newcomer
from bakersdozen.state.profile import Profile
from bakersdozen.state.view import Button, Timeline, Tone, View, Words, plain_words

_WITH_CARDS_LEFT = {"hint", "auto_finish", "pause", "verdict", "why"}


class Openers(NamedTuple):
    """What opens another mode or another game from the one that is being played."""

    #: Takes the game to review, or None for the game on the table.
    review: Callable[[Game | None], object]
    why: Callable[[], object]
    watch: Callable[[], object]
    for_par: Callable[[], object]
    next_puzzle: Callable[[], object]


class Playing(Model):
    def __init__(
        self,
        current: CurrentGame,
        modes: Modes,
        profile: Profile,
        environment: Environment,
        advisor: Advisor,
        live: LiveVerdict,
        last: LastGame,
        openers: Openers,
    ) -> None:
        self._current, self._profile, self._environment = current, profile, environment
        self._advisor, self._live, self._last = advisor, live, last
        self._modes, self._openers = modes, openers
        #: The change and the advice at which the player turned to the cards. Until there is
        #: another, Enter is for the cards, and a moment's words shrink to an ordinary line.
        self._touched_at: object = None

    @property
    def record(self) -> Record:
        return self._current.game.record()

    def view(self) -> View:
        game, advice = self._current.game, self._advisor.advice
        verdict, options = self._live.found
        words = self._advisor.workable(advice.words if advice else self._unasked(game, verdict))
        is_fresh_board = game.kind is GameKind.OPENED and game.move_count == game.head_start
        if warning := is_fresh_board and origin_warning(game.start):
            words = words._replace(note=warning)
        if self._touched_at == self._moment() and not game.position.is_won:
            words = words.stepped_back()
        marks = advice.marks if advice else Marks(last_move=self._last_move(game))
        marks = marks._replace(
            dim=marks.dim or (words.is_moment and words.tone is Tone.BAD),
            safe_moves=options.safe or marks.safe_moves,
            losing_moves=options.losing,
            careful=self._is_careful(),
        )
        bookmark = None if game.bookmark is None else game.cursor_toward(game.bookmark)[0]
        return View(
            game.position,
            marks,
            words,
            timeline=Timeline(tuple(game.steps), game.cursor, bookmark=bookmark),
            stars=moments.stars(game, self._facts(game)) if game.position.is_won else None,
            takes_moves=True,
            actions=self._actions(game),
            change=self._current.change,
            shows_verdict=self._live.is_shown,
            verdict=verdict,
            tick_after=self._advisor.tick_after,
            tick_is_motion=True,
        )

    def play(self, move: Move) -> None:
        self._skip_welcome()
        self._advisor.play(move)

    def play_all(self, moves: Sequence[Move]) -> None:
        self._skip_welcome()
        self._advisor.play(*moves)

    def act(self, action: str, is_repeat: bool = False) -> None:
        current, advisor, openers = self._current, self._advisor, self._openers
        handlers: dict[str, Callable[[], object]] = {
            "undo": lambda: current.undo(is_repeat),
            "redo": lambda: current.redo(is_repeat),
            "restart": current.restart,
            "first_move": lambda: current.jump_to(0),
            "last_move": lambda: current.jump_to(len(current.game.steps)),
            "mark": current.mark,
            "to_mark": current.go_to_mark,
            "auto_finish": advisor.auto_finish,
            "pause": lambda: self._modes.open(Pause(current.game.position, self._modes.resume)),
            "hint": advisor.hint,
            "verdict": advisor.verdict,
            "rewind": advisor.rewind,
            "why": lambda: advisor.why(openers.why),
            "review": lambda: openers.review(None),
            "watch": openers.watch,
            "for_par": openers.for_par,
            "next_puzzle": openers.next_puzzle,
        }
        handlers[action]()

    def seek(self, place: int) -> None:
        self._current.jump_to(place)

    def press(self) -> bool:
        return self._advisor.play_hint_when_ready()

    def tick(self) -> None:
        self._advisor.tick()

    def interrupt(self) -> None:
        self._advisor.interrupt()

    def touch(self, by_cursor: bool = False) -> None:
        self._skip_welcome()
        self._advisor.stop_plan()
        self._touched_at = self._moment()

    def cancel(self) -> bool:
        if self._advisor.advice:
            self._advisor.withdraw()
        elif self.view().line.is_moment and not self._current.game.position.is_won:
            self.touch()
        else:
            return False
        return True

    def _moment(self) -> tuple[object, int]:
        return self._current.change, self._advisor.serial

    def _is_careful(self) -> bool:
        when = self._profile.preferences.careful
        return when == "always" or (when == "first-games" and is_newcomer(self._profile.figures))

    def _is_welcoming(self, game: Game) -> bool:
        preferences = self._profile.preferences
        return game.counts and not (
            preferences.welcomed or preferences.lesson_offered or game.touched
        )

    def _skip_welcome(self) -> None:
        if not self._profile.preferences.lesson_offered:
            self._profile.prefer(lesson_offered=True)

    def _last_move(self, game: Game) -> Move | None:
        """The move that led here, where the player has not just made it."""
        step = game.steps[game.cursor - 1] if game.cursor else ()
        return step[0] if step and self._current.change.cause is not Cause.PLAYED else None

    def _unasked(self, game: Game, verdict: Verdict | None) -> Words:
        facts = self._facts(game)
        if game.puzzle and (game.position.is_won or verdict is not Verdict.LOST):
            has_next = game.over and next_unsolved(self._profile.learning, game.puzzle) is not None
            return moments.puzzle(game, facts.onward, has_next)
        if game.position.is_won:
            return moments.win(game, facts)
        if end := dead_end(game.position):
            return moments.dead_end(end, game)
        if self._is_welcoming(game):
            welcome = moments.welcome(Button("skip", Message("Just play"), self._skip_welcome))
            return welcome._replace(note=moments.to_beat(game, facts))
        proofs, is_played = proofs_of(game), self._current.change.cause is Cause.PLAYED
        if game.assisted and is_played and proofs.is_mistake(game):
            return moments.same_mistake()
        if verdict is Verdict.LOST or (game.assisted and proofs.is_lost(game)):
            return LOST.stepped_back()  # The player has been told, or has asked to be.
        is_own = is_played and not self._advisor.was_followed
        warning = moments.careful(game) if is_own and self._is_careful() else None
        of_last_game = None if game.challenge else self._of_last_game()
        return warning or of_last_game or moments.in_play(game, facts)

    def _of_last_game(self) -> Words | None:
        if lost := self._last.lost:
            why = Button("why_last", WHY.text, lambda: self._openers.review(lost))
            return plain_words(Message("Your last game could no longer be won."), quiet=(why,))
        if (last := self._current.replaced) and last.outcome is Outcome.WON:
            return plain_words(Message("Your last game was as good as won, so it counts as a win."))
        return None

    def _facts(self, game: Game) -> moments.GameFacts:
        profile, waiting = self._profile, self._profile.games.waiting
        goes_back = waiting and (waiting.touched or not game.counts)
        return moments.GameFacts(
            profile.deal_notes(game),
            profile.figures(game.rules),
            profile.calendar.streak(self._environment.now()) if game.day and game.over else 0,
            Button("back" if goes_back else "new_deal"),
            self._environment.now(),
            profile.preferences.show_moves,
            profile.preferences.show_clock,
            sum(profile.figures(rules).won for rules in RULE_SETS.values()),
            profile.score(game),
        )

    def _actions(self, game: Game) -> frozenset[str]:
        has_par_to_show = game.over and game.number is not None
        applies = dict.fromkeys(_WITH_CARDS_LEFT, not game.position.is_won) | {
            "undo": game.cursor > 0,
            "redo": game.cursor < len(game.steps),
            "restart": game.move_count > 0,
            "first_move": game.cursor > 0,
            "last_move": game.cursor < len(game.steps),
            "mark": not game.position.is_won,
            "to_mark": game.bookmark is not None,
            "rewind": game.move_count > 0 and not game.position.is_won,
            "review": True,
            "watch": has_par_to_show or not game.position.is_won,
            "for_par": has_par_to_show,
            "next_puzzle": game.puzzle is not None,
        }
        return frozenset(name for name in applies if applies[name])
