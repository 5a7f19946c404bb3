"""One look for the bar and the dialogs, in light and in dark."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontInfo, QGuiApplication, QPalette, QStyleHints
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
    #: The accent under the pointer.
    accent_hover: str
    #: The card on which the coach's words stand.
    paper: str


LIGHT = Colours(
    *("#f6f5f1", "#ffffff", "#1f2622", "#5a635d", "#d5d5cd", "#e7e7e0"),
    *("#1b7147", "#ffffff", "#b8322b", "#8d9490", "#145a38", "#fbfaf4"),
)
DARK = Colours(
    *("#1b201e", "#262d2a", "#e9ede9", "#a6b1aa", "#3b4540", "#323b37"),
    *("#56c48c", "#0c1f15", "#f0827a", "#76817b", "#79d6a6", "#141917"),
)
#: For a system that asks for high contrast.
HIGH_LIGHT = Colours(
    *("#ffffff", "#ffffff", "#000000", "#000000", "#000000", "#e0e0e0"),
    *("#00431f", "#ffffff", "#8f0000", "#595959", "#000000", "#ffffff"),
)
HIGH_DARK = Colours(
    *("#000000", "#000000", "#ffffff", "#ffffff", "#ffffff", "#333333"),
    *("#7dffb8", "#000000", "#ff9d96", "#a6a6a6", "#ffffff", "#000000"),
)
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
#: The height of an ordinary system font, in pixels.
_USUAL_FONT = 14
_STYLE_SHEET = """
QAbstractButton {{ icon-size: {icon}px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QToolButton {{ border: 2px solid transparent; border-radius: 7px; padding: 4px 7px; }}
QToolButton:hover {{ background: {hover}; }}
QToolButton:pressed {{ background: {line}; }}
QToolButton:focus {{ border-color: {accent}; }}
QAbstractButton::menu-indicator {{ image: none; width: 0; }}
QPushButton {{
    background: {panel}; border: 1px solid {line}; border-radius: 7px; padding: 5px 13px;
}}
QPushButton:hover {{ background: {hover}; }}
QPushButton:focus {{ border: 2px solid {accent}; padding: 4px 12px; }}
QPushButton:default, #main {{ background: {accent}; color: {on_accent}; border-color: {accent}; }}
QPushButton:default:hover, #main:hover {{ background: {accent_hover}; }}
QPushButton:default:focus, #main:focus {{ border-color: {text}; }}
QPushButton:disabled, #main:disabled {{
    background: {window}; color: {unsure}; border-color: {line};
}}
#main {{ font-weight: 600; }}
#quiet_button {{ background: transparent; color: {accent}; border-color: transparent; }}
#quiet_button:hover {{ background: {hover}; }}
#quiet_button:focus {{ border-color: {accent}; }}
#quiet_button:disabled {{ color: {unsure}; }}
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
QCheckBox, QRadioButton {{ spacing: 7px; }}
QCheckBox::indicator, QRadioButton::indicator {{
    width: {box}px; height: {box}px;
    background: {panel}; border: 1px solid {quiet}; border-radius: 5px;
}}
QRadioButton::indicator {{ border-radius: {box_radius}px; }}
QRadioButton::indicator:checked {{
    border-color: {accent}; background: qradialgradient(
        cx: 0.5, cy: 0.5, fx: 0.5, fy: 0.5, radius: 0.5, stop: 0.35 {on_accent}, stop: 0.47 {accent}
    );
}}
QCheckBox::indicator:checked {{ background: {accent}; border-color: {accent}; }}
QScrollBar:vertical {{ background: {window}; width: {bar}px; }}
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
#tiles {{ background: transparent; }}
#tiles::item {{ padding: 1px; border-width: 3px; background: transparent; }}
#tiles::item:hover {{ border-color: rgba(255, 255, 255, 120); }}
#tiles::item:selected {{ border-color: #ffd35c; }}
#gallery::item {{ padding: 4px 0 0 0; }}
#gallery::item:selected {{ background: {panel}; color: {text}; border-color: {accent}; }}
#gallery::item:selected:focus {{ background: {accent}; color: {on_accent}; }}
QHeaderView::section {{
    background: {window}; color: {quiet}; border: none; border-bottom: 1px solid {line};
    padding: 5px;
}}
#qt_msgbox_label {{ font-weight: 600; }}
#quiet {{ color: {quiet}; }}
#good {{ color: {accent}; }}
#bad {{ color: {bad}; }}
#panel {{ background: {panel}; border: 1px solid {line}; border-radius: 9px; }}
#bar, #quiet_bar {{ background: {hover}; border: none; border-radius: 4px; }}
#bar::chunk {{ background: {accent}; border-radius: 4px; }}
#quiet_bar::chunk {{ background: {unsure}; border-radius: 4px; }}
#panel:focus {{ border-color: {accent}; }}
#felt QLabel {{ color: white; }}
#felt QLabel#quiet {{ color: rgba(255, 255, 255, 230); }}
#felt QLabel#pill, #felt QLabel#bad_pill {{
    background: rgba(0, 0, 0, 90); border-radius: 9px; padding: 2px 9px;
}}
#felt QLabel#bad_pill {{ background: #b8322b; }}
#felt QToolButton, #felt QPushButton {{ color: white; }}
#felt QPushButton {{ background: rgba(0, 0, 0, 50); border-color: rgba(255, 255, 255, 110); }}
#felt QToolButton:hover, #felt QPushButton:hover {{ background: rgba(0, 0, 0, 80); }}
#felt QToolButton:pressed {{ background: rgba(0, 0, 0, 130); }}
#felt QToolButton:focus, #felt QPushButton:focus {{ border-color: white; }}
#felt QToolButton:disabled {{ color: rgba(255, 255, 255, 110); }}
#felt QToolTip {{ color: {text}; background: {panel}; border: 1px solid {line}; }}
#label {{ background: {hover}; border-radius: 6px; padding: 0 6px; }}
#proof {{ background: {paper}; border: 1px solid {line}; border-radius: 12px; padding: 5px; }}
#proof_page, #proof QScrollBar {{ background: {paper}; }}
#proof QLabel {{ padding: 5px 6px; border-left: 3px solid transparent; }}
#proof QLabel#current_line {{ background: {hover}; border-color: {accent}; }}
"""


def colours() -> Colours:
    """The colours in use."""
    return _colours_for(QGuiApplication.palette().window().color().lightness() < 128)


@cache
def style_hints() -> QStyleHints:
    """The system's wishes. PySide takes their accessibility hints for deleted unless it is kept."""
    return QGuiApplication.styleHints()


def wants_high_contrast() -> bool:
    """Whether the system asks for high contrast. Qt tells from version 6.10 on."""
    if not hasattr(Qt, "ContrastPreference"):
        return False
    return style_hints().accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast


def _colours_for(is_dark: bool) -> Colours:
    if wants_high_contrast():
        return HIGH_DARK if is_dark else HIGH_LIGHT
    return DARK if is_dark else LIGHT


def felt_name() -> str:
    """The felt that the table has."""
    application = QApplication.instance()
    return (application and application.property("felt")) or "green"


def scaled(pixels: int) -> int:
    """A size meant for an ordinary system font, grown in step with a larger one."""
    return round(pixels * max(QFontInfo(QGuiApplication.font()).pixelSize() / _USUAL_FONT, 1))


def apply_theme(appearance: str, felt: str = "green") -> None:
    """Style every widget. ``appearance`` is ``light``, ``dark`` or ``system``."""
    hints = style_hints()
    # Title bars and the system's own dialogs follow this.
    hints.setColorScheme(_SCHEMES.get(appearance, Qt.ColorScheme.Unknown))
    system_is_dark = hints.colorScheme() == Qt.ColorScheme.Dark
    chosen = _colours_for(appearance == "dark" or (appearance == "system" and system_is_dark))
    sizes = {"icon": scaled(20), "box": 2 * scaled(8), "box_radius": scaled(8) + 1}
    style_sheet = _STYLE_SHEET.format(**chosen._asdict(), **sizes, bar=scaled(12))
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setProperty("felt", felt)
    if application.styleSheet() != style_sheet:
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
