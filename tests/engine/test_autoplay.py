"""Auto-play never costs a win or a move, by brute force."""

from collections import deque
from itertools import count, islice
from random import Random

import pytest

from bakersdozen.engine.autofinish import auto_finish, is_spare
from bakersdozen.engine.autoplay import auto_play, is_safe, win_after
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.cards import KING, Card, Suit
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.notation import find_card, format_moves
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, PORTUGUESE, RULE_SETS, SPANISH
from tests.corpus import known


def small_position(seed, rules):
    """About a dozen high cards, with low ones often at the bottom or on their own suit."""
    random = Random(seed)
    cards = [Card(rank, suit) for suit in Suit for rank in range(random.randint(9, 13), KING + 1)]
    random.shuffle(cards)
    columns = [[] for _ in range(random.randint(3, 6))]
    for card in cards:
        own = [column for column in columns if column[-1:] == [(card.rank + 1, card.suit)]]
        random.choice(own if own and random.random() < 0.5 else columns).append(card)
    if rules.kings_sunk:
        columns = [sorted(column, key=lambda card: card.rank != KING) for column in columns]
    return Position.of(rules._replace(columns=len(columns)), columns)


def shortest_win(start):
    """A shortest win, or None. Every legal move is tried, with no rule about any card.

    Each win banks the same cards, so the search takes the fewest moves between columns first.
    """
    seen, waiting = set(), deque([(start, ())])
    while waiting:
        position, line = waiting.popleft()
        if position.is_won:
            return line
        if (key := frozenset(filter(None, position.columns))) not in seen:
            seen.add(key)
            for move in position.legal_moves():
                wait = waiting.appendleft if move.target is Spot.FOUNDATION else waiting.append
                wait((position.play(move), (*line, move)))
    return None


def bold_positions(rules, most_cards):
    """Small positions that banking does not win, where auto-play goes further than auto-finish."""
    for seed in count():
        position = small_position(seed, rules)
        if sum(map(len, position.columns)) <= most_cards:
            banked = auto_play(position)
            if len(banked) > len(auto_finish(position)):
                yield position


def check_by_brute_force(position):
    """Raises AssertionError if auto-play costs a win or a move. Returns whether there is a win."""
    banked = auto_play(position)
    after = position.play_all(banked)
    if (best := shortest_win(position)) is None:
        return False
    assert len(banked) + len(shortest_win(after)) == len(best), position
    assert after.play_all(rest := win_after(position, best, banked)).is_won, position
    assert len(banked) + len(rest) == len(best), position
    return True


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_shortest_win_stays_exactly_as_short(rules):
    assert sum(map(check_by_brute_force, islice(bold_positions(rules, 12), 40))) >= 10


def test_a_known_win_of_a_whole_deal_gets_no_longer():
    for row in known("deals.tsv")[:12]:
        position, line = row.position, row.line
        while line:
            position, line = position.play(line[0]), line[1:]
            banked = auto_play(position)
            assert set(auto_finish(position)) <= set(banked)
            rest = win_after(position, line, banked)
            assert len(banked) + len(rest) <= len(line)
            position, line = position.play_all(banked), rest
        assert position.is_won


@pytest.mark.parametrize(
    ("board", "rules", "safe"),
    [
        pytest.param("KC QC / JD KD TD QD", BAKERS_DOZEN, True, id="at the bottom"),
        pytest.param("KC QC / JD KD TD QD", SPANISH, False, id="a column is worth emptying"),
        pytest.param("KC QC / JD QD / KD", PORTUGUESE, True, id="no King wants a column"),
        pytest.param("KC QC / TD JD / KD QD", BAKERS_DOZEN, False, id="it may need the card"),
        pytest.param("KC QC / KD JD / QD", SPANISH, True, id="it can go up instead"),
        pytest.param("KC QC / KD TD JD / QD", BAKERS_DOZEN, True, id="its own parent is free"),
        pytest.param("KC QC / TD KD / QD JD", BAKERS_DOZEN, True, id="it is on its own parent"),
        pytest.param("KC QC / KD QD JD / 9H TH / JH QH KH", BAKERS_DOZEN, False, id="a Ten needs"),
    ],
)
def test_a_queen_is_safe_only_if_each_jack_has_another_way(board, rules, safe):
    position = parse_board(board, rules._replace(columns=board.count("/") + 1))
    assert not is_spare(position, find_card("QC"))
    assert is_safe(position, find_card("QC")) == safe


def test_it_finishes_a_game_that_banking_alone_wins():
    position = parse_board("KC TD QC / KD QD JD")
    assert not is_safe(position, find_card("QC"))
    assert format_moves(auto_play(position)) == "QC>F TD>F JD>F QD>F KC>F KD>F"
    assert auto_play(position.play_all(auto_play(position))) == ()


def test_a_win_that_used_a_safe_card_takes_the_other_way():
    position = parse_board("KC QC / KD TD JD / QD")
    jack, own_parent = find_card("JD"), find_card("QD")
    line = Move(jack, find_card("QC")), *auto_finish(position.play(Move(jack, find_card("QC"))))
    rest = win_after(position, line, auto_play(position))
    assert rest[0] == Move(jack, own_parent)
    assert {move.target for move in rest[1:]} == {Spot.FOUNDATION}
