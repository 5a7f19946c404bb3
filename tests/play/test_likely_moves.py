import pytest

from bakersdozen.engine.board import parse_board
from bakersdozen.engine.cards import ACE, KING, Suit
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.notation import find_card
from bakersdozen.play.likely_moves import cards_of_rank, moves_of_card, sensible_move, suit_run
from tests.corpus import known


def played(deals):
    """Yield each position of some known wins, with the move that was made in it."""
    for each in known("deals.tsv")[:deals]:
        yield from zip(each.position.trail(each.line), each.line, strict=False)


def test_the_keys_reach_every_legal_move_once():
    for position, _ in played(3):
        cards = [card for rank in range(ACE, KING + 1) for card in cards_of_rank(position, rank)]
        offered = [move for card in cards for move in moves_of_card(position, card)]
        assert sorted(offered, key=str) == sorted(position.legal_moves(), key=str)


def test_a_winner_s_move_between_columns_is_mostly_the_first_that_is_offered():
    firsts = [
        moves_of_card(position, cards_of_rank(position, move.card.rank)[0])[0] == move
        for position, move in played(20)
        if move.target is not Spot.FOUNDATION
    ]
    assert sum(firsts) > 2 / 3 * len(firsts)


@pytest.mark.parametrize(
    ("board", "run"),
    [("KS QS/JS", "JS>F QS>F KS>F"), ("QS KS/JS", "JS>F"), ("JS QS KS", ""), ("KH", "")],
)
def test_a_suit_goes_up_as_far_as_its_next_card_is_free(board, run):
    assert " ".join(map(str, suit_run(parse_board(board), Suit.SPADES))) == run


def test_a_double_click_covers_the_suit_that_is_needed_last():
    columns = ["TC KC JC", "KD QD", "KH QH", "QC 9H TH JH KS"]
    for order in (columns, columns[::-1]):
        assert str(sensible_move(parse_board("/".join(order)), find_card("JC"))) == "JC>QH"
