"""Loads PySide, and keeps the imports of start-up quick."""

import builtins
import gc


def load_pyside() -> None:
    """Import PySide, with the garbage collector off and without PySide's import hook.

    Loading makes many objects and no garbage, so the caller turns the collector on when it is done.
    PySide hooks ``__import__`` for its ``__feature__`` switches, which the game does not use, and
    the hook reads the source of every module. In a bundle, the hook may be in place already.
    """
    gc.disable()
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
