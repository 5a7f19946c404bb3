"""The moments at which a review stops, and the pages that explain each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bakersdozen.coach.hints.ways_out import rank_name, uses_last_free
from bakersdozen.coach.losses.explanation import Better, Explanation
from bakersdozen.coach.losses.mistakes import Loss
from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.coach.marks import Marks
from bakersdozen.coach.waste.detours import Detour
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import Explain, JudgeMoves
from bakersdozen.state.model import SolverAnswers
from bakersdozen.state.view import THINKING, Button, Words


class Page(NamedTuple):
    position: Position
    marks: Marks
    #: The review gives them a main button, unless they have one.
    words: Words
    is_panel: bool = False


class StopActions(NamedTuple):
    """What a stop's buttons can do."""

    turn_page: Callable[[int], object]
    #: This and the next take the moves so far, and a win from there.
    watch: Callable[[Record, tuple[Move, ...]], object]
    #: None where the player cannot take over, as in a drill.
    play: Callable[[tuple[Move, ...], tuple[Move, ...]], object] | None


class Stop:
    #: Where it lies on the timeline: how many of the game's moves come before it.
    place: int
    #: The review's main button leads to it. Others are reached along the timeline, or on request.
    is_major = True

    def pages(self) -> list[Page]:
        raise NotImplementedError

    def put_away(self) -> bool:
        """Close whatever a quiet button has opened. Says whether anything was open."""
        return False


class LossStop(Stop):
    def __init__(
        self,
        loss: Loss,
        answers: SolverAnswers,
        actions: StopActions,
        answer_shown: Callable[[], object] | None,
    ) -> None:
        """With ``answer_shown``, the better move is kept back until it is asked for."""
        self.loss, self._answers, self._actions = loss, answers, actions
        self.place = len(loss.lead_up.moves) if loss.branch is None else loss.branch
        self._answer_shown = answer_shown
        self._before = loss.before
        self._after = self._before.play(loss.move) if loss.move else self._before
        self._shows_options = False

    def pages(self) -> list[Page]:
        explanation = self._answers.get(Explain(self._before, self.loss.move))
        if explanation is None:
            return [Page(self._before, Marks(mistake=self.loss.move), THINKING)]
        if self._shows_options:
            return [self._options()]
        links = [self._link(explanation, at) for at in range(len(explanation.links))]
        if self.loss.move is None:
            return [self._without_move(), *links, *self._last_chance()]
        first = self._instead(self.loss.move, explanation.better)
        has_news = first.words.lines or first.words.quiet or not links  # A drill has said the rest.
        return [*([first] if has_news else []), *links, self._lesson(explanation)]

    def put_away(self) -> bool:
        was_open, self._shows_options = self._shows_options, False
        return was_open

    def _without_move(self) -> Page:
        words = Words(Message("This deal could not be won from the start."))
        if count := len(self.loss.lead_up.moves):
            headline = Message("By move {number} the game was lost.", number=count)
            words = Words(headline, (Message("It is too hard to tell which move lost it."),))
        return Page(self._after, Marks(), words)

    def _last_chance(self) -> list[Page]:
        """Where no losing move is known, the last position that is known to be winnable."""
        if (count := self.loss.last_winnable) is None:
            return []
        lead_up = self.loss.lead_up._replace(moves=self.loss.lead_up.moves[:count])
        words = Words(Message("You could still win from here."), quiet=self._retry(None, lead_up))
        return [Page(lead_up.end, Marks(), words)]

    def _instead(self, move: Move, better: Better | None) -> Page:
        #: {move} is such as "8♥ onto 9♣".
        headline = Message("{move} lost the game.", move=move)
        if self.loss.branch is not None:
            headline = Message("{move} would have lost, but you took it back.", move=move)
        marks = Marks(dim=True, mistake=self.loss.move)
        if better is None or self._answer_shown:
            return Page(self._before, marks, Words(headline, quiet=self._retry(None)))
        others = Button("options", Message("Other moves"), self._show_options)
        words = Words(headline, (better.text,), quiet=(others, *self._retry(better)))
        return Page(self._before, _with_better(marks, better), words)

    def _link(self, explanation: Explanation, at: int) -> Page:
        link, count = explanation.links[at], len(explanation.links)
        turn, quiet = self._actions.turn_page, []
        quiet.append(Button("previous", Message("Back", "a button"), lambda: turn(-1)))
        if explanation.stuck and at < count - 1:
            #: A button: skip to the explanation's last step, which shows them.
            skip = Button("stuck", Message("All stuck cards"), lambda: turn(count - 1 - at))
            quiet.append(skip)
        #: It comes before one step of an explanation.
        headline = Message("Why, {number} of {count}:", number=at + 1, count=count)
        marks = Marks(link.cards, dim=True, bright=link.bright)
        return Page(
            self._after.play_all(link.moves),
            marks,
            Words(headline, (link.text,), quiet=tuple(quiet)),
        )

    def _lesson(self, explanation: Explanation) -> Page:
        quiet = self._retry(explanation.better)
        if better := explanation.better:
            quiet = Button("show", Message("Show a win"), partial(self._watch, better)), *quiet
        marks = Marks(dim=True, mistake=self.loss.move)
        if not (explanation.pattern and explanation.reason):
            lines = self._check()
            if better and not self._answer_shown:
                lines, marks = (*lines, better.text), _with_better(marks, better)
            #: The headline of what to play instead.
            headline = Message("Next time:") if lines else Message("That is why it lost.")
            return Page(self._before, marks, Words(headline, lines, quiet=quiet))
        name, _, habit, picture = PATTERNS[explanation.pattern]
        #: {habit} is a whole sentence of advice.
        advice = Message("Next time: {habit}", habit=habit)
        words = Words(
            Message(name), (explanation.reason.text, advice), quiet=quiet, picture=picture
        )
        moved = (self.loss.move.card,) if self.loss.move else ()
        marks = Marks(explanation.reason.cards, dim=True, bright=moved)
        return Page(self._after, marks, words, is_panel=True)

    def _check(self) -> tuple[Message, ...]:
        """For a loss with no pattern: the habit behind the Careful mark, if the move earns it."""
        if not (self.loss.move and (needy := uses_last_free(self._before, self.loss.move, 0))):
            return ()
        rank = rank_name(needy[0].rank + 1)
        text = Message("Before you use up the last free {rank}, see what needs it.", rank=rank)
        return (text,)

    def _retry(self, better: Better | None, lead_up: Record | None = None) -> tuple[Button, ...]:
        if self._actions.play is None:
            return ()
        moves = (lead_up or self.loss.lead_up).moves
        play = partial(self._actions.play, moves, better.line if better else ())
        return (Button("retry", Message("Try again"), play),)

    def _watch(self, better: Better) -> None:
        if self._answer_shown:
            self._answer_shown()
        self._actions.watch(self.loss.lead_up, better.line)

    def _show_options(self) -> None:
        self._shows_options = True

    def _options(self) -> Page:
        options = self._answers.get(JudgeMoves(self._before))
        if options is None:
            return Page(self._before, Marks(), THINKING)
        marks = Marks(safe_moves=options.safe, losing_moves=options.losing, badges=True)
        text = Message("A card with a tick had a safe move. A cross marks a move that loses.")
        back = Button("put_away", Message("Back", "a button"), self.put_away)
        return Page(self._before, marks, Words(None, (text,), back))


def _with_better(marks: Marks, better: Better) -> Marks:
    if better.steps == 1:
        return marks._replace(lit=better.cards, arrow=better.line[0])
    return marks._replace(lit=better.cards, steps=better.line[: better.steps])


class DetourStop(Stop):
    def __init__(self, game: Record, detour: Detour, is_major: bool, actions: StopActions) -> None:
        self.place, self.is_major = detour.move - 1, is_major
        self._game, self._detour, self._actions = game, detour, actions

    def pages(self) -> list[Page]:
        detour, (_, watch, play) = self._detour, self._actions
        lead_up = self._game._replace(moves=self._game.moves[: self.place])
        position, move = lead_up.end, self._game.moves[self.place]
        marks = Marks(lit=detour.cards, dim=True, mistake=move, arrow=detour.line[0])
        quiet = [Button("show", Message("Show me"), lambda: watch(lead_up, detour.line))]
        if play:
            #: A button: play the shorter way as practice.
            quiet.append(
                Button("retry", Message("Try it"), lambda: play(lead_up.moves, detour.line))
            )
        #: {number} is the number of a move in the game.
        headline = Message("Move {number} cost %n extra.", "", detour.cost, number=detour.move)
        if len(detour.moves) > 1:
            #: {numbers} lists the numbers of two or more moves.
            headline = Message(
                "Moves {numbers} cost %n extra in all.", "", detour.cost, numbers=detour.moves
            )
        lines = (
            detour.text or Message("You played {move}.", move=move),
            #: {move} is such as "8♥ onto 9♣".
            Message("Shorter way: {move}.", move=detour.line[0]),
        )
        return [Page(position, marks, Words(headline, lines, quiet=tuple(quiet)))]
