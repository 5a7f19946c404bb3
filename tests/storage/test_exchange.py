"""Exports and imports: each game counts once, a win is never lost, and order does not matter."""

import csv
import io
import json
import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import reduce
from itertools import permutations
from operator import getitem
from random import Random

import pytest
from hypothesis import given, settings

from bakersdozen.coach.practice.drill import DrillAttempt
from bakersdozen.coach.practice.learning import due_dates, has_come
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.daily import DayMark
from bakersdozen.play.kinds import GameKind, Help, Outcome
from bakersdozen.storage import exchange
from bakersdozen.storage.exchange import export_csv, export_data, import_data, read_export
from bakersdozen.storage.trouble import InDoubt
from tests.corpus import winning_line
from tests.results import result
from tests.storage.data import (
    NOW,
    SAMPLES,
    Disk,
    answer,
    begun,
    exported,
    figures,
    imported,
    offered,
    past,
    play,
    win,
)
from tests.strategies import mangled

HOUR = timedelta(hours=1)


def move(source, target):
    return imported(target, exported(source))


def carry(source, target):
    """Export and import. Returns the games in progress that are offered."""
    move(source, target)
    return offered(target)


def test_importing_twice_changes_nothing(disk, other):
    source, target = disk.fill(), other.open()
    assert move(source, target).added == 5
    before = other.execute("SELECT * FROM results")
    assert move(source, target := other.open()).added == 0
    assert target.settings.to_strings() == source.settings.to_strings()
    assert (figures(target), target.calendar.days) == (figures(source), source.calendar.days)
    assert sorted(before) == sorted(other.execute("SELECT * FROM results"))


def test_exports_of_every_version_merge_to_the_same_in_any_order(tmp_path):
    names = ["v1-carried", "v2-practice", "v2-reset", "v3", "v3-carried", "v3-drills"]
    outcomes = []
    for seed in range(4):
        store = Disk(tmp_path / str(seed)).open()
        for name in Random(seed).sample(names, len(names)):
            imported(store, (SAMPLES / name / "export.json").read_bytes(), are_counted=True)
        data = json.loads(exported(store))
        outcomes.append((figures(store), data["history"], data["learning"], data["notes"]))
    assert outcomes == outcomes[:1] * 4


def test_two_machines_merge_in_the_order_the_games_ended(disk, other):
    source, target = disk.fill(), other.open()
    target.record(result(9))
    move(source, target)
    move(target, source)
    assert figures(source) == figures(target) == (6, 5, 4)
    assert past(disk.open()) == past(other.open()) == [9, 4, 3, 2, 1, 0]


# One game on two machines


def test_a_game_abandoned_here_and_won_there_is_a_win_on_both(disk, other):
    here, there = disk.open(), other.open()
    game = begun(here, 1)
    (taken,) = carry(here, there)
    here.finish(game, NOW)
    there.begin(taken)
    win(there, taken, NOW + HOUR)
    move(here, there)
    move(there, here)
    assert figures(disk.open()) == figures(other.open()) == (1, 1, 1)


@pytest.mark.parametrize("help", [Help.WATCH, Help.HINT])
def test_a_win_elsewhere_stands_with_the_help_that_the_game_had_here(disk, other, help):
    here, there = disk.open(), other.open()
    game = begun(here, 1)
    (taken,) = carry(here, there)
    here.note_help(game, help)
    if help is Help.WATCH:
        here.finish(game, NOW)
    win(there, taken, NOW + HOUR)
    move(there, here)
    move(here, there)
    for store in (here, there):
        each = store.statistics(BAKERS_DOZEN)
        assert (each.played, each.won, each.unassisted) == (1, 1, 0)
        assert (each.best_time is None) == (help is Help.WATCH)


def test_a_game_that_was_abandoned_elsewhere_can_still_be_won_here(disk, other):
    there, here = other.open(), disk.open()
    game = begun(there, 1)
    here.begin(*carry(there, here))
    there.finish(game, NOW)
    move(there, here)
    here = disk.open()
    assert win(here, here.games.shown, NOW + HOUR).won
    assert figures(here) == figures(disk.open()) == (1, 1, 1)


def test_a_daily_that_was_watched_here_and_won_there_is_won_later(disk, other):
    here, there = disk.open(), other.open()
    watched = result(1, False, day=NOW.date(), on_the_day=True, assisted=True)
    here.record(watched._replace(help=Counter([Help.WATCH])))
    there.record(watched._replace(won=True, assisted=False))
    move(there, here)
    assert here.calendar[NOW.date()] is DayMark.WON_LATER


def test_a_game_that_was_finished_elsewhere_ends_here(disk, other):
    here, there = disk.open(), other.open()
    game = begun(here, 1)
    win(there, carry(here, there)[0])
    assert carry(there, here) == []
    assert game.outcome is Outcome.ENDED_ELSEWHERE
    assert (win(here, game), figures(here)) == (None, (1, 1, 1))


def test_only_the_copy_that_is_further_on_is_offered(disk, other):
    here, there = disk.open(), other.open()
    game, early = begun(here, 1, moves=5), exported(here)
    imported(there, early)
    there.begin(play(offered(there)[0], winning_line(1)[5:45]))
    imported(there, early)
    assert offered(there) == []
    assert [each.move_count for each in carry(there, here)] == [45]
    game.cursor = 2
    imported(here, early)
    assert (offered(here), here.games.shown) == ([], game)


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize("kind", [GameKind.ORDINARY, GameKind.RETRY])
def test_the_live_verdict_is_not_turned_on_over_a_clean_game(disk, other, moves, kind):
    here, there = disk.open(), other.open()
    begun(here, 1, moves).kind = kind
    there.prefer(live_verdict=True, felt="wine")
    move(there, here)
    assert (here.preferences.live_verdict, here.preferences.felt) == (not moves, "wine")


# Resets


def test_exports_from_around_a_reset_give_the_same_figures_in_any_order(disk, tmp_path):
    exports = [exported(store := disk.fill())]
    store.reset_statistics(BAKERS_DOZEN).result()
    exports.append(exported(store))
    store.record(result(5))
    exports.append(exported(store))
    for n, order in enumerate(permutations(exports)):
        target = Disk(tmp_path / str(n)).open()
        reset = [imported(target, each).reset for each in order]
        assert figures(target) == (6, 5, 4)
        assert (reset[0], reset[-1]) == (0 if order[0] is exports[0] else 5, 0)
        target.close()


@pytest.mark.parametrize("sample", ["v2", "v2-carried", "v1-carried"])
def test_a_backup_does_not_undo_a_reset_and_the_import_says_so(disk, sample):
    (store := disk.lay(sample).open()).reset_statistics(BAKERS_DOZEN).result()
    found = imported(store, (SAMPLES / sample / "export.json").read_bytes())
    assert (figures(disk.open()), found.reset) == ((0, 0, 0), 5 if sample == "v2" else 3)


def test_a_reset_in_an_old_release_is_not_undone_either(disk):
    found = imported(disk.lay("v2-reset").open(), (SAMPLES / "v2/export.json").read_bytes())
    assert (figures(disk.open()), found.reset) == ((1, 1, 1), 5)


# Totals that outlived their games


def test_after_a_total_loss_own_games_count_once_and_similar_ones_count_too(disk, other, tmp_path):
    third = Disk(tmp_path / "third")
    (met := third.open()).record(result(20))
    move(met, store := disk.fill())
    backup = exported(store)
    store.record(result(21))
    store.save()
    disk.lose("data")
    store, source = disk.open(restore=True), other.open()
    source.record(result(2, id="f" * 16))
    move(source, store)
    assert figures(store)[:2] == (8, 7)
    move(met, store)
    imported(store, backup)
    assert (figures(disk.open())[:2], len(past(disk.open()))) == ((8, 7), 7)
    move(disk.open(), source)
    assert figures(source)[:2] == (8, 7)
    third.close()


@pytest.mark.parametrize(("are_counted", "played"), [(True, 6), (False, 7)])
def test_where_no_profile_settles_it_the_player_is_asked_once(disk, are_counted, played):
    data = json.loads((SAMPLES / "v2/export.json").read_bytes())
    data = json.dumps(data | {"history": data["history"][2:3]}).encode()
    store = disk.lay("v2-carried").open()
    with pytest.raises(InDoubt):
        imported(store, data)
    assert len(past(store)) == 3
    imported(store, data, are_counted)
    imported(store := disk.open(), data)
    assert (figures(store)[0], len(past(store))) == (played, 4)


def test_the_profile_s_id_settles_it_for_games_from_an_old_release(disk):
    backup = exported(disk.lay("v2").open())
    disk.lose("data", "config/history*", "config/statistics.ini")
    (store := disk.open(restore=True)).record(result(9))
    imported(store, backup)
    assert (figures(store), len(past(store))) == ((6, 5, 4), 7)


def test_two_machines_totals_of_different_games_both_count(disk, other):
    for each in (disk, other):
        each.fill()
        each.lose("data")
    move(other.open(restore=True), store := disk.open(restore=True))
    assert figures(store)[:2] == (10, 8)


def test_a_reset_game_stays_reset_in_another_machine_s_totals(disk, other):
    move(store := disk.fill(), source := other.open())
    source.record(result(9))
    other.lose("data")
    store.reset_statistics(BAKERS_DOZEN).result()
    move(other.open(restore=True), store)
    assert figures(store)[:2] == figures(disk.open())[:2] == (1, 1)


def test_a_win_also_replaces_a_loss_that_is_in_the_totals(disk, other):
    (source := other.open()).record(result(1, ended=NOW))
    disk.lay("v2-carried")
    for _ in range(2):
        move(source, disk.open())
        assert figures(disk.open())[:2] == (6, 6)


# A wrong clock


def test_a_loss_by_a_clock_that_was_ahead_does_not_end_today_s_streak(disk, other):
    store, source = disk.open(), other.open()
    store.finish(begun(store, 1), NOW.replace(year=2031))
    for hours in range(3):
        win(store, begun(store, 1), NOW + hours * HOUR)
    win(source, begun(source, 2), NOW + 5 * HOUR)
    move(source, store)
    move(store, source)
    assert figures(store) == figures(source) == (5, 4, 4)


def test_a_drill_that_was_failed_by_a_clock_that_was_ahead_returns_and_is_learnt(disk):
    answer(store := disk.open(), 1, NOW.replace(year=2031))
    before, (drill,) = exported(store), store.learning.drills.values()
    assert has_come(due_dates(store.learning.log.values())[drill.id], NOW)
    for days in (0, 5):
        attempt = DrillAttempt(f"{days}", drill.id, NOW + 24 * days * HOUR, True, "", 0)
        store.learning.note_answer(drill, attempt)
    imported(store, before)
    assert due_dates(store.learning.log.values()) == dict(store.learning.drills) == {}


def test_a_game_after_a_total_loss_counts_although_the_clock_was_once_ahead(disk):
    win(store := disk.open(), begun(store, 1), NOW.replace(year=2031))
    disk.lose("data")
    win(store := disk.open(restore=True), begun(store, 2))
    imported(store, exported(store))
    assert figures(store) == (2, 2, 2)


# Refusals


@pytest.mark.parametrize("where", [0, 1], ids=["export", "learning"])
def test_a_newer_export_is_refused(disk, where):
    parts = exported(store := disk.fill()).split(b'"version":4')
    data = b'"version":5'.join([b'"version":4'.join(parts[: where + 1]), parts[where + 1]])
    with pytest.raises(BadInput, match="newer version"):
        imported(store, b'"version":4'.join([data, *parts[where + 2 :]]))


def test_a_bad_value_is_named(disk):
    with pytest.raises(BadInput, match='damaged at "seconds":"101"'):
        imported(store := disk.fill(), exported(store).replace(b"101.0", b'"101"'))


def test_two_games_run_together_are_damage(disk):
    with pytest.raises(BadInput, match="damaged"):
        imported(store := disk.fill(), exported(store).replace(b'},{"id"', b',"id"', 1))


@pytest.mark.parametrize("sample", ["v2-practice", "v2-carried"])
def test_a_mangled_export_is_refused_or_read_whole(tmp_path, sample):
    sound = (SAMPLES / sample / "export.json").read_bytes()

    @settings(max_examples=60)
    @given(mangled(sound))
    def check(data):
        (tmp_path / "export.json").write_bytes(data)
        try:
            contents, _ = read_export(tmp_path / "export.json")
        except BadInput as error:
            assert "damaged" in str(error) or "newer" in str(error)
        else:
            assert len(contents.results) == len(json.loads(sound)["history"])

    check()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_an_export_saved_again_by_an_editor_imports(disk, encoding):
    text = json.dumps(json.loads((SAMPLES / "v2/export.json").read_bytes()), indent=2)
    assert imported(disk.open(), text.replace("\n", "\r\n").encode(encoding)).added == 6


def test_a_huge_file_is_refused_by_its_size_without_being_read(disk, tmp_path, monkeypatch):
    with (path := tmp_path / "huge.json").open("wb") as file:
        file.truncate(exchange.SIZE_LIMIT + 1)
    store = disk.open()
    with monkeypatch.context() as patch, pytest.raises(BadInput, match="over 500 MB"):
        patch.setattr(type(path), "open", None)
        import_data(store, path).result()


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (("learning", "drills", 0, 8), "500"),
        (("learning", "drills", 0, 10), "9" * 12),
        (("learning", "log", 0, "when"), "9999-12-31T00:00Z"),
        (("learning", "attempts", "first", "tries"), 10**12),
        (("history", 0, "ended"), "0001-01-01T00:00Z"),
        (("history", 0, "par"), 2**63),
        (("history", 0, "seconds"), 1e300),
        (("games", 0, "undos"), -7),
        (("games", 0, "bookmark"), "ZZ>F"),
    ],
)
def test_an_extreme_value_is_refused_by_name(disk, place, value):
    data = json.loads((SAMPLES / "v3/export.json").read_bytes())
    reduce(getitem, place[:-1], data)[place[-1]] = value
    with pytest.raises(BadInput, match=re.escape(json.dumps(value)[:6].strip('"'))):
        imported(store := disk.open(), json.dumps(data).encode())
    assert past(store) == []


# Work on another thread


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_play_goes_on_during_an_import_which_is_all_or_nothing(disk, other, tmp_path, is_cancelled):
    store, source = disk.fill(), other.open()
    source.record(result(9))
    source.prefer(felt="blue")
    export_data(source, tmp_path / "other.json").result()
    task = import_data(store, tmp_path / "other.json")
    win(store, store.games.shown)
    begun(store, 2, moves=3)
    store.save()
    task.cancel() if is_cancelled else task.result()
    store = disk.open()
    assert (figures(store)[0], store.games.shown.move_count) == (6 if is_cancelled else 7, 3)
    assert store.preferences.felt == ("wine" if is_cancelled else "blue")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "easy;=1+1"])
def test_text_stays_text_in_a_spreadsheet(disk, tmp_path, text):
    (store := disk.open()).record(result(1, difficulty=text))
    export_csv(store, tmp_path / "history.csv").result()
    (row,) = csv.DictReader(io.StringIO((tmp_path / "history.csv").read_text()))
    assert row["difficulty"].replace("'", "") == text
    assert not any(cell.strip()[0] in "=+-@" for cell in row["difficulty"].split(";"))


def test_the_history_as_csv(disk, tmp_path):
    store = disk.fill()
    store.record(result(5, ended=datetime(2026, 3, 17, 2, tzinfo=UTC), utc_offset=-420))
    export_csv(store, tmp_path / "history.csv").result()
    rows = list(csv.DictReader(io.StringIO((tmp_path / "history.csv").read_text())))
    assert ",".join(rows[0]) == (
        "ended,rules,deal,daily,result,assisted,seconds,moves,line,par,difficulty,undos,date"
    )
    assert [row["result"] for row in rows] == ["won", "lost", "won", "won", "won", "won"]
    assert (rows[0]["daily"], rows[1]["daily"], rows[0]["seconds"]) == ("2026-01-01", "", "100.0")
    assert (rows[-1]["ended"], rows[-1]["date"]) == ("2026-03-17T02:00:00+00:00", "2026-03-16")
