"""What the builds and their checks download or make once, and keep outside the checkout."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bakersdozen-packaging"


def cached(name: str, recipe: object, make: Callable[[Path], None]) -> Path:
    """A folder in the cache. It is made again if its recipe changed, or it was left half made."""
    folder, stamp = CACHE / name, CACHE / f"{name}.recipe"
    if not (folder.exists() and stamp.exists() and stamp.read_text("utf-8") == repr(recipe)):
        print(f"Setting up {folder}", file=sys.stderr)
        CACHE.mkdir(parents=True, exist_ok=True)
        stamp.unlink(missing_ok=True)
        if folder.exists():
            shutil.rmtree(folder)
        make(folder)
        stamp.write_text(repr(recipe), "utf-8")
    return folder


def quietly(*command: str | Path, env: dict[str, str] | None = None) -> str:
    """The command's output, which is shown only if it fails."""
    done = subprocess.run(command, env=env, capture_output=True, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout[-2000:]}{done.stderr[-2000:]}Failed: {' '.join(map(str, command))}")
    return done.stdout


def require(tools: dict[str, str]) -> None:
    """Takes each tool's Debian package, and names those that are missing."""
    path = f"{os.environ['PATH']}:/usr/sbin"
    if lacking := {package for tool, package in tools.items() if not shutil.which(tool, path=path)}:
        sys.exit(f"This needs: sudo apt-get install {' '.join(sorted(lacking))}")
