import csv
import io

import pytest
from hypothesis import given, settings

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.storage.archive import export_data, history_csv, import_data, parse_archive
from bakersdozen.storage.files import decode
from tests.results import result
from tests.storage.data import Disk, figures, past
from tests.strategies import mangled


@pytest.fixture
def other(tmp_path):
    return Disk(tmp_path / "other")


def move(source, target):
    added = import_data(target, parse_archive(decode(export_data(source))))
    target.save()
    return added


def test_importing_twice_counts_nothing_twice(disk, other):
    source, target = disk.fill(), other.open()
    assert [move(source, target), move(source, target)] == [5, 0]
    target = other.open()
    assert figures(target) == figures(source)
    assert target.settings.to_strings() == source.settings.to_strings()
    assert target.ledger.tally.calendar.months == source.ledger.tally.calendar.months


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
    source.ledger.reset(BAKERS_DOZEN)
    move(source, target)
    assert figures(target) == (5, 4, 3)


def test_totals_that_outlived_their_history_travel_too(disk, other):
    disk.fill()
    (disk.root / "data/history.jsonl").unlink()
    source, target = disk.open(), other.open()
    move(source, target)
    move(source, target)
    assert figures(other.open()) == (5, 4, 3)


def test_a_newer_export_is_refused(disk):
    with pytest.raises(BadInput, match="newer version"):
        parse_archive(export_data(disk.fill()).decode().replace('"version":1', '"version":2'))


def test_two_games_run_together_are_damage(disk):
    with pytest.raises(BadInput, match="damaged"):
        parse_archive(export_data(disk.fill()).decode().replace('},{"id"', ',"id"', 1))


def test_a_mangled_export_is_refused_or_read_whole(disk):
    exported = export_data(disk.fill())

    @settings(max_examples=300)
    @given(mangled(exported))
    def check(data):
        try:
            assert len(parse_archive(decode(data)).loaded.results) == 5
        except BadInput as error:
            assert "damaged" in str(error) or "newer" in str(error)

    check()


def test_the_history_as_csv(disk):
    rows = list(
        csv.DictReader(io.StringIO(history_csv(disk.fill().ledger.read_history().results).decode()))
    )
    assert [row["result"] for row in rows] == ["won", "lost", "won", "won", "won"]
    assert (rows[0]["daily"], rows[1]["daily"], rows[0]["seconds"]) == ("2026-01-01", "", "100.0")
