import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.solver import review as module
from bakersdozen.solver.review import Review, review
from bakersdozen.solver.verdict import Solution, Verdict
from tests import corpus

WINNABLE, UNKNOWN, LOST = Verdict.WINNABLE, Verdict.UNKNOWN, Verdict.LOST
TURNING_POINTS = corpus.rows("turning-points.tsv")


@pytest.mark.parametrize("row", TURNING_POINTS, ids=[row[0] for row in TURNING_POINTS])
def test_the_losing_move_is_found(row):
    start, losing_move, moves = deal(int(row[0])), int(row[1]), corpus.moves(row[2])
    verdicts, found, better = review(start, moves, timeout=60)
    assert found == losing_move
    assert verdicts == (WINNABLE,) * losing_move + (LOST,) * (len(moves) + 1 - losing_move)
    assert start.play_all(moves[: losing_move - 1]).play_all(better).is_won


def test_a_won_game_has_no_losing_move():
    line = corpus.winning_line(1)
    assert review(deal(1), line) == Review((WINNABLE,) * (len(line) + 1), None, ())


def test_a_deal_that_was_never_winnable_blames_no_move():
    start = next(row.position for row in corpus.known("deals.tsv") if row.verdict == LOST)
    assert review(start, [next(start.legal_moves())], 60) == Review((LOST, LOST), None, ())


def test_a_cancelled_review_is_not_sure():
    moves = corpus.winning_line(1)[:3]
    assert review(deal(1), moves, cancelled=lambda: True) == Review((UNKNOWN,) * 4, None, ())


def test_a_game_of_ten_thousand_moves():
    number, losing_move, played = TURNING_POINTS[0]
    start, moves = deal(int(number)), corpus.moves(played)
    there_and_back = corpus.moves("5H>6D 5H>6C")
    padded = moves[: int(losing_move) - 1] + there_and_back * 5000 + moves[int(losing_move) - 1 :]
    assert review(start, padded, 60).losing_move == int(losing_move) + 10_000


@pytest.mark.parametrize(
    ("answers", "shown", "losing_move"),
    [
        ("WWWW?WWWWLL?LLLL?", "WWWWWWWWWLLLLLLLL", 9),
        ("WWWWWWW???LLLLLLL", "WWWWWWW???LLLLLLL", None),
        ("WW???????", "WW???????", None),
        ("?" * 60, "?" * 60, None),
    ],
)
def test_searches_that_run_out_of_time(monkeypatch, answers, shown, losing_move):
    verdict = {"W": WINNABLE, "?": UNKNOWN, "L": LOST}
    start, moves = deal(1), corpus.winning_line(1)[: len(answers) - 1]
    answer = {start.play_all(moves[:n]): verdict[letter] for n, letter in enumerate(answers)}
    asked = []

    def scripted(position, *_):
        asked.append(position)
        return Solution(answer[position], (), 0)

    monkeypatch.setattr(module, "solve", scripted)
    assert review(start, moves) == Review(tuple(map(verdict.get, shown)), losing_move, ())
    assert len(asked) <= 10
