"""The lesson's own sentences, which stand around the coach's."""

from bakersdozen.coach.explanation import TIP_TEXT, Branch, Explanation, Options
from bakersdozen.engine.moves import Move
from bakersdozen.state.study import Loss
from bakersdozen.ui.common.text import describe_move, sentences, tr


def state_loss(loss: Loss, explanation: Explanation) -> str:
    if loss.move and loss.move.card in explanation.named:
        return tr("Move {number} lost the game.", number=loss.number)
    if loss.move:
        move = describe_move(loss.move)
        return tr("Move {number} lost the game: {move}.", number=loss.number, move=move)
    if loss.number:
        return tr("From here the game cannot be won.")
    return tr("This deal could not be won from the start.")


def list_options(options: Options, played: Move) -> tuple[str, str]:
    """The losing moves in full, since they are few and teach most. The safe ones are quieter."""
    others = [move for move in options.losing if move != played]
    unsure = [move for move in options.unsure if move != played]
    text = ""
    if others:
        text = tr("Also losing: {moves}.", moves=list(map(describe_move, others)))
    elif not unsure:
        text = tr("Every other move was safe.")
    note = sentences(
        #: {moves} lists moves after which the game can still be won.
        options.safe and tr("Safe: {moves}.", moves=list(map(describe_move, options.safe))),
        unsure and tr("Not sure: {moves}.", moves=list(map(describe_move, unsure))),
    )
    return text, note


def give_reason(explanation: Explanation | None) -> tuple[str, str]:
    """The reason, and a quieter note. None is an explanation that is still awaited."""
    if explanation is None:
        return tr("Thinking…"), ""
    note = sentences(
        explanation.tip and tr("Tip: {tip}", tip=tr(TIP_TEXT[explanation.tip])),
        explanation.blocked
        and tr("Cards with a padlock are stuck: point at one, or press ↓, to see why."),
    )
    return sentences(*explanation.text) or tr("No short reason was found."), note


def tell_choice(branches: tuple[Branch, ...], choice: int) -> tuple[str, str]:
    branch, count = branches[choice], len(branches)
    place = count > 1 and tr("Choice {number} of {count}.", number=choice + 1, count=count)
    before = list(map(describe_move, branch.moves[:-1]))
    #: {moves} lists the moves that lead to the position on show.
    note = sentences(before and tr("Played first: {moves}.", moves=before))
    return sentences(place or "", *branch.text), note
