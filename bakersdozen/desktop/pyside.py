"""Loads PySide without the cost that it adds to every later import."""

import builtins


def load_pyside() -> None:
    """Import PySide, and put Python's own ``__import__`` back.

    PySide replaces it with a hook for its ``__feature__`` switches, which the game does not use.
    The hook slows every import that follows, and start-up makes hundreds.
    """
    own = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = own
