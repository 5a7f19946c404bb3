"""What the player is holding and pointing at, whether by mouse or by keyboard."""

from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import KING, Card, Suit
from bakersdozen.engine.moves import IllegalMove, Move, Pile, Refusal
from bakersdozen.play.likely_moves import cards_of_rank, moves_of_card, sensible_move, suit_run
from bakersdozen.ui.common.text import explain, tr
from bakersdozen.ui.table import marking
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.scene import TableScene

T = TypeVar("T")
#: A card shows its ways out once it has been pointed at for this long.
_REST_MS = 400


class Selection(QObject):
    move_requested = Signal(object)
    #: Legal moves that follow one another, and are to be played as one step.
    moves_requested = Signal(object)
    #: A line that says why nothing happened.
    refused = Signal(str)
    #: A card was picked up or put back.
    held_changed = Signal()
    cursor_moved = Signal()
    #: A rank's key, or Tab after it, has marked this move for Enter to play.
    aimed = Signal(object)
    marks_changed = Signal()
    #: The cards that still need the rank that a Careful mark is about, or none.
    careful_changed = Signal(object)

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.held: Card | None = None
        self.cursor = Pile(0)
        #: The cursor shows from the first key that moves it until the next click.
        self.cursor_shown = False
        #: The rank whose cards its key has lit, and the move that Enter then plays.
        self.rank: int | None = None
        self.aim: Move | None = None
        #: Those of the coach's marks that fit the position on show.
        self.marks = self._given_marks = Marks()
        #: Ways out show at once, with no rest.
        self.light_landings = False
        #: The cards that their foundations need next are always marked.
        self.mark_next = False
        self._needy: tuple[Card, ...] = ()
        #: The card that the mouse, a finger or the keyboard has come to, and its pile.
        self.pointed_at: Card | None = None
        self._pointed_pile: Pile | None = None
        #: It runs from when the pointer came to that card.
        self.rest_timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self.rest_timer.timeout.connect(self.show_marks)
        self._scene = scene
        self._position = scene.position
        scene.changed_places.connect(self._follow_scene)

    def pick_up(self, card: Card | None) -> None:
        self._hold(card)

    def put_back(self) -> bool:
        """Let go of the card in hand, and of a lit rank. Says whether there was either."""
        had = bool(self.held or self.rank)
        self._hold(None)
        return had

    def put_on(self, pile: Pile) -> bool:
        """Ask for the held card to move there. Says whether the rules allow it."""
        if self.held is None:
            return False
        try:
            move = self._position.move_to(self.held, pile)
        except IllegalMove as error:
            self.refuse(error)
            return False
        self.move_requested.emit(move)
        return True

    def choose(self, pile: Pile, card: Card | None = None) -> None:
        """A click or a key on a pile: pick up a column's free card, or put down the held one."""
        cards = self._position.cards(pile)
        if self.held in cards:
            self.put_back()
        elif self.held:
            self.put_on(pile)
        elif cards and not pile.is_foundation and self.can_lift(card or cards[-1]):
            self.pick_up(cards[-1])

    def can_lift(self, card: Card) -> bool:
        """Whether this is a free card. If not, the player is told why it stays."""
        if card in self._position.tops:
            return True
        banked = self._position.pile_of(card).is_foundation
        self.refuse(IllegalMove(Refusal.BANKED if banked else Refusal.COVERED, card))
        return False

    def send(self, card: Card) -> None:
        """Move the card to its foundation, or else to the most sensible column."""
        if move := sensible_move(self._position, card):
            self.move_requested.emit(move)
        else:
            self.put_back()
            self.refused.emit(tr("The {card} has nowhere to go.", card=card))

    def send_suit(self, foundation: Pile) -> None:
        """Send up this foundation's cards as far as they go, or say which card is not free."""
        suit = Suit(foundation.number)
        if moves := suit_run(self._position, suit):
            self.moves_requested.emit(moves)
        elif (rank := self._position.foundations[suit]) < KING:
            self.refuse(IllegalMove(Refusal.COVERED, Card(rank + 1, suit)))

    def refuse(self, error: IllegalMove) -> None:
        self.refused.emit(explain(error))

    def point_at(self, card: Card | None, pile: Pile | None) -> None:
        if (card, pile) != (self.pointed_at, self._pointed_pile):
            self.pointed_at, self._pointed_pile = card, pile
            if card:
                self.rest_timer.start()
            self.show_marks()

    def _hold(self, card: Card | None, rank: int | None = None, aim: Move | None = None) -> None:
        if (card, rank, aim) == (self.held, self.rank, self.aim):
            return
        is_another_card = card != self.held
        self.held, self.rank, self.aim = card, rank, aim
        if is_another_card:
            self._scene.lift(card)
        self.show_marks()
        if is_another_card:
            self.held_changed.emit()
        if self.aim:
            self.aimed.emit(self.aim)

    # The keyboard

    def choose_rank(self, rank: int) -> None:
        """Light the rank's cards, and pick up the next that can move with its best place marked."""
        self.cursor_shown = False
        if cards := cards_of_rank(self._position, rank):
            card = _after(self.held if self.rank else None, cards)
            self._hold(card, rank, moves_of_card(self._position, card)[0])
        else:
            self._hold(None, rank)
            self.refused.emit(tr("No card of that rank can move."))

    def put_keyboard_away(self) -> None:
        """The mouse takes over. A card that a key picked up stays in hand."""
        self._hold(self.held)
        self.show_cursor(False)

    def show_cursor(self, shown: bool) -> None:
        if shown != self.cursor_shown:
            self.cursor_shown = shown
            self.show_marks()

    def move_cursor(self, across: int, down: int) -> None:
        start = self._position.destination(self.aim) if self.aim else self.cursor
        self._place_cursor(self._scene.layout.neighbour(start, across, down))

    def next_destination(self) -> None:
        moves = moves_of_card(self._position, self.held) if self.held else []
        if self.aim:
            self._hold(self.held, self.rank, _after(self.aim, moves))
        elif moves:
            piles = list(map(self._position.destination, moves))
            self._place_cursor(_after(self.cursor, piles))

    def press(self) -> None:
        """Enter: play the marked move, or else act on the pile at the cursor."""
        if self.aim:
            self.move_requested.emit(self.aim)
        elif self.rank:  # None of its cards can move, and the cursor is out of sight.
            self.put_back()
        elif self.cursor.is_foundation and not self.held:
            self.send_at_cursor()
        else:
            self.show_cursor(True)
            self.choose(self.cursor)

    def send_at_cursor(self) -> None:
        """Send the card in hand, or else the card or the suit at the cursor, to its best place."""
        if self.rank:
            self.press()
            return
        was_in_sight = self.cursor_shown
        self._place_cursor(self.cursor)
        if self.held:
            self.send(self.held)
        elif self.cursor.is_foundation:
            if was_in_sight:  # A click may have left the cursor there unseen.
                self.send_suit(self.cursor)
        elif cards := self._position.cards(self.cursor):
            self.send(cards[-1])

    def _place_cursor(self, pile: Pile) -> None:
        self.cursor, self.cursor_shown = pile, True
        self.rank = self.aim = None
        self._point_at_cursor()
        self.show_marks()
        self.cursor_moved.emit()

    def _point_at_cursor(self) -> None:
        self.point_at(next(reversed(self._position.cards(self.cursor)), None), self.cursor)

    # The marks

    def set_marks(self, marks: Marks) -> None:
        """Show these until the next call. Moves that do not fit the position are left out."""
        if marks != self._given_marks:
            self._given_marks = marks
            self.show_marks()

    def show_marks(self) -> None:
        position, before, is_hidden = self._position, self.marks, self._scene.face_down
        marks = self.marks = Marks() if is_hidden else marking.fitting(self._given_marks, position)
        attention = marking.Attention() if is_hidden else self._attention()
        moves = marking.shown_moves(position, marks, attention)
        places = list(marking.marked_places(position, marks, attention, moves))
        careful = marking.careful_places(position, marks, attention)
        places += [(marking.uppermost(position, pile), Mark.CAREFUL) for pile in careful]
        self._scene.set_marks(places, moves)
        if marks != before:
            self.marks_changed.emit()
        if (needy := next(iter(careful.values()), ())) != self._needy:
            self._needy = needy
            self.careful_changed.emit(needy)

    def _attention(self) -> marking.Attention:
        if self.rank:
            place = self._position.destination(self.aim) if self.aim else None
            return marking.Attention(self.held, self.rank, place, marks_next=self.mark_next)
        # A mouse that merely rests on a card must not add to what the coach is showing.
        is_coached = not self.held and bool(self.marks.arrow or self.marks.ghosts)
        has_rested = self.light_landings or not self.rest_timer.isActive()
        return marking.Attention(
            self.held,
            cursor=self.cursor if self.cursor_shown else None,
            card=self.pointed_at,
            pile=self._pointed_pile,
            has_rested=has_rested and not is_coached,
            marks_next=self.mark_next,
        )

    def _follow_scene(self) -> None:
        if self._scene.position != self._position:
            self._position = self._scene.position
            self.held = self.rank = self.aim = self.pointed_at = self._pointed_pile = None
            piles, spent = self._position.piles, self._scene.layout.spent
            if self.cursor not in piles or (self.cursor in spent and not self.cursor_shown):
                self.cursor = next(pile for pile in piles if pile not in spent)
            if self.cursor_shown:
                self._point_at_cursor()
        self.show_marks()


def _after(current: T | None, choices: list[T]) -> T:
    """Return the choice after the current one, going round, or else the first."""
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]
