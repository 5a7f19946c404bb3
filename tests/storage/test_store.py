"""What is saved comes back, and a save is all or nothing."""

import errno
import re
import sqlite3
import threading
from collections import Counter
from contextlib import closing
from copy import copy
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bakersdozen.coach.practice.drill import Drill, DrillAttempt, DrillKind
from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.play.game import Challenge, Game
from bakersdozen.play.kinds import Help
from bakersdozen.storage import codec, database, tables
from bakersdozen.storage.database import Database
from bakersdozen.storage.game_codec import game_to_json
from bakersdozen.storage.lock import DataLock
from bakersdozen.storage.pending import list_pending
from bakersdozen.storage.records import ORDERS
from bakersdozen.storage.trouble import Newer, Part
from tests.corpus import winning_line
from tests.results import mistakes, rated, result
from tests.storage.data import (
    BACKUPS,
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
    refusing,
    troubles,
    win,
)


def test_everything_comes_back(disk):
    before = disk.fill()
    days, after = before.calendar.days, disk.open()
    assert (troubles(after), after.calendar.days) == ([], days)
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
        store.save()
    ordinary.undos, ordinary.par, ordinary.difficulty, ordinary.coach_moves = 5, 70, "hard", 3
    ordinary.bookmark, ordinary.challenge = line[:4], Challenge(moves=70, stars=2)
    store.note_help(ordinary, Help.HINT)
    store.begin(Game.daily(NOW.date(), NOW.date()))
    store.games.show(ordinary)
    store.begin(Game.for_puzzle("first", ordinary.start))
    store.save()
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
    for days, each in enumerate((disk, disk, other)):
        store = each.open()
        win(store, begun(store, 1), NOW + timedelta(days))
        store.save()
    first, second, third = (e.profile for d in (disk, other) for e in d.open().past_games())
    assert "" != first == second != third


def practise(learning):
    line = winning_line(1)
    drill = Drill("first", DrillKind.SAFE, Game.dealt(1).start, line[0], False, line)
    learning.note_miss("puzzle")
    learning.add_mistakes("1" * 16, list(mistakes(musical_chairs=2)))
    learning.drills["second"] = drill._replace(
        id="second", kind=DrillKind.SHORT, card=line[0].card, limit=3, reason="twice"
    )
    learning.keep_mistakes([list(mistakes(buried_key=3))[2]._replace(wasted=2)])
    learning.note_answer(drill, DrillAttempt("a", "first", NOW, False, "", 40))


def practice(store):
    names = ("attempts", "mistakes", "examined", "drills", "log")
    return [dict(getattr(store.learning, name)) for name in names]


def test_practice_comes_back_and_travels(disk, other):
    practise((store := disk.open()).learning)
    store.save()
    before = practice(store)
    assert all(before)
    assert [each.wasted for each in store.learning.latest_mistakes(wasted=True)] == [2]
    imported(other.open(), exported(store := disk.open()))
    assert practice(store) == practice(other.open()) == before
    del store.learning.drills["second"]
    assert list(store.learning.drills) == ["first"]
    store.save()
    assert list(disk.open().learning.drills) == ["first"]


@pytest.mark.parametrize("write", range(4))
def test_the_end_of_a_game_is_saved_whole_or_not_at_all(disk, monkeypatch, write):
    store = disk.fill()
    store.note_help(abandoned := store.games.shown, Help.HINT)
    store.finish(abandoned, NOW)
    begun(store, 2)
    real, writes = Database.put, iter(range(1000))

    def put(*arguments):
        if threading.current_thread() is not threading.main_thread() and next(writes) >= write:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Database, "put", put)
        store.save()
    assert str(store.problem.cause).startswith("No space left on device")
    for path in list_pending(disk.folders.data):
        path.unlink()
    on_disk = Disk(disk.root).open()
    assert (figures(on_disk), on_disk.games.shown.id) == ((5, 4, 3), abandoned.id)
    assert not on_disk.deal_notes(BAKERS_DOZEN, 1).helped
    store.save()
    assert store.problem is None
    after = disk.open()
    assert (figures(after), after.games.shown.number, troubles(after)) == ((6, 4, 0), 2, [])


def test_a_commit_is_durable(disk, monkeypatch):
    monkeypatch.undo()  # The other tests do not wait for the disk.
    disk.fill()
    with Database.opened(disk.folders.database) as file, file.transaction():
        modes = [file.execute(f"PRAGMA {name}") for name in ("synchronous", "journal_mode")]
    assert modes == [[(3,)], [("delete",)]]


def test_play_goes_on_while_the_disk_does_not_answer(disk):
    store = disk.fill()
    with database.file_in_use:  # No other thread can reach the file.
        win(store, store.games.shown)
        store.save_soon()
        begun(store, 2, moves=3)
        store.save_soon()
        assert (figures(store), len(past(store)), store.is_busy) == ((6, 5, 4), 6, True)
    disk.kill()
    store = disk.open()
    assert (figures(store), store.games.shown.move_count) == ((6, 5, 4), 3)


def test_a_mistake_in_a_statement_is_an_error_and_not_damage(disk):
    with pytest.raises(sqlite3.OperationalError, match="no such column"):
        disk.fill().select("results", "WHERE nonsense")


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES, errno.EROFS])
def test_games_wait_in_memory_while_they_cannot_be_saved(disk, other, code):
    store = disk.fill()
    with refusing(code, disk.root):
        for _ in range(3):
            win(store, begun(store, 2))
            store.save()
            assert (store.problem.part, store.problem.error.errno) == (Part.GAMES, code)
        imported(other.open(), exported(store))
    store.save()
    assert store.problem is None
    assert figures(disk.open()) == figures(other.open()) == (8, 7, 6)


def test_a_backup_that_cannot_be_made_is_a_problem_until_it_is_made(disk):
    store = disk.fill()
    with refusing(errno.EACCES, disk.root / BACKUPS):
        win(store, store.games.shown)
        store.save()
        store.save()
        assert (store.problem.part, store.problem.path.parent.name) == (Part.BACKUP, "backups")
    store.save()
    assert store.problem is None
    disk.kill()
    disk.lose(DATABASE)
    assert len(past(disk.open(restore=True))) == 6


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_another_program_s_lock_never_shows_an_earlier_game(disk, monkeypatch, lock):
    monkeypatch.setattr(database, "_WAIT_FOR_LOCK_SECONDS", 0)
    play((store := disk.fill()).games.shown, winning_line(1)[3:30])
    store.save()
    disk.kill()
    with closing(sqlite3.connect(disk.root / DATABASE, isolation_level=None)) as holder:
        holder.execute(f"BEGIN {lock}")
        store = disk.open()
        assert [game.move_count for game in store.games] == [30] * store.is_open
        store.begin(Game.daily(NOW.date(), NOW.date()))
        store.record(result(5))
        store.save()
        assert "Another program is using the file" in str(store.problem.cause)
    store.save()
    assert (figures(store), store.problem) == ((6, 5, 4), None)
    assert 30 in [game.move_count for game in (*store.games, *store.offers)]


@pytest.mark.parametrize("is_new", [True, False])
def test_a_disk_without_locks_saves(disk, monkeypatch, is_new):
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
    for _ in range(2):
        store = disk.open()
        win(store, begun(store, 2))
        store.save()
        assert troubles(store) == []
    disk.lose(DATABASE)
    assert len(past(disk.open(restore=True))) == 2 + 5 * (not is_new)


def test_settings_that_cannot_be_saved_stop_nothing_else(disk):
    disk.root.mkdir()
    disk.folders.config.write_text("in the way")
    store = disk.open()
    win(store, begun(store, 1))
    store.save()
    assert (store.problem.part, figures(disk.open())) == (Part.SETTINGS, (1, 1, 1))


@pytest.mark.parametrize("name", [DATABASE, SETTINGS])
def test_data_from_a_newer_version_is_left_untouched(disk, name):
    disk.fill()
    if name == DATABASE:
        disk.execute("PRAGMA user_version = 5")
    else:
        (disk.root / name).write_bytes(disk.contents()[name].replace(b"format=4", b"format=5"))
    before, store = disk.contents(), disk.open()
    win(store, begun(store, 2))
    store.save()
    store.prefer(sounds=True)
    assert (troubles(store), disk.contents()) == ([Newer], before)


def test_a_reset_spares_the_rest(disk):
    store = disk.fill()
    store.record(result(5, rules=SPANISH))
    store.reset_statistics(BAKERS_DOZEN).result()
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


@pytest.mark.parametrize("year", [1601, 1969, 3000])
def test_a_game_that_ended_by_a_wrong_clock_is_kept_in_its_place(disk, year):
    store = disk.open()
    store.record(result(1, ended=datetime(year, 12, 30, tzinfo=UTC)))
    store.record(result(2, False))
    store.save()
    disk.lose(DATABASE)
    store = disk.open(restore=True)
    assert (figures(store), past(store)) == ((2, 1, 0), [2, 1])


def test_the_lock_is_held_by_one_window_at_a_time(disk):
    first, second = DataLock(disk.folders.data), DataLock(disk.folders.data)
    assert (first.acquire(), second.acquire()) == (True, False)
    first.release()
    assert second.acquire()
    second.release()


def test_past_games_sort_by_any_column_and_add_up_by_difficulty(disk):
    store = disk.open()
    store.record(rated(0, 70, number=3, seconds=50.0, difficulty="hard"))
    store.record(rated(1, 90, number=1, seconds=70.0, par=60, assisted=True))
    store.record(rated(2, 80, number=4, seconds=60.0, par=75, difficulty="medium"))
    store.record(result(3, won=False, number=2))
    found = {
        order: [int(each.id, 16) for each in store.past_games(order, descending=False)]
        for order in ORDERS
    }
    assert found == {
        "date": [0, 1, 2, 3],
        "deal": [1, 3, 0, 2],
        "difficulty": [1, 2, 0, 3],
        "result": [3, 1, 2, 0],
        "stars": [3, 1, 2, 0],
        "moves": [3, 0, 2, 1],
        "par": [1, 0, 2, 3],
        "time": [0, 2, 1, 3],
    }
    assert store.by_difficulty(BAKERS_DOZEN) == {
        None: (1, 0, 0),
        "easy": (1, 1, 1),
        "medium": (1, 1, 2),
        "hard": (1, 1, 3),
    }


@given(st.lists(st.tuples(st.integers(0, 8), st.lists(st.integers(0, 2), max_size=3))))
def test_a_game_that_is_written_again_is_spelled_as_a_fresh_one_is(edits):
    game = Game.dealt(1)
    for kept, added in edits:
        game.steps[kept:] = [winning_line(1)[:length] for length in added]
        assert game_to_json(game) == game_to_json(copy(game))
