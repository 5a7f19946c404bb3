"""Everything that the window shows at one moment. The presenter alone draws it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from bakersdozen.coach.marks import Marks
from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Position
from bakersdozen.play.move_history import Change
from bakersdozen.solver.verdict import Verdict

if TYPE_CHECKING:  # The first paint does without the coach.
    from bakersdozen.coach.losses.patterns import Picture


@dataclass(frozen=True)
class Button:
    """With no ``press``, it stands for the window's action of this name."""

    name: str
    #: An action's button has the action's own text unless it is given one.
    text: Message | None = None
    press: Callable[[], object] | None = field(default=None, compare=False)
    #: One of the answers to a question. It stands out as a main button does.
    is_answer: bool = False


class Words(NamedTuple):
    """What the line under the table says, or the panel on it."""

    headline: Message | None = None
    #: At most two, and short.
    lines: tuple[Message, ...] = ()
    #: Enter presses it.
    main: Button | None = None
    #: At most two.
    quiet: tuple[Button, ...] = ()
    #: Only a panel shows stars, or a picture.
    stars: int = 0
    picture: "Picture | None" = None

    @property
    def buttons(self) -> tuple[Button, ...]:
        return (*self.quiet, self.main) if self.main else self.quiet

    def without_main(self) -> "Words":
        """The same buttons, none of which Enter presses."""
        return self._replace(main=None, quiet=self.buttons)


class Timeline(NamedTuple):
    #: One for each position of the line.
    verdicts: tuple[Verdict, ...]
    #: How many moves lead to the position on show.
    move: int
    #: The positions from which a losing move was played.
    flags: tuple[int, ...] = ()
    #: The extra moves that were spent from each position, as (position, cost).
    costs: tuple[tuple[int, int], ...] = ()
    is_running: bool = False


class Bar(NamedTuple):
    """It takes the toolbar's place while the game waits."""

    title: Message
    #: The way out. Esc presses it.
    leave: Button
    timeline: Timeline | None = None
    #: A dot for each part of a round: passed, failed, or None if it is still to come.
    dots: tuple[bool | None, ...] = ()


class View(NamedTuple):
    position: Position
    marks: Marks = Marks()
    line: Words = Words()
    panel: Words | None = None
    bar: Bar | None = None
    #: The player can move cards, and the model hears of it through ``play``.
    takes_moves: bool = False
    #: Those of the game's actions that apply now, by name, such as "undo".
    actions: frozenset[str] = frozenset()
    #: What led here. Each change is animated, sounded and spoken once.
    change: Change | None = None
    face_down: bool = False
    #: The live verdict is on. It is None while it is being worked out.
    shows_verdict: bool = False
    verdict: Verdict | None = None
    #: The milliseconds after which the model wants a ``tick``.
    tick_after: int | None = None
    #: The tick only shows a sequence by motion. With animation off, the player steps instead.
    tick_is_motion: bool = False

    @property
    def main_button(self) -> Button | None:
        return (self.panel or self.line).main


def plain_words(
    *lines: Message, main: Button | None = None, quiet: tuple[Button, ...] = ()
) -> Words:
    """Words with no headline."""
    return Words(None, lines, main, quiet)


THINKING = plain_words(Message("Thinking…"))
