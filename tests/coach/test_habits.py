import re
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from bakersdozen.coach.habits import (
    ALL_HABITS,
    HABITS,
    MOST_MOVES,
    WON_WITH_HABITS,
    WON_WITH_TIPS,
    Habit,
    MoveEffect,
    appeal,
    play,
    ranked,
)
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.notation import find_card, parse_line, parse_move
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, PORTUGUESE, RULE_SETS, SPANISH
from tests.benchmarks.habits import main

MANUAL = Path(__file__).parents[2] / "docs" / "habits.md"
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def measure(habit, position, move):
    return HABITS[habit].measure(MoveEffect.of(position, move))


def table(board, rules=BAKERS_DOZEN):
    """Only these columns, and no card up."""
    columns = tuple(tuple(map(find_card, column.split())) for column in board.split("/"))
    return Position(rules, columns, (0, 0, 0, 0))


@pytest.mark.parametrize(
    ("habit", "board", "move", "expected"),
    [
        (Habit.DIG_LOW, "2H KC 9S/QD TC", "9S>TC", 7),
        (Habit.DIG_LOW, "2H 9S/6D TC", "9S>TC", 4),
        (Habit.DIG_LOW, "KH 9S/6D 3D TC", "9S>TC", -6),
        (Habit.DIG_LOW, "9H 9S/9D TC", "9S>TC", 0),
        (Habit.WAY_OUT, "3C 7H/8D/JC 7S", "7S>8D", -2),
        (Habit.WAY_OUT, "3C 7H/8D/JC 7S/8C", "7S>8D", 0),
        (Habit.WAY_OUT, "3C 7H/8D/JC 7S/8C 4D/5D", "7S>8D", -1),
        (Habit.WAY_OUT, "3C 7H/8D/JC 7S/8C AD", "7S>8D", -1),
        (Habit.WAY_OUT, "QC 7H/8D/JC 7S", "7S>8D", 0),
        (Habit.WAY_OUT, "3C 7H/8C 4D/5D", "4D>5D", 1),
        (Habit.LAST_CARD, "6H/7S", "6H>7S", -1),
        (Habit.LAST_CARD, "KD 6H/7S", "6H>7S", 0),
        (Habit.LAST_CARD, "AH/7S", "AH>F", 0),
        (Habit.OWN_SUIT, "4H QS 9C/8H", "8H>9C", -1),
        (Habit.OWN_SUIT, "4D QH 9H/8H", "8H>9H", 0),
        (Habit.NEXT_UP, "AC 4H/5S", "4H>5S", 1),
        (Habit.NEXT_UP, "AC 9D 4H/5S", "4H>5S", 0),
        (Habit.NEXT_UP, "2C AC", "AC>F", 1),
        (Habit.NEXT_UP, "2D AC", "AC>F", 0),
    ],
)
def test_a_habit_measures_what_its_sentence_says(habit, board, move, expected):
    assert measure(habit, table(board), parse_move(move)) == expected


def test_an_empty_column_counts_where_the_rules_let_it_be_filled():
    move = parse_move("6H>7S")
    assert measure(Habit.LAST_CARD, table("6H/7S", SPANISH), move) == 0
    assert measure(Habit.WAY_OUT, table("6H/7S/2C KD", PORTUGUESE), move) == 2


def waiting(position):
    """The count behind "Keep a way out", by trying each legal move."""
    free = {card.rank for card in position.tops}
    one_move = {
        column[-2].rank
        for move in position.legal_moves()
        for column in position.columns
        if len(column) > 1 and column[-1] == move.card
    }
    room = position.rules.fillers if () in position.columns else ()
    return sum(
        1 if card.rank + 1 in one_move else 2
        for column in position.columns
        for height, card in enumerate(column)
        if any(under.rank < card.rank for under in column[:height])
        and card.rank + 1 not in free
        and card.rank not in room
    )


@each_rule_set
def test_a_way_out_is_a_free_card_or_one_that_a_legal_move_frees(rules):
    start = deal(5, rules)
    line = play(start, Random(5), noise=15)
    assert len(line) > 10
    for position in start.trail(line)[::3]:
        for move in position.legal_moves():
            expected = waiting(position) - waiting(position.play(move))
            assert measure(Habit.WAY_OUT, position, move) == expected


@each_rule_set
def test_the_player_makes_the_most_appealing_move_that_repeats_no_position(rules):
    start = deal(2, rules)
    line = play(start, Random(2))
    trail = start.trail(line)
    seen = set()
    for (position, after), move in zip(pairwise(trail), line, strict=True):
        seen.add(frozenset(position.columns))
        if auto_finish(position):
            assert move.target is Spot.FOUNDATION
            continue
        new = [m for m in position.legal_moves() if frozenset(position.play(m).columns) not in seen]
        assert appeal(position, move) == max(appeal(position, each) for each in new)
        assert frozenset(after.columns) not in seen
    ends = (frozenset(trail[-1].play(move).columns) for move in trail[-1].legal_moves())
    assert len(line) >= MOST_MOVES or seen.issuperset(ends)


def test_only_noise_lets_a_worse_move_come_first():
    position = table("2H 9S/QD TC/3S TH")
    moves = list(position.legal_moves())

    def firsts(**noise):
        return {str(ranked(position, moves, Random(seed), **noise)[0]) for seed in range(20)}

    assert firsts() == {"9S>TC"}
    assert "9S>TH" in firsts(noise=100)


def test_the_habits_win_where_chance_does_not():
    def wins(weights):
        return sum(
            deal(n).play_all(play(deal(n), Random(n), weights)).is_won for n in range(20, 40)
        )

    assert wins(ALL_HABITS) >= 9
    assert wins({}) <= 2


def test_seeded_games_go_as_they_did_when_the_figures_were_measured():
    """If this changes, so have the weights or the player: measure docs/habits.md again."""
    lengths = [len(play(deal(number), Random(number))) for number in range(20, 26)]
    assert lengths == [46, 82, 86, 102, 128, 97]


def test_each_weight_is_the_first_figure_in_its_row_of_the_manual():
    points = re.findall(r"^\| \*\*.+\*\* \|[^|]*?([1-9]\d*)", MANUAL.read_text("utf-8"), re.M)
    assert list(map(int, points)) == [about.weight for about in HABITS.values()]


def test_the_window_shows_the_figures_of_the_manual():
    page = MANUAL.read_text("utf-8")
    assert re.findall(r"\*\*([\d.]+%)", page) == [f"{WON_WITH_HABITS:.1%}", f"{WON_WITH_TIPS:.1%}"]
    worths = re.findall(r"^\| \*\*(.+)\*\* .* (\d+) \|$", page, re.M)
    assert worths == [(about.name, str(about.worth)) for about in HABITS.values()]


def test_the_benchmarks_lines_replay_to_the_figure_that_it_prints(tmp_path, capsys):
    path = tmp_path / "lines.tsv"
    main(["--deals", "7-10", "--worth", "1", "--lines", str(path)])
    rows = dict(row.split("\t") for row in path.read_text().splitlines())
    assert list(rows) == ["7", "8", "9", "10"]
    won = sum(deal(int(n)).play_all(parse_line(deal(int(n)), rows[n])).is_won for n in rows)
    printed = capsys.readouterr().out
    assert f"| The five habits | 4 | {won / 4:.1%} |" in printed
    assert "| The four tips | 4 |" in printed
    assert printed.count("Without") == len(Habit)


@pytest.mark.parametrize("deals", ["9-3", "0-5", "some", "4-"])
def test_the_benchmark_refuses_a_bad_range(deals, capsys):
    with pytest.raises(SystemExit):
        main(["--deals", deals])
    assert "--deals" in capsys.readouterr().err.splitlines()[-1]
