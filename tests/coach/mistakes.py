"""Winnable positions, each with a move that loses it."""

from functools import cache
from itertools import count, islice
from random import Random

from bakersdozen.engine.board import parse_board
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.review import review
from tests.coach.brute_force import play_out
from tests.corpus import rows
from tests.solver.brute_force import endgame


@cache
def known_mistakes():
    return [
        (parse_board(board), parse_move(move)) for _, board, move, _ in rows("losing-moves.tsv")
    ]


def fresh_mistakes(rules, seed):
    """The losing moves of careless games of random deals, for ever."""
    random = Random(seed)
    while True:
        start = deal(1 + int(random.random() * LAST_DEAL), rules)
        moves = to_moves(careless_game(Layout.of(start), random))
        if not start.play_all(moves).is_won and (at := review(start, moves, 2).losing_move):
            yield start.play_all(moves[: at - 1]), moves[at - 1]


@cache
def endgame_mistakes(rules, wanted=25):
    """Mistakes in cramped endgames, which brute force alone has judged."""
    return tuple(islice(_endgame_mistakes(RULE_SETS[rules]), wanted))


def _endgame_mistakes(rules):
    for seed in count():
        position = endgame(seed, rules)
        if _can_win(position):
            for move in position.legal_moves():
                if _can_win(position.play(move)) is False:
                    yield position, move
                    break


def _can_win(position):
    future = play_out(position, PACK, limit=300)
    return future and future.can_win
