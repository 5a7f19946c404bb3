import pytest
from hypothesis import given, settings

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import IllegalMove, Move, Refusal, Spot
from bakersdozen.engine.notation import format_moves, parse_move
from bakersdozen.engine.progress import DeadEnd, dead_end
from bakersdozen.engine.rules import BAKERS_DOZEN, GOOD_MEASURE, PORTUGUESE, SPANISH
from tests.strategies import cramped_endgames, positions

ENDGAME = "KS JS QS/QH KH/KC/QD KD JD"


@pytest.mark.parametrize(
    ("rules", "move", "refusal"),
    [
        (BAKERS_DOZEN, "JS>QH", Refusal.COVERED),
        (BAKERS_DOZEN, "QC>KH", Refusal.BANKED),
        (BAKERS_DOZEN, "QS>KS", Refusal.TARGET_COVERED),
        (BAKERS_DOZEN, "JD>KC", Refusal.WRONG_RANK),
        (BAKERS_DOZEN, "KH>AS", Refusal.KING_ON_CARD),
        (BAKERS_DOZEN, "QS>F", Refusal.NOT_NEXT),
        (BAKERS_DOZEN, "KH>_", Refusal.STAYS_EMPTY),
        (GOOD_MEASURE, "KH>_", Refusal.STAYS_EMPTY),
        (PORTUGUESE, "QS>_", Refusal.KINGS_ONLY),
        (SPANISH, "QS>_2", Refusal.NOT_EMPTY),
    ],
)
def test_an_illegal_move_names_its_rule(rules, move, refusal):
    with pytest.raises(IllegalMove) as caught:
        parse_board(ENDGAME, rules).play(parse_move(move))
    assert caught.value.refusal is refusal


@pytest.mark.parametrize(("rules", "move"), [(PORTUGUESE, "KH>_"), (SPANISH, "QS>_")])
def test_a_filler_goes_in_the_first_empty_column(rules, move):
    assert str(parse_board(ENDGAME, rules).play(parse_move(move)).columns[4][0]) == move[:2]


@settings(max_examples=25)
@given(positions)
def test_legal_moves_are_exactly_those_that_can_be_played(position):
    every = (Move(card, target) for card in PACK for target in (*PACK, *Spot))
    assert set(position.legal_moves()) == set(filter(position.is_legal, every))


def test_auto_finish_banks_aces_and_leaves_a_two_that_an_ace_may_need():
    assert format_moves(auto_finish(deal(1))) == "AC>F"
    position = deal(1).play_all(map(parse_move, ["AC>F", "2H>3D"]))
    assert format_moves(auto_finish(position)) == "AS>F AD>F"


def test_auto_finish_goes_on_if_banking_alone_wins():
    position = parse_board("JH QS/KS/KH QH")  # The Q♠ is not spare, as the J♥ is not banked.
    assert position.play_all(auto_finish(position)).is_won
    assert auto_finish(parse_board("JH KH QS/KS/QH")) == ()


def can_get_anywhere(start):
    """By brute force: can any position be reached from which there is no way back?"""
    seen, waiting = {frozenset(start.columns)}, [start]
    for position in waiting:
        for move in position.legal_moves():
            after = position.play(move)
            ways_back = (frozenset(after.play(back).columns) for back in after.legal_moves())
            same = frozenset(after.columns) == frozenset(position.columns)
            if not same and frozenset(position.columns) not in ways_back:
                return True
            if frozenset(after.columns) not in seen:
                seen.add(frozenset(after.columns))
                waiting.append(after)
    return False


@settings(max_examples=600)
@given(cramped_endgames() | positions)
def test_a_dead_end_is_declared_exactly_when_no_move_gets_anywhere(position):
    if position.is_won or can_get_anywhere(position):
        assert dead_end(position) is None
    else:
        stuck = not list(position.legal_moves())
        assert dead_end(position) is (DeadEnd.NO_MOVES if stuck else DeadEnd.CIRCLES)
