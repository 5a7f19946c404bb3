"""Prints the path of the last release's package, which it builds once. The checks upgrade it.

python3 packaging/earlier_release.py whl|deb|exe
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cache import cached, quietly
from make import ROOT

#: Version 3.0.0.
RELEASE = "54ea32a"
BUILDERS = {"whl": "make.py", "deb": "make.py", "exe": "make_windows.py"}


def earlier_package(kind: str) -> Path:
    builder = Path("packaging", BUILDERS[kind])

    def build(folder: Path) -> None:
        with TemporaryDirectory() as source:  # A clone, since the builders ask git for the files.
            quietly("git", "clone", "--no-checkout", ROOT, source)
            quietly("git", "-C", source, "checkout", RELEASE)
            quietly(sys.executable, source / builder)
            shutil.copytree(Path(source, "dist"), folder)

    return next(cached(f"earlier-{builder.stem}", RELEASE, build).glob(f"*.{kind}"))


if __name__ == "__main__":
    print(earlier_package(sys.argv[1]))
