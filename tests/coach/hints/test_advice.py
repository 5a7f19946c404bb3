from bakersdozen.coach.hints.advice import sensible_move
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.notation import find_card


def test_it_covers_the_suit_that_is_needed_last():
    columns = ["TC KC JC", "KD QD", "KH QH", "QC 9H TH JH KS"]
    for order in (columns, columns[::-1]):
        assert str(sensible_move(parse_board("/".join(order)), find_card("JC"))) == "JC>QH"
