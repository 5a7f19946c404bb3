"""The table as a screen reader meets it: piles, and in each its cards."""

from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAccessibleInterface, QWindow
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from bakersdozen.coach.hints.ways_out import ways_out
from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Pile
from bakersdozen.engine.position import Position
from bakersdozen.ui.common.card_names import card_name, describe_pile, pile_name
from bakersdozen.ui.common.text import as_sentence, labelled, sentences, tr
from bakersdozen.ui.common.widgets import announce
from bakersdozen.ui.table.layout import Box
from bakersdozen.ui.table.table_view import TableView

if TYPE_CHECKING:
    from bakersdozen.ui.table.selection import Selection
    from bakersdozen.ui.table.table_input import TableInput

Event, Role, Text = QAccessible.Event, QAccessible.Role, QAccessible.Text
_CHANGES = {Text.Name: Event.NameChanged, Text.Description: Event.DescriptionChanged}
#: A view has none until just after its first paint.
_selections: dict[TableView, "Selection"] = {}
#: Qt holds only pointers, so Python must keep each interface alive.
_tables: dict[TableView, "AccessibleTable"] = {}


def expose(view: TableView) -> None:
    """Let screen readers see into this view. Call it before the view is shown."""
    QAccessible.installFactory(_factory)
    # Before 6.11, merely naming a widget gives it Qt's own interface, which is then kept.
    if not isinstance(made := QAccessible.queryAccessibleInterface(view), AccessibleTable):
        QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(made))
    view.destroyed.connect(lambda: _forget(view))


def follow(table: "TableInput") -> None:
    """Let screen readers follow the cards, the marks and the cursor of an exposed view."""
    view, selection = table.view, table.selection
    _selections[view] = selection
    selection.cursor_moved.connect(lambda: _report_cursor(view))
    selection.aimed.connect(lambda move: _report_aim(view, move))
    view.table.changed_places.connect(lambda: _report_changes(view, *_CHANGES))
    selection.marks_changed.connect(lambda: _report_changes(view, Text.Name))
    # Qt names only the widget that takes the focus. The pile under the cursor comes after.
    table.focused.connect(lambda: QTimer.singleShot(0, view, lambda: _report_cursor(view)))
    QTimer.singleShot(0, view, lambda: _report_cursor(view))  # It may have the focus already.


def _factory(name: str, target: QObject) -> QAccessibleInterface | None:
    if not isinstance(target, TableView):
        return None
    _tables[target] = AccessibleTable(target)
    return _tables[target]


def _forget(view: TableView) -> None:
    _selections.pop(view, None)
    _tables.pop(view, None)


def _report_cursor(view: TableView) -> None:
    if QAccessible.isActive() and view in _tables and view.hasFocus():
        _report(_tables[view].focusChild(), Event.Focus)


def _report_aim(view: TableView, move: Move) -> None:
    place = pile_name(view.table.position.destination(move))
    #: A screen reader says which move Enter would play: "Marked: 7 of Hearts onto 8 of Clubs,
    #: Column 3."
    announce(view, tr("Marked: {move}, {pile}.", move=move, pile=place))


def _report_changes(view: TableView, *kinds: QAccessible.Text) -> None:
    """A screen reader remembers what it has read until it is told of a change."""
    if QAccessible.isActive() and view in _tables:
        for pile in _tables[view].piles():
            for part in (pile, *pile.members()):
                for kind in filter(part.has_changed, kinds):
                    _report(part, _CHANGES[kind])


def _report(part: QAccessibleInterface, kind: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(part, kind))


def _highlighted(name: str) -> str:
    #: A card or an empty column that the coach has outlined.
    return tr("{name}, highlighted", name=name)


def _whereabouts(position: Position, card: Card) -> str:
    pile = position.pile_of(card)
    if pile.is_foundation:
        return pile_name(pile)
    if above := position.cards(pile)[::-1].index(card):
        return tr("{pile}, under %n card(s)", "", above, pile=pile_name(pile))
    #: Where a card lies: "Column 3, free". Nothing covers it.
    return tr("{pile}, free", pile=pile_name(pile))


def _ways_out(position: Position, card: Card) -> str:
    """Where the four cards lie that this one could move onto."""
    parents = [way.parent for way in ways_out(position, card)]
    if not parents or position.pile_of(card).is_foundation:
        return ""
    ways = (labelled(card_name(each), _whereabouts(position, each)) for each in parents)
    #: A screen reader then hears the four cards that are one rank higher, and where each lies.
    return sentences(tr("It moves onto one of these cards."), *map(as_sentence, ways))


class _Container:
    """Answers Qt's questions about children. Qt takes None for "no such child"."""

    def members(self) -> Sequence[QAccessibleInterface]:
        return ()

    def childCount(self) -> int:
        return len(self.members())

    def child(self, index: int) -> Any:
        members = self.members()
        return members[index] if 0 <= index < len(members) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((index for index, part in enumerate(self.members()) if part is child), -1)

    def childAt(self, x: int, y: int) -> Any:
        return next((part for part in reversed(self.members()) if part.rect().contains(x, y)), None)


class AccessibleTable(_Container, QAccessibleWidget):
    def __init__(self, view: TableView) -> None:
        QAccessibleWidget.__init__(self, view, Role.Grouping)
        self.view = view
        #: Each is made when it is first asked for, and then kept.
        self.pile = cache(partial(_Pile, self))

    @property
    def marks(self) -> Marks:
        selection = _selections.get(self.view)
        return selection.marks if selection else Marks()

    def piles(self) -> list["_Pile"]:
        return [self.pile(pile) for pile in self.view.table.position.piles]

    def members(self) -> list[QAccessibleInterface]:
        """The piles, and then the panel if it is on the table."""
        widgets = (each for each in self.view.children() if isinstance(each, QWidget))
        panels = (each for each in widgets if each.isVisible() and each.accessibleName())
        return [*self.piles(), *map(QAccessible.queryAccessibleInterface, panels)]

    def focusChild(self) -> QAccessibleInterface:
        selection = _selections.get(self.view)
        return self.pile(selection.cursor if selection else Pile(0))


class _Part(_Container, QAccessibleInterface):
    """A pile, or a place in one. Neither is a widget."""

    def __init__(self, table: AccessibleTable, pile: Pile) -> None:
        QAccessibleInterface.__init__(self)
        self._table, self._view, self._pile = table, table.view, pile
        self._reported: dict[QAccessible.Text, str] = {}

    def has_changed(self, kind: QAccessible.Text) -> bool:
        """Since this was last asked."""
        before, self._reported[kind] = self._reported.get(kind), self.text(kind)
        return before != self._reported[kind]

    def isValid(self) -> bool:
        return self._table.isValid()

    def object(self) -> Any:
        return None

    def window(self) -> QWindow:
        return self._table.window()

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """Nothing here can be renamed."""

    def _on_screen(self, box: Box) -> QRect:
        return QRectF(*box).toRect().translated(self._view.viewport().mapToGlobal(QPoint()))


class _Pile(_Part):
    def __init__(self, table: AccessibleTable, pile: Pile) -> None:
        super().__init__(table, pile)
        self._places: list[_Place] = []

    def cards(self) -> Sequence[Card]:
        return self._view.table.position.cards(self._pile) if self._is_on_show() else ()

    def members(self) -> list["_Place"]:
        count = len(self.cards())
        while len(self._places) < count:
            self._places.append(_Place(self._table, self._pile, len(self._places)))
        return self._places[:count]

    def parent(self) -> QAccessibleInterface:
        return self._table

    def role(self) -> QAccessible.Role:
        return Role.List

    def text(self, kind: QAccessible.Text) -> str:
        if kind == Text.Description and self.cards():
            return _ways_out(self._view.table.position, self.cards()[-1])
        if kind != Text.Name:
            return ""
        if not self._is_on_show():
            return pile_name(self._pile)
        name = describe_pile(self._view.table.position, self._pile)
        marks = self._table.marks
        lit = [card for card in reversed(self.cards()) if card in marks.lit]
        if self._pile in marks.lit_piles and not lit:
            name = _highlighted(name)
        if lit:
            #: {pile} names a column and its cards; {cards} lists those that the coach has outlined.
            name = tr("{pile}. Highlighted: {cards}", pile=name, cards=list(map(card_name, lit)))
        if stuck := [card_name(card) for card in reversed(self.cards()) if card in marks.stuck]:
            #: {cards} lists the cards of that column that can never move again.
            name = tr("{pile}. Stuck: {cards}", pile=name, cards=stuck)
        if marks.last_move and marks.last_move.card in self.cards():
            #: {card} is the card that the latest move put on that pile.
            name = tr("{pile}. Moved last: {card}", pile=name, card=card_name(marks.last_move.card))
        return name

    def rect(self) -> QRect:
        table = self._view.table
        return self._on_screen(table.extent(self._pile)) if self._pile in table.slots else QRect()

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        state.focusable = True
        state.focused = self._view.hasFocus() and self._table.focusChild() is self
        return state

    def _is_on_show(self) -> bool:
        return self._pile in self._view.table.slots and not self._view.table.face_down


class _Place(_Part):
    """The card at one height in a pile. Qt cannot tell a reader that a card has a new parent."""

    def __init__(self, table: AccessibleTable, pile: Pile, height: int) -> None:
        super().__init__(table, pile)
        self._height = height

    def parent(self) -> _Pile:
        return self._table.pile(self._pile)

    def role(self) -> QAccessible.Role:
        return Role.ListItem

    def text(self, kind: QAccessible.Text) -> str:
        card = self._card()
        if card and kind == Text.Name:
            lit = card in self._table.marks.lit
            return _highlighted(card_name(card)) if lit else card_name(card)
        if card and kind == Text.Description:
            position = self._view.table.position
            return sentences(as_sentence(_whereabouts(position, card)), _ways_out(position, card))
        return ""

    def rect(self) -> QRect:
        card = self._card()
        return self._on_screen(self._view.table.box(card)) if card else QRect()

    def state(self) -> QAccessible.State:
        card, state = self._card(), QAccessible.State()
        state.invisible = card is None
        state.selectable = card in self._view.table.position.tops
        selection = _selections.get(self._view)
        state.selected = bool(card and selection and card == selection.held)
        return state

    def _card(self) -> Card | None:
        cards = self.parent().cards()
        return cards[self._height] if self._height < len(cards) else None
