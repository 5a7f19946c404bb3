import gzip
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo

from bakersdozen import APP_ID, __version__
from bakersdozen.arguments import COMMANDS
from bakersdozen.cli import main
from contents import UNUSED_MODULES, is_wanted, lacking
from deb import write_shared_files
from for_macos import info_plist
from parts import LANGUAGES, missing_in_sqlite
from windows_python import for_windows

linux = pytest.mark.skipif(sys.platform != "linux", reason="the Debian package")

IMPORT_ALL_WITHOUT = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import bakersdozen, miniaudio
for module in pkgutil.walk_packages(bakersdozen.__path__, "bakersdozen."):
    importlib.import_module(module.name)
"""


def test_the_game_imports_nothing_that_the_bundle_leaves_out():
    subprocess.run([sys.executable, "-c", IMPORT_ALL_WITHOUT, *UNUSED_MODULES], check=True)


def test_the_bundle_keeps_each_qt_library_that_the_game_names(root):
    code = "".join(path.read_text("utf-8") for path in (root / "bakersdozen").rglob("*.py"))
    named = set(re.findall(r"PySide6\.Qt(\w+)", code))
    for form in (
        "PySide6/Qt/lib/libQt6{0}.so.6",
        "PySide6/Qt6{0}.dll",
        "PySide6/Qt/lib/Qt{0}.framework/Versions/A/Qt{0}",
    ):
        kept = {name for name in {*named, "Quick"} if is_wanted(form.format(name), "", "BINARY")}
        assert kept == named


@pytest.mark.parametrize("folder", ["PySide6/translations", "PySide6/Qt/translations"])
def test_the_bundle_keeps_qts_catalogue_for_each_language_and_no_other(root, folder):
    ours = (root / "resources" / "translations").glob("bakersdozen_*.qm")
    assert {path.stem.partition("_")[2] for path in ours} - {"en"} <= set(LANGUAGES)
    qts = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)).iterdir()
    kept = [path.name for path in qts if is_wanted(f"{folder}/{path.name}", "", "DATA")]
    assert sorted(kept) == [f"qtbase_{language}.qm" for language in LANGUAGES]


def test_the_bundle_keeps_every_resource_and_a_lost_one_is_named(root):
    resources = root / "resources"
    found = [str("bakersdozen" / path.relative_to(root)) for path in resources.rglob("*")]
    kept = [name for name in found if is_wanted(name, "", "DATA")]
    assert lacking(kept, resources) == []
    assert lacking([name for name in kept if "daily" not in name], resources) == [
        "bakersdozen/resources/daily.tsv"
    ]


def test_windows_gets_one_qt_and_screen_readers_see_its_cards(root):
    pins = for_windows((root / "packaging" / "constraints.txt").read_text("utf-8").splitlines())
    [qt], [binding] = (
        [pin.partition("==")[2] for pin in pins if pin.startswith(name)]
        for name in ("PySide6", "shiboken6")
    )
    assert qt == binding
    assert tuple(map(int, qt.split("."))) >= (6, 11)


@linux
def test_the_portable_archive_carries_sqlite_and_the_check_of_it_passes():
    assert is_wanted("libsqlite3.so.0", "/usr/lib/libsqlite3.so.0", "BINARY")
    assert missing_in_sqlite() == []


def test_the_notices_name_what_qt_has_gained(root):
    notices = (root / "packaging/licences/third-party.txt").read_text("utf-8")
    names = ("D3D12MemoryAllocator", "emoji-segmenter", "libpsl", "Public Suffix List")
    assert [name for name in names if name not in notices] == []
    pins = (root / "packaging/constraints.txt").read_text("utf-8")
    # When this fails, compare the notices with the new Qt's own list.
    assert set(re.findall(r"Essentials==(\d+\.\d+)", pins)) <= {"6.11", "6.12"}


def test_macos_may_show_its_panels_in_the_player_s_language():
    assert info_plist()["CFBundleAllowMixedLocalizations"] is True


def test_the_manual_names_this_version_and_the_oldest_macos_of_the_bundle(root):
    page = (root / "docs/installing.md").read_text("utf-8")
    assert set(re.findall(r"bakersdozen[-_](\d+\.\d+\.\d+)", page)) == {__version__}
    assert f"macOS {info_plist()['LSMinimumSystemVersion']} or later" in page


def test_dev_mode_gives_a_traceback_where_python_ignores_it_as_in_a_bundle(monkeypatch):
    monkeypatch.setattr("bakersdozen.arguments.parse", lambda _: {}["oops"])
    monkeypatch.setenv("PYTHONDEVMODE", "1")  # Too late for this Python to see it.
    with pytest.raises(KeyError):
        main(["deal"])


@pytest.fixture
def share(tmp_path):
    write_shared_files(tmp_path / "usr/share")
    return tmp_path / "usr/share"


@linux
def test_the_desktop_entry_and_the_metadata_are_valid(share, tmp_path):
    entry = share / f"applications/{APP_ID}.desktop"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    subprocess.run(["appstreamcli", "validate-tree", "--no-net", tmp_path], check=True)


@linux
@pytest.mark.parametrize(
    ("file", "form"),
    [
        (f"metainfo/{APP_ID}.metainfo.xml", '"{}-{}"'),
        (f"mime/packages/{APP_ID}.xml", '"{}_{}"'),
        (f"applications/{APP_ID}.desktop", "[{}_{}]"),
    ],
)
def test_each_format_gets_its_own_kind_of_language_tag(share, file, form):
    text = (share / file).read_text("utf-8")
    assert form.format("pt", "BR") in text
    assert form.format("zh", "CN") in text


@linux
def test_the_changelog_and_the_metadata_begin_with_this_version(share):
    changelog = gzip.decompress((share / "doc/bakersdozen/changelog.gz").read_bytes()).decode()
    metadata = (share / f"metainfo/{APP_ID}.metainfo.xml").read_text("utf-8")
    versions = re.findall(r"^bakersdozen \((\S+)\)", changelog, re.MULTILINE)
    assert versions == re.findall(r'<release version="(\S+)"', metadata)
    assert versions[0] == __version__


@linux
def test_the_manual_names_every_command_and_option(share, capsys):
    for command in ([], *([name] for name in COMMANDS)):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
    options = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    manual = gzip.decompress((share / "man/man6/bakersdozen.6.gz").read_bytes()).decode()
    assert [word for word in (*COMMANDS, *options) if word.replace("-", r"\-") not in manual] == []
