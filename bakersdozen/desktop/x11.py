"""What the game needs from X11 and Qt has no call for."""

import ctypes
import os
from ctypes import c_char_p, c_int, c_ubyte, c_uint32, c_ulong, c_void_p

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QWindow


def end_startup_notification() -> None:
    """Stop the busy pointer of a launch that opens no window. Qt does so on showing any window."""
    if os.environ.get("DESKTOP_STARTUP_ID") and QGuiApplication.platformName() == "xcb":
        window = QWindow()
        window.setFlag(Qt.WindowType.BypassWindowManagerHint)
        window.setGeometry(-10, -10, 1, 1)
        window.setVisible(True)
        QGuiApplication.sync()
        window.destroy()


def characters(keycodes: list[int], state: int) -> str:
    """What these keys type by themselves, in the layout that a key event's state names."""
    x11, xkb = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libxkbcommon.so.0")  # Qt needs both too.
    open_display = ctypes.CFUNCTYPE(c_void_p, c_char_p)(("XOpenDisplay", x11))
    keysym = ctypes.CFUNCTYPE(c_ulong, c_void_p, c_ubyte, c_int, c_int)(("XkbKeycodeToKeysym", x11))
    to_unicode = ctypes.CFUNCTYPE(c_uint32, c_uint32)(("xkb_keysym_to_utf32", xkb))
    if not (display := open_display(None)):
        return ""
    group = state >> 13 & 3
    try:
        return "".join(chr(to_unicode(keysym(display, code, group, 0))) for code in keycodes)
    finally:
        x11.XCloseDisplay(c_void_p(display))
