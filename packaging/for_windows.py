"""The Windows installer, and the facts that Windows shows about the programs."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from bakersdozen import __version__


def package_for_windows(work: Path, dist: Path) -> None:
    shutil.copytree(work / "licences", work / "bakersdozen" / "licences")
    values = {
        "VERSION": __version__,
        "BUNDLE": work / "bakersdozen",
        "ICON": work / "icon.ico",
        "PICTURE": work / "welcome.bmp",
        "INSTALLER": dist / f"bakersdozen-{__version__}-windows-setup.exe",
    }
    makensis = shutil.which("makensis") or r"C:\Program Files (x86)\NSIS\makensis.exe"
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = Path(__file__).parent / "windows" / "installer.nsi"
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    if sys.platform != "win32":  # Wine here is 64-bit only, and NSIS for Windows 32-bit only.
        options.append("-XTarget amd64-unicode")
    subprocess.run([makensis, *options, *defines, script], check=True)


def version_resource(program: str) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info  # Only Windows can import it.

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    facts = {
        "FileDescription": "Baker's Dozen",
        "ProductName": "Baker's Dozen",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": f"{program}.exe",
        "LegalCopyright": "Copyright (c) 2026 The Baker's Dozen maintainers",
    }
    strings = [info.StringStruct(name, value) for name, value in facts.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[  # In English, and in UTF-16.
            info.StringFileInfo([info.StringTable("040904B0", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


if __name__ == "__main__":  # As make_windows.py runs it, outside Wine.
    package_for_windows(*map(Path, sys.argv[1:]))
