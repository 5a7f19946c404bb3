"""Everything the player can ask for, as data: the actions, their keys and the menu."""

from collections.abc import Callable, Mapping, Set
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from bakersdozen.engine.cards import ACE, KING
from bakersdozen.engine.message import tr_noop
from bakersdozen.play.game import Game
from bakersdozen.ui.common.text import tr

Standard = QKeySequence.StandardKey
Keys = tuple[str, ...]
_PORTABLE = QKeySequence.SequenceFormat.PortableText


class Spec(NamedTuple):
    text: str
    keys: tuple[str | Standard, ...] = ()
    #: The action is enabled only while the view says that it applies.
    sometimes: bool = False
    repeats: bool = False
    checkable: bool = False
    #: The keys work only while the table has the focus, and leave buttons and sliders alone.
    on_table: bool = False


def _in_play(text: str, *keys: str | Standard, repeats: bool = False) -> Spec:
    return Spec(text, keys, sometimes=True, repeats=repeats)


def _cursor(text: str, key: str) -> Spec:
    return Spec(text, (key,), repeats=True, on_table=True)


_WATCH, _WATCH_PAR = tr_noop("Watch the solution"), tr_noop("Watch par")
_RANKS = (
    #: This and the next twelve name the keys that pick up a card of one rank.
    tr_noop("Aces"),
    tr_noop("Twos"),
    tr_noop("Threes"),
    tr_noop("Fours"),
    tr_noop("Fives"),
    tr_noop("Sixes"),
    tr_noop("Sevens"),
    tr_noop("Eights"),
    tr_noop("Nines"),
    tr_noop("Tens"),
    tr_noop("Jacks"),
    tr_noop("Queens"),
    tr_noop("Kings"),
)
#: The rank that each of these actions picks up.
RANK_ACTIONS = {f"rank_{rank}": rank for rank in range(ACE, KING + 1)}
#: The names are stored with rebound keys, so they never change.
SPECS = {
    "new_deal": Spec(tr_noop("New game"), ("N", "F2")),
    "undo": _in_play(
        tr_noop("Undo", "a button: take back a move"), "U", "Z", "Ctrl+Z", repeats=True
    ),
    "redo": _in_play(
        tr_noop("Redo", "a button: make an undone move again"),
        "R",
        "Ctrl+Y",
        Standard.Redo,
        repeats=True,
    ),
    "hint": _in_play(tr_noop("Hint", "a button: show a good move"), "H"),
    "auto_finish": _in_play(tr_noop("Auto-finish"), "A"),
    "restart": _in_play(tr_noop("Restart", "a button: go back to this deal's first move")),
    "pause": _in_play(tr_noop("Pause", "a menu item: stop the clock"), "P")._replace(
        checkable=True
    ),
    "first_move": _in_play(tr_noop("Go to the first move"), "Home"),
    "last_move": _in_play(tr_noop("Go to the last move"), "End"),
    "mark": _in_play(tr_noop("Mark this position"), "M"),
    "to_mark": _in_play(tr_noop("Return to the marked position"), "Shift+M"),
    "daily": Spec(tr_noop("Today's deal"), ("T",)),
    "back": Spec(tr_noop("Back to my game")),
    "for_par": _in_play(tr_noop("Try for par")),
    "calendar": Spec(tr_noop("Calendar")),
    "replay": Spec(tr_noop("Choose a game")),
    "practice": Spec(tr_noop("Practice", "a button: start a round of drills")),
    "puzzles": Spec(tr_noop("Puzzles")),
    "next_puzzle": _in_play(tr_noop("Next puzzle")),
    "lesson": Spec(tr_noop("Learn in a minute")),
    #: Also a button of the bar, so keep it short.
    "verdict": _in_play(tr_noop("Can I win?"), "W"),
    "why": _in_play(tr_noop("Why is it lost?"), "Y"),
    #: A button: undo to the last position from which the game can be won.
    "rewind": _in_play(tr_noop("Undo the mistake")),
    "review": _in_play(tr_noop("Review", "a button or menu item: go through a game's moves")),
    "watch": _in_play(_WATCH),
    "press": Spec(tr_noop("Pick up or put down"), ("Space", "Return", "Enter"), on_table=True),
    "send": _in_play(tr_noop("Move the card to its best place"), "B")._replace(on_table=True),
    # With no card in hand, Tab goes on to the buttons, as it does everywhere.
    "next_destination": Spec(
        tr_noop("Next place for the held card"), ("Tab",), sometimes=True, on_table=True
    ),
    **{
        name: Spec(text, (key,))
        for name, text, key in zip(RANK_ACTIONS, _RANKS, "1234567890JQK", strict=True)
    },
    "left": _cursor(tr_noop("Cursor left"), "Left"),
    "right": _cursor(tr_noop("Cursor right"), "Right"),
    "up": _cursor(tr_noop("Cursor up"), "Up"),
    "down": _cursor(tr_noop("Cursor down"), "Down"),
    "cancel": Spec(tr_noop("Cancel"), ("Esc",)),
    "open": Spec(tr_noop("Open a board or game"), ("Ctrl+O",)),
    "save": Spec(tr_noop("Save this game"), ("Ctrl+S",)),
    "copy": _in_play(tr_noop("Copy the position"), "Ctrl+C"),
    "paste": Spec(tr_noop("Paste a position or result"), ("Ctrl+V",)),
    "share": Spec(tr_noop("Copy my result")),
    "export_data": Spec(tr_noop("Export all my data")),
    "import_data": Spec(tr_noop("Import data")),
    "export_csv": Spec(tr_noop("Export the history as CSV")),
    "statistics": Spec(tr_noop("Statistics"), ("S",)),
    "preferences": Spec(tr_noop("Preferences"), ("Ctrl+,",)),
    "shortcuts": Spec(tr_noop("Keyboard shortcuts")),
    "rules": Spec(tr_noop("Rule set")),
    "full_screen": Spec(tr_noop("Full screen"), ("F", "F11", Standard.FullScreen), checkable=True),
    "menu": Spec(tr_noop("Menu"), ("F10",)),
    "help": Spec(tr_noop("How to play"), ("F1",)),
    "about": Spec(tr_noop("About")),
    "quit": Spec(tr_noop("Quit"), ("Ctrl+Q",)),
}
_SOMETIMES = [name for name, spec in SPECS.items() if spec.sometimes]


class Actions(dict[str, QAction]):
    def __init__(self, window: QWidget, table: QWidget) -> None:
        for name, spec in SPECS.items():
            self[name] = action = QAction(tr(spec.text), window)
            action.setAutoRepeat(spec.repeats)
            action.setCheckable(spec.checkable)
            if spec.on_table:
                action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            (table if spec.on_table else window).addAction(action)

    def bind(self, rebound: Mapping[str, Keys]) -> None:
        for name, keys in keys_in_force(rebound).items():
            action = self[name]
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.setToolTip(f"{action.text()} ({key_name(keys[0])})" if keys else action.text())

    def enable(self, applying: Set[str], game: Game) -> None:
        for name in _SOMETIMES:
            self[name].setEnabled(name in applying)
        self["watch"].setText(tr(_WATCH_PAR if game.over and game.number else _WATCH))

    def connect(self, handlers: Mapping[str, Callable[[], object]]) -> None:
        for name, action in self.items():
            action.triggered.connect(lambda _=False, handler=handlers[name]: handler())

    def key(self, name: str) -> str:
        """The action's key as a message names it, or an empty string. Enter is the best known."""
        keys = [key.toString(_PORTABLE) for key in self[name].shortcuts()]
        return key_name("Enter" if "Enter" in keys else keys[0]) if keys else ""


def default_keys(name: str) -> Keys:
    keys: list[str] = []
    for key in SPECS[name].keys:
        found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        keys += [each.toString(_PORTABLE) for each in found]
    # Qt also lists media keys, named for their job, that few keyboards have.
    return tuple(key for key in dict.fromkeys(keys) if key not in ("Redo", "Alt+Shift+Backspace"))


def keys_in_force(rebound: Mapping[str, Keys]) -> dict[str, Keys]:
    """Each action's keys. No key has two actions: the player's choice beats a default."""
    taken = {""}
    keys: dict[str, Keys] = {}
    for name in sorted(SPECS, key=lambda name: name not in rebound):
        spelled = _spelled(rebound[name]) if name in rebound else default_keys(name)
        keys[name] = tuple(key for key in spelled if key not in taken)
        taken.update(spelled)
    return {name: keys[name] for name in SPECS}


def _spelled(keys: Keys) -> Keys:
    """Return the keys as Qt spells them, each once."""
    return tuple(dict.fromkeys(QKeySequence(key).toString(_PORTABLE) for key in keys))


def key_name(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def rank_keys(key_of: Callable[[str], str]) -> list[str]:
    """Name the keys of all the ranks in brief, given the key of each action."""
    keys = [key for name in RANK_ACTIONS if (key := key_of(name))]
    return ["1–9", *keys[9:]] if keys[:9] == list("123456789") else keys


#: An action's name, or a line.
Entry = str | None

MENU: tuple[Entry, ...] = (
    *("redo", "auto_finish", "daily", "shortcuts", "rules", None),
    *("restart", "pause", "review", "watch", None),
    *("replay", "statistics", "preferences", "full_screen", "help"),
)


def fill_menu(menu: QMenu, actions: Actions, entries: tuple[Entry, ...] = MENU) -> None:
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        else:
            menu.addAction(actions[entry])
