"""What a window says, and which of its words are cut off."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QHeaderView,
    QLabel,
    QListWidget,
    QMenu,
    QTabBar,
    QTreeView,
    QWidget,
)

from bakersdozen.ui.table.table_view import TableView
from bakersdozen.ui.window.card_text import CardText

_WORDED = QLabel | QAbstractButton | QComboBox | QTabBar
_HEARD = QAccessible.Text.Name, QAccessible.Text.Description


def words_in(window):
    """All that can be seen, pointed at or heard."""
    words = [window.windowTitle()]
    for widget in _widgets(window):
        words += [*_shown_by(widget), widget.toolTip()]
        words += [widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, TableView):
            words += _heard_from(QAccessible.queryAccessibleInterface(widget))
    return set(filter(None, words))


def clipped_in(window):
    """A line for each fault."""
    faults, screen = [], window.screen().size()
    if window.width() > screen.width() or window.height() > screen.height():
        faults.append(f"the window is {window.width()}×{window.height()}, more than the screen")
    worded = [each for each in _widgets(window) if isinstance(each, _WORDED) and _name(each)]
    for widget in worded:
        if _is_too_small(widget) or _sticks_out(widget):
            faults.append(f"“{_name(widget)}” is cut off")
    for one, other in combinations(worded, 2):
        common = one.geometry() & other.geometry()
        if one.parent() is other.parent() and min(common.width(), common.height()) > 2:
            faults.append(f"“{_name(one)}” overlaps “{_name(other)}”")
    for view in _widgets(window):
        if isinstance(view, QTreeView):
            faults += [f"the column “{name}” is cut off" for name in _narrow_columns(view)]
    return faults


def _widgets(window):
    inside = (each for each in window.findChildren(QWidget) if each.window() is window)
    return [window, *(each for each in inside if each.isVisible())]


def _shown_by(widget):
    match widget:
        case CardText():
            return [widget.words]
        case QLabel() | QAbstractButton():
            return [widget.text()]
        case QComboBox():
            return [widget.itemText(row) for row in range(widget.count())]
        case QTabBar():
            return [widget.tabText(tab) for tab in range(widget.count())]
        case QListWidget():
            return [widget.item(row).text() for row in range(widget.count())]
        case QMenu():
            return [action.text() for action in widget.actions()]
        case QTreeView() if model := widget.model():
            columns, rows = range(widget.header().count()), range(_rows(widget))
            cells = [model.index(row, column).data() for row in rows for column in columns]
            return [_heading(widget, column) for column in columns] + cells
    return []


def _rows(view):
    return min(view.model().rowCount(view.rootIndex()), 30)


def _heading(view, column):
    return view.model().headerData(column, Qt.Orientation.Horizontal, Qt.ItemDataRole.DisplayRole)


def _heard_from(interface):
    words = [interface.text(kind) for kind in _HEARD]
    for number in range(interface.childCount()):
        words += _heard_from(interface.child(number))
    return words


def _name(widget):
    return " / ".join(_shown_by(widget))[:70]


def _is_too_small(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        # Chinese and Japanese break between any two characters.
        words = [word for word in _shown_by(widget)[0].split() if max(word) < "\u2e80"]
        widest = max(map(widget.fontMetrics().horizontalAdvance, words), default=0)
        return widget.heightForWidth(widget.width()) > widget.height() or widest > widget.width()
    wanted = widget.sizeHint()
    return wanted.width() > widget.width() or widget.fontMetrics().height() > widget.height()


def _sticks_out(widget):
    """Of an ancestor. Up and down, what can be scrolled to is not lost."""
    inner, scrolls = widget, False
    while not inner.isWindow():
        outer = inner.parentWidget()
        scrolls = scrolls or isinstance(outer.parentWidget(), QAbstractScrollArea)
        box = QRect(widget.mapTo(outer, QPoint()), widget.size())
        if box.left() < 0 or box.right() >= outer.width():
            return True
        if not scrolls and (box.top() < 0 or box.bottom() >= outer.height()):
            return True
        inner = outer
    return False


def _narrow_columns(view):
    header: QHeaderView = view.header()
    for column in range(header.count()):
        wanted = max(view.sizeHintForColumn(column), header.sectionSizeHint(column))
        room = min(
            view.columnWidth(column), view.viewport().width() - header.sectionPosition(column)
        )
        if wanted > room and not view.isColumnHidden(column):
            yield _heading(view, column)
