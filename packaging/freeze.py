"""Freezes the installed wheel in WORK, and wraps it for this system in DIST if that is given.

    python packaging/freeze.py WORK [DIST]

``make.py`` and ``make_windows.py`` run this.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image

from bakersdozen.desktop.icon import write_icon
from for_linux import package_for_linux
from for_macos import package_for_macos
from for_windows import package_for_windows
from notices import write_notices


def main(work: Path, dist: Path | None = None) -> None:
    shutil.rmtree(work, ignore_errors=True)
    write_icon(work / "icon.png", 1024)
    with Image.open(work / "icon.png") as icon:  # Pillow puts every size in each file.
        icon.save(work / "icon.ico")
        icon.save(work / "icon.icns")
        _installer_picture(icon).save(work / "welcome.bmp")
    write_notices(work / "licences")
    spec = Path(__file__).with_name("bakersdozen.spec")
    options = ["--log-level=WARN", f"--distpath={work}", f"--workpath={work / 'pyinstaller'}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], check=True)
    if dist:
        package = {"win32": package_for_windows, "darwin": package_for_macos}
        package.get(sys.platform, package_for_linux)(work, dist)


def _installer_picture(icon: Image.Image) -> Image.Image:
    """The icon on the felt's green, at twice the size of NSIS's panel, for sharp screens."""
    picture, small = Image.new("RGB", (328, 628), "#14492f"), icon.resize((240, 240))
    picture.paste(small, (44, 120), small)
    return picture


if __name__ == "__main__":
    os.umask(0o022)
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
