"""The review of a win: each move's cost, and the journeys of its cards."""

from functools import cache

import pytest

from bakersdozen.coach.waste.find import find_waste
from bakersdozen.commands.review import costly_moves, waste_lines
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.notation import format_moves, parse_line
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS, SPANISH
from bakersdozen.jobs.answers import answer
from bakersdozen.jobs.requests import ReviewWin
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import never
from tests.benchmarks import waste as benchmark
from tests.coach.waste.waste_claims import check
from tests.coach.waste.wins import careless_wins


def won(board, moves, rules=BAKERS_DOZEN):
    """The game that these moves begin, and that banking ends."""
    start = parse_board(board, rules)
    line = list(parse_line(start, moves))
    while not (position := start.play_all(line)).is_won:
        line += parse_line(position, f"{min(filter(position.can_bank, position.tops))}>F")
    return Record(start, None, tuple(line))


@cache
def careless_win(rules=BAKERS_DOZEN):
    return next(careless_wins(rules, 2))


@pytest.mark.parametrize(
    ("board", "moves", "numbers", "told", "shown"),
    [
        (
            "KC QC / KD",
            "QC>KD",
            (1,),
            "The QC went onto the KD. It could have gone straight up.",
            "QC>F",
        ),
        (
            "KC QD / KD JD / KH",
            "QD>KH QD>KC",
            (1, 2),
            "The QD went onto the KH, and back again. It could have waited, and gone straight up.",
            "JD>F QD>F",
        ),
        (
            "KS TS TH / JS / KH QH JH / 9H QS",
            "TH>JS TS>F TH>JH",
            (1, 3),
            "The TH went onto the JS, then onto the JH. It could have moved once, onto the JH.",
            "TH>JH",
        ),
        (
            "KC QD / KD JD / KH",
            "QD>KH QD>KC " * 50,
            tuple(range(1, 101)),
            "The QD moved 100 times. It could have waited, and gone straight up.",
            "JD>F QD>F",
        ),
    ],
    ids=["up", "back", "twice", "circles"],
)
def test_a_journey_says_what_one_card_did_and_could_have_done(board, moves, numbers, told, shown):
    record = won(board, moves)
    waste = find_waste(record)
    check(record, waste)
    (journey,) = waste.journeys
    assert (journey.moves, f"{journey.did} {journey.could}") == (numbers, told)
    assert format_moves(journey.line[: journey.shown]) == shown


def test_a_chosen_empty_column_is_no_trouble():
    record = won("KC JC QC / KD", "QC>_9 QC>_5", SPANISH)
    waste = find_waste(record)
    check(record, waste)
    assert sum(waste.costs) == 1


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_all_that_is_said_of_a_careless_win_is_true(rules):
    record = careless_win(rules)
    known = solve(record.start, 60).moves
    waste = find_waste(record, known)
    check(record, waste, known)
    assert waste.journeys


def test_a_known_win_is_never_lost_sight_of():
    record = careless_win()
    known = find_waste(record).best
    # Far better than the game, and kept even by a review that may run no beam.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bakersdozen.coach.waste.finishes._BEAMS", 0)
        assert len(find_waste(record).best) > len(known) >= len(find_waste(record, known).best)


def test_the_check_refuses_a_false_sentence():
    record = won("KC JC QC / KD / KH", "QC>KD QC>KH")
    waste = find_waste(record)
    false = find_waste(won("KC QC / KD", "QC>KD")).journeys[0].could
    with pytest.raises(AssertionError, match="straight up"):
        check(record, waste._replace(journeys=(waste.journeys[0]._replace(could=false),)))


def test_a_review_repeats_and_needs_a_win():
    record = careless_win()
    assert answer(ReviewWin(record), never) == find_waste(record)
    assert find_waste(record, cancelled=lambda: True) is None
    assert find_waste(record._replace(moves=record.moves[:-1])) is None


def test_the_command_gives_each_costly_move():
    record = won("KC QC / KD", "QC>KD")
    line = ["QC>F", "KD>F", "KC>F"]
    assert list(costly_moves(record)) == [{"move": 1, "cost": 1, "line": line}]
    assert list(waste_lines(record)) == [
        "Moves: 4. Par: 3. The review found a win in 3.",
        "From move 1, cost 1: The QC went onto the KD. It could have gone straight up.",
        "  The shorter way: QC>F",
    ]
    assert not list(costly_moves(record._replace(moves=record.moves[:1])))
    assert list(waste_lines(won("KC QC", ""))) == ["Moves: 2. Par: 2. No shorter win was found."]


def test_the_benchmark_prints_its_targets(capsys, monkeypatch):
    games = [won("KC QC / KD", "QC>KD")]
    monkeypatch.setattr(benchmark, "careless_wins", lambda *_: iter(games))
    assert benchmark.main([]) == 0
    assert "| Wasteful games with a journey | 1 of 1 |" in capsys.readouterr().out
