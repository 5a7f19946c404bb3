"""The shipped tables, and the scripts that make them."""

import subprocess
import sys
from datetime import date
from itertools import product
from pathlib import Path

import pytest

from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.grade import grade
from bakersdozen.solver.verdict import Difficulty, Verdict
from scripts.offline_verdict import offline_verdict

ROOT = Path(__file__).parent.parent.parent


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def made_by(script, folder, *arguments):
    output = folder / "table.tsv"
    command = [sys.executable, ROOT / "scripts" / script, *arguments, "--output", output]
    subprocess.run(command, check=True, capture_output=True)
    return rows(output)


@pytest.fixture(scope="module")
def daily():
    return rows(ROOT / "resources" / "daily.tsv")


@pytest.fixture(scope="module")
def winnable_deals():
    return {
        (rules, difficulty): [int(number) for number in numbers.split()]
        for rules, difficulty, numbers in rows(ROOT / "resources" / "winnable_deals.tsv")
    }


def test_every_stand_in_is_its_day_plus_hundred_millions_and_winnable(daily):
    assert ["2027-03-09", "120270309"] in daily
    assert daily == sorted(daily)
    for day, number in daily:
        steps, own = divmod(int(number), 100_000_000)
        assert steps > 0
        assert str(own) == f"{date.fromisoformat(day):%Y%m%d}"
        assert offline_verdict(deal(int(number)), 250_000) is Verdict.WINNABLE


def test_the_script_makes_the_shipped_days(daily, tmp_path):
    made = made_by("make_daily_table.py", tmp_path, "--first=2027-03-01", "--last=2027-03-31")
    assert made == [row for row in daily if row[0].startswith("2027-03")]


def test_the_stock_has_every_shelf_spread_over_all_deals(winnable_deals):
    assert set(winnable_deals) == set(product(RULE_SETS, Difficulty))
    for numbers in winnable_deals.values():
        assert len(set(numbers)) == 100
        assert 1 <= min(numbers) < LAST_DEAL // 4 < LAST_DEAL * 3 // 4 < max(numbers) <= LAST_DEAL


def test_stocked_deals_are_winnable_and_still_get_their_grade(winnable_deals):
    for (rules, difficulty), numbers in winnable_deals.items():
        for number in numbers[::50]:
            start = deal(number, RULE_SETS[rules])
            assert offline_verdict(start, 5_000) is Verdict.WINNABLE
            assert grade(start) == difficulty


def test_the_script_makes_the_shipped_stock(winnable_deals, tmp_path):
    made = made_by("make_winnable_deals.py", tmp_path, "--each=1")
    assert len(made) == len(winnable_deals)
    assert all(
        int(number) in winnable_deals[rules, difficulty] for rules, difficulty, number in made
    )
