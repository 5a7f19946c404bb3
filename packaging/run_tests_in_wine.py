"""Runs the tests on a Python for Windows under Wine, as the files are now.

    python3 packaging/run_tests_in_wine.py [ARGUMENTS FOR PYTEST]

The tests of tests/e2e need an X server. tests/packaging/verify_windows.py stands in for them.
"""

import shutil
import sys
from pathlib import Path

from make import ROOT
from windows_python import windows_python
from wine import kept_prefix

COPY = ROOT / "build" / "wine-tests"
#: In Wine's root. A prefix's own folder of fonts is empty.
FONTS = Path("/usr/share/fonts/truetype/dejavu")
#: pytest needs the first only on Windows, so pip on Linux passes over it. A test runs the second.
EXTRAS = ("colorama", "pip")


def main(arguments: list[str]) -> int:
    python = windows_python("python-test", ROOT, *EXTRAS, extra="test")
    shutil.rmtree(COPY, ignore_errors=True)
    made = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, COPY, ignore=made)
    with kept_prefix("prefix-test") as wine:
        _install_in_place(python, wine.path(COPY))
        # Wine passes on a variable of Qt's only with this prefix.
        env = wine.finding(python) | {"PYTHONUTF8": "1", "WINEQT_QPA_FONTDIR": wine.path(FONTS)}
        pytest = ("-m", "pytest", "--ignore=tests/e2e", *arguments)
        return wine.run(python / "python.exe", *pytest, env=env, cwd=COPY)


def _install_in_place(python: Path, copy: str) -> None:
    """What an editable install does, which pip could do only with the network inside Wine."""
    (python / "Lib/site-packages/bakersdozen.pth").write_text(copy, "utf-8")
    (COPY / "bakersdozen" / "resources").symlink_to("../resources")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
