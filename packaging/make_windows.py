"""Builds the Windows installer on Debian, from the last commit, into ``dist``.

    python3 packaging/make_windows.py

Wine runs the same freeze.py that make.py runs on Windows. Debian's NSIS then wraps the bundle.
"""

import os
import shutil
import sys

from cache import quietly, require
from make import DIST, ROOT, export_commit, print_sizes
from windows_python import install, windows_python
from wine import TOOLS, kept_prefix

WORK = ROOT / "build" / "windows"
SOURCE, GAME, FROZEN = WORK / "source", WORK / "game", WORK / "frozen"
#: pip on Linux passes over the last two, which PyInstaller needs only on Windows.
FREEZERS = ("pillow", "pyinstaller", "pefile", "pywin32-ctypes")


def main() -> None:
    require(TOOLS | {"makensis": "nsis"})
    shutil.rmtree(WORK, ignore_errors=True)
    export_commit(SOURCE)
    python = windows_python("python-build", SOURCE, *FREEZERS)
    install(GAME, "--no-deps", SOURCE)  # So the bundle holds what the wheel holds.
    with kept_prefix("prefix-build") as wine:
        print("Freezing under Wine", flush=True)
        freeze = (python / "python.exe", SOURCE / "packaging" / "freeze.py", FROZEN)
        env = wine.finding(python, GAME)
        if wine.run(*freeze, env=env, cwd=WORK):
            sys.exit("Failed: freeze.py")
    print("Making the installer", flush=True)
    DIST.mkdir(exist_ok=True)
    for earlier in DIST.glob("*-setup.exe"):
        earlier.unlink()
    wrap = (sys.executable, SOURCE / "packaging" / "for_windows.py", FROZEN, DIST)
    quietly(*wrap, env=os.environ | {"PYTHONPATH": str(GAME)})
    print_sizes()


if __name__ == "__main__":
    main()
