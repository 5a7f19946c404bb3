"""One look for the bar and the dialogs, in light and in dark."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication


class Colours(NamedTuple):
    window: str
    panel: str
    text: str
    quiet: str
    line: str
    hover: str
    accent: str
    on_accent: str
    bad: str
    unsure: str


LIGHT = Colours(
    *("#f6f5f1", "#ffffff", "#1f2622", "#5f6862", "#d5d5cd", "#e7e7e0"),
    *("#1b7147", "#ffffff", "#b8322b", "#8d9490"),
)
DARK = Colours(
    *("#1b201e", "#262d2a", "#e9ede9", "#a0aba4", "#3b4540", "#323b37"),
    *("#56c48c", "#0c1f15", "#f0827a", "#76817b"),
)

_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_STYLE_SHEET = """
QToolButton {{ border: 2px solid transparent; border-radius: 7px; padding: 4px 7px; }}
QToolButton:hover {{ background: {hover}; }}
QToolButton:pressed {{ background: {line}; }}
QToolButton:focus {{ border-color: {accent}; }}
QToolButton::menu-indicator {{ image: none; }}
QPushButton {{
    background: {panel}; border: 1px solid {line}; border-radius: 7px; padding: 5px 13px;
}}
QPushButton:hover {{ background: {hover}; }}
QPushButton:focus {{ border: 2px solid {accent}; padding: 4px 12px; }}
QPushButton:default {{ background: {accent}; color: {on_accent}; border-color: {accent}; }}
QPushButton:default:focus {{ border-color: {text}; }}
QPushButton:disabled {{ background: {window}; color: {unsure}; border-color: {line}; }}
QLineEdit {{ background: {panel}; border: 1px solid {line}; border-radius: 7px; padding: 6px; }}
QLineEdit:focus {{ border: 2px solid {accent}; padding: 5px; }}
QMenu {{ background: {panel}; border: 1px solid {line}; padding: 5px; }}
QMenu::item {{ padding: 6px 24px 6px 12px; border-radius: 5px; }}
QMenu::item:selected {{ background: {accent}; color: {on_accent}; }}
QMenu::item:disabled {{ color: {unsure}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 5px 8px; }}
QTabWidget::pane {{ border: none; border-top: 1px solid {line}; top: -1px; }}
QTabBar::tab {{ padding: 7px 14px; color: {quiet}; border-bottom: 3px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-color: {accent}; }}
QTabBar::tab:selected:focus {{ background: {hover}; }}
QComboBox {{ min-height: 1.6em; }}
QCheckBox {{ spacing: 9px; }}
QCheckBox::indicator {{
    width: 16px; height: 16px; background: {panel}; border: 1px solid {quiet}; border-radius: 5px;
}}
QCheckBox::indicator:checked {{ background: {accent}; border-color: {accent}; }}
QScrollBar:vertical {{ background: {window}; width: 12px; }}
QScrollBar::handle:vertical {{
    background: {unsure}; border-radius: 3px; margin: 3px; min-height: 36px;
}}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QTreeView {{ border: 1px solid {line}; }}
QTreeView::item {{ padding: 4px; }}
QTreeView::item:selected {{ background: {accent}; color: {on_accent}; }}
QListWidget {{ background: {window}; border: none; outline: none; }}
QListWidget::item {{ padding: 6px; border: 2px solid transparent; border-radius: 7px; }}
QListWidget::item:hover {{ background: {hover}; }}
QListWidget::item:selected {{ background: {accent}; color: {on_accent}; }}
QListWidget::item:focus {{ border-color: {text}; }}
#tiles::item {{ padding: 0; }}
#tiles::item:!selected {{ background: {panel}; border: 1px solid {line}; }}
QHeaderView::section {{
    background: {window}; color: {quiet}; border: none; border-bottom: 1px solid {line};
    padding: 5px;
}}
#qt_msgbox_label {{ font-weight: 600; }}
#quiet {{ color: {quiet}; }}
#good {{ color: {accent}; }}
#bad {{ color: {bad}; }}
#panel {{ background: {panel}; border: 1px solid {line}; border-radius: 9px; }}
#panel:focus {{ border-color: {accent}; }}
"""


def colours() -> Colours:
    """Those in use."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def apply_theme(appearance: str) -> None:
    """``appearance`` is ``light``, ``dark``, or ``system`` to follow the desktop."""
    hints = QGuiApplication.styleHints()
    # Title bars and the system's own dialogs follow this.
    hints.setColorScheme(_SCHEMES.get(appearance, Qt.ColorScheme.Unknown))
    system_is_dark = hints.colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if appearance == "dark" or (appearance == "system" and system_is_dark) else LIGHT
    style_sheet = _STYLE_SHEET.format(**chosen._asdict())
    application = QApplication.instance()
    if isinstance(application, QApplication) and application.styleSheet() != style_sheet:
        application.setPalette(_palette(chosen))
        application.setStyleSheet(style_sheet)


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.panel), QColor(chosen.window))
    words = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (chosen.text, words),
        (chosen.panel, (role.Base, role.ToolTipBase)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.quiet, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Accent, role.Link)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in words:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.unsure))
    return palette
