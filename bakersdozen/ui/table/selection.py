"""What the player is holding and pointing at, whether by mouse or by keyboard."""

from collections import defaultdict

from PySide6.QtCore import QObject, Signal

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import IllegalMove, Move, Pile, Refusal
from bakersdozen.play.advice import sensible_move
from bakersdozen.ui.common.text import explain, tr
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.scene import TableScene


class Selection(QObject):
    move_requested = Signal(object)
    #: A line that says why nothing happened.
    refused = Signal(str)
    #: A card was picked up or put back.
    held_changed = Signal()
    cursor_moved = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.held: Card | None = None
        self.cursor = Pile(0)
        #: The cursor shows from the first key until the next click.
        self.cursor_shown = False
        self.hint: Move | None = None
        self.light_landings = self.mark_next = False
        self._hint_armed = False
        self.pointed_at: Card | None = None
        self._scene = scene
        self._position = scene.position
        scene.changed_places.connect(self._follow_scene)

    def pick_up(self, card: Card) -> None:
        self._hint_armed = False
        if self.hint and self.hint.card != card:
            self.hint = None
        self._hold(card)

    def put_back(self) -> bool:
        """Let go of the card or the hint. Says whether there was one."""
        had = bool(self.held or self.hint)
        self.hint, self._hint_armed = None, False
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
        """A click or a key on a pile: pick up its top card, or put down the held one."""
        cards = self._position.cards(pile)
        if self.held in cards:
            self.put_back()
        elif self.held:
            self.put_on(pile)
        elif cards and self.can_lift(card or cards[-1]):
            self.pick_up(cards[-1])

    def can_lift(self, card: Card) -> bool:
        """Whether this is a top card. If not, the player is told why it stays."""
        if card in self._position.tops:
            return True
        banked = self._position.pile_of(card).is_foundation
        self.refuse(IllegalMove(Refusal.BANKED if banked else Refusal.COVERED, card))
        return False

    def send(self, card: Card) -> None:
        """Bank the card, or else move it to the most sensible column."""
        if move := sensible_move(self._position, card):
            self.move_requested.emit(move)
        else:
            self.put_back()
            self.refused.emit(tr("The {card} has nowhere to go.", card=card))

    def refuse(self, error: IllegalMove) -> None:
        self.refused.emit(explain(error))

    def point_at(self, card: Card | None) -> None:
        if card != self.pointed_at:
            self.pointed_at = card
            if self.light_landings:
                self.show_marks()

    def show_hint(self, move: Move, armed: bool) -> None:
        """Mark a move. If it is armed, the key that picks up plays it."""
        self._hold(None)
        self.hint, self._hint_armed = move, armed
        self.show_marks()

    # The keyboard

    def show_cursor(self, shown: bool) -> None:
        self.cursor_shown = shown
        self.show_marks()

    def move_cursor(self, across: int, down: int) -> None:
        self._hint_armed = False
        layout = self._scene.layout
        self._place_cursor(layout.neighbour(self.cursor, across, down))

    def next_destination(self) -> None:
        if self.held and (piles := self._position.destinations(self.held)):
            after = piles.index(self.cursor) + 1 if self.cursor in piles else 0
            self._place_cursor(piles[after % len(piles)])

    def press(self) -> None:
        if self.hint and self._hint_armed:
            self.move_requested.emit(self.hint)
        else:
            self.show_cursor(True)
            self.choose(self.cursor)

    def send_at_cursor(self) -> None:
        self._place_cursor(self.cursor)
        cards = [self.held] if self.held else self._position.cards(self.cursor)
        if cards and self.can_lift(cards[-1]):
            self.send(cards[-1])

    def _place_cursor(self, pile: Pile) -> None:
        self.cursor, self.cursor_shown = pile, True
        self.pointed_at = next(reversed(self._position.cards(pile)), None)
        self.show_marks()
        self.cursor_moved.emit()

    def show_marks(self) -> None:
        position = self._position
        marks: defaultdict[Card | Pile, set[Mark]] = defaultdict(set)
        if self._scene.face_down:
            self._scene.set_marks(marks, None)
            return
        pointed = self.pointed_at if self.light_landings and not self.held else None
        if pointed and position.pile_of(pointed).is_foundation:
            pointed = None
        for column in position.columns:
            for card in column:
                if self.mark_next and position.can_bank(card):
                    marks[card].add(Mark.NEXT)
                if pointed and card.rank == pointed.rank + 1:
                    marks[card].add(Mark.LANDING)
        if self.held:
            marks[self.held].add(Mark.CHOSEN)
            for pile in position.destinations(self.held):
                marks[self._uppermost(pile)].add(Mark.DESTINATION)
        elif self.hint:
            marks[self.hint.card].add(Mark.CHOSEN)
            marks[self._uppermost(position.destination(self.hint))].add(Mark.DESTINATION)
        if self.cursor_shown and not position.is_won:
            marks[self._uppermost(self.cursor)].add(Mark.CURSOR)
        self._scene.set_marks(marks, None if self.held else self.hint)

    def _uppermost(self, pile: Pile) -> Card | Pile:
        cards = self._position.cards(pile)
        return cards[-1] if cards else pile

    def _hold(self, card: Card | None) -> None:
        changed, self.held = card != self.held, card
        self.show_marks()
        if changed:
            self.held_changed.emit()

    def _follow_scene(self) -> None:
        if self._scene.position != self._position:
            self._position = self._scene.position
            self.held = self.hint = self.pointed_at = None
            self._hint_armed = False
            if self.cursor not in self._position.piles:
                self.cursor = Pile(0)
        self.show_marks()
