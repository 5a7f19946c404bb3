"""Builds everything that this system can be given, from the last commit, into ``dist``.

    python packaging/make.py

It needs only Python and git. The tools go into an environment of their own under ``build``.
"""

import io
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK, DIST = ROOT / "build" / "packaging", ROOT / "dist"
SOURCE = WORK / "source"
PYTHON = WORK / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LINUX_TOOLS = {
    "dpkg-shlibdeps": "dpkg-dev",
    "strip": "binutils",
    "cc": "gcc",
    "icupkg": "icu-devtools",
    "patchelf": "patchelf",
}


def main() -> None:
    if sys.platform == "linux":
        check_linux()
    shutil.rmtree(WORK, ignore_errors=True)
    DIST.mkdir(exist_ok=True)
    for earlier in DIST.iterdir():
        if sys.platform == "win32" or earlier.suffix != ".exe":  # make_windows.py made that one.
            earlier.unlink()
    export_commit(SOURCE)
    venv.create(WORK / "venv", with_pip=True, symlinks=sys.platform != "win32")
    install("build", "setuptools", "pyinstaller", "pillow")
    run(PYTHON, "-m", "build", "--quiet", "--no-isolation", "--outdir", DIST, SOURCE)
    install(*DIST.glob("*.whl"))  # So the bundle holds what the wheel holds, and nothing else.
    run(PYTHON, SOURCE / "packaging" / "freeze.py", WORK / "frozen", DIST)
    print_sizes()


def print_sizes() -> None:
    for path in sorted(DIST.iterdir()):
        print(f"{path.stat().st_size / 1e6:6.1f} MB  {path.relative_to(ROOT)}")


def check_linux() -> None:
    sys.path.insert(0, str(ROOT))
    from bakersdozen.desktop import libraries

    os.environ["PATH"] += ":/usr/sbin"  # Debian 12 keeps icupkg there.
    lacking = [package for tool, package in LINUX_TOOLS.items() if not shutil.which(tool)]
    lacking += libraries.missing(libraries.ALWAYS | libraries.X11 | libraries.WAYLAND).values()
    if lacking:
        sys.exit(f"The build needs: sudo apt-get install {' '.join(sorted(set(lacking)))}")


def export_commit(folder: Path) -> None:
    commit = subprocess.check_output(["git", "-C", ROOT, "archive", "--format=zip", "HEAD"])
    with zipfile.ZipFile(io.BytesIO(commit)) as archive:
        archive.extractall(folder)
    date = subprocess.check_output(["git", "-C", ROOT, "log", "-1", "--format=%ct"], text=True)
    os.environ.setdefault("SOURCE_DATE_EPOCH", date.strip())


def install(*wanted: str | Path) -> None:
    constraints = SOURCE / "packaging" / "constraints.txt"
    run(PYTHON, "-m", "pip", "install", "--quiet", "--constraint", constraints, *wanted)


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=WORK).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


if __name__ == "__main__":
    main()
