"""The lock by which a second launch finds that a window is already open."""

import os
import sys
from pathlib import Path

from bakersdozen.storage.files import set_aside_if_special


class DataLock:
    """A lock that the system holds for the process, so that it cannot outlive a crash.

    QLockFile must write to its file, which fails on a full disk; this needs only to open one.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / "lock"
        self._descriptor: int | None = None

    @property
    def exists(self) -> bool:
        return os.path.lexists(self._path)

    def acquire(self) -> bool:
        """Return False if another process has the lock. Raises OSError if it cannot be made."""
        if self._descriptor is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            set_aside_if_special(self._path)
            writable = os.access(self._path, os.W_OK) or not self._path.exists()
            flags = os.O_RDWR | os.O_CREAT if writable else os.O_RDONLY
            descriptor = os.open(self._path, flags, 0o644)
            try:
                _lock(descriptor)
            except (BlockingIOError, PermissionError):
                os.close(descriptor)
                return False
            except OSError:
                pass  # A file system without locks is no reason not to start.
            self._descriptor = descriptor
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # msvcrt.locking takes the same lock, but under Wine it fails without saying why.
        file = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        if not ctypes.WinDLL("kernel32", use_last_error=True).LockFile(file, 0, 0, 1, 0):
            raise ctypes.WinError(ctypes.get_last_error())
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
