"""The Debian package: the bundle in /usr/lib, and what a desktop needs in /usr/share."""

import gzip
import hashlib
import os
import shutil
import subprocess
import textwrap
import time
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from bakersdozen import APP_ID, __version__
from bakersdozen.desktop import DESKTOP_FLAG, freedesktop
from bakersdozen.desktop.freedesktop import with_texts
from contents import CARRIED

TEMPLATES = Path(__file__).with_name("linux")


def build_deb(work: Path, dist: Path) -> None:
    root = work / "debian" / "bakersdozen"
    home = root / "usr/lib/bakersdozen"
    from_system = shutil.ignore_patterns(*CARRIED)
    shutil.copytree(work / "bakersdozen", home, symlinks=True, ignore=from_system)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/bakersdozen").symlink_to("../lib/bakersdozen/bakersdozen")
    write_shared_files(root / "usr/share")
    _write_licences(work / "licences", root / "usr/share/doc/bakersdozen")

    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    sums = (f"{_md5(path)}  {path.relative_to(root)}\n" for path in files)
    _write(root / "DEBIAN/md5sums", "".join(sums))
    for name in ("control", "changelog", "shlibs.local"):
        _write(work / "debian" / name, _filled(name))
    # GTK's plugin is used only where GTK is there already.
    linked = [path for path in binaries_in(home) if path.name != "libqgtk3.so"]
    private = [f"-l{home / '_internal'}", "--ignore-missing-info", "--warnings=0"]
    subprocess.run(["dpkg-shlibdeps", *private, *linked], cwd=work, check=True)
    subprocess.run(["dpkg-gencontrol", f"-P{root}"], cwd=work, check=True)
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, dist], check=True)


def write_shared_files(share: Path) -> None:
    freedesktop.install(share, ["bakersdozen", DESKTOP_FLAG])
    _write(share / f"metainfo/{APP_ID}.metainfo.xml", _filled("metainfo.xml"))
    _write(share / "man/man6/bakersdozen.6.gz", _filled("bakersdozen.6"))
    _write(share / "doc/bakersdozen/changelog.gz", _filled("changelog"))


def binaries_in(folder: Path) -> list[Path]:
    def is_elf(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4) == b"\x7fELF"

    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return sorted(filter(is_elf, files))


def _write_licences(licences: Path, doc: Path) -> None:
    common = ("LGPL-3.0.txt", "GPL-3.0.txt", "Apache-2.0.txt", "MPL-2.0.txt")
    shutil.copytree(licences, doc / "licences", ignore=shutil.ignore_patterns(*common))
    for name in common:
        text = name.removesuffix(".txt").replace("3.0", "3")
        (doc / "licences" / name).symlink_to(f"../../../common-licenses/{text}")
    parts = (
        (licences / "README.txt").read_text("utf-8"),
        "The files named above are in /usr/share/doc/bakersdozen/licences. The GNU and Apache\n"
        "licences are also /usr/share/common-licenses/LGPL-3, /usr/share/common-licenses/GPL-3\n"
        "and /usr/share/common-licenses/Apache-2.0.\n",
        textwrap.indent((licences / "bakersdozen.txt").read_text("utf-8"), "    "),
    )
    _write(doc / "copyright", "\n".join(parts))


def _filled(name: str) -> str:
    when = datetime.fromtimestamp(float(os.environ.get("SOURCE_DATE_EPOCH", time.time())), UTC)
    return Template(with_texts((TEMPLATES / name).read_text("utf-8"))).substitute(
        app_id=APP_ID,
        version=__version__,
        day=when.date(),
        moment=format_datetime(when),
        maintainer="The Baker's Dozen maintainers <maintainers@bakersdozen.example>",
    )


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    data = text.encode()
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def _md5(path: Path) -> str:
    return hashlib.md5(path.read_bytes(), usedforsecurity=False).hexdigest()
