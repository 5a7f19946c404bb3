"""The words for how a game went: on the table, and in a shared result."""

from bakersdozen.play.clock import format_time
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help
from bakersdozen.play.result import Result
from bakersdozen.ui.common.text import count_moves, difficulty_name, dotted, tr


def score_line(played: Game | Result, with_time: bool = True) -> str:
    """``3:07 · 71 moves · par 68 (+3)``."""
    time = format_time(played.seconds) if with_time else ""
    return dotted(time, count_moves(played.move_count), _against_par(played.move_count, played.par))


def score_of(moves: int, par: int | None, seconds: float) -> str:
    """As ``score_line``, for a win of which only the figures are kept."""
    return dotted(format_time(seconds), count_moves(moves), _against_par(moves, par))


def margin(over_par: int) -> str:
    """``+3``, ``−2`` or ``±0``."""
    return f"{over_par:+}".replace("-", "−") if over_par else "±0"


def conditions_line(played: Game | Result) -> str:
    """``Hard · 2 hints · 5 undos``."""
    #: This and the following stand in a line such as "Hard · 2 hints · 5 undos".
    undos = played.undos and tr("%n undo(s)", "", played.undos)
    return dotted(difficulty_name(played.difficulty), *_help_used(played), undos or "")


def _against_par(moves: int, par: int | None) -> str:
    if par is None:
        return ""
    #: As in golf: the number of moves in a short win of the deal.
    return tr("par {par}", par=par) + (f" ({margin(moves - par)})" if moves != par else "")


def _help_used(played: Game | Result) -> list[str]:
    if not played.assisted:
        return [tr("no help")]
    counts = played.help
    named = {
        Help.HINT: tr("%n hint(s)", "", counts[Help.HINT]),
        #: A use of "Can I win?".
        Help.VERDICT: tr("%n check(s)", "", counts[Help.VERDICT]),
        Help.REWIND: tr("%n rewind(s)", "", counts[Help.REWIND]),
        Help.REVIEW: tr("%n review(s)", "", counts[Help.REVIEW]),
    }
    return [text for kind, text in named.items() if counts[kind]] or [tr("with help")]
