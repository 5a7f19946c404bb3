"""Lists every action's keys, and rebinds them."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QKeySequenceEdit, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.message_boxes import Choice, Question, ask
from bakersdozen.ui.common.text import dotted, labelled, listed, sentences, tr
from bakersdozen.ui.common.widgets import announce, label
from bakersdozen.ui.dialogs.base import Dialog, Role
from bakersdozen.ui.window.actions import SPECS, Keys, default_keys, key_name, keys_in_force
from bakersdozen.ui.window.key_positions import as_latin


class ShortcutsDialog(Dialog):
    usual_size = 620, 580

    def __init__(self, parent: QWidget, profile: Profile) -> None:
        super().__init__(parent, tr("Keyboard shortcuts"))
        self._profile = profile
        self.add_header(tr("Double-click an action to give it another key."))
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAllColumnsShowFocus(True)
        self.list.setAccessibleName(tr("Actions and their keys"))
        self.list.setHeaderLabels([tr("Action"), tr("Keys", "of the keyboard")])
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, header.ResizeMode.Stretch)
        self.rows = {name: QTreeWidgetItem(self.list, [tr(SPECS[name].text)]) for name in SPECS}
        for row in self.rows.values():
            row.setToolTip(0, row.text(0))  # A long name is cut short.
        self.list.setCurrentItem(next(iter(self.rows.values())))
        self.list.itemDoubleClicked.connect(lambda: self._listen())
        self.body.addWidget(self.list)
        self.list.ensurePolished()  # Before any row is measured.
        self.add_button(tr("Change key"), self._listen, Role.AcceptRole)
        self.menu = self.add_menu(tr("More", "a button that opens a menu"))
        self.menu.addAction(tr("Add a key"), lambda: self._listen(replace=False))
        self.menu.addAction(tr("Remove keys"), lambda: self._rebind({self._action(): ()}))
        self.menu.addAction(tr("Usual keys"), self._reset_action)
        reset = tr("Reset all", "a button: give every action its usual keys")
        self.add_button(reset, self._ask_to_restore, Role.ResetRole)
        self._show_keys()

    def _action(self) -> str:
        return list(self.rows)[self.list.currentIndex().row()]

    def _keys(self) -> dict[str, Keys]:
        return keys_in_force(self._profile.keys)

    def _listen(self, replace: bool = True) -> None:
        name = self._action()
        dialog = KeyDialog(self, tr(SPECS[name].text))
        dialog.pressed.connect(lambda key: self._offer(name, (key,), replace))
        dialog.present()

    def _offer(self, name: str, wanted: Keys, replace: bool = True) -> None:
        keys = self._keys()
        owners = {key: other for other in keys if other != name for key in keys[other]}
        clashes = [key for key in wanted if key in owners]
        changes = {name: tuple(dict.fromkeys((*(() if replace else keys[name]), *wanted)))}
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
        detail = tr("Use it for “{action}” instead?", action=tr(SPECS[name].text))
        yes = Choice(tr("Use it"), lambda: self._rebind(changes))
        ask(self, Question(sentences(*named), detail, yes))

    def _reset_action(self) -> None:
        self._offer(self._action(), default_keys(self._action()))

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
        row = self.rows[self._action()]
        announce(self, labelled(row.text(0), row.text(1) or tr("no key")))

    def _ask_to_restore(self) -> None:
        defaults = {name: default_keys(name) for name in SPECS}
        detail = tr("The keys that you chose will be forgotten.")
        yes = Choice(tr("Usual keys"), lambda: self._rebind(defaults))
        ask(self, Question(tr("Go back to the usual keys?"), detail, yes))

    def _show_keys(self) -> None:
        for name, keys in self._keys().items():
            self.rows[name].setText(1, dotted(*map(key_name, keys)))
            heard = listed(map(key_name, keys)) or tr("no key")
            self.rows[name].setData(1, Qt.ItemDataRole.AccessibleTextRole, heard)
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
