"""Special files, and what Windows and macOS do differently, injected here."""

import errno
import os
import shutil
import sys
import threading
import tracemalloc
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace
from urllib.parse import unquote

import platformdirs
import pytest
from platformdirs.macos import MacOS

from bakersdozen.engine.errors import BadInput
from bakersdozen.storage import files, text_input
from bakersdozen.storage.database import file_uri
from bakersdozen.storage.exchange import export_data, import_data
from bakersdozen.storage.files import Folders, write_atomically
from bakersdozen.storage.store import Store
from bakersdozen.storage.text_input import read_text
from tests.results import result
from tests.storage.data import (
    DATABASE,
    HISTORY,
    NOW,
    SAMPLES,
    SETTINGS,
    Disk,
    begun,
    figures,
    past,
    troubles,
)
from tests.storage.test_samples import assert_whole

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs pipes and devices")
SPECIAL = {
    "folder": Path.mkdir,
    "pipe": lambda path: os.mkfifo(path),
    "device": lambda path: path.symlink_to("/dev/zero"),
}
KINDS = ["folder", pytest.param("pipe", marks=posix), pytest.param("device", marks=posix)]
REPORTED = [DATABASE, SETTINGS]
OTHERS = [f"{DATABASE}-wal", f"{DATABASE}-journal", f"data/backups/{NOW.date()}.sqlite"]


@pytest.mark.parametrize("kind", KINDS[:2])
@pytest.mark.parametrize("name", REPORTED + OTHERS)
def test_a_special_file_in_any_place_is_set_aside(disk, name, kind):
    disk.fill()
    disk.lose(name)
    SPECIAL[kind](disk.root / name)
    store = disk.open(restore=True)
    begun(store, 2)
    store.record(result(6))
    store.save()
    assert len(troubles(store)) == (name in REPORTED)
    store = disk.open()
    assert any(map(files.is_special, disk.root.rglob(f"{Path(name).name}*")))
    assert (figures(store), store.games.shown.number, troubles(store)) == ((6, 5, 4), 2, [])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", [HISTORY, "data/game.json", "config/statistics.ini"])
def test_a_special_file_among_the_old_files_does_not_stop_the_upgrade(disk, name, kind):
    disk.lay("v2-reset").lose(name)
    SPECIAL[kind](disk.root / name)
    store = disk.open()
    assert (figures(store), store.games.shown.number) == ((1, 1, 1), 1)


@pytest.mark.parametrize("kind", KINDS)
def test_a_special_file_is_neither_opened_nor_saved_over(disk, tmp_path, kind):
    SPECIAL[kind](path := tmp_path / "chosen")
    with pytest.raises(BadInput, match=r"Cannot read .*chosen"):
        read_text(path)
    with pytest.raises(BadInput, match=r"Cannot read .*chosen"):
        import_data(disk.open(), path).result()
    with pytest.raises(OSError, match="Not an ordinary file"):
        export_data(disk.open(), path).result()
    assert files.is_special(path)


@posix
def test_a_command_reads_a_pipe_only_if_something_writes_to_it(tmp_path, monkeypatch):
    os.mkfifo(path := tmp_path / "pipe")
    monkeypatch.setattr(text_input, "_WAIT_FOR_WRITER", 0.01)
    with pytest.raises(BadInput, match="nothing is writing"):
        read_text(path, streams=True)
    monkeypatch.setattr(text_input, "_WAIT_FOR_WRITER", 60)
    writer = threading.Thread(target=path.write_text, args=["Deal: 1"])
    writer.start()
    assert read_text(path, streams=True) == "Deal: 1"
    writer.join()


def test_reading_takes_memory_for_the_file_and_not_for_the_limit(tmp_path):
    (path := tmp_path / "batch").write_text("x" * 450)
    tracemalloc.start()
    try:
        assert len(read_text(path, 500_000_000)) == 450
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def deny(monkeypatch, owner, name, times, only=lambda *_: True):
    """Make the first few calls fail, as a scanner's hold does on Windows."""
    real, denied = getattr(owner, name), []

    def held(*arguments, **options):
        if len(denied) < times and only(*arguments):
            denied.append(arguments)
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, held)
    return denied


def test_a_file_that_is_held_for_a_moment_is_replaced_all_the_same(tmp_path, monkeypatch):
    denied = deny(monkeypatch, os, "replace", 2)
    write_atomically(tmp_path / "file", b"new")
    assert (len(denied), (tmp_path / "file").read_bytes()) == (2, b"new")


def test_one_that_stays_held_is_reported_and_left_whole(tmp_path, monkeypatch):
    (path := tmp_path / "file").write_bytes(b"old")
    deny(monkeypatch, os, "replace", 100)
    with pytest.raises(PermissionError):
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@pytest.fixture
def mac(monkeypatch, tmp_path):
    """The home folder of a Mac on which no XDG variable is set."""
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(platformdirs, "PlatformDirs", MacOS)
    monkeypatch.setenv("HOME", str(tmp_path))
    for kind in ("CONFIG", "DATA", "STATE"):
        monkeypatch.delenv(f"XDG_{kind}_HOME")
    return tmp_path / "Library/Application Support/bakersdozen"


def launched():
    store = Store(Folders.of_user())
    store.load()
    store.save()
    return store


def lay_release_1(mac, tmp_path, monkeypatch, kinds):
    for kind in ("config", "data"):
        folder = tmp_path / kind / "bakersdozen" if kind in kinds else mac
        shutil.copytree(SAMPLES / "v1" / kind, folder, dirs_exist_ok=True)
    for kind in kinds:
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(tmp_path / kind))


@pytest.mark.parametrize("kinds", [["config", "data"], ["config"], ["data"]])
def test_macos_ignores_xdg_and_takes_in_what_release_1_kept_there(
    mac, tmp_path, monkeypatch, kinds
):
    lay_release_1(mac, tmp_path, monkeypatch, kinds)
    before = [Disk(tmp_path / kind).contents() for kind in kinds]
    assert Folders.of_user()[:2] == (mac, mac)
    store = launched()
    assert_whole(store, store.games.shown)
    store.close()
    for kind in kinds:
        monkeypatch.delenv(f"XDG_{kind.upper()}_HOME")
    store = launched()
    assert_whole(store, store.games.shown)
    assert past(store) == [5, 4, 3, 2, 1, 0]
    store.close()
    assert [Disk(tmp_path / kind).contents() for kind in kinds] == before


def test_games_played_from_finder_and_from_terminal_are_merged(mac, tmp_path, monkeypatch):
    store = launched()
    store.record(result(9))
    store.save()
    store.close()
    lay_release_1(mac, tmp_path, monkeypatch, ["config", "data"])
    for _ in range(2):
        store = launched()
        assert figures(store) == (6, 5, 4)
        store.close()


def test_a_draft_is_synced_before_it_takes_a_file_s_place_and_the_folder_after(
    tmp_path, monkeypatch
):
    (path := tmp_path / "file").write_bytes(b"old")
    synced = []
    monkeypatch.setattr(
        os, "fsync", lambda file: synced.append((os.fstat(file).st_ino, path.read_bytes()))
    )
    write_atomically(path, b"new")
    folder = [] if sys.platform == "win32" else [(tmp_path.stat().st_ino, b"new")]
    assert synced == [(path.stat().st_ino, b"old"), *folder]


@posix
def test_a_link_to_a_file_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "file")
    write_atomically(tmp_path / "link", b"new")
    assert ((tmp_path / "link").is_symlink(), (tmp_path / "file").read_bytes()) == (True, b"new")


def test_a_windows_share_is_a_path_for_sqlite_and_not_a_host(monkeypatch):
    monkeypatch.setattr(os, "sep", "\\")
    share, drive = map(PureWindowsPath, (r"\\server\home\a.db", r"C:\a b\c?.db"))
    uris = [unquote(file_uri(share)), unquote(file_uri(drive)), file_uri(drive).count("?")]
    monkeypatch.undo()
    assert uris == ["file:////server/home/a.db", "file:///C:/a b/c?.db", 0]
