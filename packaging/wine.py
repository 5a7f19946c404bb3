"""Wine 10 on any Debian, and prefixes in which Qt starts.

Debian 12's Wine 8 aborts in Qt's start-up, so Debian 13's is kept in a root of its own.
Bubblewrap puts that root's /usr and /etc in the place of the system's, and changes nothing else.
"""

import os
import re
import select
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from cache import cached, quietly, require
from windows_python import conda_environment

RELEASE = "trixie"
PACKAGES = (
    *("wine", "wine64", "fonts-wine", "fonts-dejavu-core", "libfontconfig1", "libfreetype6"),
    *("libxcomposite1", "libxcursor1", "libxfixes3", "libxi6", "libxrandr2", "libxrender1"),
)
ICU = "78.3"
TOOLS = {
    "bwrap": "bubblewrap",
    "debootstrap": "debootstrap",
    "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64",
}


class Prefix:
    """One Windows installation, with one user. Leaving a ``with`` ends its programs."""

    def __init__(self, folder: Path, user: str = "builder") -> None:
        require(TOOLS)
        self.folder = folder
        self.user_folder = folder / "drive_c" / "users" / user
        root = cached("wine", (RELEASE, PACKAGES), _make_root)
        self._inside = ["bwrap", "--dev-bind", "/", "/"]
        for name in ("usr", "etc"):
            self._inside += ["--ro-bind", str(root / name), f"/{name}"]
        self.env = {
            "PATH": "/usr/bin",
            "LANG": "C.UTF-8",
            "USER": user,
            "HOME": str(folder),  # Or Documents and Desktop would be the real ones.
            "XDG_RUNTIME_DIR": str(folder),
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            # Wine is not to offer downloads of .NET and a browser, nor add to the real menu.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }

    def __enter__(self) -> "Prefix":
        return self

    def __exit__(self, *_: object) -> None:
        self.server("--kill")
        self.server("--wait")

    def create(self) -> None:
        self.folder.mkdir(parents=True)
        quietly(*self.words("wineboot", "--init"), env=self.env)
        self.server("--wait")
        icu = cached("icu", ICU, _make_icu)
        shutil.copytree(icu, self.folder / "drive_c/windows/system32", dirs_exist_ok=True)

    def server(self, option: str) -> None:
        subprocess.run([*self._inside, "wineserver", option], env=self.env, check=False)

    def words(self, *command: str | Path) -> list[str]:
        """The command that runs this one in Wine. Paths are given as Windows sees them."""
        words = (self.path(word) if isinstance(word, Path) else word for word in command)
        return [*self._inside, "wine", *words]

    def run(self, *command: str | Path, env: dict[str, str], cwd: Path) -> int:
        """Shows the output as it comes, through a pipe: Python under Wine can write to no file."""
        with subprocess.Popen(
            self.words(*command),
            env=self.env | env,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        ) as process:
            assert process.stdout
            while True:  # Wine's own programs may keep the pipe open for ever.
                has_ended = process.poll() is not None
                if select.select([process.stdout], [], [], 0.5)[0]:
                    if not (output := process.stdout.read(4096)):
                        break
                    sys.stdout.buffer.write(output)
                    sys.stdout.flush()
                elif has_ended:
                    break
        return process.returncode

    def path(self, path: Path) -> str:
        drive = self.folder / "drive_c"
        if path.is_relative_to(drive):
            return str(PureWindowsPath("C:/", path.relative_to(drive)))
        return str(PureWindowsPath(f"Z:{path}"))

    def finding(self, python: Path, *modules: Path) -> dict[str, str]:
        """The variables with which a conda Python finds its libraries, and further modules."""
        return {
            "WINEPATH": ";".join(map(self.path, (python, python / "Library" / "bin"))),
            "PYTHONPATH": ";".join(map(self.path, modules)),
        }


def kept_prefix(name: str) -> Prefix:
    return Prefix(cached(name, (RELEASE, PACKAGES, ICU), lambda folder: Prefix(folder).create()))


def _make_root(root: Path) -> None:
    """The one step that needs root."""
    sudo = ["sudo"] if os.geteuid() else []
    mirrors = quietly("apt-get", "indextargets", "--format=$(REPO_URI)", "Label: Debian").split()
    # With no plain mirror among the system's, debootstrap picks one.
    mirror = [address for address in mirrors if address.startswith("http")][:1]
    include = f"--include={','.join(PACKAGES)}"
    try:
        quietly(*sudo, "debootstrap", "--variant=minbase", include, RELEASE, root, *mirror)
    finally:
        quietly(*sudo, "chown", "-hR", f"{os.getuid()}:{os.getgid()}", root)


def _make_icu(folder: Path) -> None:
    """A stand-in for the icuuc.dll that is part of Windows, which Qt imports and Wine 10 lacks.

    It forwards each call to ICU's own library, where the names end in the version.
    """
    major = ICU.partition(".")[0]
    libraries = conda_environment("icu-package", f"icu={ICU}") / "Library" / "bin"
    folder.mkdir()
    for name in (f"icuuc{major}.dll", f"icudt{major}.dll"):
        shutil.copyfile(libraries / name, folder / name)
    table = quietly("x86_64-w64-mingw32-objdump", "-p", folder / f"icuuc{major}.dll")
    names = re.findall(rf"\s(u\w+)_{major}$", table, re.MULTILINE | re.IGNORECASE)
    exports = folder / "icuuc.def"
    forwards = (f"{name} = icuuc{major}.{name}_{major}\n" for name in names)
    exports.write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{''.join(forwards)}", "ascii")
    quietly("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", folder / "icuuc.dll", exports)
    exports.unlink()
