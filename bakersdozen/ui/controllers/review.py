"""Review: a game's line with its verdicts, and a lesson at each mistake, undone ones too."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject

from bakersdozen.engine.moves import Move
from bakersdozen.engine.progress import dead_end
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import ReviewLines
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Kind, Outcome
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Mode, Modes
from bakersdozen.state.solver_client import Asker, SolverClient
from bakersdozen.state.study import Line, Loss, Study
from bakersdozen.ui.common.text import deal_name, dotted, sentences, tr
from bakersdozen.ui.controllers.loss_lesson import LossLesson
from bakersdozen.ui.controllers.playback import Playback
from bakersdozen.ui.window.status_line import Notice, Offer, StatusLine


class Reviewing(QObject):
    study: Study

    def __init__(
        self,
        playback: Playback,
        lesson: LossLesson,
        status_line: StatusLine,
        current: CurrentGame,
        modes: Modes,
        solver: SolverClient,
        practise: Callable[[Record], None],
    ) -> None:
        super().__init__(playback)
        self._playback, self._lesson, self._status_line = playback, lesson, status_line
        self._current, self._modes, self._practise = current, modes, practise
        self._asker = Asker(solver)
        self._is_of_current = False
        self._visited: Loss | None = None
        modes.left.connect(self._close)
        playback.shown.connect(self._caption)
        playback.timeline.resume_here.connect(self._resume_here)
        playback.timeline.next_mistake_wanted.connect(self._visit_next)
        lesson.retry_wanted.connect(self._play_from)
        lesson.better_shown.connect(self._note_answer)

    def current_game(self) -> None:
        self._open_current(Study.main_loss)

    def why(self) -> None:
        """Go straight to the loss that the player has just learnt of."""
        game = self._current.game
        if game.counts and not (game.over or game.assisted or dead_end(game.position)):
            # No loss is known, and the key is beside Undo's. A slip must not spoil a clean win.
            offer = Offer("ask_why", tr("Why is it lost?"), self._open_latest_loss)
            self._status_line.say(tr("Asking the coach counts as help."), (offer,))
        else:
            self._open_latest_loss()

    def past_game(self, record: Record, side_lines: Sequence[Record] = ()) -> None:
        self._current.note_help(Help.REVIEW, Game.opened(record))
        self._is_of_current = False
        self._open([record, *side_lines], Study.main_loss)

    def _open_latest_loss(self) -> None:
        self._open_current(Study.latest_loss)

    def _open_current(self, choose: Callable[[Study], Loss | None]) -> None:
        game = self._current.game
        self._current.note_help(Help.REVIEW)
        self._is_of_current = True
        record = game.record()
        self._open([record, *(record._replace(moves=line) for line in game.side_lines())], choose)

    def _open(self, records: list[Record], choose: Callable[[Study], Loss | None]) -> None:
        played = records[0]
        opened_at = 0 if played.end.is_won else len(played.moves)

        def reviewed(study: Study) -> None:
            self.study = study
            self._playback.timeline.show_mistakes(len(study.losses) > 1)
            if loss := choose(study):
                self._visit(loss)
            else:
                self._playback.load(study.played, self._playback.move)

        self._playback.open(Mode.REVIEWING)
        self._lesson.keeps_answer = self._is_of_puzzle()
        self.study, self._visited = Study(Line(played)), None
        self._playback.load(self.study.played, opened_at)
        request = ReviewLines(tuple(records))
        self._asker.ask(request, lambda reviews: reviewed(Study.of(records, reviews)))

    def _close(self, mode: Mode) -> None:
        if mode is Mode.REVIEWING:
            self._asker.cancel()
            self._lesson.close()

    def _visit(self, loss: Loss) -> None:
        self._playback.play(False)
        self._playback.load(loss.line, loss.number)
        self._playback.take_keys()

    def _visit_next(self) -> None:
        losses = self.study.losses
        after = losses.index(self._visited) + 1 if self._visited in losses else 0
        self._visit(losses[after % len(losses)])

    def _caption(self) -> None:
        if self._modes.mode is not Mode.REVIEWING:
            return
        playback, study = self._playback, self.study
        line, move = playback.line, playback.move
        flags = study.mistakes_beside if line is study.played else {}
        own = next((loss for loss in study.losses if loss.line is line), None)
        playback.timeline.track.show_flags(own.number if own and own.move else None, list(flags))
        # A better line may begin with the very moves that the player went on to make.
        is_shared = move < study.branch(line) and not self._lesson.is_on_better_line
        if line is not study.played and is_shared:
            playback.load(study.played, move)
        elif own and move in (own.number, len(own.moves_before)):
            self._visited = own
            self._lesson.show(own, self._heading(own))
        elif not self._lesson.guide():
            self._show_caption(flags.get(move), own)

    def _show_caption(self, undone: Loss | None, own: Loss | None) -> None:
        record, text = self.study.played.record, self._playback.caption()
        note = "" if self._is_of_current else deal_name(record.start.rules, record.number)
        loss = undone or (own if own and self._playback.move > own.number else None)
        if undone:
            text = sentences(text, tr("From here you once went wrong, and then went back."))
        elif self.study.is_faultless:
            note = dotted(note, tr("No move of this game was a losing one."))
        offers = (Offer("explain", tr("Show why"), lambda: self._visit(loss)),) if loss else ()
        self._status_line.tell(Notice(text, offers, note=note))

    def _heading(self, loss: Loss) -> str:
        """Which of several mistakes this is, and that it was undone if it was."""
        losses, heading = self.study.losses, ""
        if len(losses) > 1:
            number = losses.index(loss) + 1
            heading = tr("Mistake {number} of {count}.", number=number, count=len(losses))
        undone = loss.line is not self.study.played and tr("You took this move back.")
        return sentences(heading, undone or "")

    def _note_answer(self) -> None:
        """A review is no help with a puzzle, until it gives the answer away."""
        if self._is_of_puzzle():
            self._current.note_help(Help.HINT)

    def _is_of_puzzle(self) -> bool:
        return self._is_of_current and self._current.game.kind is Kind.PUZZLE

    def _resume_here(self) -> None:
        if self._modes.mode is Mode.REVIEWING:
            self._play_from(self._playback.so_far.moves)

    def _play_from(self, moves: tuple[Move, ...]) -> None:
        """A game that was won, or is past, stays as it ended: the new try is practice."""
        game = self._current.game
        has_score = game.outcome is Outcome.WON and (game.counts or game.kind is Kind.RETRY)
        if self._is_of_current and not has_score:
            self._current.go_to(moves)
        else:
            self._practise(self.study.played.record._replace(moves=moves))
