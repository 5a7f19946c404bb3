"""A board is read rightly or refused, however it is written."""

import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bakersdozen.engine.board import format_board, parse_board
from bakersdozen.engine.cards import KING, PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import format_record, parse_record
from bakersdozen.engine.rules import GOOD_MEASURE, RULE_SETS
from tests.corpus import moves, winning_line
from tests.engine.forms import FORMS, WRAPPERS, aligned, freecell_solver, listed, rows
from tests.strategies import games, mangled, positions, rule_sets, seeds

INPUTS = Path(__file__).parent / "inputs"
MIDGAME = deal(1).play_all(moves("AC>F 2H>3D"))
#: With a heading or marks these are always read. Without, a small endgame may be in doubt.
UNMARKED = ("Markdown, no header", "spreadsheet", "dashes for gaps")

won_games = st.builds(
    lambda number, count: deal(number).play_all(winning_line(number)[:-1][:count]),
    st.integers(1, 3),
    st.integers(0, 120),
)


@st.composite
def scattered(draw):
    """Any cards in any columns, whether or not play could lead there."""
    chance, rules = random.Random(draw(seeds)), draw(rule_sets)
    up = [chance.randrange(draw(st.integers(1, KING))) for _ in range(4)]
    cards = [card for card in PACK if card.rank > up[card.suit]]
    chance.shuffle(cards)
    columns = [[] for _ in range(rules.columns)]
    used = chance.sample(columns, chance.randint(1, rules.columns))
    for card in cards:
        chance.choice(used).append(card)
    return Position.of(rules, columns)


def read(name):
    return parse_record((INPUTS / name).read_text()).start


def read_unless_in_doubt(text, rules):
    try:
        return parse_record(text, rules).start
    except BadInput as error:
        assert "not clear" in str(error)
        return None


def test_files_from_other_programs():
    assert read("rows.txt") == read("numbered.txt") == deal(1)
    assert read("side-by-side.txt") == MIDGAME
    assert read("two-boards.txt") == parse_board("KS QS")
    assert read("blank-lines.txt") == parse_board("//KS QS")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("game.kpat", "KPatience .* instead"), ("piles.json", "Solvitaire .* instead")],
)
def test_another_format_is_named(name, cause):
    with pytest.raises(BadInput, match=cause):
        read(name)


@settings(max_examples=100)
@given(positions | won_games | scattered(), st.sampled_from(list(WRAPPERS)))
def test_every_form_reads_back(position, wrapper):
    for name, write in FORMS.items():
        text = WRAPPERS[wrapper](write(position))
        found = read_unless_in_doubt(text, position.rules)
        may_doubt = name in UNMARKED and (len(position.tops) < 5 or len(rows(position)) > 5)
        assert found == position or (found is None and may_doubt), name


@given(positions | won_games)
def test_bare_columns_from_play_need_no_empty_ones(position):
    text = "".join(line + "\n" for line in listed(position, "{cards}").splitlines() if line)
    assert parse_board(text, position.rules) == Position.of(
        position.rules, filter(None, position.columns)
    )


@settings(max_examples=300)
@given(positions | won_games, st.sampled_from(["{:3}", "{:>4}", "closed up"]))
def test_rows_with_no_heading_are_never_misread(position, pattern):
    """Up to four columns cannot be told from rows without their gaps, and are read as columns."""
    table = rows(position)
    if pattern == "closed up":
        table, pattern = [filter(None, row) for row in table], "{:3}"
    if len(position.tops) > 6:
        assert read_unless_in_doubt(aligned(table, pattern), position.rules) in (position, None)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_deal_in_rows_needs_no_heading(rules):
    assert parse_board(aligned(rows(deal(7, rules)), "{} "), rules) == deal(7, rules)


def test_uneven_spaces_do_not_make_rows_of_a_deal():
    assert parse_board(listed(deal(1), "{cards}").replace("2D ", "2D     ")) == deal(1)
    assert parse_board(aligned(rows(deal(1)), "{} ").replace("9C ", "9C     ")) == deal(1)


def test_gaps_show_that_lines_are_rows():
    assert parse_board(aligned(rows(MIDGAME), "{:3}")) == MIDGAME


@pytest.mark.parametrize("form", UNMARKED)
def test_a_single_row_with_gaps_is_no_column(form):
    position = parse_board("KD////KC")
    assert parse_board(FORMS[form](position)) == position


def test_colons_make_columns_of_any_length():
    text = aligned([[":", *row] for row in rows(deal(1))], "{} ")
    assert [len(column) for column in parse_board(text).columns[:5]] == [13, 13, 13, 13, 0]


def test_one_long_line_is_a_column_if_it_is_marked_or_play_could_have_built_it():
    built = "KH KD KS " + " ".join(f"{rank}C" for rank in "KQJT98765432")
    for text in (built, ": " + " ".join(ROWS.split())):
        assert len(parse_board(text).tops) == 1


def test_blank_lines_are_columns_only_when_the_count_is_exact():
    assert parse_board("KS\n" + "\n" * 11 + "KH\n") == parse_board("KS" + "/" * 12 + "KH")
    assert parse_board("KS\n" + "\n" * 10 + "KH\n") == parse_board("KS/KH")


ROWS = aligned(rows(deal(1)), "{} ")
SOLVER = freecell_solver(MIDGAME)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (aligned([filter(None, row) for row in rows(MIDGAME)], "{} "), "column or a row"),
        (aligned(rows(deal(1, GOOD_MEASURE)), "{} "), "column or a row"),
        (aligned([[f"{n}.", *r] for n, r in enumerate(rows(deal(1)), 1)], "{} "), "or a row"),
        (ROWS.replace(" AD", ""), "column or a row"),
        ("KS KH\n   QH\n", "column or a row"),
        ("KS    KH\nQS\n", "column or a row"),
        ("KS,KH" + "," * 11, "column or a row"),
        (" ".join(ROWS.split()), "where each column ends"),
        ("; ".join(listed(MIDGAME, "{cards}").splitlines()), "where each column ends"),
        ("KS QS | KH QH", "where each column ends"),
        ("| 1 | 2 |\n|---|---|\n| KS QS | KH |", "Line 3: .* where each column ends"),
        (ROWS.replace("5H", "5X"), "Line 2: “5X” is not a card"),
        ("\n".join(" ".join(line.split()) for line in SOLVER.splitlines()), "gaps .* are lost"),
        (SOLVER.replace("         2H", " " * 17 + "2H"), "Line 9: 2H does not line up"),
        (SOLVER.replace(" " * 23, " 2H", 1), "Line 1: 2H is in a free cell"),
        ("1. KS\n1. KH", "Line 2: column 1 appears twice"),
        ("1. KS\nKH", "Line 2: other columns have a number"),
        ("1. QX\n2. KS", "Line 1: “QX” is not a card"),
        ("1. KS\n14. KH", "Line 2: too many columns at KH"),
        ("KS\nQX", "Line 2: “QX” is not a card"),
        ("KS\n\nQX JX", "Line 3: “QX” is not a card"),
        ("KS\nand then some words\nKH", "Line 2: “and” is not a card"),
        ("> KS\n> KH\n\nKS", "Line 4: KS appears twice"),
        (format_board(MIDGAME) * 2, "appears twice"),
        ('{\n "columns": [\n  "KS",\n  "QS"\n ]\n}', "This is JSON"),
    ],
)
def test_doubt_and_faults_are_refused_with_the_reason(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_record(text)


def test_a_divider_inside_a_board_loses_no_column():
    assert parse_board("KS\n=====\nKH\n-----\nKD") == parse_board("KS/KH/KD")


@settings(max_examples=30)
@given(games())
def test_a_game_survives_its_wrapping(game):
    for wrap in WRAPPERS.values():
        assert parse_record(wrap(format_record(game))) == game


@settings(max_examples=600)
@given(st.sampled_from(list(FORMS.values())).flatmap(lambda form: mangled(form(MIDGAME).encode())))
def test_a_mangled_form_gives_a_whole_pack_or_one_clear_line(data):
    try:
        position = parse_record(data.decode(errors="replace")).start
    except BadInput as error:
        assert str(error).isprintable()
    else:
        assert sorted(c for pile in position.piles for c in position.cards(pile)) == sorted(PACK)
