"""A player returns to the real release 1, taken from the repository's history, and comes back."""

import io
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.storage.data import SAMPLES, Disk, begun, figures, past, win

RELEASE_1 = "0482bd534f36aa0bf1bc4e489e70cd575ee8c909"
#: In release 1's terms: in each player's folders, start, win a game and quit.
PLAY = """
import sys
from pathlib import Path
from bakersdozen.storage import files, store
from tests.results import result

assert store.VERSION == 1
for root in map(Path, sys.argv[1:]):
    old = store.Store(files.Folders(root / "config", root / "data", root / "logs"))
    old.load()
    old.ledger.count(result(9))
    old.save()
    old.close()
    print("left alone" if old.untouchable else "played")
"""


@pytest.fixture(scope="module")
def play_release_1(pytestconfig, tmp_path_factory):
    command = ["git", "archive", "--format=zip", RELEASE_1, "bakersdozen", "tests/results.py"]
    try:
        found = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs git, and the repository's history")
    zipfile.ZipFile(io.BytesIO(found.stdout)).extractall(folder := tmp_path_factory.mktemp("old"))

    def play(*roots):
        command = [sys.executable, "-c", PLAY, *roots]
        return subprocess.check_output(command, cwd=folder, text=True).splitlines()

    return play


def test_it_leaves_alone_what_this_release_has_played_on(disk, other, play_release_1):
    shutil.copytree(SAMPLES / "v1", disk.root)
    for store in (disk.open(), other.open()):
        win(store, begun(store, 2))
        store.learning.note_solved("first")
        store.save()
    before = disk.contents(), other.contents()
    assert play_release_1(disk.root, other.root) == ["left alone"] * 2
    assert (disk.contents(), other.contents()) == before
    assert (figures(disk.open()), figures(other.open())) == ((6, 5, 4), (1, 1, 1))


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_nothing_is_lost_wherever_the_upgrade_was_killed(tmp_path, pytestconfig, play_release_1):
    command = [sys.executable, "-m", "tests.storage.killed_upgrade", SAMPLES / "v1", tmp_path]
    subprocess.run([*command, "short"], cwd=pytestconfig.rootpath, check=True)
    disks = list(map(Disk, sorted(tmp_path.iterdir())))
    before = [disk.contents() for disk in disks]
    outcomes = play_release_1(*(disk.root for disk in disks))
    assert set(outcomes) == {"played", "left alone"}
    for disk, files, outcome in zip(disks, before, outcomes, strict=True):
        played = outcome == "played"
        assert played or disk.contents() == files
        for _ in range(2):
            store = disk.open()
            assert figures(store) == ((6, 5, 4) if played else (5, 4, 3))
            assert (past(store), store.news()) == ([9] * played + [5, 4, 3, 2, 1, 0], [])
            store.save()
        store.close()
