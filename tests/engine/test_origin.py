import random

import pytest

from bakersdozen.cli import main
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.origin import origin_warning
from bakersdozen.engine.rules import BAKERS_DOZEN, GOOD_MEASURE, RULE_SETS, SPANISH

FREECELL = """\
: TH QS KH TD JD 6S 3H
: 8H 3S KD KC 2H 4D AS
: 2S 5S 5H AD TC QH 5C
: 7H JH 8C 6D 9H 7C 6C
: 2D 2C 3C 8S JS 9C
: JC 7D 9S 4S 6H AC
: 4C AH 5D KS TS 4H
: 7S 3D 9D QD QC 8D
"""
LINE = "No deal of Baker's Dozen leads to this board. It looks like FreeCell."
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


@every_rule_set
def test_no_position_that_play_reaches_is_doubted(rules):
    chance = random.Random(13)
    for number in range(1, 60):
        position = deal(number, rules)
        for _ in range(80):
            assert origin_warning(position) is None, position
            if moves := list(position.legal_moves()):
                position = position.play(chance.choice(moves))


@every_rule_set
def test_a_freecell_deal_is_named_under_every_rule_set(rules):
    warning = str(origin_warning(parse_board(FREECELL, rules)))
    assert warning == LINE.replace("Baker's Dozen", rules.name)


@pytest.mark.parametrize(
    ("board", "rules", "is_doubted"),
    [
        ("KS 9S JS QS TS", BAKERS_DOZEN, True),
        ("KS 9S QS JS TS", BAKERS_DOZEN, False),
        ("KS 9S JS QS TS", GOOD_MEASURE, False),
        ("QS KS", BAKERS_DOZEN, True),
        ("QS KS", SPANISH, False),
        ("KH KS QS", BAKERS_DOZEN, False),
    ],
)
def test_other_boards_that_no_deal_leads_to_are_not_called_freecell(board, rules, is_doubted):
    warning = origin_warning(parse_board(f": {board}\n", rules))
    expected = f"No deal of {rules.name} leads to this board."
    assert (str(warning).startswith(expected), "FreeCell" in str(warning)) == (is_doubted, False)
    assert (warning is not None) == is_doubted


def test_good_measure_always_has_two_aces_up():
    assert origin_warning(deal(1, GOOD_MEASURE)._replace(foundations=(1, 0, 0, 0)))


@pytest.mark.parametrize("command", ["solve", "explain", "review", "par"])
def test_a_command_answers_as_ever_with_the_line_on_stderr(command, tmp_path, capsys):
    (file := tmp_path / "freecell.txt").write_text(FREECELL)
    assert main([command, str(file)]) == 0
    printed = capsys.readouterr()
    assert printed.err == f"bakersdozen: {LINE}\n"
    assert ("No par" if command == "par" else "lost") in printed.out


def test_a_batch_names_the_line(tmp_path, capsys):
    board = "/".join(line[2:] for line in FREECELL.splitlines())
    (file := tmp_path / "batch.txt").write_text(f"KS QS/KH\n{board}\n")
    assert main(["solve", "--batch", str(file), "--jobs", "1"]) == 0
    printed = capsys.readouterr()
    assert (printed.err, printed.out.count("\n")) == (f"bakersdozen: Line 2: {LINE}\n", 2)


def test_the_warning_names_every_rule_set_that_deals_such_a_board():
    board = deal(2, RULE_SETS["spanish"])._replace(rules=BAKERS_DOZEN)
    assert str(origin_warning(board)).endswith("It fits Portuguese Solitaire and Spanish Patience.")
