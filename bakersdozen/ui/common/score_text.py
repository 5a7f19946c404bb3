"""The words for how a game went: in the lists of games, and in a shared result."""

from bakersdozen.play.clock import format_time
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help
from bakersdozen.play.move_history import RESTART
from bakersdozen.play.result import Result, Score
from bakersdozen.ui.common.text import count_moves, difficulty_name, dotted, tr


def score_line(score: Score, with_time: bool = True) -> str:
    """``3:07 · 71 moves · par 68 (+3)``. ``find_shared_deal`` reads the figures in this order."""
    time = format_time(score.seconds) if with_time else ""
    return dotted(time, count_moves(score.moves), _against_par(score))


def count_stars(stars: int) -> str:
    return tr("%n star(s)", "", stars)


def margin(over_par: int) -> str:
    """``+3``, ``−2`` or ``±0``."""
    return f"{over_par:+}".replace("-", "−") if over_par else "±0"


def conditions_line(played: Game | Result) -> str:
    """``Hard · 2 hints · 5 undos · 1 restart``."""
    restarts = played.restarts if isinstance(played, Result) else played.steps.count(RESTART)
    return dotted(
        difficulty_name(played.difficulty),
        *_help_used(played),
        #: This and the following stand in a line such as "Hard · 2 hints · 5 undos".
        tr("%n undo(s)", "", played.undos) if played.undos else "",
        tr("%n restart(s)", "", restarts) if restarts else "",
    )


def _against_par(score: Score) -> str:
    if score.par is None:
        return ""
    #: As in golf: the number of moves in a short win of the deal.
    par = tr("par {par}", par=score.par)
    return f"{par} ({margin(score.over_par)})" if score.over_par else par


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
