"""The losing moves of a game: on the line that was played, and on those that were taken back."""

from collections.abc import Sequence
from typing import NamedTuple

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.play.move_history import shared_moves
from bakersdozen.solver.verdict import Review, Verdict


class Loss(NamedTuple):
    #: The moves that lead to the losing move or, if none is known, to the first lost position.
    lead_up: Record
    #: None if the game was lost from the start, or the position before is undecided.
    move: Move | None
    #: For a move that was taken back: how many moves it shares with the game as played.
    branch: int | None = None
    #: How many moves lead to the last position that is proved winnable, if there is one.
    last_winnable: int | None = None

    @property
    def before(self) -> Position:
        return self.lead_up.end


def find_losses(records: Sequence[Record], reviews: Sequence[Review]) -> list[Loss]:
    """The first record is the game as played. A mistake that was made twice is listed once."""
    losses: dict[tuple[Position, Move | None], Loss] = {}
    for record, review in zip(records, reviews, strict=True):
        is_played = record is records[0]
        if review.losing_move:
            count, move = review.losing_move - 1, record.moves[review.losing_move - 1]
        elif is_played and Verdict.LOST in review.verdicts:
            count, move = review.verdicts.index(Verdict.LOST), None
        else:
            continue
        lead_up = record._replace(moves=record.moves[:count])
        branch = None if is_played else shared_moves(records[0].moves, lead_up.moves)
        losses.setdefault((lead_up.end, move), Loss(lead_up, move, branch, review.last_winnable))
    return list(losses.values())
