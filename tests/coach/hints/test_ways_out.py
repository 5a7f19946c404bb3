import pytest

from bakersdozen.coach.hints.ways_out import Access, uses_last_free, ways_out
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.moves import Pile, Spot
from bakersdozen.engine.notation import find_card
from tests.coach.losses.mistakes import known_mistakes, mistake


def test_each_parent_is_free_covered_or_gone():
    position = parse_board("KS JS QS/KH")
    assert [(str(card), *rest) for card, *rest in ways_out(position, find_card("QS"))] == [
        ("KC", Pile(0, True), Access.GONE),
        ("KD", Pile(1, True), Access.GONE),
        ("KH", Pile(1), Access.FREE),
        ("KS", Pile(0), Access.COVERED),
    ]
    assert ways_out(position, find_card("KH")) == ()


@pytest.mark.parametrize(
    ("slip", "needy"),
    [
        (mistake("KS JS QS/KH", "KH>F"), "QS"),
        (mistake("KH JH JS QH/KS/QS", "QS>KS"), "QH"),
        (mistake("KS JS QS/KH/KD", "KH>F"), ""),  # Another is free.
        (mistake("KS JS QS/KH/KD QD", "KH>F"), ""),  # Another can be dug out.
        (mistake("KS QS JS/KH", "KH>F"), ""),  # Everything can go up.
        (mistake("KS JS QS/KH", "KH>F", "spanish"), ""),  # There is an empty column.
        (mistake("KS JS QS/KH", "QS>KH"), ""),  # No other card needs it.
    ],
)
def test_which_moves_are_marked(slip, needy):
    assert " ".join(map(str, uses_last_free(*slip))) == needy


def test_a_marked_move_leaves_no_free_card_for_the_cards_named_and_most_losses_are_marked():
    for position, _ in known_mistakes():
        for move in position.legal_moves():
            after, used = position.play(move), move[move.target is not Spot.FOUNDATION]
            for card in uses_last_free(position, move):
                assert card.rank == used.rank - 1 and not after.can_bank(card)
                assert all(way.access is not Access.FREE for way in ways_out(after, card))
    marked = [slip for slip in known_mistakes() if uses_last_free(*slip)]
    assert len(marked) >= 0.8 * len(known_mistakes())
