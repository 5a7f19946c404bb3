"""What the player is holding and pointing at, whether by mouse or by keyboard."""

from PySide6.QtCore import QObject, QTimer, Signal

from bakersdozen.coach.hints.advice import sensible_move
from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import IllegalMove, Pile, Refusal
from bakersdozen.ui.common.text import explain, tr
from bakersdozen.ui.table import marking
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.scene import TableScene

#: A card shows its ways out once it has been pointed at for this long.
_REST_MS = 400


class Selection(QObject):
    move_requested = Signal(object)
    #: A line that says why nothing happened.
    refused = Signal(str)
    #: A card was picked up or put back.
    held_changed = Signal()
    cursor_moved = Signal()
    marks_changed = Signal()
    #: The cards that still need the rank that a Careful mark is about, or none.
    careful_changed = Signal(object)

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.held: Card | None = None
        self.cursor = Pile(0)
        #: The cursor shows from the first key until the next click.
        self.cursor_shown = False
        #: Those of the coach's marks that fit the position on show.
        self.marks = self._given_marks = Marks()
        #: Ways out show at once, with no rest.
        self.light_landings = False
        #: The cards that their foundations need next are marked.
        self.mark_next = False
        self._needy: tuple[Card, ...] = ()
        #: It runs from when the pointer came to a card.
        self.rest_timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self.rest_timer.timeout.connect(self.show_marks)
        #: The card that the mouse, a finger or the keyboard has come to.
        self.pointed_at: Card | None = None
        self._pointed_pile: Pile | None = None
        self._scene = scene
        self._position = scene.position
        scene.changed_places.connect(self._follow_scene)

    def pick_up(self, card: Card | None) -> None:
        if card != self.held:
            self.held = card
            self._scene.lift(card)
            self.show_marks()
            self.held_changed.emit()

    def put_back(self) -> bool:
        """Let go of the card in hand. Says whether there was one."""
        had = bool(self.held)
        self.pick_up(None)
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
        """A click or a key on a pile: pick up its free card, or put down the held one."""
        cards = self._position.cards(pile)
        if self.held in cards:
            self.put_back()
        elif self.held:
            self.put_on(pile)
        elif cards and self.can_lift(card or cards[-1]):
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

    def refuse(self, error: IllegalMove) -> None:
        self.refused.emit(explain(error))

    def point_at(self, card: Card | None, pile: Pile | None) -> None:
        if (card, pile) != (self.pointed_at, self._pointed_pile):
            self.pointed_at, self._pointed_pile = card, pile
            if card:
                self.rest_timer.start()
            self.show_marks()

    # The keyboard

    def show_cursor(self, shown: bool) -> None:
        self.cursor_shown = shown
        self.show_marks()

    def move_cursor(self, across: int, down: int) -> None:
        self._place_cursor(self._scene.layout.neighbour(self.cursor, across, down))

    def next_destination(self) -> None:
        if self.held and (piles := self._position.destinations(self.held)):
            after = piles.index(self.cursor) + 1 if self.cursor in piles else 0
            self._place_cursor(piles[after % len(piles)])

    def press(self) -> None:
        """Pick up the card at the cursor, or put down the one in hand there."""
        self.show_cursor(True)
        self.choose(self.cursor)

    def send_at_cursor(self) -> None:
        self._place_cursor(self.cursor)
        cards = [self.held] if self.held else self._position.cards(self.cursor)
        if cards and self.can_lift(cards[-1]):
            self.send(cards[-1])

    def _place_cursor(self, pile: Pile) -> None:
        self.cursor, self.cursor_shown = pile, True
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
        careful = {}
        if self.held and marks.careful:
            careful = marking.careful_places(position, self.held, marks)
        places += [(marking.uppermost(position, pile), Mark.CAREFUL) for pile in careful]
        self._scene.set_marks(places, moves)
        if marks != before:
            self.marks_changed.emit()
        if (needy := next(iter(careful.values()), ())) != self._needy:
            self._needy = needy
            self.careful_changed.emit(needy)

    def _attention(self) -> marking.Attention:
        return marking.Attention(
            self.held,
            cursor=self.cursor if self.cursor_shown else None,
            card=self.pointed_at,
            pile=self._pointed_pile,
            has_rested=self.light_landings or not self.rest_timer.isActive(),
            marks_next=self.mark_next,
        )

    def _follow_scene(self) -> None:
        if self._scene.position != self._position:
            self._position = self._scene.position
            self.held = self.pointed_at = self._pointed_pile = None
            piles, spent = self._position.piles, self._scene.layout.spent
            if self.cursor not in piles or (self.cursor in spent and not self.cursor_shown):
                self.cursor = next(pile for pile in piles if pile not in spent)
            if self.cursor_shown:
                self._point_at_cursor()
        self.show_marks()
