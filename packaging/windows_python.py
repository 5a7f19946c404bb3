"""A Python for Windows with wheels in it, put together on Linux."""

import os
import shutil
import sys
import tomllib
from pathlib import Path

from cache import CACHE, cached, quietly

VERSION = "3.12.14"


def windows_python(name: str, source: Path, *wanted: str, extra: str = "") -> Path:
    """It holds what the game in ``source`` depends on, with that extra, and whatever is wanted."""
    project = tomllib.loads((source / "pyproject.toml").read_text("utf-8"))["project"]
    needs = [*project["dependencies"], *project["optional-dependencies"].get(extra, ()), *wanted]
    pins = (source / "packaging" / "constraints.txt").read_text("utf-8").splitlines()
    needs, pins = for_windows(needs), for_windows(pins)

    def make(folder: Path) -> None:
        _unpack(folder, f"python={VERSION}")
        shutil.rmtree(folder / "lib", ignore_errors=True)  # pip's home: Wine mixes it up with Lib.
        (folder / "constraints.txt").write_text("\n".join(pins), "utf-8")
        system = ["--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:"]
        install(folder / "Lib/site-packages", *system, "-c", folder / "constraints.txt", *needs)

    return cached(name, (VERSION, needs, pins), make)


def for_windows(requirements: list[str]) -> list[str]:
    """pip reads a marker for the system that it runs on, whatever ``--platform`` says."""
    kept = (line for line in requirements if 'sys_platform != "win32"' not in line)
    return [line.removesuffix('; sys_platform == "win32"') for line in kept]


def install(target: Path, *arguments: str | Path) -> None:
    """Debian's Python has pip only in a virtual environment."""
    home = cached("pip", sys.version, _make_venv)
    quietly(home / "bin/python", "-m", "pip", "install", "--no-compile", "-t", target, *arguments)


def conda_environment(name: str, package: str) -> Path:
    return cached(name, package, lambda folder: _unpack(folder, package))


def _make_venv(folder: Path) -> None:
    quietly(sys.executable, "-m", "venv", folder)


def _unpack(folder: Path, package: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba on the PATH, to fetch conda-forge's Python for Windows.")
    source = ["--override-channels", "--channel=conda-forge", "--platform=win-64"]
    places = [f"--root-prefix={CACHE / 'conda'}", f"--prefix={folder}"]
    env = os.environ | {"CONDA_OVERRIDE_WIN": "10"}
    quietly("micromamba", "create", "--yes", *source, *places, package, env=env)
