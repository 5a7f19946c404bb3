"""A stop at a win's wasted moves: the player's move, and the shorter way."""

from bakersdozen.coach.detours import Detour
from bakersdozen.engine.message import Message
from bakersdozen.engine.record import Record
from bakersdozen.models.stop import Page, Stop, StopActions
from bakersdozen.models.view import Button, Words
from bakersdozen.play.marks import Marks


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
