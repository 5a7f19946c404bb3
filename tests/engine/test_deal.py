import pytest

from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.cards import ACE, KING, PACK
from bakersdozen.engine.deal import LAST_DEAL, as_dealt, deal, parse_deal_number
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.rules import GOOD_MEASURE, PORTUGUESE, RULE_SETS, SPANISH
from tests.corpus import known, rows


@pytest.mark.parametrize(("number", "columns"), rows("shuffles.tsv"))
def test_pinned_shuffles(number, columns):
    assert format_one_line(deal(int(number))) == columns


@pytest.mark.parametrize("name", ["deals.tsv", "positions.tsv"])
def test_every_winning_line_in_the_corpus_wins(name):
    winnable = [row for row in known(name) if row.verdict == "winnable"]
    assert len(winnable) > 300
    assert all(row.position.play_all(row.line).is_won for row in winnable)


def test_corpus_deals_are_our_deals():
    assert all(deal(row.number) == row.position for row in known("deals.tsv"))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_deal_holds_the_pack_once(rules):
    for number in (1, 267, LAST_DEAL):
        position = deal(number, rules)
        cards = [card for pile in position.piles for card in position.cards(pile)]
        assert sorted(cards) == sorted(PACK)


def test_good_measure_banks_the_first_two_aces_and_deals_the_rest_round_ten_columns():
    pack = [card for row in zip(*deal(7, SPANISH).columns, strict=True) for card in row]
    aces = [card for card in pack if card.rank == ACE][:2]
    dealt = as_dealt(7, GOOD_MEASURE)
    assert [card for row in zip(*dealt.columns, strict=True) for card in row] == [
        card for card in pack if card not in aces
    ]
    assert [dealt.foundations[ace.suit] for ace in aces] == [1, 1]


def test_kings_stay_where_they_fall_in_portuguese():
    assert any(card.rank == KING for column in deal(1, PORTUGUESE).columns for card in column[2:])


@pytest.mark.parametrize("text", ["20260726", "#20260726", "20,260,726", " 20260726 \n"])
def test_ways_to_type_a_deal_number(text):
    assert parse_deal_number(text) == 20260726


@pytest.mark.parametrize("text", ["", "0", "-1", "4294967296", "1.5", "1,2", "x", "²", "9" * 5000])
def test_bad_deal_numbers_name_the_range(text):
    with pytest.raises(BadInput, match="1 to 4294967295"):
        parse_deal_number(text)
