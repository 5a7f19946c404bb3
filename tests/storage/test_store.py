"""What is saved comes back, and a save is all or nothing."""

import errno
import re
import sqlite3
from collections import Counter
from contextlib import closing, contextmanager
from copy import copy
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bakersdozen.coach.practice.drill import Drill, DrillAttempt, DrillKind
from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help
from bakersdozen.storage import codec, lock, tables
from bakersdozen.storage.database import Database
from bakersdozen.storage.game_codec import game_to_json
from bakersdozen.storage.lock import DataLock
from bakersdozen.storage.trouble import Trouble
from bakersdozen.storage.work import complete
from tests.corpus import winning_line
from tests.results import mistakes, result
from tests.storage.data import (
    DATABASE,
    NOW,
    SETTINGS,
    Disk,
    begun,
    exported,
    figures,
    imported,
    past,
    play,
    troubles,
    win,
)


def test_everything_comes_back(disk):
    before = disk.fill()
    days, after = before.calendar.days, disk.open()
    assert (after.take_findings(), after.calendar.days) == ([], days)
    assert codec.STATISTICS.write(after.statistics(BAKERS_DOZEN)) == codec.STATISTICS.write(
        before.statistics(BAKERS_DOZEN)
    )
    assert after.preferences.felt == "wine"
    assert after.settings.keys == {"undo": ("Ctrl+,", "X"), "hint": ()}
    assert vars(after.games.shown) == vars(before.games.shown) | {"seen_won": True}
    assert past(after) == [4, 3, 2, 1, 0]


def test_all_three_games_come_back_with_everything_about_them(disk):
    store, line = disk.open(), winning_line(1)
    ordinary = begun(store, 1, moves=4)
    for kept, losing_move in ((3, 4), (0, None)):
        ordinary.cursor = kept
        other = next(each for each in ordinary.position.legal_moves() if each != line[kept])
        play(ordinary, [other])
        if losing_move:
            ordinary.judge(line[:4], losing_move)
        store.save_game()
    ordinary.undos, ordinary.par, ordinary.difficulty, ordinary.coach_moves = 5, 70, "hard", 3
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
    made = result(1, help=Counter({Help.HINT: 3}), side_lines="0:2H>3D,1:2H>3D", day=NOW.date())
    made = made._replace(par=70, difficulty="easy", undos=2, seen_won=True, profile="a" * 16)
    store.record(made := made._replace(utc_offset=0, restarts=0, coach_moves=11))
    store.save()
    assert list(disk.open().past_games()) == [made]


def test_new_results_name_their_profile(disk, other):
    for each in (disk, disk, other):
        store = each.open()
        win(store, begun(store, 1))
        store.save()
    first, second, third = (e.profile for d in (disk, other) for e in d.open().past_games())
    assert "" != first == second != third


def practise(learning):
    line = winning_line(1)
    drill = Drill("first", DrillKind.SAFE, Game.dealt(1).start, line[0], False, line)
    learning.note_miss("puzzle")
    learning.add_mistakes("1" * 16, list(mistakes(musical_chairs=2)))
    learning.drills["second"] = drill._replace(id="second")
    learning.note_answer(drill, DrillAttempt("a", "first", NOW, False, "", 40))


def practice(store):
    names = ("attempts", "mistakes", "examined", "drills", "log")
    return [dict(getattr(store.learning, name)) for name in names]


def test_practice_comes_back_and_travels(disk, other):
    practise((store := disk.open()).learning)
    store.save()
    before = practice(store)
    assert all(before)
    imported(other.open(), exported(store := disk.open()))
    assert practice(store) == practice(other.open()) == before
    del store.learning.drills["second"]
    assert list(store.learning.drills) == ["first"]
    store.save()
    assert list(disk.open().learning.drills) == ["first"]


@contextmanager
def failing(monkeypatch, from_write):
    """Make this write of a row, and every later one, meet a full disk."""
    real, writes = Database.put, iter(range(1000))

    def put(*arguments):
        if next(writes) >= from_write:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Database, "put", put)
        yield


@pytest.mark.parametrize("write", range(3))
def test_the_end_of_a_game_is_saved_whole_or_not_at_all(disk, tmp_path, monkeypatch, write):
    store = disk.fill()
    store.note_help(abandoned := store.games.shown, Help.HINT)
    store.finish(abandoned, NOW)
    begun(store, 2)
    with failing(monkeypatch, write), pytest.raises(OSError, match="No space"):
        store.save_game()
    (killed := disk.as_killed(tmp_path / "killed")).lose("config/unsaved.json")
    after = killed.open()
    assert (figures(after), after.games.shown.id) == ((5, 4, 3), abandoned.id)
    assert not after.deal_notes(BAKERS_DOZEN, 1).helped
    killed.close()
    assert (figures(store), len(past(store))) == ((6, 4, 0), 6)
    store.save()
    after = disk.open()
    assert (figures(after), after.games.shown.number, troubles(after)) == ((6, 4, 0), 2, [])


def test_results_wait_out_a_database_that_cannot_grow(disk):
    store = disk.fill()
    store._database.execute("PRAGMA max_page_count = 1")
    for serial in range(5, 60):
        store.record(result(serial))
    with pytest.raises(OSError, match=r"No space.*bakersdozen\.sqlite"):
        store.save()
    store._database.execute("PRAGMA max_page_count = 100000")
    store.save()
    assert past(disk.open()) == list(range(60))[::-1]
    assert not disk.folders.unsaved.exists()


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
@pytest.mark.parametrize("released", ["in time", "after quitting", "never"])
def test_a_lock_that_another_program_holds_costs_no_game(disk, mode, released):
    disk.fill()
    disk.close()
    with closing(sqlite3.connect(disk.root / DATABASE, isolation_level=None)) as holder:
        holder.executescript(f"PRAGMA locking_mode = {mode}; BEGIN EXCLUSIVE")
        store = disk.open()
        assert (figures(store), troubles(store)) == ((5, 4, 3), [])
        win(store, store.games.shown)
        begun(store, 2, moves=3)
        with pytest.raises(OSError, match="Another program"):
            store.save()
        if released != "never":
            holder.close()
        if released == "in time":
            store.save()
        store = disk.open()
        assert (figures(store), store.games.shown.move_count) == ((6, 5, 4), 3)
    store.save()
    store = disk.open()
    assert (figures(store), troubles(store), disk.folders.unsaved.exists()) == (
        (6, 5, 4),
        [],
        False,
    )


@pytest.mark.parametrize("is_new", [True, False])
def test_a_disk_without_locks_is_mentioned_once_and_saves(disk, monkeypatch, is_new):
    fcntl = pytest.importorskip("fcntl")
    if not is_new:
        disk.fill()

    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    def connect(name, *arguments, real=sqlite3.connect, **options):
        """SQLite takes its locks in C, so refuse any connection that would take one."""
        if not re.search("nolock|unix-none|immutable|memory", str(name)):
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = sqlite3.SQLITE_BUSY
            raise error
        return real(name, *arguments, **options)

    disk.close()
    monkeypatch.setattr(sqlite3, "connect", connect)
    monkeypatch.setattr(fcntl, "flock", refuse)
    monkeypatch.setattr(fcntl, "lockf", refuse)
    for told in ([Trouble.NO_LOCKS], []):
        store = disk.open()
        win(store, begun(store, 2))
        store.save()
        assert (troubles(store), lock.has_locks(disk.folders.data)) == (told, False)
    assert not list(disk.root.rglob("*-wal"))
    disk.lose(DATABASE)
    assert len(past(disk.open())) == 2 + 5 * (not is_new)


@pytest.mark.parametrize("blocked", ["config", "data"])
def test_whatever_can_be_saved_is(disk, blocked):
    disk.root.mkdir()
    (disk.root / blocked).write_text("in the way")
    for launch in (1, 2):
        store = disk.open()
        store.prefer(felt="wine")
        store.learning.note_solved(f"puzzle {launch}")
        win(store, begun(store, 1))
        begun(store, 2, moves=launch)
        with pytest.raises(OSError, match=blocked):
            store.save()
    disk.close()
    (disk.root / blocked).unlink()
    for _ in range(2):
        store = disk.open()
        assert (figures(store), len(past(store)), troubles(store)) == ((2, 2, 2), 2, [])
        assert (len(store.learning.attempts), store.games.shown.cursor) == (2, 2)
        assert (store.preferences.felt == "wine") == (blocked == "data")
        store.save()


@pytest.mark.parametrize("name", [DATABASE, SETTINGS])
def test_data_from_a_newer_version_is_left_untouched(disk, name):
    disk.fill()
    if name == DATABASE:
        disk.execute("PRAGMA user_version = 4")
    else:
        (disk.root / name).write_bytes(disk.contents()[name].replace(b"format=3", b"format=4"))
    before, store = disk.contents(), disk.open()
    win(store, begun(store, 2))
    store.save()
    with pytest.raises(OSError, match="cannot be read"):
        complete(store.reset_statistics(BAKERS_DOZEN))
    assert (troubles(store), disk.contents()) == ([Trouble.NEWER], before)


def test_a_reset_spares_the_rest(disk):
    store = disk.fill()
    store.record(result(5, rules=SPANISH))
    complete(store.reset_statistics(BAKERS_DOZEN))
    store.record(result(6))
    store.save()
    store = disk.open()
    assert (figures(store), store.statistics(SPANISH).played) == ((1, 1, 1), 1)
    assert (len(past(store)), len(store.calendar.days)) == (7, 1)
    assert [each.id for each in store.latest_results(BAKERS_DOZEN, 40)] == [result(6).id]


def test_a_long_history_is_listed_in_full_and_a_start_reads_none_of_it(disk, monkeypatch):
    store = disk.open()
    for serial in range(300):
        store.record(result(serial, number=serial + 10))
        if serial == 280:
            store.save()
    assert past(store) == list(range(300))[::-1]
    begun(store, 2)
    store.save()
    read = []
    monkeypatch.setitem(tables.CODECS, "results", (codec.RESULT.write, read.append))
    store = disk.open()
    play(begun(store, 1), winning_line(1)[1:2])
    store.save()
    assert (figures(store)[0], read) == (300, [])


@pytest.mark.parametrize("year", [1, 1969, 3000, 9999])
def test_a_game_that_ended_by_a_wrong_clock_is_kept_in_its_place(disk, year):
    store = disk.open()
    store.record(result(1, ended=datetime(year, 12, 30, tzinfo=UTC)))
    store.record(result(2, False))
    store.save()
    disk.lose(DATABASE)
    store = disk.open()
    assert (figures(store), past(store)) == ((2, 1, 0), [2, 1])


def test_only_one_process_may_write_and_another_may_read(disk):
    disk.fill()
    second = Disk(disk.root).open()
    assert figures(second) == (5, 4, 3)
    with pytest.raises(OSError, match="Another window"):
        second.save()
    second.close()
    disk.close()
    free = DataLock(disk.folders.data)
    assert free.acquire()
    free.release()


@given(st.lists(st.tuples(st.integers(0, 8), st.lists(st.integers(0, 2), max_size=3))))
def test_a_game_that_is_written_again_is_spelled_as_a_fresh_one_is(edits):
    game = Game.dealt(1)
    for kept, added in edits:
        game.steps[kept:] = [winning_line(1)[:length] for length in added]
        assert game_to_json(game) == game_to_json(copy(game))
