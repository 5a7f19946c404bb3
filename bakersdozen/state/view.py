"""Everything that the window shows at one moment. The presenter alone draws it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from bakersdozen.coach.marks import Marks
from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Position
from bakersdozen.play.move_history import Change, Step
from bakersdozen.solver.verdict import Verdict


@dataclass(frozen=True)
class Button:
    """A button. With no ``press``, it stands for the window's action of the same name."""

    name: str
    #: An action's button has the action's own text unless it is given one.
    text: Message | None = None
    press: Callable[[], object] | None = field(default=None, compare=False)
    #: One of the answers to a question, which stands out as a main button does.
    is_answer: bool = False


class Tone(Enum):
    """Whether words bring good news or bad. The coach's line shows a tick or a cross."""

    NEUTRAL = auto()
    GOOD = auto()
    BAD = auto()


class Words(NamedTuple):
    """What the coach's line says, and the buttons that it offers."""

    headline: Message | None = None
    #: At most two short sentences.
    lines: tuple[Message, ...] = ()
    #: The button that Enter presses.
    main: Button | None = None
    quiet: tuple[Button, ...] = ()
    tone: Tone = Tone.NEUTRAL
    #: The line grows for a moment that matters, such as a win. Such words name no card.
    is_moment: bool = False
    #: A name, such as a pattern's, that stands before the note.
    label: Message | None = None
    #: Small print beneath the lines.
    note: Message | None = None

    @property
    def buttons(self) -> tuple[Button, ...]:
        return (*self.quiet, self.main) if self.main else self.quiet

    def stepped_back(self) -> "Words":
        """The same words for a player who has turned to the cards: Enter presses no button."""
        return self._replace(main=None, quiet=self.buttons, is_moment=False)


class Timeline(NamedTuple):
    """A game's moves, for the strip. A *place* is a number of steps in force."""

    steps: tuple[Step, ...]
    #: The place that is on show.
    place: int
    #: One for each place. A game in play has none, since a verdict would be help.
    verdicts: tuple[Verdict, ...] = ()
    #: The places from which a losing move was played.
    mistakes: tuple[int, ...] = ()
    #: The extra moves that each step cost.
    costs: tuple[int, ...] = ()
    #: The place of the marked position, or where the line to that position branches off.
    bookmark: int | None = None
    is_running: bool = False


class Bar(NamedTuple):
    """What takes the toolbar's place while the game waits."""

    title: Message
    #: The way out, which Esc presses.
    leave: Button
    #: A dot for each part of a round: passed, failed, or None if that part is still to come.
    dots: tuple[bool | None, ...] = ()
    #: Somewhere else to go, and a line that says what the player will find there.
    elsewhere: tuple[Button, Message] | None = None


class Proof(NamedTuple):
    """A list beside the table. The table shows the line that the player points at."""

    lines: tuple[Message, ...]
    current: int


class Stars(NamedTuple):
    earned: int
    out_of: int = 3


class View(NamedTuple):
    position: Position
    marks: Marks = Marks()
    line: Words = Words()
    bar: Bar | None = None
    timeline: Timeline | None = None
    proof: Proof | None = None
    #: A reward, in the middle of the table.
    stars: Stars | None = None
    #: The player can move cards, and the model hears of each move through ``play``.
    takes_moves: bool = False
    #: The names of the game's actions that apply now, such as "undo".
    actions: frozenset[str] = frozenset()
    #: What led here. Each change is animated, sounded and spoken once.
    change: Change | None = None
    face_down: bool = False
    #: Whether the live verdict is on. ``verdict`` is None while it is being worked out.
    shows_verdict: bool = False
    verdict: Verdict | None = None
    #: The milliseconds after which the model wants a ``tick``.
    tick_after: int | None = None
    #: The tick only shows a sequence by motion. With animation off, the player steps instead.
    tick_is_motion: bool = False


def plain_words(
    *lines: Message, main: Button | None = None, quiet: tuple[Button, ...] = ()
) -> Words:
    """Words with no headline."""
    return Words(None, lines, main, quiet)


THINKING = plain_words(Message("Thinking…"))
