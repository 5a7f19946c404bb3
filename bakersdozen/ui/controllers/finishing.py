"""Auto-finish, and the line that says why nothing went."""

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.cards import Card
from bakersdozen.engine.position import Position
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.window.status_line import StatusLine


def finish_automatically(current: CurrentGame, status_line: StatusLine) -> None:
    if moves := auto_finish(current.game.position):
        current.take(moves)
    else:
        status_line.say(_why_nothing_goes(current.game.position))


def _why_nothing_goes(position: Position) -> str:
    ready = [card for card in position.tops if position.can_bank(card)]
    if not ready:
        return tr("Nothing to auto-finish: no free card is next on its foundation.")
    card = min(ready)
    lower = min(
        Card(card.rank - 1, other.suit)
        for column in position.columns
        for other in column
        if other.rank < card.rank
    )
    return tr("Auto-finish keeps the {card}: the {lower} may need it.", card=card, lower=lower)
