"""What play sounds like: words for a screen reader, and the optional sounds."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from bakersdozen.coach.marks import Marks
from bakersdozen.engine.moves import Spot
from bakersdozen.play.move_history import Cause, Change
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.profile import Profile
from bakersdozen.state.view import Button, View
from bakersdozen.ui.common.card_names import pile_name
from bakersdozen.ui.common.score_text import count_stars
from bakersdozen.ui.common.text import (
    as_sentence,
    describe_move,
    game_name,
    labelled,
    sentences,
    tr,
)
from bakersdozen.ui.common.widgets import announce
from bakersdozen.ui.sounds import Sound, Speaker
from bakersdozen.ui.table.table_input import TableInput


class Narrator(QObject):
    def __init__(self, table: TableInput, current: CurrentGame, profile: Profile) -> None:
        super().__init__(table)
        self._view, self._selection = table.view, table.selection
        self._current, self._profile = current, profile
        self._speaker = Speaker()
        self._shown = ""
        self._picked_up_in = table.view.table.position
        table.selection.refused.connect(lambda: self._play(Sound.REFUSE))
        table.selection.held_changed.connect(self._announce_hand)

    def fall_silent(self) -> None:
        self._speaker.close()

    def announce_view(
        self, view: View, change: Change | None, key: str, text_of: Callable[[Button], str]
    ) -> None:
        """Read out what happened, what the window says and marks, and which buttons it offers."""
        words = view.line
        headline = sentences(words.headline)
        if headline[-1:].isalnum():  # With no stop it would run into the next sentence.
            headline = as_sentence(headline)
        note = labelled(words.label, words.note) if words.label and words.note else words.note
        stars = view.stars and as_sentence(count_stars(view.stars.earned))
        said = sentences(headline, *words.lines, stars, note)
        main = key and words.main and as_sentence(labelled(key, text_of(words.main)))
        #: A screen reader then hears the names of the buttons that Tab leads to.
        quiet = words.quiet and tr("Buttons: {names}.", names=list(map(text_of, words.quiet)))
        shown = sentences(said, _describe_marks(view.marks, said), main, quiet)
        is_repeat, self._shown = change and shown == self._shown, shown
        self.announce(sentences(change and self._describe(change), not is_repeat and shown))
        if change:
            self._play(_sound(change))

    def announce(self, text: str) -> None:
        announce(self._view, text)

    def _describe(self, change: Change) -> str:
        moves = [*change.step] or tr("Restart", "a noun: the step that went back to the first move")
        if change.is_another_game:
            return as_sentence(game_name(self._current.game))
        if change.cause is Cause.UNDONE:
            return tr("Undone: {moves}.", moves=moves)
        return as_sentence(moves) if change.cause is Cause.PLAYED else ""

    def _announce_hand(self) -> None:
        position, selection = self._view.table.position, self._selection
        if card := selection.held:
            self._picked_up_in = position
            piles = list(map(pile_name, position.destinations(card)))
            text = tr("Picked up the {card}. It can go to: {piles}.", card=card, piles=piles)
            stuck = tr("Picked up the {card}. It has nowhere to go.", card=card)
            losing = [move for move in selection.marks.losing_moves if move.card == card]
            #: {moves} lists moves that would lose the game.
            warning = losing and tr("Losing: {moves}.", moves=losing)
            self.announce(sentences(text if piles else stuck, warning))
            self._play(Sound.PICK)
        else:  # A move also empties the hand, just before the table shows it.
            QTimer.singleShot(0, self, self._announce_put_back)

    def _announce_put_back(self) -> None:
        if self._view.table.position == self._picked_up_in and not self._selection.held:
            #: The card that was picked up is back where it was.
            self.announce(tr("Put back."))

    def _play(self, sound: Sound) -> None:
        if self._profile.preferences.sounds:
            self._speaker.play(sound)


def _describe_marks(marks: Marks, said: str) -> str:
    """What is drawn on the table, as far as the words have not named it."""
    moves = (marks.arrow, marks.mistake, marks.question, *marks.ghosts[-1:])
    arrow = next((move for move in moves if move and describe_move(move) not in said), None)
    lit = [card for card in dict.fromkeys(marks.lit) if card.label not in sentences(said, arrow)]
    return sentences(
        #: This and the next two tell a screen reader what is drawn on the table.
        arrow and tr("Arrow: {move}.", move=arrow),
        lit and tr("Highlighted: {cards}.", cards=lit),
        marks.stuck and tr("Stuck: {cards}.", cards=list(marks.stuck)),
    )


def _sound(change: Change) -> Sound:
    if change.won:
        return Sound.WIN
    if change.cause is Cause.DEALT:
        return Sound.DEAL
    banked = any(move.target is Spot.FOUNDATION for move in change.step)
    return Sound.BANK if banked and change.cause is Cause.PLAYED else Sound.PLACE
