"""Runs the tests at both ends of what the game supports.

    python3 scripts/check_oldest.py [pytest's arguments]

One run has the oldest Python and the oldest dependencies that pyproject.toml allows. The other has
the newest Python and the newest dependencies. Both Pythons must be on the path. Each run keeps its
own virtual environment in build/.
"""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NEWEST_PYTHON = "3.15"


def run_tests(version: str, install_options: list[str], arguments: list[str]) -> int:
    """Install the game for this version of Python, and return pytest's exit status."""
    folder = ROOT / "build" / f"python{version}"
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        launcher = ["py", f"-{version}"] if sys.platform == "win32" else [f"python{version}"]
        if not shutil.which(launcher[0]):
            print(f"{launcher[0]} is not on the path.", file=sys.stderr)
            return 1
        subprocess.run([*launcher, "-m", "venv", "--clear", folder], check=True)
    print(f"Testing with Python {version}", *install_options, flush=True)
    install = ["-m", "pip", "install", "--quiet", "--editable", ".[test]", *install_options]
    status = subprocess.call([python, *install], cwd=ROOT)
    return status or subprocess.call([python, "-m", "pytest", *arguments], cwd=ROOT)


def main(arguments: list[str]) -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    oldest_python = project["requires-python"].removeprefix(">=")
    oldest = [requirement.replace(">=", "==") for requirement in project["dependencies"]]
    newest = ["--upgrade", "--upgrade-strategy=eager"]
    statuses = (
        run_tests(oldest_python, oldest, arguments),
        run_tests(NEWEST_PYTHON, newest, arguments),
    )
    return int(any(statuses))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
