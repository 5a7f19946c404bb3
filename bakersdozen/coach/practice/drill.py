"""A drill: one proved question about a position from a real deal."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bakersdozen.coach.hints.ways_out import used_rank
from bakersdozen.engine.board import format_one_line, parse_board
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import find_card, format_moves, parse_move
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import rule_set
from bakersdozen.play.move_history import shared_moves
from bakersdozen.play.tables import read_table


class DrillKind(StrEnum):
    #: Get it out: free a card within a few moves, and keep the game winnable.
    OUT = "out"
    #: Safe or not: say whether a move loses.
    SAFE = "safe"
    #: The short way: send a card up in the fewest moves, and keep the game winnable.
    SHORT = "short"


class Lesson(StrEnum):
    """The kinds of reason that an answer gives. The values are stored, so they never change."""

    #: A move loses: its card goes up too soon, takes another's place, or buries a card.
    TOO_SOON = "too-soon"
    TAKES = "takes"
    BURIES = "buries"
    #: A move is safe, since another card of the rank that it uses can be uncovered.
    SPARE = "spare"
    #: A move costs time, in the same three ways or by doing nothing.
    SLOW_UP = "slow-up"
    SLOW_PLACE = "slow-place"
    SLOW_COVER = "slow-cover"
    NEEDLESS = "needless"


class Drill(NamedTuple):
    #: Made from the position. A drill made of the player's own mistake has that mistake's id.
    id: str
    kind: DrillKind
    position: Position
    #: The tempting move, the natural but slow one, or the move that is asked about.
    move: Move
    loses: bool
    #: A whole win from the position. It starts with the answer, or with the move if it is safe.
    line: tuple[Move, ...]
    #: The id of the losing move's pattern, or empty.
    pattern: str = ""
    #: From 0 to 100: how often simulated players fail it.
    difficulty: int = 0
    #: The card to get out or to send up, and the moves allowed for it.
    card: Card | None = None
    limit: int = 0
    #: The deal in which the player made this mistake.
    number: int | None = None
    #: The ``Lesson`` of its answer. Empty in a drill from an earlier release.
    reason: str = ""

    @property
    def is_own(self) -> bool:
        return self.id.startswith("mine-")

    @property
    def lessons(self) -> set[str]:
        """What its answer teaches, by its reason and by its pattern."""
        return {self.reason, self.pattern} - {""}

    def is_done(self, position: Position) -> bool:
        """Whether the card has got where the drill wants it."""
        if self.card and self.kind is DrillKind.SHORT:
            return position.pile_of(self.card).is_foundation
        return self.card in position.tops

    def way_in(self, position: Position, win: tuple[Move, ...]) -> tuple[Move, ...]:
        """The moves of a win from the position, as far as they are needed for the card."""
        return win[: list(map(self.is_done, position.trail(win))).index(True)]

    def known_way(self, played: tuple[Move, ...]) -> tuple[int, tuple[Move, ...]]:
        """How many of these moves follow the drill's own line, and the rest of that line."""
        count = shared_moves(self.line, played)
        return count, self.line[count:]

    def to_row(self) -> list[str]:
        """The drill as texts, none of which holds a tab."""
        board, line = format_one_line(self.position), format_moves(self.line)
        head = self.id, self.kind, self.position.rules.id, board, self.move, int(self.loses), line
        tail = self.pattern, self.difficulty, self.card or "", self.limit, self.number or ""
        reason = [self.reason] if self.reason else []
        return [str(value) for value in (*head, *tail, *reason)]

    @classmethod
    def from_row(cls, row: Sequence[str]) -> "Drill":
        """Raises ValueError unless the move is legal, and the line wins and holds the answer."""
        name, kind, rules, board, move, loses, line, *tail = row
        pattern, difficulty, card, limit, number, *reason = tail
        position = parse_board(board, rule_set(rules))
        drill = cls(
            name,
            DrillKind(kind),
            position,
            parse_move(move),
            loses == "1",
            tuple(map(parse_move, line.split())),
            pattern,
            int(difficulty),
            find_card(card),
            int(limit),
            int(number) if number else None,
            "".join(reason),
        )
        trail = position.trail(drill.line)
        if not (trail[-1].is_won and position.is_legal(drill.move) and drill._has_answer(trail)):
            raise ValueError(f"The drill {name} cannot be played.")
        return drill

    def _has_answer(self, trail: Sequence[Position]) -> bool:
        """Whether the line, whose positions these are, does what the answer will say of it."""
        if self.kind is not DrillKind.SAFE:
            return not self.is_done(trail[0]) and any(map(self.is_done, trail[: self.limit + 1]))
        freed = {top.rank for position in trail[1:] for top in position.tops}
        is_safe = self.line[0] == self.move and used_rank(self.move) in freed
        return not self.card and (self.loses or is_safe)


class DrillAttempt(NamedTuple):
    """One answer to a drill. Attempts are only ever added, so logs merge by their ids."""

    #: Random, and unlike any other attempt's.
    id: str
    drill: str
    when: datetime
    passed: bool
    #: The drill's own, since a drill is not kept once it has been learnt.
    pattern: str
    difficulty: int


@cache
def shipped_drills() -> tuple[Drill, ...]:
    return tuple(map(Drill.from_row, read_table("drills.tsv")))
