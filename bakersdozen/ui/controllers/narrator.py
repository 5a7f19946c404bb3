"""What play sounds like: words for a screen reader, and the optional sounds."""

from PySide6.QtCore import QObject

from bakersdozen.engine.moves import Spot
from bakersdozen.state.current_game import Cause, Change, CurrentGame
from bakersdozen.state.modes import Mode, Modes
from bakersdozen.state.profile import Profile
from bakersdozen.ui.audio.sounds import Sound, Speaker
from bakersdozen.ui.common.card_names import pile_name
from bakersdozen.ui.common.text import as_sentence, describe_move, game_name, sentences, tr
from bakersdozen.ui.common.widgets import announce
from bakersdozen.ui.table.view import TableView
from bakersdozen.ui.window.status_line import StatusLine


class Narrator(QObject):
    """It reads out what the presenter has shown, so it is made after it."""

    def __init__(
        self,
        view: TableView,
        status_line: StatusLine,
        current: CurrentGame,
        modes: Modes,
        profile: Profile,
    ) -> None:
        super().__init__(view)
        self._view, self._status_line = view, status_line
        self._current, self._profile = current, profile
        self._speaker = Speaker()
        current.changed.connect(self._tell_change)
        modes.entered.connect(self._tell_mode)
        view.selection.refused.connect(lambda: self._play(Sound.REFUSE))
        view.selection.held_changed.connect(self._tell_held)

    def fall_silent(self) -> None:
        self._speaker.close()

    def _tell_change(self, change: Change) -> None:
        notice, headline = self._status_line.standing, self._view.table.headline
        news = "" if notice.dismissible else sentences(notice.text, notice.note)
        result = "\n".join(headline.lines) if change.won else ""
        announce(self._view, sentences(self._describe(change), news, result))
        self._play(_sound(change))

    def _tell_mode(self, mode: Mode) -> None:
        if mode in (Mode.PLAYING, Mode.PAUSED):
            announce(self._view, self._status_line.standing.text or tr("Back to the game."))

    def _describe(self, change: Change) -> str:
        moves = [describe_move(move) for move in change.step] or [
            tr("Restart", "a noun: the step that went back to the first move")
        ]
        if change.is_another_game:
            return as_sentence(game_name(self._current.game))
        if change.cause is Cause.UNDONE:
            return tr("Undone: {moves}.", moves=moves)
        return as_sentence(moves) if change.cause is Cause.PLAYED else ""

    def _tell_held(self) -> None:
        position = self._view.table.position
        if card := self._view.selection.held:
            piles = list(map(pile_name, position.destinations(card)))
            text = tr("Picked up the {card}. It can go to: {piles}.", card=card, piles=piles)
            stuck = tr("Picked up the {card}. It has nowhere to go.", card=card)
            losing = [m for m in self._view.selection.overlay.losing_moves if m.card == card]
            #: {moves} lists moves that would lose the game.
            warning = losing and tr("Losing: {moves}.", moves=list(map(describe_move, losing)))
            announce(self._view, sentences(text if piles else stuck, warning))
            self._play(Sound.PICK)
        elif position == self._current.game.position:
            #: The card that was picked up is back where it was.
            announce(self._view, tr("Put back."))

    def _play(self, sound: Sound) -> None:
        if self._profile.preferences.sounds:
            self._speaker.play(sound)


def _sound(change: Change) -> Sound:
    if change.won:
        return Sound.WIN
    if change.cause is Cause.DEALT:
        return Sound.DEAL
    banked = any(move.target is Spot.FOUNDATION for move in change.step)
    return Sound.BANK if banked and change.cause is Cause.PLAYED else Sound.PLACE
