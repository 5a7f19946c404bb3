"""The review of a win: each move's cost, the detours and their reasons."""

from functools import cache

import pytest

from bakersdozen.coach.waste.detours import Detour, Waste
from bakersdozen.coach.waste.find import find_waste
from bakersdozen.commands.review import costly_moves, waste_lines
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.notation import find_card, format_moves, parse_line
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
    ("board", "moves", "numbers", "cost", "text", "shown"),
    [
        ("KC QC / KD", "QC>KD", (1,), 1, "The QC could have gone straight up.", "QC>F"),
        (
            "KC QD / KD JD / KH",
            "QD>KH",
            (1,),
            1,
            "The QD never needed to move: it could have waited to go up.",
            "JD>F QD>F",
        ),
        (
            "KS TS TH / JS / KH QH JH / 9H QS",
            "TH>JS TS>F TH>JH",
            (1, 3),
            1,
            "The TH moved twice where once would do.",
            "TH>JH",
        ),
        (
            "KS TS TH / JS / KH QH JH / 9H QS / KD QD JD",
            "TH>JS TH>JH TH>JD",
            (1, 2, 3),
            2,
            "The TH moved 3 times where once would do.",
            None,
        ),
        (
            "KC QC 9C JC / KD TC QD / KH QH",
            "JC>QD 9C>F JC>QH",
            (1, 3),
            1,
            "The JC covered the TC, and had to move off again.",
            "JC>QH",
        ),
        (
            "KC JC QC / KD / KH QH / KS",
            "QH>KS QH>KH QC>KD",
            (1, 2),
            2,
            "After these moves, every card was back where it had been.",
            None,
        ),
    ],
)
def test_a_detour_is_one_stop_with_its_reason(board, moves, numbers, cost, text, shown):
    record = won(board, moves)
    waste = find_waste(record)
    check(record, waste)
    (stop,) = waste.stops
    assert (stop.moves, stop.cost, str(stop.text)) == (numbers, cost, text)
    assert shown in (None, format_moves(stop.line[: stop.shown]))


def test_a_move_that_only_opens_the_way_for_another_needless_one_is_the_same_detour():
    record = won("KC QC JD / KD QD / KH / KS TD", "JD>QD QC>KH")
    assert [(each.moves, each.cost) for each in find_waste(record).detours] == [((1, 2), 2)]


def test_no_circle_is_claimed_of_moves_that_another_detour_has_a_share_in():
    record = next(game for game in careless_wins(BAKERS_DOZEN, 2027) if game.number == 3243814876)
    check(record, find_waste(record))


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
    assert any(stop.text for stop in waste.stops)


def test_a_known_win_is_never_lost_sight_of():
    record = careless_win()
    known = find_waste(record).best
    # Far better than the game, and kept even by a review that may run no beam.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bakersdozen.coach.waste.finishes._BEAMS", 0)
        assert len(find_waste(record).best) > len(known) >= len(find_waste(record, known).best)


def test_the_check_refuses_a_false_reason():
    record = won("KC JC QC / KD / KH", "QC>KD QC>KH")
    waste = find_waste(record)
    false = find_waste(won("KC QC / KD", "QC>KD")).stops[0].text
    with pytest.raises(AssertionError, match="straight up"):
        check(record, waste._replace(detours=(waste.detours[0]._replace(text=false),)))


def test_the_stops_are_the_costliest_detours_in_the_order_of_play():
    costs_and_texts = [(1, None), (1, "why"), (2, None), (1, "why"), (3, "why")]
    detours = [
        Detour((number,), cost, (), 1, (find_card("AS"),), text)
        for number, (cost, text) in enumerate(costs_and_texts, 1)
    ]
    assert [stop.move for stop in Waste((), tuple(detours)).stops] == [2, 3, 5]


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
        "Move 1 (QC>KD) cost 1. The QC could have gone straight up.",
        "  A shorter way begins: QC>F",
    ]
    assert not list(costly_moves(record._replace(moves=record.moves[:1])))
    assert list(waste_lines(won("KC QC", ""))) == ["Moves: 2. Par: 2. No shorter win was found."]


def test_the_benchmark_prints_its_targets(capsys, monkeypatch):
    games = [won("KC QC / KD", "QC>KD")]
    monkeypatch.setattr(benchmark, "careless_wins", lambda *_: iter(games))
    assert benchmark.main([]) == 0
    assert "| Stops with a plain reason | 1 of 1, 100% | 80% |" in capsys.readouterr().out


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
