"""Prints the path of the last release's .deb, which it builds once. verify_deb.sh upgrades it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cache import cached, quietly
from make import ROOT

#: Version 1.0.0.
RELEASE = "0482bd5"


def build(folder: Path) -> None:
    with TemporaryDirectory() as source:
        quietly(
            "git", "clone", "--no-checkout", ROOT, source
        )  # Its make.py asks git for the files.
        quietly("git", "-C", source, "checkout", RELEASE)
        quietly(sys.executable, Path(source, "packaging", "make.py"))
        [deb] = Path(source, "dist").glob("*.deb")
        folder.mkdir()
        (folder / deb.name).write_bytes(deb.read_bytes())


if __name__ == "__main__":
    print(*cached("earlier-deb", RELEASE, build).glob("*.deb"))
