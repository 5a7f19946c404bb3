"""The tables shipped with the game."""

import pkgutil


def read_table(name: str) -> list[list[str]]:
    text = (pkgutil.get_data("bakersdozen.resources", name) or b"").decode()
    return [line.split("\t") for line in text.splitlines() if line and not line.startswith("#")]
