import pytest
from hypothesis import given, settings

from bakersdozen.coach.hints.advice import rule_of_thumb, sensible_move
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.progress import dead_end
from bakersdozen.engine.rules import SPANISH
from tests.strategies import cramped_endgames, positions


@settings(max_examples=100)
@given((positions | cramped_endgames()).filter(lambda each: each.rules.id != SPANISH.id))
def test_following_the_rule_of_thumb_never_repeats_a_position(position):
    follow_without_repeating(position)


@pytest.mark.parametrize("number", range(1, 13))
def test_nor_does_it_in_these_deals_of_spanish_patience(number):
    """There it is no certainty: see the docstring of rule_of_thumb."""
    follow_without_repeating(deal(number, SPANISH))


def follow_without_repeating(position):
    trail = [position]
    while move := rule_of_thumb(trail):
        position = position.play(move)
        assert position not in trail
        trail.append(position)
    assert position.is_won or dead_end(position)


def test_it_banks_an_ace_first():
    assert str(rule_of_thumb([deal(1)])) == "AC>F"


def test_it_does_not_bank_a_card_that_another_needs():
    position = parse_board("9H KH QH TH/JS/KS QS JH")
    assert rule_of_thumb([position]).card != find_card("JS")


def test_it_covers_the_suit_that_is_needed_last():
    columns = ["TC KC JC", "KD QD", "KH QH", "QC 9H TH JH KS"]
    for order in (columns, columns[::-1]):
        assert str(sensible_move(parse_board("/".join(order)), find_card("JC"))) == "JC>QH"
