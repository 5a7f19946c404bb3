"""Keeps Linux's sound libraries from printing dozens of lines when there is no device."""

import ctypes
import sys
from contextlib import suppress
from functools import cache

_HOOKS = (
    ("libasound.so.2", "snd_lib_error_set_handler"),
    ("libjack.so.0", "jack_set_error_function"),
    ("libjack.so.0", "jack_set_info_function"),
)


@cache
def quieten_libraries() -> None:
    if sys.platform == "linux":
        # Any harmless C function will do. One in Python could be called while Python exits.
        do_nothing = ctypes.CDLL(None).getpid
        for library, hook in _HOOKS:
            with suppress(OSError, AttributeError):
                ctypes.CDLL(library)[hook](do_nothing)
