"""Writes a Windows shortcut through the shell's own IShellLink.

Qt's QFile.link takes no arguments or icon, and PowerShell may be missing or forbidden.
"""

import ctypes
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from uuid import UUID

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_IN_PROCESS = 1
#: Each method's place in its interface's table.
_QUERY_INTERFACE, _RELEASE, _SAVE, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 0, 2, 6, 11, 17, 20

if sys.platform == "win32":

    def write_shortcut(path: Path, command: list[str], icon: Path) -> None:
        """Raises OSError if Windows refuses."""
        link, file = ctypes.c_void_p(), ctypes.c_void_p()
        ole = ctypes.oledll.ole32
        with ExitStack() as undo:
            ole.CoInitialize(None)
            undo.callback(ctypes.windll.ole32.CoUninitialize)
            ole.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK, ctypes.byref(link))
            undo.callback(_call, link, _RELEASE)
            _call(link, _SET_PATH, command[0])
            _call(link, _SET_ARGUMENTS, subprocess.list2cmdline(command[1:]))
            _call(link, _SET_ICON, str(icon), 0)
            _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.byref(file))
            undo.callback(_call, file, _RELEASE)
            _call(file, _SAVE, str(path), True)

    def _call(instance: ctypes.c_void_p, method: int, *arguments: object) -> None:
        prototype = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * len(arguments))
        prototype(method, "method")(instance, *arguments)
