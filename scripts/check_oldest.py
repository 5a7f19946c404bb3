"""Runs the tests with the oldest PySide6, and other dependencies, that pyproject.toml allows.

    python3 scripts/check_oldest.py [pytest's arguments]

It keeps its own virtual environment in build/oldest. That PySide6 needs Python 3.13 or older.
"""

import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / "build" / "oldest"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def oldest() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [requirement.replace(">=", "==") for requirement in project["dependencies"]]


def main(arguments: list[str]) -> int:
    if not PYTHON.exists():
        venv.create(VENV, clear=True, with_pip=True)
    print("Testing with", ", ".join(oldest()), flush=True)
    install = ["-m", "pip", "install", "--quiet", "--editable", ".[test]", *oldest()]
    status = subprocess.call([PYTHON, *install], cwd=ROOT)
    return status or subprocess.call([PYTHON, "-m", "pytest", *arguments], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
