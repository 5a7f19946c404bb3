"""Finishes the Linux bundle, and makes the portable archive and the .deb of it."""

import platform
import shutil
import subprocess
from pathlib import Path

from bakersdozen import __version__
from bakersdozen.desktop import libraries
from contents import CARRIED_FOR_X11
from deb import binaries_in, build_deb
from icu import trim_icu_data


def package_for_linux(work: Path, dist: Path) -> None:
    bundle = work / "bakersdozen"
    _finish(bundle / "_internal")
    build_deb(work, dist)

    shutil.copytree(work / "licences", bundle / "licences")
    for library in CARRIED_FOR_X11:
        package = (libraries.ALWAYS | libraries.X11)[library]
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", bundle / f"licences/{package}.txt")
    name = f"bakersdozen-{__version__}-linux-{platform.machine()}"
    options = ["--sort=name", "--owner=0", "--group=0", "--numeric-owner", "--auto-compress"]
    archive = dist / f"{name}.tar.xz"
    subprocess.run(["tar", *options, "-cf", archive, "-C", work, bundle.name], check=True)


def _finish(internal: Path) -> None:
    for path in list(internal.rglob("*")):
        if not path.exists():  # A link to a library that was left out.
            path.unlink()
    trim_icu_data(next(internal.glob("libicudata.so.*")).resolve())
    for path in binaries_in(internal):
        subprocess.run(["strip", "--strip-unneeded", "--remove-section=.comment", path], check=True)
        search = subprocess.check_output(["patchelf", "--print-rpath", path], text=True)
        if search.startswith("/"):  # A folder of the machine that built Python.
            subprocess.run(["patchelf", "--remove-rpath", path], check=True)
        path.chmod(0o644)
