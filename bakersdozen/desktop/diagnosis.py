"""Why Qt could not start, in one line. Only a failure pays for any of this."""

import os
import re
import sys
from collections.abc import Mapping, Sequence

from bakersdozen.desktop import libraries

_SERVERS = {
    "wayland": ("WAYLAND_DISPLAY", libraries.WAYLAND),
    "xcb": ("DISPLAY", libraries.X11),
}


def explain_import(error: ImportError) -> str | None:
    """None if the system's libraries are not to blame."""
    found = re.match(r"(\S+\.so[.\d]*): ", str(error))
    if sys.platform != "linux" or not found:
        return None
    if libraries.lacks_room(error):
        return f"A library cannot be loaded, probably for lack of memory or descriptors: {error}"
    wanted = dict(libraries.ALWAYS)
    for platform in _platforms():
        wanted |= _SERVERS[platform][1]  # Name them all, so that one install is enough.
    lacking = libraries.missing(wanted)
    return _name_libraries(lacking) if lacking else f"Qt cannot be loaded: {error}"


def explain_abort(messages: Sequence[str]) -> str:
    """``messages`` are Qt's own, which blame libxcb-cursor whatever is wrong."""
    asked = os.environ.get("QT_QPA_PLATFORM")
    platforms = _platforms() if sys.platform == "linux" else []
    if sys.platform != "linux" or (asked and not platforms):
        cause = next((message for message in messages if "plugin" in message), messages[-1])
        return f"Qt cannot start: {cause.strip().splitlines()[0]}"
    if not platforms:
        return "There is no display to open the window on: DISPLAY and WAYLAND_DISPLAY are unset."
    displays = []
    for platform in platforms:
        variable, wanted = _SERVERS[platform]
        if lacking := libraries.missing(wanted):
            return _name_libraries(lacking)
        value = os.environ.get(variable)
        displays.append(f"{variable} is {value!r}" if value else f"{variable} is unset")
    return f"Cannot connect to the display: {' and '.join(displays)}."


def _platforms() -> list[str]:
    """The kinds of display that Qt will try."""
    if asked := os.environ.get("QT_QPA_PLATFORM"):
        return [name for name in _SERVERS if name in asked]
    return [name for name, (variable, _) in _SERVERS.items() if os.environ.get(variable)]


def _name_libraries(lacking: Mapping[str, str]) -> str:
    line = (
        f"Missing system {'library' if len(lacking) == 1 else 'libraries'}: {', '.join(lacking)}."
    )
    if libraries.is_debian():
        return f"{line} Run: sudo apt install {' '.join(dict.fromkeys(lacking.values()))}"
    return f"{line} Your system's package manager can supply what is missing."
