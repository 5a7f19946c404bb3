"""Random games and small endgames for property tests."""

import random

from hypothesis import strategies as st

from bakersdozen.engine.cards import KING, Card, Suit
from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RULE_SETS

rule_sets = st.sampled_from(list(RULE_SETS.values()))
seeds = st.integers(1, LAST_DEAL)


@st.composite
def games(draw):
    """A deal and up to 60 aimless moves."""
    number = draw(seeds)
    start = position = deal(number, draw(rule_sets))
    chance, moves = random.Random(number), []
    for _ in range(draw(st.integers(0, 60))):
        if legal := list(position.legal_moves()):
            moves.append(chance.choice(legal))
            position = position.play(moves[-1])
    return Record(start, number, tuple(moves))


positions = games().map(lambda game: game.end)


@st.composite
def cramped_endgames(draw):
    """Few cards in few columns, where dead ends are common and can be searched in full."""
    chance = random.Random(draw(seeds))
    rules = draw(rule_sets)._replace(columns=chance.randint(2, 5))
    cards = [Card(rank, suit) for suit in Suit for rank in range(chance.randint(9, 12), KING + 1)]
    chance.shuffle(cards)
    position = Position.of(rules, (cards[n :: rules.columns] for n in range(rules.columns)))
    for _ in range(chance.randint(0, 12)):
        if legal := list(position.legal_moves()):
            position = position.play(chance.choice(legal))
    return position


@st.composite
def mangled(draw, data):
    """These bytes as a crash, a bad disk or an editor might leave them."""
    start = draw(st.integers(0, len(data)))
    end = min(len(data), start + draw(st.integers(1, 40)))
    edits = [
        b"",
        b"null",
        b"-1",
        b"1e999",
        b"true",
        b'"x"',
        b"[]",
        b"{}",
        b"\n",
        b",",
        b"\xff",
        b"7",
    ]
    edit = draw(st.sampled_from(edits) | st.binary(max_size=6))
    return draw(
        st.sampled_from(
            [
                data[:start],
                bytes(len(data)),
                data[:start] + bytes(end - start) + data[end:],
                data[:start] + edit + data[end:],
                data[:start] + edit + data[start + 1 :],
            ]
        )
    )
