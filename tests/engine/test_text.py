"""Boards and game files."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bakersdozen.engine.board import format_board, format_one_line, parse_board
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.record import Record, format_record, parse_record
from bakersdozen.storage.text_input import decode
from tests.corpus import winning_line
from tests.strategies import games, mangled, positions

POSITION = deal(1).play_all(winning_line(1)[:8])
BOARD = format_board(POSITION)
HEAD, _, COLUMNS = BOARD.partition("\n")
GAME = format_record(Record(deal(1), 1, winning_line(1)[:12]))


def between_cards(separator):
    return re.sub(r"(?<=\w) (?=\w)", separator, BOARD)


FORMS = {
    "founds": BOARD.replace("Foundations", "Founds"),
    "no foundations line": COLUMNS,
    "freecells": f"{HEAD}\nFreecells:\n{COLUMNS}",
    "fc": f"{HEAD}\nFC: - -\n{COLUMNS}",
    "no colons": BOARD.replace("\n: ", "\n"),
    "ten": re.sub("T(?=[CDHS])", "10", BOARD),
    "lower case": BOARD.lower(),
    "symbols": HEAD + "\n" + COLUMNS.translate(str.maketrans("CDHS", "♣♦♥♠")),
    "emoji": HEAD + "\n" + COLUMNS.replace("S", "♠\ufe0f"),
    "commas": between_cards(", "),
    "semicolons": between_cards(";"),
    "tabs": between_cards("\t"),
    "blank lines": "\n" + BOARD.replace("\n", "\n\n"),
    "title": "My game as played 12/25\n" + COLUMNS,
    "title like a field": "Deal: 7\n" + BOARD,
    "comment": "# AS KD\n" + BOARD,
    "coloured": BOARD.replace("9C", "\x1b[32m9C\x1b[0m"),
    "ruled off": "- - - -\n" + COLUMNS.replace(": ", ""),
    "title with a card in it": "St Andrews\nHa\n-\n" + BOARD,
    "uneven spaces": COLUMNS.replace(": ", "").replace("2D ", "2D     "),
    "crlf": BOARD.replace("\n", "\r\n"),
    "one line": format_one_line(POSITION),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_every_ordinary_form_is_the_same_board(form, encoding):
    assert parse_record(decode(FORMS[form].encode(encoding))) == Record(POSITION)


def test_empty_suits_and_empty_columns_may_be_left_out():
    position = deal(1).play(winning_line(1)[0])
    assert parse_board(re.sub(r" \w-0", "", format_board(position))) == position
    assert parse_board("KS QS\nKH") == parse_board("KS QS/KH///")


def test_a_board_is_played_as_written():
    assert format_one_line(parse_board("QS KS")).startswith("QS KS/")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOARD.replace("9C", "7D"), "Line 3: 7D appears twice; it is also on line 2"),
        (BOARD.replace("9C", "AC"), "Line 3: AC appears twice; it is also on line 1"),
        (BOARD.replace("9C ", ""), "9C is missing: .* line 1"),
        (COLUMNS.replace("9C ", ""), "9C is missing: .* 2C is on line 6"),
        (BOARD.replace("9C", "9X"), "Line 3: “9X” is not a card"),
        (COLUMNS.replace(": 7D", "7Z"), "Line 1: “7Z” is not a card"),
        (BOARD.replace(" 7S", "\n: 7S"), "Line 15: too many columns at 7S"),
        (f"{HEAD}\nFreecells: 7D\n{COLUMNS}", "Line 2: 7D is in a free cell"),
        (BOARD.replace("C-A", "C-Z"), "Line 1: “C-Z” is not a foundation"),
        ("", "No cards"),
        pytest.param("a\n" * 50_000, "too many lines", id="endless"),
        ("Dear diary", "No cards"),
        (GAME.replace("AD>F", "QD>F"), r"Move 4 \(QD>F\) is illegal"),
        (GAME.replace("AD>F", "AD-F"), "Move 4: “AD-F” is not a move"),
        (GAME.replace("Version: 1", "Version: 2"), "format version “2”"),
        (GAME.replace("bakers-dozen", "klondike"), "not a rule set"),
        (GAME.replace("Deal: 1", "Deal: 0"), "There is no deal 0"),
        (GAME.replace("Moves:", ""), "moves must follow"),
    ],
)
def test_a_bad_file_names_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_record(text)


@given(positions)
def test_boards_round_trip(position):
    for text in (format_board(position), format_one_line(position)):
        assert parse_board(text, position.rules) == position


@given(games(), st.booleans())
def test_games_round_trip(game, numbered):
    record = game if numbered else game._replace(number=None)
    assert parse_record(format_record(record)) == record


@settings(max_examples=600)
@given(mangled(BOARD.encode()) | mangled(GAME.encode()) | st.text().map(str.encode))
def test_any_text_gives_a_whole_pack_or_one_clear_line(data):
    try:
        position = parse_record(decode(data)).end
    except BadInput as error:
        assert str(error).isprintable()
    else:
        cards = [card for pile in position.piles for card in position.cards(pile)]
        assert sorted(cards) == sorted(PACK)
