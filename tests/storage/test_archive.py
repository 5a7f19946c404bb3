import csv
import io

import pytest
from hypothesis import given, settings

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.storage.archive import export_csv, parse_archive
from bakersdozen.storage.text_input import decode
from bakersdozen.storage.work import complete
from tests.results import result
from tests.storage.data import HISTORY, SPARE, exported, figures, imported, past
from tests.strategies import mangled


def move(source, target):
    return imported(target, exported(source)).added


def test_importing_twice_counts_nothing_twice(disk, other):
    source, target = disk.fill(), other.open()
    assert [move(source, target), move(source, target)] == [5, 0]
    target = other.open()
    assert figures(target) == figures(source)
    assert target.settings.to_strings() == source.settings.to_strings()
    assert target.ledger.tally.calendar.months == source.ledger.tally.calendar.months


def test_puzzle_progress_is_merged_and_the_better_attempt_stands(disk, other):
    here, there = disk.open(), other.open()
    here.learning.note_solved("both", helped=True)
    here.learning.note_try("here")
    there.learning.note_solved("both")
    there.learning.note_solved("there", helped=True)
    for source, target in [(here, there), (there, here)] * 2:
        move(source, target)
    wanted = {"both": (True, 1, False), "here": (False, 1, False), "there": (True, 1, True)}
    assert disk.open().learning.attempts == other.open().learning.attempts == wanted


def test_two_machines_merge_in_the_order_the_games_ended(disk, other):
    source, target = disk.fill(), other.open()
    target.ledger.count(result(9))
    move(source, target)
    move(target, source)
    assert figures(disk.open()) == figures(other.open()) == (6, 5, 4)
    assert past(source) == [9, 4, 3, 2, 1, 0]


def test_a_reset_on_one_machine_costs_the_other_nothing(disk, other):
    source, target = disk.fill(), other.open()
    move(source, target)
    complete(source.reset_statistics(BAKERS_DOZEN))
    move(source, target)
    assert figures(target) == (5, 4, 3)


def test_totals_that_outlived_their_history_travel_too(disk, other):
    disk.fill()
    disk.lose(HISTORY, SPARE)
    source, target = disk.open(), other.open()
    move(source, target)
    move(source, target)
    assert figures(other.open()) == (5, 4, 3)


def test_a_newer_export_is_refused(disk):
    with pytest.raises(BadInput, match="newer version"):
        imported(store := disk.fill(), exported(store).replace(b'"version":2', b'"version":3'))


def test_two_games_run_together_are_damage(disk):
    with pytest.raises(BadInput, match="damaged"):
        imported(store := disk.fill(), exported(store).replace(b'},{"id"', b',"id"', 1))


def test_a_mangled_export_is_refused_or_read_whole(disk):
    sound = exported(disk.fill())

    @settings(max_examples=300)
    @given(mangled(sound))
    def check(data):
        try:
            assert len(complete(parse_archive(decode(data))).loaded.results) == 5
        except BadInput as error:
            assert "damaged" in str(error) or "newer" in str(error)

    check()


def test_the_history_as_csv(disk, tmp_path):
    complete(export_csv(disk.fill(), tmp_path / "history.csv"))
    rows = list(csv.DictReader(io.StringIO((tmp_path / "history.csv").read_text())))
    assert [row["result"] for row in rows] == ["won", "lost", "won", "won", "won"]
    assert (rows[0]["daily"], rows[1]["daily"], rows[0]["seconds"]) == ("2026-01-01", "", "100.0")
