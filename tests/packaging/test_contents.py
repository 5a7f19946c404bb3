import gzip
import re
import subprocess
import sys
from importlib import import_module

import pytest

from bakersdozen import APP_ID
from bakersdozen.cli import COMMANDS, main

pytestmark = pytest.mark.usefixtures("scripts")
linux = pytest.mark.skipif(sys.platform != "linux", reason="the Debian package")

IMPORT_ALL_WITHOUT = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import bakersdozen, miniaudio
for module in pkgutil.walk_packages(bakersdozen.__path__, "bakersdozen."):
    importlib.import_module(module.name)
"""


def test_the_game_imports_nothing_that_the_bundle_leaves_out():
    unused = import_module("contents").UNUSED_MODULES
    subprocess.run([sys.executable, "-c", IMPORT_ALL_WITHOUT, *unused], check=True)


def test_the_bundle_keeps_each_qt_library_that_the_game_names(root):
    is_wanted = import_module("contents").is_wanted
    code = "".join(path.read_text("utf-8") for path in (root / "bakersdozen").rglob("*.py"))
    named = set(re.findall(r"PySide6\.Qt(\w+)", code))
    for form in (
        "PySide6/Qt/lib/libQt6{0}.so.6",
        "PySide6/Qt6{0}.dll",
        "PySide6/Qt/lib/Qt{0}.framework/Versions/A/Qt{0}",
    ):
        kept = {name for name in {*named, "Quick"} if is_wanted(form.format(name), "", "BINARY")}
        assert kept == named


@pytest.fixture
def share(tmp_path):
    import_module("deb").write_shared_files(tmp_path / "usr/share")
    return tmp_path / "usr/share"


@linux
def test_the_desktop_entry_and_the_metadata_are_valid(share, tmp_path):
    entry = share / f"applications/{APP_ID}.desktop"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    subprocess.run(["appstreamcli", "validate-tree", "--no-net", tmp_path], check=True)


@linux
def test_the_manual_names_every_command_and_option(share, capsys):
    for command in ([], *([name] for name in COMMANDS)):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
    options = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    manual = gzip.decompress((share / "man/man6/bakersdozen.6.gz").read_bytes()).decode()
    assert [word for word in (*COMMANDS, *options) if word.replace("-", r"\-") not in manual] == []
