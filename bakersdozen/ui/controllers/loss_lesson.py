"""The lesson at a mistake: why it lost, which moves were safe, and then a better way."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from bakersdozen.coach.explanation import Better, Explanation, Options, named_in
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move
from bakersdozen.jobs.requests import Explain, FindBetter, JudgeMoves
from bakersdozen.state.solver_client import Asker, SolverClient
from bakersdozen.state.study import Line, Loss
from bakersdozen.ui.common.text import describe_move, sentences, tr
from bakersdozen.ui.controllers import lesson_text
from bakersdozen.ui.controllers.playback import Playback
from bakersdozen.ui.table.overlay import Overlay
from bakersdozen.ui.table.view import TableView
from bakersdozen.ui.window.status_line import Notice, Offer, Offers, StatusLine


@dataclass
class _Findings:
    """What the solver has said of one loss so far."""

    explanation: Explanation | None = None
    options: Options | None = None
    better: Better | None = None


class LossLesson(QObject):
    """The playback shows the position after the losing move or before it; this adds the rest."""

    #: The moves that lead to the position from which the player wants another try.
    retry_wanted = Signal(object)
    #: A winning line is on the table.
    better_shown = Signal()

    def __init__(
        self, playback: Playback, view: TableView, status_line: StatusLine, solver: SolverClient
    ) -> None:
        super().__init__(playback)
        self._playback, self._status_line = playback, status_line
        self._table, self._selection = view.table, view.selection
        self._asker = Asker(solver)
        self._findings: dict[tuple[Move, ...], _Findings] = {}
        #: The loss being taught, while the playback stands at it.
        self._loss: Loss | None = None
        self._heading = ""
        #: Which of the explanation's choices is on the table.
        self._choice: int | None = None
        #: The better line that is being followed, the loss that it avoids, and why it is better.
        self._better: tuple[Line, Loss, Better] | None = None
        #: Enter tries again, where it would otherwise lead on toward the answer.
        self.keeps_answer = False
        playback.confirmed.connect(self._go_on)
        playback.timeline.pointed.connect(self._point_at_next)
        self._selection.pointed.connect(self._show_ways_out)

    def show(self, loss: Loss, heading: str) -> None:
        self._playback.play(False)
        self._asker.cancel()  # Its answer would be about the position that was on show before.
        self._loss, self._heading, self._choice = loss, heading, None
        if self._playback.move == loss.number:
            self._show_why(loss)
        else:
            self._show_options(loss)

    @property
    def is_on_better_line(self) -> bool:
        if self._better is None:
            return False
        line, loss, _ = self._better
        return self._playback.line is line and self._playback.move >= len(loss.moves_before)

    def guide(self) -> bool:
        """The playback has left the loss. Says whether it is on the better line, and guides it."""
        self._loss = None
        self._asker.cancel()
        playback = self._playback
        if self._better is None or not self.is_on_better_line or playback.position.is_won:
            return False
        _, loss, better = self._better
        #: The Enter key makes the move that is shown.
        step = sentences(playback.point_ahead(), tr("Enter plays it."))
        notice = Notice(step, (self._retry(loss),))
        if playback.move == len(loss.moves_before) and better.text.count != 1:
            notice = notice._replace(text=sentences(better.text), note=step)
        self._status_line.tell(notice)
        return True

    def close(self) -> None:
        self._asker.cancel()
        self._findings.clear()
        self._loss = self._better = None

    def _found(self, loss: Loss) -> _Findings:
        return self._findings.setdefault(loss.line.record.moves[: loss.number], _Findings())

    def _go_on(self) -> None:
        """Enter takes the lesson's next step."""
        if not ((loss := self._loss) and loss.move):
            return
        if self.keeps_answer:
            self.retry_wanted.emit(loss.moves_before)
        elif self._playback.move == loss.number:
            self._step_back(loss)
        else:
            self._show_better(loss, loss.move)

    def _retry(self, loss: Loss) -> Offer:
        return Offer("retry", tr("Try again"), lambda: self.retry_wanted.emit(loss.moves_before))

    # After the move: why it lost

    def _show_why(self, loss: Loss) -> None:
        found, move = self._found(loss), loss.move
        explanation = found.explanation or Explanation()
        losing = move and (loss.before.pile_of(move.card), move)
        self._selection.show_overlay(
            Overlay(stuck=explanation.stuck, named=explanation.named, losing=losing)
        )
        if found.explanation is None:
            self._explain(loss, lambda: self._show_why(loss))
        reason, note = lesson_text.give_reason(found.explanation)
        text = sentences(self._heading, lesson_text.state_loss(loss, explanation), reason)
        self._status_line.tell(Notice(text, self._offers_after(loss, explanation), note=note))

    def _explain(self, loss: Loss, then: Callable[[], None]) -> None:
        def keep(explanation: Explanation) -> None:
            self._found(loss).explanation = explanation
            then()

        self._asker.ask(Explain(loss.before, loss.move), keep)

    def _offers_after(self, loss: Loss, explanation: Explanation) -> Offers:
        offers: list[str | Offer] = []
        if explanation.branches:
            text = (
                tr("What if…") if self._choice is None else tr("Next", "a button: the next choice")
            )
            offers.append(Offer("what_if", text, lambda: self._show_next_choice(loss, explanation)))
        if loss.move:
            offers.append(Offer("options", tr("Other moves"), lambda: self._step_back(loss)))
            offers.append(self._retry(loss))
        elif not loss.number:
            offers.append("new_deal")
        return tuple(offers)

    def _show_next_choice(self, loss: Loss, explanation: Explanation) -> None:
        choice = 0 if self._choice is None else self._choice + 1
        if choice == len(explanation.branches):
            self._playback.load(loss.line, loss.number)
            return
        self._choice, branch = choice, explanation.branches[choice]
        after = self._playback.position.play_all(branch.moves)
        self._table.show(after, list(dict.fromkeys(move.card for move in branch.moves)))
        self._selection.show_overlay(Overlay(stuck=branch.stuck, named=named_in(branch.text)))
        text, note = lesson_text.tell_choice(explanation.branches, choice)
        self._status_line.tell(Notice(text, self._offers_after(loss, explanation), note=note))

    def _on_show(self) -> Explanation | None:
        """The explanation, if the position that it is about is the one on the table."""
        loss = self._loss
        if loss and self._choice is None and self._table.position == self._playback.position:
            return self._found(loss).explanation if self._playback.move == loss.number else None
        return None

    def _point_at_next(self, step: int) -> None:
        if (explanation := self._on_show()) and explanation.blocked:
            self._selection.point_at_next([each.card for each in explanation.blocked], step)

    def _show_ways_out(self, card: Card | None) -> None:
        if not (explanation := self._on_show()):
            return
        blocked = next((each for each in explanation.blocked if each.card == card), None)
        named = blocked.blockers if blocked else explanation.named
        self._selection.show_overlay(self._selection.overlay._replace(named=named))
        if blocked:
            self._status_line.say("\n".join(map(sentences, blocked.ways)))
        else:
            self._status_line.clear()

    # Before the move: what else there was

    def _step_back(self, loss: Loss) -> None:
        self._playback.load(loss.line, loss.number - 1)

    def _show_options(self, loss: Loss) -> None:
        found, move = self._found(loss), loss.move
        if move is None:
            return

        def keep(options: Options) -> None:
            found.options = options
            self._show_options(loss)

        if found.options is None:
            self._asker.ask(JudgeMoves(loss.before), keep)
            text, note = tr("Thinking…"), ""
        else:
            safe, losing = found.options.safe, found.options.losing
            self._selection.show_overlay(Overlay(safe_moves=safe, losing_moves=losing, badges=True))
            text, note = lesson_text.list_options(found.options, move)
        opening = tr("Here you played the losing move: {move}.", move=describe_move(move))
        better = Offer("better", tr("Show a better move"), lambda: self._show_better(loss, move))
        self._status_line.tell(
            Notice(sentences(opening, text), (better, self._retry(loss)), note=note)
        )

    def _show_better(self, loss: Loss, move: Move) -> None:
        found = self._found(loss)

        def follow(better: Better | None) -> None:
            found.better = better
            if better is None:
                self._status_line.say(tr("The solver found no better move in time."))
                return
            line = Line.winning(loss.line.record._replace(moves=loss.moves_before + better.line))
            self._better = line, loss, better
            self.better_shown.emit()
            self._playback.load(line, loss.number - 1)

        if found.better:
            follow(found.better)
            return
        self._status_line.say(tr("Thinking…"), aloud=False)
        if found.explanation is None:
            self._explain(loss, lambda: self._show_better(loss, move))
        else:
            self._asker.ask(FindBetter(loss.before, move, found.explanation), follow)
