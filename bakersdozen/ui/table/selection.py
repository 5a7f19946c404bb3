"""What the player is holding and pointing at, whether by mouse or by keyboard."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import IllegalMove, Move, Pile, Refusal
from bakersdozen.play.advice import sensible_move
from bakersdozen.play.marks import Marks
from bakersdozen.ui.common.text import explain, tr
from bakersdozen.ui.table import marking
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.overlay import Overlay
from bakersdozen.ui.table.scene import TableScene


class Selection(QObject):
    move_requested = Signal(object)
    #: A line that says why nothing happened.
    refused = Signal(str)
    #: A card was picked up or put back.
    held_changed = Signal()
    cursor_moved = Signal()
    #: The card that the mouse, a finger or the keyboard has come to, or None.
    pointed = Signal(object)
    marks_changed = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.held: Card | None = None
        self.cursor = Pile(0)
        #: The cursor shows from the first key until the next click.
        self.cursor_shown = False
        #: The card that ``point_at_next`` has put the cursor on, which may be covered.
        self.cursor_card: Card | None = None
        self.hint: Move | None = None
        self.overlay = Overlay()
        #: Those of the coach's marks that fit the position on show.
        self.marks = self._given_marks = Marks()
        self.light_landings = self.mark_next = False
        self._hint_armed = False
        self._hint_names: tuple[Card, ...] = ()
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

    def point_at(self, card: Card | None) -> None:
        if card != self.pointed_at:
            had_marker, self.cursor_card = self.cursor_card, None
            self.pointed_at = card
            if self.light_landings or had_marker:
                self.show_marks()
            self.pointed.emit(card)

    def set_marks(self, marks: Marks) -> None:
        """Show these until the next call. Moves that do not fit the position are left out."""
        if marks != self._given_marks:
            self._given_marks = marks
            self.show_marks()

    def show_overlay(self, overlay: Overlay) -> None:
        """It stays until the position changes."""
        if overlay != self.overlay:
            self.overlay = overlay
            if overlay == Overlay():
                self.cursor_card = None
            self.show_marks()

    def show_hint(self, move: Move, armed: bool, named: tuple[Card, ...] = ()) -> None:
        """Mark a move, and the cards that its reason names. If it is armed, Enter plays it."""
        self._hold(None)
        self.hint, self._hint_armed, self._hint_names = move, armed, named
        self.show_marks()

    # The keyboard

    def show_cursor(self, shown: bool) -> None:
        self.cursor_shown, self.cursor_card = shown, None
        self.show_marks()

    def move_cursor(self, across: int, down: int) -> None:
        self._hint_armed = False
        layout = self._scene.layout
        self._place_cursor(layout.neighbour(self.cursor, across, down))

    def next_destination(self) -> None:
        if self.held and (piles := self._position.destinations(self.held)):
            after = piles.index(self.cursor) + 1 if self.cursor in piles else 0
            self._place_cursor(piles[after % len(piles)])

    def point_at_next(self, cards: Sequence[Card], step: int) -> None:
        """Move the cursor through these cards, covered ones too. The ends wrap round."""
        if not cards:
            return
        if self.pointed_at in cards:
            card = cards[(cards.index(self.pointed_at) + step) % len(cards)]
        else:
            card = cards[-1 if step < 0 else 0]
        self._place_cursor(self._position.pile_of(card), card)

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

    def _place_cursor(self, pile: Pile, card: Card | None = None) -> None:
        before = self.pointed_at
        self.cursor, self.cursor_card = pile, card
        self.cursor_shown = self.cursor_shown or not card
        self.pointed_at = card or next(reversed(self._position.cards(pile)), None)
        self.show_marks()
        self.cursor_moved.emit()
        if self.pointed_at != before:
            self.pointed.emit(self.pointed_at)

    def show_marks(self) -> None:
        scene, before, old = self._scene, self.marks, self.overlay
        given = self._given_marks
        if self.hint or old != Overlay():
            lit = (*old.stuck, *(self._hint_names if self.hint else old.named))
            given = Marks(lit, bool(old.stuck), self.hint, old.losing, None, (), *old[3:])
        self.marks = Marks() if scene.face_down else marking.fitting(given, self._position)
        places: defaultdict[Card | Pile, set[Mark]] = defaultdict(set)
        for place, mark in () if scene.face_down else self._marked():
            places[place].add(mark)
        scene.set_marks(places)
        scene.arrows.show(scene.layout, self._position, self.marks)
        if self.marks != before:
            self.marks_changed.emit()

    def _marked(self) -> marking.Marked:
        position, marks = self._position, self.marks
        if self.held:
            move = list(marking.held_card(position, self.held, marks))
        else:
            move = list(marking.advice(position, marks))
        yield from move
        yield from marking.lighting(position, marks, {place for place, _ in move})
        if self.mark_next and not (marks.dim or marks.badges):
            yield from marking.next_cards(position)
        if self.light_landings and self.pointed_at and not self.held and not marks.dim:
            yield from marking.landings(position, self.pointed_at)
        if self.cursor_card:
            yield self.cursor_card, Mark.CURSOR
        elif self.cursor_shown and not position.is_won:
            yield marking.uppermost(position, self.cursor), Mark.CURSOR

    def _hold(self, card: Card | None) -> None:
        changed, self.held = card != self.held, card
        self.show_marks()
        if changed:
            self.held_changed.emit()

    def _follow_scene(self) -> None:
        pointed_at = self.pointed_at
        if self._scene.position != self._position:
            self._position = self._scene.position
            self.held = self.hint = self.pointed_at = self.cursor_card = None
            self.overlay, self._hint_armed = Overlay(), False
            piles, spent = self._position.piles, self._scene.layout.spent
            if self.cursor not in piles or (self.cursor in spent and not self.cursor_shown):
                self.cursor = next(pile for pile in piles if pile not in spent)
        self.show_marks()
        if self.pointed_at != pointed_at:
            self.pointed.emit(self.pointed_at)
