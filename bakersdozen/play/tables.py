"""The tables shipped with the game."""

import pkgutil

from bakersdozen.engine.errors import BadInput


def read_table(name: str) -> list[list[str]]:
    """Raises BadInput if it is missing or empty: going on would give wrong deals."""
    try:
        text = (pkgutil.get_data("bakersdozen.resources", name) or b"").decode()
    except (OSError, ImportError, UnicodeDecodeError):
        text = ""
    rows = [line.split("\t") for line in text.splitlines() if line and not line.startswith("#")]
    if not rows:
        raise BadInput("The game's own file {name} is missing. Install the game again.", name=name)
    return rows
