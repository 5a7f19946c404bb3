import contextlib
import errno
import os
import shutil
from collections import Counter
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help
from bakersdozen.storage.files import StoredFile
from bakersdozen.storage.game_codec import GameWriter
from bakersdozen.storage.history import History
from bakersdozen.storage.ini import IniFile
from bakersdozen.storage.lock import DataLock
from bakersdozen.storage.spare import Spare
from bakersdozen.storage.trouble import Trouble
from bakersdozen.storage.work import complete
from tests.corpus import winning_line
from tests.results import result
from tests.storage.data import FILES, NOW, SAMPLES, Disk, begun, figures, past, play


def test_everything_comes_back(disk):
    before, after = disk.fill(), disk.open()
    assert after.news() == []
    assert after.ledger.tally.calendar.months == before.ledger.tally.calendar.months
    assert after.ledger.tally.statistics == before.ledger.tally.statistics
    assert after.settings.preferences.felt == "wine"
    assert after.settings.keys == {"undo": ("Ctrl+,", "X"), "hint": ()}
    assert vars(after.games.shown) == vars(before.games.shown)
    assert past(after) == [4, 3, 2, 1, 0]


def test_steps_that_replace_undone_ones_are_saved(disk):
    store = disk.fill()
    store.games.shown.cursor = 0
    store.games.shown.extend([winning_line(1)[1:2]])
    store.save()
    assert disk.open().games.shown.steps == [winning_line(1)[1:2]]


class Crash(BaseException):
    pass


def fail_from(monkeypatch, write, failure):
    """Make this write, and every later one, fail."""
    writes = count()

    def failing(real):
        def attempt(file, *arguments, **options):
            if not isinstance(file, Spare) and next(writes) >= write:
                raise failure
            return real(file, *arguments, **options)

        return attempt

    for owner, name in (
        (StoredFile, "write"),
        (History, "append"),
        (History, "make_way"),
        (IniFile, "save"),
    ):
        monkeypatch.setattr(owner, name, failing(getattr(owner, name)))


@pytest.mark.parametrize("earlier", [0, 5])
@pytest.mark.parametrize("write", range(5))
@pytest.mark.parametrize("second_write", range(4))
def test_a_game_counts_once_wherever_two_crashes_fall(
    disk, monkeypatch, earlier, write, second_write
):
    store = disk.fill() if earlier else disk.open()
    store.begin(abandoned := Game.dealt(1))
    store.save()
    store.ledger.count(abandoned.end(NOW))
    store.begin(Game.dealt(2))
    for at in (write, second_write):
        with monkeypatch.context() as patch:
            fail_from(patch, at, Crash)
            with contextlib.suppress(Crash):
                store.save()
        store = disk.open()
    store.save()
    store = disk.open()
    ended = write > 0
    assert (store.games.shown.id != abandoned.id) == ended
    assert figures(store)[0] == len(past(store)) == earlier + ended
    assert store.news() == []


@pytest.mark.parametrize("write", range(5))
def test_results_wait_out_a_full_disk(disk, monkeypatch, write):
    store = disk.fill()
    with monkeypatch.context() as patch:
        fail_from(patch, write, OSError(errno.ENOSPC, "No space left on device"))
        for serial in (5, 6):
            store.ledger.count(result(serial))
            with pytest.raises(OSError, match="No space"):
                store.save()
        assert past(store) == [6, 5, 4, 3, 2, 1, 0]
    store.save()
    assert figures(disk.open()) == (7, 6, 5)
    assert past(disk.open()) == [6, 5, 4, 3, 2, 1, 0]


def test_a_write_that_fails_half_way_leaves_every_file_as_it_was(disk, monkeypatch):
    store, before = disk.fill(), disk.contents()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    store.ledger.count(result(5))
    for save in (store.ledger.save, lambda: store.ledger.history.write(b"new")):
        with pytest.raises(OSError, match="No space"):
            save()
    assert disk.contents() == before


def test_an_old_saved_game_that_was_counted_does_not_count_again(disk):
    store = disk.fill()
    old = disk.contents()["data/game.json"]
    store.ledger.count(store.games.shown.end(NOW))
    store.save()
    (disk.root / "data/game.json").write_bytes(old)
    assert disk.open().games.shown.end(NOW) is None


@pytest.mark.parametrize("name", FILES)
def test_data_from_a_newer_version_is_left_untouched(disk, name):
    disk.fill()
    path = disk.root / name
    newer = (
        path.read_bytes().replace(b'"version":2', b'"version":3').replace(b"format=2", b"format=3")
    )
    path.write_bytes(newer)
    before, store = disk.contents(), disk.open()
    store.begin(Game.dealt(2))
    store.ledger.count(result(9))
    store.save()
    assert [finding.trouble for finding in store.news()] == [Trouble.NEWER]
    assert disk.contents() == before


def test_a_reset_survives_a_rebuild_and_spares_the_rest(disk):
    store = disk.fill()
    store.ledger.count(result(5, rules=SPANISH))
    complete(store.reset_statistics(BAKERS_DOZEN))
    store.ledger.count(result(6))
    store.save()
    (disk.root / "config/statistics.ini").unlink()
    store = disk.open()
    assert figures(store) == (1, 1, 1)
    assert store.ledger.tally.statistics["spanish"].played == 1
    assert len(past(store)) == 7
    assert store.ledger.tally.calendar.months


def test_a_long_history_is_listed_in_full(disk):
    store = disk.open()
    for serial in range(900):
        store.ledger.count(result(serial))
    store.save()
    assert past(disk.open()) == list(range(900))[::-1]


def test_only_one_process_may_write(disk):
    disk.fill().save()
    second = Disk(disk.root).open()
    with pytest.raises(OSError, match="Another window"):
        second.save()
    disk.open()
    assert DataLock(disk.folders.data).acquire()


def test_a_lock_that_qsettings_left_behind_does_not_stop_saving(disk):
    store = disk.fill()
    (disk.root / "config/statistics.ini.lock").touch()
    store.ledger.count(result(5))
    store.save()
    assert "config/statistics.ini.lock" not in disk.contents()


@given(st.lists(st.tuples(st.integers(0, 8), st.lists(st.integers(0, 2), max_size=3))))
def test_a_writer_that_remembers_spells_any_history_as_a_fresh_one_does(edits):
    game, writer = Game.dealt(1), GameWriter()
    for kept, added in edits:
        game.steps[kept:] = [winning_line(1)[:length] for length in added]
        assert writer.to_json(game) == GameWriter().to_json(game)


def test_all_three_games_come_back_with_everything_about_them(disk):
    store, line = disk.open(), winning_line(1)
    ordinary = begun(store, 1, moves=4)
    for kept, losing_move in ((3, 4), (0, None)):
        ordinary.cursor = kept
        other = next(each for each in ordinary.position.legal_moves() if each != line[kept])
        play(ordinary, [other])
        if losing_move:
            ordinary.judge(line[:4], losing_move)
    ordinary.undos, ordinary.par, ordinary.difficulty = 5, 70, "hard"
    store.note_help(ordinary, Help.HINT)
    store.begin(Game.daily(NOW.date(), NOW.date()))
    store.games.show(ordinary)
    store.begin(Game.for_puzzle("first", ordinary.start))
    store.save_game()
    after = disk.open().games
    assert (len(ordinary.dropped), len(ordinary.unjudged)) == (2, 1)
    assert list(map(vars, after)) == list(map(vars, store.games))
    assert (after.shown.counts, after.waiting) == (False, after.ordinary)


def test_a_result_comes_back_with_everything_about_it(disk):
    store = disk.open()
    extras = {"par": 70, "difficulty": "easy", "undos": 2, "seen_won": True}
    made = result(1, help=Counter({Help.HINT: 3}), side_lines="0:2H>3D,1:2H>3D", **extras)
    store.ledger.count(made._replace(day=NOW.date()))
    store.save()
    after = disk.open()
    assert list(after.past_games()) == [made._replace(day=NOW.date())]
    assert after.statistics(BAKERS_DOZEN) == store.statistics(BAKERS_DOZEN)
    assert after.calendar.best(NOW.date()) == (1, 70, 101.0)


def test_damage_in_the_puzzles_progress_spares_what_is_sound(disk):
    path = shutil.copytree(SAMPLES / "v2", disk.root) / "data/learning.json"
    path.write_bytes(junk := path.read_bytes().replace(b"AC>F", b"KC>F"))
    store = disk.open()
    assert (store.learning.attempt("first").solved, store.learning.mistakes) == (True, [])
    store.save()
    ((trouble, kept),) = store.news()
    assert (trouble, kept.read_bytes()) == (Trouble.LEARNING_DAMAGED, junk)
    store = disk.open()
    assert (store.learning.attempt("first").solved, store.news()) == (True, [])
