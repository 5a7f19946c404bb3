"""Makes a checkout ready for ``./run``: the system's packages first, then ``.venv``.

    python3 scripts/set_up.py play|test

It needs only the standard library, and speaks only on standard error.
"""

import fcntl
import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from bakersdozen.desktop import libraries  # noqa: E402

VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
#: While this names the checkout and is newer than the lists of needs, ./run plays at once.
READY = VENV / "ready-to-play"

TEST_PROGRAMS = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "openbox": "openbox",
    "xprop": "x11-utils",
    "setxkbmap": "x11-xkb-utils",
    "xclip": "xclip",
    "dbus-daemon": "dbus",
    "desktop-file-validate": "desktop-file-utils",
    "appstreamcli": "appstream",
    "update-mime-database": "shared-mime-info",
    "gio": "libglib2.0-bin",
    "readelf": "binutils",
}


def main(need: str) -> None:
    with Path(__file__).open("rb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # A second ./run waits for the first.
        sound = venv_is_sound()
        lacking = system_lacks(need) if sys.platform == "linux" else {}
        if not sound and importlib.util.find_spec("ensurepip") is None:
            lacking["Python's venv module"] = f"python3.{sys.version_info.minor}-venv"
        complete = not lacking or install_system_packages(lacking)
        if not sound:
            make_venv()
        install_python_packages(need)
        if complete:
            READY.write_bytes(os.fsencode(ROOT))
        else:
            READY.unlink(missing_ok=True)


def system_lacks(need: str) -> dict[str, str]:
    """What is missing, and Debian's package for each."""
    lacking = libraries.missing(libraries.ALWAYS | libraries.X11 | libraries.WAYLAND)
    if not has_font("*" if need == "play" else "DejaVuSans"):
        lacking["the DejaVu fonts"] = "fonts-dejavu-core"
    if need == "test":
        lacking |= {name: each for name, each in TEST_PROGRAMS.items() if not shutil.which(name)}
        if not has_font("NotoSansCJK*"):
            lacking["a Japanese font"] = "fonts-noto-cjk"
        if not any(Path("/usr/share/dbus-1/services").glob("org.a11y.Bus.service")):
            lacking["the accessibility bus"] = "at-spi2-core"
        if not succeeds("/usr/bin/python3", "-c", "import pyatspi"):
            lacking["pyatspi"] = "python3-pyatspi"
    return lacking


def has_font(name: str) -> bool:
    return any(Path("/usr/share/fonts").rglob(f"{name}.[ot]t[fc]"))


def install_system_packages(lacking: dict[str, str]) -> bool:
    """Says whether it did. If not, set-up goes on: the commands need no window."""
    if not libraries.is_debian():
        say(f"Please install these with your system's package manager: {', '.join(lacking)}.")
        return False
    packages = sorted(set(lacking.values()))
    say(f"These system packages are missing: {' '.join(packages)}")
    is_root = os.geteuid() == 0
    if is_root or (shutil.which("sudo") and agrees("Install them with sudo apt-get? [Y/n] ")):
        apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        apt += ["-qq", "-o", "DPkg::Lock::Timeout=120", "-o", "Dpkg::Use-Pty=0"]
        run(*apt, "update")  # One dead source fails this, and the rest may still serve.
        if run(*apt, "install", "--no-install-recommends", *map(current_name, packages)):
            return True
    say(f"To install them: sudo apt-get install {' '.join(map(current_name, packages))}")
    return False


def current_name(package: str) -> str:
    """Ubuntu 24.04 and Debian 13 renamed some libraries when time_t grew to 64 bits."""
    renamed = f"{package}t64"
    if package.startswith("lib") and shutil.which("apt-cache"):
        known = subprocess.run(["apt-cache", "pkgnames", renamed], capture_output=True, text=True)
        if renamed in known.stdout.split():
            return renamed
    return package


def agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().lower().strip(" ") in ("\n", "y\n", "yes\n")


def venv_is_sound() -> bool:
    """Not if it is half made, or its Python is gone, or it was made in another folder."""
    try:
        # Programs in it name their Python by its full path, in the first line or the second.
        is_here = os.fsencode(VENV / "bin") in (VENV / "bin" / "pip").read_bytes()
    except OSError:
        return False
    return is_here and succeeds(PYTHON, "-I", "-c", "import pip.__main__")


def make_venv() -> None:
    say(f"Making a virtual environment in {VENV}")
    if not run(os.path.realpath(sys.executable), "-m", "venv", "--clear", VENV):
        sys.exit("The virtual environment could not be made.")


def install_python_packages(need: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes())
    stamp, unfinished = VENV / f"installed-for-{need}", VENV / "installing"
    was_cut_short = unfinished.exists()
    whole = (VENV / "bin" / "bakersdozen").exists() and not was_cut_short
    if whole and stamp.exists() and stamp.read_bytes() == wanted.digest():
        return
    say("Installing the Python packages. The first time, this downloads about 100 MB.")
    pip: list[str | Path] = [PYTHON, "-I", "-m", "pip", "--disable-pip-version-check", "install"]
    pip += ["--quiet", "--constraint", usable_constraints()]
    if was_cut_short:
        pip.append("--force-reinstall")  # pip would take a half-written package for a whole one.
    unfinished.touch()
    done = run(*pip, "--editable", ".[test]" if need == "test" else ".")
    if done or not was_cut_short:
        unfinished.unlink()
    if not done:
        sys.exit("The Python packages could not be installed.")
    for each in (stamp, VENV / "installed-for-play"):
        each.write_bytes(wanted.digest())


def usable_constraints() -> Path:
    """On arm64, PySide6 after 6.8.0 needs glibc 2.39. With an older one, pip must choose."""
    libc, version = platform.libc_ver()
    is_old = libc == "glibc" and tuple(map(int, version.split(".")[:2])) < (2, 39)
    if platform.machine() != "aarch64" or not is_old:
        return CONSTRAINTS
    pins = CONSTRAINTS.read_text().splitlines(keepends=True)
    others = VENV / "constraints.txt"
    others.write_text("".join(pin for pin in pins if not pin.startswith(("PySide6", "shiboken6"))))
    return others


def run(*command: str | Path) -> bool:
    """Standard input and output are left for the game, which may be in a pipe."""
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return done.returncode == 0


def succeeds(*command: str | Path) -> bool:
    try:
        return not subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode
    except OSError:
        return False


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


if __name__ == "__main__":
    if sys.argv[1:] not in (["play"], ["test"]):
        sys.exit("usage: set_up.py play|test")
    try:
        main(sys.argv[1])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Set-up failed: {error}")
