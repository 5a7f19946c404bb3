"""The Linux system libraries that Qt's wheel expects to find, and Debian's package for each.

Set-up reads this before anything is installed, so it uses only the standard library.
"""

import ctypes
import platform
from collections.abc import Mapping

ALWAYS = {
    "libstdc++.so.6": "libstdc++6",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
}
X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def missing(wanted: Mapping[str, str]) -> dict[str, str]:
    """The libraries that are absent or broken, except those that only lack another listed one."""
    absent = {}
    for library, package in wanted.items():
        try:
            ctypes.CDLL(library)
        except OSError as error:
            culprit = str(error).partition(":")[0].rpartition("/")[2]
            if (culprit == library or culprit not in wanted) and not lacks_room(error):
                absent[library] = package
    return absent


def lacks_room(error: Exception) -> bool:
    """Whether the library is there, but the process has no memory or descriptor to load it with."""
    signs = ("failed to map", "cannot map", "Cannot allocate", "Too many open files")
    return any(sign in str(error) for sign in signs)


def is_debian() -> bool:
    """Debian, Ubuntu and their descendants, where the package names above apply."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    return not {"debian", "ubuntu"}.isdisjoint([release["ID"], *release.get("ID_LIKE", "").split()])
