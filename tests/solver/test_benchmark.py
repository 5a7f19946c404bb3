import sys

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.solver.verdict import Solution, Verdict
from tests import corpus
from tests.benchmarks import solver, solver_baseline, solver_hints, solver_peer

needs_scripts = pytest.mark.skipif(sys.platform == "win32", reason="the fake peer is a script")


def fake_peer(folder, body):
    path = folder / "fc-solve"
    path.write_text(f"#!/bin/sh\ngrep -q Foundations || exit 1\n{body}\n")
    path.chmod(0o755)
    return str(path)


@needs_scripts
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("echo Move a card; echo Move a card; echo This game is solveable.", (Verdict.WINNABLE, 2)),
        ("echo I could not solve this game.", (Verdict.LOST, 0)),
        ("echo Iterations count exceeded.", (Verdict.UNKNOWN, 0)),
    ],
)
def test_the_peer_is_understood(tmp_path, body, expected):
    assert solver_peer.attempt(fake_peer(tmp_path, body), deal(1), 60)[:2] == expected


@needs_scripts
def test_a_slow_peer_is_stopped_and_a_refusing_one_reported(tmp_path):
    slow = fake_peer(tmp_path, "exec sleep 60")
    assert solver_peer.attempt(slow, deal(1), 0.05)[0] is Verdict.UNKNOWN
    with pytest.raises(RuntimeError, match="too many stacks"):
        solver_peer.attempt(fake_peer(tmp_path, "echo too many stacks >&2"), deal(1), 60)


@needs_scripts
def test_the_table_has_every_contestant_and_counts_wrong_verdicts(tmp_path, capsys):
    peer = fake_peer(tmp_path, "echo I could not solve this game.")
    assert solver.main(["par", "--rows", "1", "--timeout", "60", "--peer", peer]) == 0
    rows = [line.strip("| ").split(" | ") for line in capsys.readouterr().out.splitlines()]
    wrong = {row[1]: row[rows[0].index("Wrong")] for row in rows if row[0] == "`par.tsv`"}
    assert wrong == {"`solve`": "0", "`par`": "0", "Baseline": "0", "Freecell Solver": "1"}


def test_a_line_that_does_not_win_is_a_wrong_verdict():
    def boaster(*_):
        return Solution(Verdict.WINNABLE, corpus.winning_line(1), 0)

    results = [solver.attempt(boaster, deal(number), 1) for number in (1, 2)]
    assert solver.count_wrong(results, [None, None]) == 1


def test_a_game_by_hints_is_counted_as_won_or_as_not_proved():
    assert solver_hints.play_by_hints(deal(1), 60).keys() == {"Won", "Hints"}
    assert solver_hints.play_by_hints(deal(755148), 0) == {"Not proved": 1}


def test_the_baseline_wins_a_deal():
    assert deal(1).play_all(solver_baseline.solve(deal(1), 60).moves).is_won
