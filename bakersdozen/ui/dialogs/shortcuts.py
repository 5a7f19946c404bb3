"""Lists every action's keys, and rebinds them."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QKeySequenceEdit, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.message_boxes import Choice, Question, ask
from bakersdozen.ui.common.text import dotted, labelled, listed, sentences, tr
from bakersdozen.ui.common.widgets import announce, label
from bakersdozen.ui.dialogs.base import Dialog, Role
from bakersdozen.ui.window.actions import (
    RANK_ACTIONS,
    SPECS,
    Keys,
    default_keys,
    key_name,
    keys_in_force,
    rank_keys,
)
from bakersdozen.ui.window.key_positions import as_latin


class ShortcutsDialog(Dialog):
    usual_size = 620, 580

    def __init__(self, parent: QWidget, profile: Profile) -> None:
        super().__init__(parent, tr("Keyboard shortcuts"))
        self._profile = profile
        self.add_header(tr("Double-click an action to give it another key."))
        self.list = QTreeWidget()
        self.list.setAllColumnsShowFocus(True)
        self.list.setAccessibleName(tr("Actions and their keys"))
        self.list.setHeaderLabels([tr("Action"), tr("Keys", "of the keyboard")])
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, header.ResizeMode.Stretch)
        #: A row that opens to show the keys of the thirteen ranks.
        self.ranks = QTreeWidgetItem([tr("Pick up a card by its rank")])
        self.rows = {name: self._add_row(name) for name in SPECS}
        self.list.setExpandsOnDoubleClick(False)
        self.list.setCurrentItem(next(iter(self.rows.values())))
        self.list.itemDoubleClicked.connect(lambda: self._listen())
        self.body.addWidget(self.list)
        self.list.ensurePolished()  # Before any row is measured.
        self.add_button(tr("Change key"), self._listen, Role.AcceptRole)
        self.menu = self.add_menu(tr("More", "a button that opens a menu"))
        self.menu.addAction(tr("Add a key"), lambda: self._listen(replace=False))
        self.menu.addAction(tr("Remove keys"), self._remove_keys)
        self.menu.addAction(tr("Usual keys"), self._reset_action)
        reset = tr("Reset all", "a button: give every action its usual keys")
        self.add_button(reset, self._ask_to_restore, Role.ResetRole)
        self._show_keys()

    def _add_row(self, name: str) -> QTreeWidgetItem:
        row = QTreeWidgetItem([tr(SPECS[name].text)])
        row.setToolTip(0, row.text(0))  # A long name is cut short.
        if name in RANK_ACTIONS:
            self.ranks.addChild(row)
        if not self.ranks.treeWidget() or name not in RANK_ACTIONS:
            self.list.addTopLevelItem(row.parent() or row)
        return row

    def _current(self) -> QTreeWidgetItem:
        return self.list.currentItem() or self.ranks

    def _chosen(self) -> list[str]:
        """Return the action of the current row, or every rank's if that is their heading."""
        current = self._current()
        return [name for name, row in self.rows.items() if current in (row, row.parent())]

    def _keys(self) -> dict[str, Keys]:
        return keys_in_force(self._profile.keys)

    def _listen(self, replace: bool = True) -> None:
        if self._current() is self.ranks:
            self.ranks.setExpanded(not self.ranks.isExpanded())
            return
        (name,) = self._chosen()
        dialog = KeyDialog(self, tr(SPECS[name].text))
        kept = () if replace else self._keys()[name]
        dialog.pressed.connect(lambda key: self._offer({name: tuple(dict.fromkeys((*kept, key)))}))
        dialog.present()

    def _offer(self, changes: dict[str, Keys]) -> None:
        """Give the actions these keys, after asking if another action would lose one."""
        keys, wanted = self._keys(), [key for each in changes.values() for key in each]
        owners = {key: other for other in keys if other not in changes for key in keys[other]}
        clashes = [key for key in wanted if key in owners]
        for other in map(owners.__getitem__, clashes):
            changes[other] = tuple(key for key in keys[other] if key not in wanted)
        if not clashes:
            self._rebind(changes)
            return
        named = (
            tr(
                "{key} is already a key for “{action}”.",
                key=key_name(key),
                action=tr(SPECS[owners[key]].text),
            )
            for key in clashes
        )
        detail = tr("Use it for “{action}” instead?", action=self._current().text(0))
        yes = Choice(tr("Use it"), lambda: self._rebind(changes))
        ask(self, Question(sentences(*named), detail, yes))

    def _reset_action(self) -> None:
        self._offer({name: default_keys(name) for name in self._chosen()})

    def _remove_keys(self) -> None:
        self._rebind(dict.fromkeys(self._chosen(), ()))

    def _rebind(self, changes: dict[str, Keys]) -> None:
        # The keys of a later release's actions are kept.
        self._profile.rebind(
            {
                name: keys
                for name, keys in (self._profile.keys | changes).items()
                if name not in SPECS or keys != default_keys(name)
            }
        )
        self._show_keys()
        row = self._current()
        announce(self, labelled(row.text(0), row.text(1) or tr("no key")))

    def _ask_to_restore(self) -> None:
        defaults = {name: default_keys(name) for name in SPECS}
        detail = tr("The keys that you chose will be forgotten.")
        yes = Choice(tr("Usual keys"), lambda: self._rebind(defaults))
        ask(self, Question(tr("Go back to the usual keys?"), detail, yes))

    def _show_keys(self) -> None:
        named = {name: list(map(key_name, keys)) for name, keys in self._keys().items()}
        of_ranks = rank_keys(lambda name: next(iter(named[name]), ""))
        rows = [(self.ranks, of_ranks), *((self.rows[name], named[name]) for name in SPECS)]
        for row, keys in rows:
            row.setText(1, dotted(*keys))
            row.setData(1, Qt.ItemDataRole.AccessibleTextRole, listed(keys) or tr("no key"))
        self.list.resizeColumnToContents(1)


class KeyDialog(Dialog):
    pressed = Signal(str)

    def __init__(self, parent: QWidget, action: str) -> None:
        super().__init__(parent, tr("Press a key"), cancels=True)
        prompt = tr("Press the key for “{action}”, or Esc to cancel.", action=action)
        self.entry = _KeyEntry(maximumSequenceLength=1)
        self.entry.setAccessibleName(prompt)
        for field in self.entry.findChildren(QLineEdit):  # Qt's own words are mistranslated.
            field.setPlaceholderText(self.windowTitle())
        self.entry.editingFinished.connect(self._finish)
        self.body.addWidget(label(prompt, wrap=True))
        self.body.addWidget(self.entry)

    def _finish(self) -> None:
        if self.isVisible() and (key := self.entry.keySequence().toString()):
            # Closing ends the editing again, and a second accept would leave the parent blocked.
            self.entry.blockSignals(True)
            self.accept_with(self.pressed, key.replace("Num+", ""))  # The keypad's works too.


class _KeyEntry(QKeySequenceEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            event.ignore()
        else:
            super().keyPressEvent(as_latin(event) or event)  # So it works in every layout.
